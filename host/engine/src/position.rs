//! A decision, and the one list of the moves that it allows.

use crate::{Action, BoxId, Hand, IllegalAction, Mark, Progress, Rolls, Rules};

/// All that a decision depends on, when it is made for the most points. It comes from a
/// game or from [`Rules::position`], and so always has a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Position {
    pub progress: Progress,
    /// The dice on the table.
    pub dice: Hand,
    pub rolls: Rolls,
}

/// Why a position cannot arise under the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidPosition {
    #[error("no box is open")]
    Boxes,
    #[error("the rules have other dice")]
    Dice,
    #[error("at most {most} rolls can be left")]
    RollsLeft { most: u8 },
    #[error("with so many rolls left, the dice are from roll {first} to {last}")]
    Roll { first: u8, last: u8 },
}

/// What a player can do with the dice on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Keep these dice and throw the rest.
    Keep(Hand),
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

impl Position {
    /// Why these dice cannot be kept, if they cannot.
    pub fn check_keep(self, kept: Hand) -> Result<(), IllegalAction> {
        if self.rolls.left == 0 {
            Err(IllegalAction::NoRollsLeft)
        } else if !self.dice.contains(kept) {
            Err(IllegalAction::NotShowing(kept.minus(self.dice)))
        } else if kept == self.dice {
            Err(IllegalAction::KeepsAll)
        } else {
            Ok(())
        }
    }
}

impl Rules {
    /// The position that someone describes. Unless it is given, the number of the roll is the
    /// lowest that leaves so many. The card's spare rolls follow from the two.
    pub fn position(
        &self,
        mut progress: Progress,
        dice: Hand,
        rolls_left: u8,
        roll: Option<u8>,
    ) -> Result<Position, InvalidPosition> {
        if progress.open.is_empty() {
            return Err(InvalidPosition::Boxes);
        }
        if !self.dice_set().can_show(dice) {
            return Err(InvalidPosition::Dice);
        }
        let longest = self.rolls_in_turn(self.spare_after(u8::MAX));
        if rolls_left >= longest {
            return Err(InvalidPosition::RollsLeft { most: longest - 1 });
        }
        let (first, last) = (
            self.rolls().saturating_sub(rolls_left).max(1),
            longest - rolls_left,
        );
        let made = roll.unwrap_or(first);
        if !(first..=last).contains(&made) {
            return Err(InvalidPosition::Roll { first, last });
        }
        progress.spare_rolls = made + rolls_left - self.rolls();
        Ok(Position {
            progress,
            dice,
            rolls: Rolls {
                made,
                left: rolls_left,
            },
        })
    }

    /// Every legal move: the marks from top to bottom, and then the keeps.
    pub fn moves(
        &self,
        Position {
            progress,
            dice,
            rolls,
        }: Position,
    ) -> impl Iterator<Item = Move> {
        let keeps = dice.keeps().take_while(move |_| rolls.left > 0);
        self.marks(progress, dice, rolls)
            .map(Move::Mark)
            .chain(keeps.map(Move::Keep))
    }

    /// What the dice give in one box, or why they may not go there.
    pub fn mark(
        &self,
        Position {
            progress,
            dice,
            rolls,
        }: Position,
        id: BoxId,
    ) -> Result<Mark, IllegalAction> {
        let marks = || self.marks(progress, dice, rolls);
        marks().find(|mark| mark.id == id).ok_or_else(|| {
            let queue = self.queues(progress.open).find(|queue| queue.contains(id));
            match (
                queue.and_then(|queue| queue.first()),
                self.exception_for(progress, dice),
            ) {
                (None, _) => IllegalAction::NotOpen(id),
                (Some(next), None) => IllegalAction::OutOfOrder(next),
                (_, Some(source)) => {
                    IllegalAction::MustMark(source, marks().map(|mark| mark.id).collect())
                }
            }
        })
    }
}
