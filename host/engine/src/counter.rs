//! Counters, which add up some boxes and pay when the sum reaches a threshold.

use serde::{Deserialize, Serialize};

use crate::{Award, BoxId, BoxSet, Points, Progress, Rules, ScoreBox, progress::Cell};

/// One level of a bonus. Once the sum reaches `threshold`, the bonus has paid `points` in total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tier {
    pub threshold: Points,
    pub points: Points,
}

impl Tier {
    /// Returns the highest tier that `sum` reaches. The tiers must be in rising order.
    #[inline]
    pub(crate) fn reached(tiers: &[Self], sum: Points) -> Option<&Self> {
        tiers.iter().rfind(|tier| tier.threshold <= sum)
    }
}

/// Which boxes a [`Counter`] counts, and how much each of them adds to its sum.
///
/// Counters that count alike share one sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Counting {
    pub boxes: BoxSet,
}

impl Counting {
    /// Counts the points in these boxes.
    pub fn points_in(boxes: BoxSet) -> Self {
        Self { boxes }
    }

    /// How much a box that holds `points` adds to the sum. This is the only place that decides it.
    ///
    /// The rest of the engine and the solver rely on two things: a zero adds nothing, and more
    /// points never add less.
    #[inline]
    pub fn added_by(self, id: BoxId, points: Points) -> Points {
        if self.boxes.contains(id) { points } else { 0 }
    }

    /// The most that `boxes` can add to the sum together.
    #[inline]
    pub fn max_added_by(self, card: &[ScoreBox], boxes: BoxSet) -> Points {
        // Rules that are still being validated can have boxes that pay far too much.
        (boxes & self.boxes)
            .iter()
            .map(|id| self.added_by(id, card[id.index()].max()))
            .fold(0, Points::saturating_add)
    }

    /// The largest number that divides everything that `boxes` can add to the sum.
    pub fn common_unit(self, card: &[ScoreBox], boxes: BoxSet) -> Points {
        fn gcd(a: Points, b: Points) -> Points {
            if a == 0 { b } else { gcd(b % a, a) }
        }
        let mut unit = 0;
        for id in (boxes & self.boxes).iter() {
            for &points in card[id.index()].amounts() {
                unit = gcd(self.added_by(id, points), unit);
            }
        }
        unit.max(1)
    }
}

/// Adds up some boxes and compares the sum with its tiers. The sum stops at the highest threshold.
#[derive(Clone, Debug)]
pub struct Counter {
    pub(crate) counting: Counting,
    pub(crate) tiers: Vec<Tier>,
    /// The award that the tiers pay, or `None` if the counter pays nothing.
    pub(crate) source: Option<Award>,
    /// The index of this counter's sum among the devices' sums. `cell` is a copy of that sum's
    /// cell.
    pub(crate) sum_index: usize,
    pub(crate) cell: Cell,
}

impl Counter {
    /// The boxes that this counter adds up.
    #[inline]
    pub fn boxes(&self) -> BoxSet {
        self.counting.boxes
    }

    /// How much a box that holds `points` adds to the sum. A box that is not counted adds 0.
    #[inline]
    pub fn added_by(&self, id: BoxId, points: Points) -> Points {
        self.counting.added_by(id, points)
    }

    /// The most that `boxes` can add to the sum together.
    pub fn max_added_by(&self, rules: &Rules, boxes: BoxSet) -> Points {
        self.counting.max_added_by(rules.boxes(), boxes)
    }

    /// The largest number that divides everything that a box can add to the sum.
    pub fn common_unit(&self, rules: &Rules) -> Points {
        self.counting.common_unit(rules.boxes(), self.boxes())
    }

    /// The tiers from the lowest up. There is at least one.
    #[inline]
    pub fn tiers(&self) -> &[Tier] {
        &self.tiers
    }

    /// Whether the tiers pay an award. A counter that pays nothing only tracks whether its boxes
    /// hold points.
    #[inline]
    pub fn pays(&self) -> bool {
        self.source.is_some()
    }

    /// The highest threshold, at which the sum stops.
    #[inline]
    pub fn max_sum(&self) -> Points {
        self.tiers[self.tiers.len() - 1].threshold
    }

    /// The counter's sum on a card.
    #[inline]
    pub fn sum(&self, progress: &Progress) -> Points {
        self.cell.get(progress).min(self.max_sum())
    }

    /// The total that the counter has paid when its sum is `sum`.
    #[inline]
    pub(crate) fn paid(&self, sum: Points) -> Points {
        self.reached(sum).map_or(0, |tier| tier.points)
    }

    #[inline]
    fn reached(&self, sum: Points) -> Option<&Tier> {
        Tier::reached(&self.tiers, sum)
    }

    /// The lowest tier that a card has not reached.
    #[inline]
    pub fn next_tier(&self, progress: &Progress) -> Option<&Tier> {
        let sum = self.sum(progress);
        self.tiers.iter().find(|tier| tier.threshold > sum)
    }
}
