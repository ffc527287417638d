//! The modes of the turn prompt, and the state that each mode needs.

use std::ops::RangeInclusive;

use noppa_engine::{
    Action, BoxId, BoxSet, Claim, ClaimQuestion, GameState, Hand, Points, RollNumber,
};
use noppa_solver::Hint;

use super::request::{ListItem, Request};
use crate::game::Game;
use crate::menus::widgets::points_entry::TypedPoints;
use crate::referee::coach::Objection;

/// The part of the screen that the keys act on.
#[derive(Clone, Debug)]
pub enum Mode {
    /// The default list, which offers a throw and the best boxes.
    Main,
    /// A box on the card is pointed at.
    Box(BoxId, Purpose),
    /// The die with this index is pointed at.
    Die(usize),
    /// Real dice are being typed.
    Typing,
    Points(PointsEntry),
    Roll(RollQuestion),
    /// Typed points need an answer of yes or no.
    Question(Claim, ClaimQuestion),
    /// The menu with undo, leave and the other commands.
    More,
    Hint(Hint),
    /// The tutor objects to the player's move.
    Tutor(Objection),
}

/// The reason why a box is being picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Mark,
    Announce,
    /// The player will type the box's points instead of the dice.
    Points,
}

impl Purpose {
    pub fn list_item(self, id: BoxId) -> ListItem {
        match self {
            Self::Points => ListItem::PointsOf(id),
            _ => ListItem::Request(Request::Play(self.action(id))),
        }
    }

    pub fn action(self, id: BoxId) -> Action {
        match self {
            Self::Mark => Action::Mark(id),
            Self::Announce => Action::Announce(id),
            Self::Points => Action::Points(Claim::new(id, 0)),
        }
    }

    /// The boxes that the rules allow for this purpose.
    pub fn boxes(self, state: &GameState) -> BoxSet {
        match self {
            Self::Mark => state.legal_marks().iter().map(|mark| mark.id).collect(),
            Self::Announce => state.announceable(),
            Self::Points => state.claimable(),
        }
    }
}

/// A box whose points are being asked for.
#[derive(Clone, Debug)]
pub struct PointsEntry {
    pub id: BoxId,
    pub typed: Option<TypedPoints>,
    /// The number that has just been refused. Backspace brings it back for editing.
    pub refused: Option<Points>,
    /// The list offers these amounts until something is typed.
    possible: Vec<Points>,
}

impl PointsEntry {
    pub fn new(id: BoxId, game: &Game) -> Self {
        let mut possible = game.state.possible_points(id);
        // A box with a fixed amount is usually picked to score it, so 0 comes second.
        if possible.len() == 2 {
            possible.reverse();
        }
        Self {
            id,
            typed: None,
            refused: None,
            possible,
        }
    }

    pub fn typed_points(&self, game: &Game) -> Option<Points> {
        Some(self.typed?.points(&game.state.rules()[self.id]))
    }

    pub fn list_items(&self, game: &Game) -> Vec<ListItem> {
        let amounts = self
            .typed_points(game)
            .map_or_else(|| self.possible.clone(), |typed| vec![typed]);
        let item = |points| ListItem::Claim(Claim::new(self.id, points));
        amounts.into_iter().map(item).collect()
    }
}

/// A throw of real dice, in the form in which the player typed it.
#[derive(Clone, Copy, Debug)]
pub enum TypedThrow {
    /// The dice, and the key that ended them if it is to be pressed again after the throw.
    Dice(Hand, Option<char>),
    Points(Claim),
}

/// The question of which roll of the turn a typed throw was.
#[derive(Clone, Debug)]
pub struct RollQuestion {
    pub throw: TypedThrow,
    pub rolls: RangeInclusive<u8>,
    /// The answers that follow those numbers in the list, for a throw of all the dice.
    pub served: Vec<RollNumber>,
    /// Whether the throw may belong to the next player instead.
    pub may_be_next_players: bool,
    /// The digits typed so far, in a turn with ten rolls or more. It is 0 if there are none.
    pub digits: u8,
}

impl RollQuestion {
    pub fn answer(&self, roll: RollNumber) -> Request {
        match self.throw {
            TypedThrow::Dice(dice, next_key) => {
                Request::UseDice(Action::LaterThrow(dice, roll), next_key)
            }
            TypedThrow::Points(claim) => Request::ForcePlay(Action::Points(Claim {
                roll: Some(roll.number),
                ..claim
            })),
        }
    }

    pub fn list_items(&self) -> Vec<ListItem> {
        let mut items = Vec::new();
        if self.may_be_next_players {
            items.push(ListItem::Back);
        }
        let ordinary = self.rolls.clone().map(RollNumber::from);
        for roll in ordinary.chain(self.served.iter().copied()) {
            items.push(ListItem::Request(self.answer(roll)));
        }
        items
    }
}
