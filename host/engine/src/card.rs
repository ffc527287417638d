//! One player's score card.

use crate::{Award, AwardRow, BoxId, BoxSet, Mark, Points, Progress, Rules, Tier};

/// The marks that one player has made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    marks: Vec<Mark>,
    progress: Progress,
}

/// The current state of an [`AwardRow`] on one player's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AwardStanding {
    /// The sum that the row's boxes have reached so far.
    pub sum: Points,
    pub paid: Points,
    /// Whether the row can still pay more.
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
        self.progress = rules.after_mark(self.progress, mark);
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

    /// Whether this box, or one of its copies, is still empty.
    pub fn has_room_in(&self, rules: &Rules, id: BoxId) -> bool {
        rules[id].copies().intersects(self.progress().open())
    }

    /// The points that all the marks have earned from one award, before any column's multiplier.
    pub fn awarded(&self, source: Award) -> Points {
        self.marks.iter().map(|mark| mark.awarded(source)).sum()
    }

    pub fn standing(&self, rules: &Rules, row: &AwardRow) -> AwardStanding {
        let sum = self
            .marks
            .iter()
            .map(|mark| row.counting.added_by(mark.id, mark.points))
            .sum();
        if row.tiers.is_empty() {
            return AwardStanding {
                sum,
                paid: self
                    .marks_in(row.boxes)
                    .map(|mark| mark.awarded(row.source))
                    .sum(),
                is_open: row.boxes.intersects(self.progress.open),
            };
        }
        let reached = |sum| Tier::reached(&row.tiers, sum);
        let most = sum + row.counting.max_added_by(rules.boxes(), self.progress.open);
        AwardStanding {
            sum,
            paid: reached(sum).map_or(0, |tier| tier.points),
            is_open: reached(most) != reached(sum),
        }
    }

    /// How far the player is ahead of the pace that reaches the row's next tier. A negative number
    /// means behind.
    ///
    /// On that pace every box gives the same share of its maximum, which in Yatzy is three dice of
    /// each face. Returns `None` until one of the row's boxes is filled, and once the tier is out
    /// of reach.
    pub fn pace(&self, rules: &Rules, row: &AwardRow) -> Option<Points> {
        let AwardStanding { sum, is_open, .. } = self.standing(rules, row);
        let tier = row.tiers.iter().find(|tier| tier.threshold > sum)?;
        let filled = row.boxes - self.progress.open;
        let par = row.even_share(rules, filled, tier.threshold);
        (is_open && !filled.is_empty()).then(|| sum - par)
    }

    fn marks_in(&self, boxes: BoxSet) -> impl Iterator<Item = &Mark> {
        self.marks
            .iter()
            .filter(move |mark| boxes.contains(mark.id))
    }

    /// How much the marks in these boxes have added to the total.
    pub fn total_of(&self, boxes: BoxSet) -> Points {
        self.marks_in(boxes).map(|mark| mark.gain()).sum()
    }

    /// The total, awards included.
    pub fn total(&self) -> Points {
        self.marks.iter().map(|mark| mark.gain()).sum()
    }
}

impl AwardRow {
    /// The part of a threshold that some of the row's boxes give on an even pace toward it.
    pub fn even_share(&self, rules: &Rules, boxes: BoxSet, threshold: Points) -> Points {
        let most = |boxes| f64::from(self.counting.max_added_by(rules.boxes(), boxes));
        (most(boxes) / most(self.boxes) * f64::from(threshold)).round() as Points
    }
}
