//! One player's score card.

use crate::{BoxId, Mark, Mechanism, Prize, Progress, Rules, Tier};

/// One player's marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    marks: Vec<Mark>,
    progress: Progress,
}

/// How a [`Prize`] stands on one card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The points in its boxes.
    pub sum: u32,
    pub paid: u32,
    /// Whether it may yet pay more.
    pub is_open: bool,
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

    /// All that the marks have earned from one source.
    pub fn awarded(&self, source: Mechanism) -> u32 {
        self.marks.iter().map(|mark| mark.awarded(source)).sum()
    }

    pub fn standing(&self, rules: &Rules, prize: &Prize) -> Standing {
        let sum = prize
            .boxes
            .iter()
            .filter_map(|id| self.points(id))
            .map(u32::from)
            .sum();
        if prize.tiers.is_empty() {
            return Standing {
                sum,
                paid: self.awarded(prize.source),
                is_open: true,
            };
        }
        let reached = |sum| Tier::reached(&prize.tiers, sum);
        let most = sum + rules.most_points(prize.boxes & self.progress.open);
        Standing {
            sum,
            paid: reached(sum).map_or(0, |tier| tier.points.into()),
            is_open: reached(most) != reached(sum),
        }
    }

    /// The total, awards included.
    pub fn total(&self) -> u32 {
        self.marks.iter().map(|mark| mark.gain()).sum()
    }
}
