//! One player's score card.

use crate::{BoxId, BoxSet, Rules};

/// All that the rest of a player's game depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Progress {
    /// The boxes not yet marked.
    pub open: BoxSet,
    /// The sum of the boxes that count toward the bonus, capped at its threshold.
    pub toward_bonus: u32,
    /// Whether the joker's trigger box is filled and holds points.
    pub joker_pays: bool,
}

/// What marking a box brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The box.
    pub id: BoxId,
    /// The box's own points.
    pub points: u16,
    /// The bonus, if this mark earns it.
    pub bonus: u16,
    /// The joker's extra, if this mark earns it.
    pub joker_extra: u16,
}

impl Mark {
    /// All that the mark adds to the total.
    #[inline]
    pub fn gain(self) -> u32 {
        u32::from(self.points) + u32::from(self.bonus) + u32::from(self.joker_extra)
    }
}

/// One player's marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    marks: Vec<Mark>,
    progress: Progress,
}

impl Card {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self {
            marks: Vec::with_capacity(rules.boxes().len()),
            progress: rules.start(),
        }
    }

    pub(crate) fn enter(&mut self, rules: &Rules, mark: Mark) {
        self.marks.push(mark);
        self.progress = rules.after(self.progress, mark);
    }

    /// What the rest of this player's game depends on.
    #[inline]
    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// The marks, in the order they were made.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The points in a box, or `None` while it is open.
    pub fn points(&self, id: BoxId) -> Option<u16> {
        self.marks
            .iter()
            .find(|mark| mark.id == id)
            .map(|mark| mark.points)
    }

    /// The bonus earned so far.
    pub fn bonus(&self) -> u32 {
        self.marks.iter().map(|mark| u32::from(mark.bonus)).sum()
    }

    /// The joker's extras earned so far.
    pub fn joker_extras(&self) -> u32 {
        self.marks
            .iter()
            .map(|mark| u32::from(mark.joker_extra))
            .sum()
    }

    /// The total, bonuses included.
    pub fn total(&self) -> u32 {
        self.marks.iter().map(|mark| mark.gain()).sum()
    }
}
