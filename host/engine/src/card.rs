//! One player's score card.

use crate::{Award, BoxId, BoxSet, Mark, Points, Prize, Progress, Rules, Tier};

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
    pub sum: Points,
    pub paid: Points,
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
    pub fn points(&self, id: BoxId) -> Option<Points> {
        self.marks
            .iter()
            .find(|mark| mark.id == id)
            .map(|mark| mark.points)
    }

    /// All that the marks have earned from one source, before their columns multiply it.
    pub fn awarded(&self, source: Award) -> Points {
        self.marks.iter().map(|mark| mark.awarded(source)).sum()
    }

    pub fn standing(&self, rules: &Rules, prize: &Prize) -> Standing {
        let sum = self
            .marks
            .iter()
            .map(|mark| prize.counting.added_by(mark.id, mark.points))
            .sum();
        if prize.tiers.is_empty() {
            return Standing {
                sum,
                paid: self
                    .marks_in(prize.boxes)
                    .map(|mark| mark.awarded(prize.source))
                    .sum(),
                is_open: prize.boxes.meets(self.progress.open),
            };
        }
        let reached = |sum| Tier::reached(&prize.tiers, sum);
        let most = sum
            + prize
                .counting
                .most_added_by(rules.boxes(), self.progress.open);
        Standing {
            sum,
            paid: reached(sum).map_or(0, |tier| tier.points),
            is_open: reached(most) != reached(sum),
        }
    }

    /// How far the sum toward a prize's next tier is ahead of an even pace, in which each box
    /// gives the same share of its most: three of each face, at Yatzy. `None` before the first
    /// mark, and once that tier is out of reach.
    pub fn pace(&self, rules: &Rules, prize: &Prize) -> Option<Points> {
        let Standing { sum, is_open, .. } = self.standing(rules, prize);
        let tier = prize.tiers.iter().find(|tier| tier.threshold > sum)?;
        let filled = prize.boxes - self.progress.open;
        let most = |boxes| f64::from(prize.counting.most_added_by(rules.boxes(), boxes));
        let share = most(filled) / most(prize.boxes);
        let par = (share * f64::from(tier.threshold)).round() as Points;
        (is_open && !filled.is_empty()).then(|| sum - par)
    }

    fn marks_in(&self, boxes: BoxSet) -> impl Iterator<Item = &Mark> {
        self.marks
            .iter()
            .filter(move |mark| boxes.contains(mark.id))
    }

    /// What the marks in these boxes have added to the total.
    pub fn total_of(&self, boxes: BoxSet) -> Points {
        self.marks_in(boxes).map(|mark| mark.gain()).sum()
    }

    /// The total, awards included.
    pub fn total(&self) -> Points {
        self.marks.iter().map(|mark| mark.gain()).sum()
    }
}
