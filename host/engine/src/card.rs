//! One player's score card.

use crate::{Award, AwardRow, BoxId, BoxSet, Counts, Mark, Points, Progress, Rules, Tier};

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
    /// Whether the row's points can still change.
    pub is_open: bool,
    /// The lowest tier that the card is not sure of.
    pub next_tier: Option<Tier>,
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
        let (open, filled) = (self.progress.open, row.boxes - self.progress.open);
        let minus = |boxes| row.counting.minus_in(rules.boxes(), boxes);
        let added = self.marks.iter();
        let added = added.map(|mark| row.counting.added_by(mark.id, mark.amount()));
        let sum = added.sum::<Points>() - minus(filled);
        if row.tiers.is_empty() {
            return AwardStanding {
                sum,
                paid: self
                    .marks_in(row.boxes)
                    .map(|mark| mark.awarded(row.source))
                    .sum(),
                is_open: row.boxes.intersects(open),
                next_tier: None,
            };
        }
        let sure = sum - minus(open);
        let most = sure + row.counting.max_added_by(rules.boxes(), open);
        let paid_if = |is_complete| Tier::paid(&row.tiers, row.below, sure, is_complete);
        let paid = if filled.is_empty() {
            0
        } else {
            paid_if(!row.boxes.intersects(open))
        };
        let next_tier = row.tiers.iter().copied().find(|tier| tier.threshold > sure);
        AwardStanding {
            sum,
            paid,
            is_open: next_tier.is_some_and(|tier| tier.threshold <= most) || paid_if(true) != paid,
            next_tier,
        }
    }

    /// How far the player is ahead of the pace that reaches the row's next tier. A negative number
    /// means behind.
    ///
    /// On that pace every box gives the same share of its maximum, which in Yatzy is three dice of
    /// each face. Returns `None` until one of the row's boxes is filled, and once the tier is out
    /// of reach. A row that counts boxes has no pace.
    pub fn pace(&self, rules: &Rules, row: &AwardRow) -> Option<Points> {
        let AwardStanding { sum, next_tier, .. } = self.standing(rules, row);
        let threshold = next_tier?.threshold;
        let (open, filled) = (self.progress.open, row.boxes - self.progress.open);
        let most = sum + row.counting.max_added_by(rules.boxes(), open)
            - row.counting.minus_in(rules.boxes(), open);
        let has_pace = row.counts() == Counts::Points && !filled.is_empty() && threshold <= most;
        has_pace.then(|| sum - row.even_share(rules, filled, threshold))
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

    /// The sum of the points in these boxes, without any award or multiplier.
    pub fn points_in(&self, boxes: BoxSet) -> Points {
        self.marks_in(boxes).map(|mark| mark.points).sum()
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
        let minus = |boxes| self.counting.minus_in(rules.boxes(), boxes);
        let needed = f64::from(threshold + minus(self.boxes));
        (most(boxes) / most(self.boxes) * needed).round() as Points - minus(boxes)
    }
}
