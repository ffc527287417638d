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

    /// The same tiers, with each threshold higher by `step`.
    pub(crate) fn raised(tiers: &[Self], step: Points) -> Vec<Self> {
        let raise = |tier: &Self| Self {
            threshold: tier.threshold + step,
            ..*tier
        };
        tiers.iter().map(raise).collect()
    }

    /// What a bonus has paid in total when its sum is sure to be at least `sum`. Points above 0 are
    /// paid as soon as they are reached. Anything else waits until the bonus's boxes are all filled.
    #[inline]
    pub(crate) fn paid(tiers: &[Self], below: Points, sum: Points, is_complete: bool) -> Points {
        let reached = Self::reached(tiers, sum).map(|tier| tier.points);
        if is_complete {
            reached.unwrap_or(below)
        } else {
            reached.unwrap_or(0).max(0)
        }
    }
}

/// What a bonus's threshold counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Counts {
    #[default]
    Points,
    /// The boxes that hold points.
    Boxes,
}

/// Which boxes a [`Counter`] counts, and how much each of them adds to its sum.
///
/// Counters that count alike share one sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Counting {
    pub boxes: BoxSet,
    pub counts: Counts,
}

impl Counting {
    /// Counts the points in these boxes.
    pub fn points_in(boxes: BoxSet) -> Self {
        Self {
            boxes,
            counts: Counts::Points,
        }
    }

    /// How much an amount in a box adds to the sum. This is the only place that decides it.
    ///
    /// The rest of the engine and the solver rely on two things: a zero adds nothing, and a higher
    /// amount never adds less.
    #[inline]
    pub fn added_by(self, id: BoxId, amount: Points) -> Points {
        match self.counts {
            _ if !self.boxes.contains(id) => 0,
            Counts::Points => amount,
            Counts::Boxes => amount.min(1),
        }
    }

    /// How much lower the sum of `boxes` is on the card than the sum of their amounts.
    pub fn minus_in(self, card: &[ScoreBox], boxes: BoxSet) -> Points {
        let counted = (boxes & self.boxes).iter();
        match self.counts {
            Counts::Points => counted.map(|id| card[id.index()].minus()).sum(),
            Counts::Boxes => 0,
        }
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

/// Adds up the amounts in some boxes, and compares the sum with its tiers. The sum never falls, and
/// it stops at the highest threshold. To allow for any `minus`, the thresholds are raised by it.
#[derive(Clone, Debug)]
pub struct Counter {
    pub(crate) counting: Counting,
    pub(crate) tiers: Vec<Tier>,
    /// What the counter pays if its sum ends below the first threshold.
    pub(crate) below: Points,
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

    /// How much an amount in a box adds to the sum. A box that is not counted adds 0.
    #[inline]
    pub fn added_by(&self, id: BoxId, amount: Points) -> Points {
        self.counting.added_by(id, amount)
    }

    pub fn counts(&self) -> Counts {
        self.counting.counts
    }

    /// How much lower the sum of `boxes` is on the card than in the counter.
    pub fn minus_in(&self, rules: &Rules, boxes: BoxSet) -> Points {
        self.counting.minus_in(rules.boxes(), boxes)
    }

    /// What the counter pays if its sum ends below the first threshold.
    pub fn below(&self) -> Points {
        self.below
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
        self.tiers[self.tiers.len() - 1].threshold.max(0)
    }

    /// The counter's sum on a card.
    #[inline]
    pub fn sum(&self, progress: &Progress) -> Points {
        self.cell.get(progress).min(self.max_sum())
    }

    /// The total that the counter has paid when its sum is `sum` and these boxes are open.
    #[inline]
    pub(crate) fn paid(&self, sum: Points, open: BoxSet) -> Points {
        // Even a tier that every card reaches is only paid with a mark.
        if sum == 0 && (self.boxes() - open).is_empty() {
            return 0;
        }
        Tier::paid(&self.tiers, self.below, sum, !self.boxes().intersects(open))
    }

    /// What the counter would still pay on a card if its open boxes added nothing.
    #[inline]
    pub fn pending(&self, progress: &Progress) -> Points {
        let sum = self.sum(progress);
        self.paid(sum, BoxSet::EMPTY) - self.paid(sum, progress.open)
    }

    /// Whether a mark can be paid for a sum that was reached before it. Otherwise
    /// [`Counter::pending`] is always 0.
    pub fn can_pay_late(&self) -> bool {
        self.below != 0 || self.tiers[0].points < 0 || self.tiers[0].threshold <= 0
    }

    /// The least and the most that the counter can still pay on a card.
    pub(crate) fn to_come(&self, rules: &Rules, progress: &Progress) -> [Points; 2] {
        let sum = self.sum(progress);
        let most = sum + self.max_added_by(rules, progress.open);
        let thresholds = self.tiers.iter().map(|tier| tier.threshold);
        let ends = thresholds.filter(|threshold| (sum..=most).contains(threshold));
        let paid = self.paid(sum, progress.open);
        let rest = ends
            .chain([sum])
            .map(|end| self.paid(end, BoxSet::EMPTY) - paid);
        [rest.clone().min(), rest.max()].map(Option::unwrap_or_default)
    }

    /// The lowest tier that a card has not reached.
    #[inline]
    pub fn next_tier(&self, progress: &Progress) -> Option<&Tier> {
        let sum = self.sum(progress);
        self.tiers.iter().find(|tier| tier.threshold > sum)
    }
}
