//! Cards that are copied from paper.
//!
//! A paper card shows how many joker extras a player got, but not which boxes the jokers went
//! into. So the number is given for the whole card, and the extras are paid together with the mark
//! in the joker's own box.

use super::GameState;
use crate::{ActionError, BoxId, Mark, Points, Rules, Seat};

impl Rules {
    /// The box that makes later rolls jokers, if those earn extra points.
    pub fn paying_joker_box(&self) -> Option<BoxId> {
        let special_rolls = self.devices.special_rolls.as_ref()?;
        (special_rolls.award > 0).then_some(special_rolls.trigger)
    }

    /// The most joker extras that one card can have. Each joker fills one of the other boxes.
    pub fn max_jokers(&self) -> u8 {
        let others = self
            .paying_joker_box()
            .map_or(0, |_| self.boxes().len() - 1);
        others.try_into().unwrap_or(u8::MAX)
    }
}

impl GameState {
    /// The number of joker extras on a card that is copied from paper, or `None` for another card.
    pub fn counted_jokers(&self, seat: Seat) -> Option<u8> {
        let mut counts = self.counted_jokers.iter();
        counts.find_map(|&(owner, count)| (owner == seat).then_some(count))
    }

    /// The number can only be given once, and before the card's first mark.
    pub(super) fn count_jokers(&mut self, seat: Seat, count: u8) -> Result<(), ActionError> {
        self.check_running()?;
        self.check_present(seat)?;
        if self.counted_jokers(seat).is_some() || !self.card(seat).marks().is_empty() {
            return Err(ActionError::TooManyJokers(0));
        }
        if count > self.rules.max_jokers() {
            return Err(ActionError::TooManyJokers(self.rules.max_jokers()));
        }
        self.counted_jokers.push((seat, count));
        Ok(())
    }

    /// Adds the current player's counted extras to a mark, if it fills the joker's own box.
    pub(super) fn with_counted_jokers(&self, mut mark: Mark) -> Result<Mark, ActionError> {
        let (Some(count @ 1..), Some(special_rolls)) = (
            self.counted_jokers(self.seat),
            &self.rules.devices.special_rolls,
        ) else {
            return Ok(mark);
        };
        if mark.id != special_rolls.trigger {
            return Ok(mark);
        }
        let after = self.rules.after_mark(self.progress(), mark);
        let extra = self.rules.special_roll_award(after).unwrap_or(0);
        if extra == 0 {
            return Err(ActionError::JokersNeedPoints(self.seat, mark.id));
        }
        mark.awards[special_rolls.source] += extra * Points::from(count);
        Ok(mark)
    }
}
