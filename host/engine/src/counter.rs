//! The tiers that the sum of some boxes can reach.

use serde::{Deserialize, Serialize};

use crate::{BoxSet, Mechanism, Progress, progress::Cell};

/// A sum that makes a difference, and what has been paid in all once it is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tier {
    pub threshold: u32,
    pub points: u16,
}

impl Tier {
    /// The highest of some rising tiers that a sum reaches.
    #[inline]
    pub(crate) fn reached(tiers: &[Self], sum: u32) -> Option<&Self> {
        tiers.iter().rfind(|tier| tier.threshold <= sum)
    }
}

/// Tiers for the sum of the points in some boxes. The sum stops at the highest tier.
#[derive(Clone, Debug)]
pub struct Counter {
    pub(crate) boxes: BoxSet,
    pub(crate) tiers: Vec<Tier>,
    /// Whose award a tier's points are, if it has any.
    pub(crate) source: Option<Mechanism>,
    /// The place of its sum among the machine's sums, and that sum's cell.
    pub(crate) sum_index: usize,
    pub(crate) cell: Cell,
}

impl Counter {
    /// The boxes whose points it adds.
    #[inline]
    pub fn boxes(&self) -> BoxSet {
        self.boxes
    }

    /// From the lowest up; there is at least one.
    #[inline]
    pub fn tiers(&self) -> &[Tier] {
        &self.tiers
    }

    /// Whether its tiers pay. One that does not only tells whether its boxes hold points.
    #[inline]
    pub fn pays(&self) -> bool {
        self.source.is_some()
    }

    /// The sum at which it stops.
    #[inline]
    pub fn top(&self) -> u32 {
        self.tiers[self.tiers.len() - 1].threshold
    }

    /// What it shows on a card.
    #[inline]
    pub fn sum(&self, progress: &Progress) -> u32 {
        self.cell.get(progress).min(self.top())
    }

    #[inline]
    pub(crate) fn plus(&self, sum: u32, points: u16) -> u32 {
        (sum + u32::from(points)).min(self.top())
    }

    /// All that it has paid at a sum.
    #[inline]
    pub(crate) fn paid(&self, sum: u32) -> u32 {
        self.reached(sum).map_or(0, |tier| tier.points.into())
    }

    #[inline]
    fn reached(&self, sum: u32) -> Option<&Tier> {
        Tier::reached(&self.tiers, sum)
    }

    /// The lowest tier that a card has not reached.
    #[inline]
    pub fn next_tier(&self, progress: &Progress) -> Option<&Tier> {
        let sum = self.sum(progress);
        self.tiers.iter().find(|tier| tier.threshold > sum)
    }
}
