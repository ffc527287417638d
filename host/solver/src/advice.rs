//! Every move of a position, and what each is worth.

use std::collections::BTreeMap;

use noppa_engine::{Action, BoxId, Game, Hand, Mark, Progress, Rules};

use crate::{Oracle, turn::ROUNDING};

/// All that a decision depends on, when it is made for the most points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The player's card.
    pub progress: Progress,
    /// The dice on the table.
    pub dice: Hand,
    /// How many more throws the turn allows.
    pub rolls_left: u8,
}

/// Why a position cannot arise under the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidPosition {
    /// No box is open, or one that is not on the card.
    #[error("the open boxes must be some of the card's")]
    Boxes,
    /// The rules have another number of dice.
    #[error("wrong number of dice")]
    Dice,
    /// The turn cannot have so many throws left after its first.
    #[error("too many rolls left")]
    RollsLeft,
    /// The dice to keep are not a part of those on the table, or no throw is left.
    #[error("these dice cannot be kept")]
    Keep,
}

impl Position {
    /// The position of the player to move, if the game waits for a decision.
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self {
            dice: game.dice()?,
            progress: game.card(game.seat()).progress(),
            rolls_left: game.rolls_left(),
        })
    }

    fn check(self, rules: &Rules) -> Result<(), InvalidPosition> {
        let open = self.progress.open;
        if open.is_empty() || !(open - rules.all_boxes()).is_empty() {
            Err(InvalidPosition::Boxes)
        } else if self.dice.len() != rules.dice() {
            Err(InvalidPosition::Dice)
        } else if self.rolls_left >= rules.rolls() {
            Err(InvalidPosition::RollsLeft)
        } else {
            Ok(())
        }
    }
}

/// What a player can do with the dice on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Keep these dice and throw the rest.
    Keep(Hand),
    /// Mark a box.
    Mark(Mark),
}

impl Move {
    /// The action that makes the move.
    pub fn action(self) -> Action {
        match self {
            Self::Keep(kept) => Action::Keep(kept),
            Self::Mark(mark) => Action::Mark(mark.id),
        }
    }
}

/// A move and its worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// The move.
    pub play: Move,
    /// The points still to come after it under best play, this turn's included.
    pub expected: f64,
    /// How many fewer those are than after the best move.
    pub cost: f64,
}

/// Every legal move of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// Whether the figures are exact or estimated.
    pub exact: bool,
    /// Best first, and never empty. Among equals, marks come before keeps.
    pub moves: Vec<Choice>,
}

impl Advice {
    /// The best move.
    pub fn best(&self) -> Choice {
        self.moves[0]
    }

    /// The move that this action makes, if it is legal.
    pub fn find(&self, action: Action) -> Option<Choice> {
        let mut moves = self.moves.iter().copied();
        moves.find(|choice| choice.play.action() == action)
    }

    /// The advice for a player who will not throw again: the marks alone, each costed
    /// against the best of them.
    #[must_use]
    pub fn marks_only(mut self) -> Self {
        self.moves
            .retain(|choice| matches!(choice.play, Move::Mark(_)));
        self.ranked()
    }

    fn ranked(mut self) -> Self {
        let expected = self.moves.iter().map(|choice| choice.expected);
        let best = expected.fold(f64::NEG_INFINITY, f64::max);
        for choice in &mut self.moves {
            let cost = best - choice.expected;
            choice.cost = if cost > ROUNDING { cost } else { 0.0 };
        }
        self.moves.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        self
    }
}

/// A box that a keep may end in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    /// The box.
    pub id: BoxId,
    /// The chance that the turn ends with points in it.
    pub chance: f64,
    /// The mean of those points, or 0 if there is no chance of any.
    pub mean_points: f64,
    /// The chance that the turn ends with a zero in it.
    pub zero_chance: f64,
}

impl Oracle {
    /// Every legal move, best first.
    pub fn advise(&self, position: Position) -> Result<Advice, InvalidPosition> {
        position.check(self.rules())?;
        let turn = self.turn(position.progress, position.rolls_left);
        let marks = turn.marks(position.dice);
        let keeps = turn.keeps(position.dice, position.rolls_left);
        let choice = |play, expected| Choice {
            play,
            expected,
            cost: 0.0,
        };
        let moves = marks
            .map(|(mark, expected)| choice(Move::Mark(mark), expected))
            .chain(keeps.map(|(kept, expected)| choice(Move::Keep(kept), expected)));
        let advice = Advice {
            exact: self.is_exact(position.progress),
            moves: moves.collect(),
        };
        Ok(advice.ranked())
    }

    /// The boxes that the turn ends in when these dice are kept and best play follows,
    /// the likeliest to get points first. All their chances add up to 1.
    pub fn aims(&self, position: Position, kept: Hand) -> Result<Vec<Aim>, InvalidPosition> {
        position.check(self.rules())?;
        if position.rolls_left == 0 || kept == position.dice || !position.dice.contains(kept) {
            return Err(InvalidPosition::Keep);
        }
        let turn = self.turn(position.progress, position.rolls_left);
        let mut by_box = BTreeMap::new();
        for (Mark { id, points, .. }, chance) in turn.endings(kept, position.rolls_left) {
            let aim = by_box.entry(id).or_insert(Aim {
                id,
                chance: 0.0,
                mean_points: 0.0,
                zero_chance: 0.0,
            });
            if points == 0 {
                aim.zero_chance += chance;
            } else {
                aim.chance += chance;
                aim.mean_points += (f64::from(points) - aim.mean_points) * chance / aim.chance;
            }
        }
        let mut aims: Vec<Aim> = by_box.into_values().collect();
        aims.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        Ok(aims)
    }
}
