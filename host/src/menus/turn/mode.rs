//! The modes of the turn prompt, and what each remembers.

use std::ops::RangeInclusive;

use noppa_engine::{Action, BoxId, BoxSet, Claim, GameState, Hand, Points};
use noppa_solver::Hint;

use super::request::{Pick, Request};
use crate::{game::Game, referee::coach::Objection};

/// What the keys act on.
#[derive(Clone, Debug)]
pub enum Mode {
    /// The usual list: throw, or mark one of the best boxes.
    Main,
    /// A box on the card.
    Box(BoxId, Purpose),
    /// A die, by its place.
    Die(usize),
    /// The real dice being typed.
    Typing,
    Points(Entry),
    Roll(RollQuestion),
    /// The list of all else.
    More,
    Hint(Hint),
    Tutor(Objection),
}

/// What a box is being picked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Mark,
    Announce,
    /// To be given its points, with no dice typed.
    Points,
}

impl Purpose {
    pub fn pick(self, id: BoxId) -> Pick {
        match self {
            Self::Points => Pick::PointsOf(id),
            _ => Pick::Request(Request::Play(self.action(id))),
        }
    }

    pub fn action(self, id: BoxId) -> Action {
        match self {
            Self::Mark => Action::Mark(id),
            Self::Announce => Action::Announce(id),
            Self::Points => Action::Points(Claim {
                id,
                points: 0,
                roll: None,
            }),
        }
    }

    /// The boxes that the rules allow for it.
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
pub struct Entry {
    pub id: BoxId,
    pub typed: Option<Points>,
    /// A number that has just been refused, for Backspace to mend.
    pub refused: Option<Points>,
    /// What the list offers until something is typed.
    possible: Vec<Points>,
}

impl Entry {
    pub fn new(id: BoxId, game: &Game) -> Self {
        let mut possible = game.state.possible_points(id);
        // A box with one price is mostly picked to be paid.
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

    pub fn picks(&self) -> Vec<Pick> {
        let amounts = self
            .typed
            .map_or_else(|| self.possible.clone(), |typed| vec![typed]);
        let claim = |points| Claim {
            id: self.id,
            points,
            roll: None,
        };
        amounts.into_iter().map(claim).map(Pick::Claim).collect()
    }
}

/// What a player has told of a throw.
#[derive(Clone, Copy, Debug)]
pub enum Told {
    /// With the key that was to follow them.
    Dice(Hand, Option<char>),
    Points(Claim),
}

/// Which of some rolls that throw was.
#[derive(Clone, Debug)]
pub struct RollQuestion {
    pub told: Told,
    pub rolls: RangeInclusive<u8>,
    /// It may be none of them, but the next player's.
    pub is_doubted: bool,
    /// The digits of the number so far, in a turn so long that more may follow.
    pub begun: u8,
}

impl RollQuestion {
    pub fn answer(&self, roll: u8) -> Request {
        match self.told {
            Told::Dice(dice, then) => Request::UseDice(Action::LaterThrow(dice, roll), then),
            Told::Points(claim) => Request::Insist(Action::Points(Claim {
                roll: Some(roll),
                ..claim
            })),
        }
    }

    pub fn picks(&self) -> Vec<Pick> {
        let answers = self
            .rolls
            .clone()
            .map(|roll| Pick::Request(self.answer(roll)));
        self.is_doubted
            .then_some(Pick::Back)
            .into_iter()
            .chain(answers)
            .collect()
    }
}
