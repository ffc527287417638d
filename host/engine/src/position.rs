//! Positions, and the legal moves in them.

use crate::{Action, ActionError, BoxId, BoxSet, Hand, Mark, Progress, Rolls, Rules};

/// Everything that matters for a decision when playing for the most points. A position comes from a
/// game or from [`Rules::position`], so it always has a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Position {
    pub progress: Progress,
    pub dice: Hand,
    pub rolls: Rolls,
}

/// The reason why a position cannot arise under the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("no box is open")]
    Boxes,
    #[error("the rules have other dice")]
    Dice,
    #[error("at most {most} rolls can be left")]
    RollsLeft { most: u8 },
    #[error("with so many rolls left, the dice are from roll {first} to {last}")]
    Roll { first: u8, last: u8 },
    #[error("the box cannot have been announced")]
    Announced(BoxId),
    #[error("some box must have been announced")]
    NoneAnnounced,
}

/// What a player can do with the dice on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Keep these dice and throw the rest.
    Keep(Hand),
    Mark(Mark),
    /// Announce that the turn will end in this box. A keep follows.
    Announce(BoxId),
}

impl Move {
    /// The action that makes the move.
    pub fn action(self) -> Action {
        match self {
            Self::Keep(kept) => Action::Keep(kept),
            Self::Mark(mark) => Action::Mark(mark.id),
            Self::Announce(id) => Action::Announce(id),
        }
    }
}

impl Rules {
    /// Builds and validates a position from a description.
    ///
    /// If `roll` is not given, it is the lowest roll number that leaves `rolls_left` rolls. The
    /// card's saved rolls are worked out from those two numbers. The dice are taken not to be
    /// served. See [`Rules::as_served`].
    pub fn position(
        &self,
        mut progress: Progress,
        dice: Hand,
        rolls_left: u8,
        roll: Option<u8>,
        announced: Option<BoxId>,
    ) -> Result<Position, PositionError> {
        if progress.open.is_empty() {
            return Err(PositionError::Boxes);
        }
        if !self.dice_set().can_show(dice) {
            return Err(PositionError::Dice);
        }
        let own = self.rolls_in_turn(progress.open.len(), 0);
        let longest = own + self.rolls_saved_from(u8::MAX);
        if rolls_left >= longest {
            return Err(PositionError::RollsLeft { most: longest - 1 });
        }
        let first = own.saturating_sub(rolls_left).max(1);
        let last = longest - rolls_left;
        let made = roll.unwrap_or(first);
        if !(first..=last).contains(&made) {
            return Err(PositionError::Roll { first, last });
        }
        progress.saved_rolls = made + rolls_left - own;
        let rolls = Rolls {
            made,
            left: rolls_left,
            announced: announced.map(|id| self.next_copy(progress, id)),
            is_served: false,
        };
        match rolls.announced {
            Some(id) if !(self.next_boxes(progress.open) & self.announced_boxes()).contains(id) => {
                Err(PositionError::Announced(id))
            }
            None if made > 1 && self.must_announce(progress.open, rolls) => {
                Err(PositionError::NoneAnnounced)
            }
            _ => Ok(Position {
                progress,
                dice,
                rolls,
            }),
        }
    }

    /// Returns the position as it is if its dice came from a throw of all the dice.
    #[must_use]
    pub fn as_served(&self, mut position: Position) -> Position {
        position.rolls.is_served = self.roll_number(position.rolls.made, true).is_served;
        position
    }

    /// Every legal move: the marks in the order of the card, the keeps, and the announcements.
    pub fn moves(
        &self,
        Position {
            progress,
            dice,
            rolls,
        }: Position,
    ) -> impl Iterator<Item = Move> {
        let may_throw = rolls.left > 0 && !self.must_announce(progress.open, rolls);
        let keeps = dice.keeps().take_while(move |_| may_throw);
        self.marks(progress, dice, rolls)
            .map(Move::Mark)
            .chain(keeps.map(Move::Keep))
            .chain(
                self.announceable(progress.open, rolls)
                    .iter()
                    .map(Move::Announce),
            )
    }

    /// Checks that the player may keep these dice and throw the rest.
    pub fn check_keep(
        &self,
        Position {
            progress,
            dice,
            rolls,
        }: Position,
        kept: Hand,
    ) -> Result<(), ActionError> {
        if rolls.left == 0 {
            Err(ActionError::NoRollsLeft)
        } else if self.must_announce(progress.open, rolls) {
            Err(ActionError::MustAnnounce)
        } else if !dice.contains(kept) {
            Err(ActionError::NotShowing(kept.minus(dice)))
        } else if kept == dice {
            Err(ActionError::KeepsAll)
        } else {
            Ok(())
        }
    }

    /// Returns the position after announcing a box, or the reason why it cannot be announced.
    pub fn announce(&self, mut position: Position, id: BoxId) -> Result<Position, ActionError> {
        let open = position.progress.open;
        let rolls = position.rolls;
        if self.announceable(open, rolls).contains(id) {
            position.rolls.announced = Some(id);
            return Ok(position);
        }
        Err(match rolls.announced {
            Some(announced) => ActionError::Announced(announced),
            None if !open.contains(id) => ActionError::NotOpen(id),
            None if !self.announced_boxes().contains(id) => ActionError::NotToAnnounce(id),
            None if rolls.made > 1 => ActionError::AnnouncedLate,
            None => (self.boxes_due_before(open, id))
                .map_or(ActionError::NoRollsLeft, ActionError::FillFirst),
        })
    }

    /// Returns the mark that the dice make in one box, or the reason why they may not go there.
    pub fn mark(
        &self,
        Position {
            progress,
            dice,
            rolls,
        }: Position,
        id: BoxId,
    ) -> Result<Mark, ActionError> {
        let marks = || self.marks(progress, dice, rolls);
        marks().find(|mark| mark.id == id).ok_or_else(|| {
            match (
                self.refusal(progress, rolls, id),
                self.special_rule_for(progress, dice),
            ) {
                (ActionError::NotAnnounced(_) | ActionError::OutOfOrder(_), Some(source)) => {
                    ActionError::MustMark(source, marks().map(|mark| mark.id).collect())
                }
                (refusal, _) => refusal,
            }
        })
    }

    /// The open boxes that are to be filled first, if the box `id` has to wait for them.
    fn boxes_due_before(&self, open: BoxSet, id: BoxId) -> Option<BoxSet> {
        let precedence = self
            .precedences(open)
            .find(|each| each.later.contains(id))?;
        Some(precedence.first & open)
    }

    /// Explains why a turn may not end in a box, whatever the dice are. The box must not be
    /// allowed.
    pub(crate) fn refusal(&self, progress: Progress, rolls: Rolls, id: BoxId) -> ActionError {
        if progress.open.contains(id)
            && rolls.announced.is_none()
            && let Some(due) = self.boxes_due_before(progress.open, id)
        {
            return ActionError::FillFirst(due);
        }
        let next = self.queue_of(id).restricted_to(progress.open).head();
        match (next.filter(|_| progress.open.contains(id)), rolls.announced) {
            (None, _) => ActionError::NotOpen(id),
            (_, Some(announced)) => ActionError::Announced(announced),
            _ if self.announced_boxes().contains(id) => ActionError::NotAnnounced(id),
            (Some(next), _) => ActionError::OutOfOrder(next),
        }
    }
}
