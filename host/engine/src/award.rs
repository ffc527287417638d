//! What a mark brings, and from where.

use serde::Serialize;

use crate::BoxId;

/// A kind of rule beyond the boxes' own points. It tells where an award comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub enum Mechanism {
    Bonus,
    Joker,
    After,
    Wins,
}

impl Mechanism {
    /// Those that can award points, in the order of their numbers.
    pub const AWARDING: [Self; 2] = [Self::Bonus, Self::Joker];
}

/// What marking a box brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    pub id: BoxId,
    /// The box's own points.
    pub points: u16,
    pub(crate) awards: [u32; Mechanism::AWARDING.len()],
    pub(crate) for_sums: u32,
    /// The rolls that the player's next turn has beyond its own.
    pub spare_rolls: u8,
}

impl Mark {
    /// What it earns on top of the box's points, by source.
    pub fn awards(self) -> impl Iterator<Item = (Mechanism, u32)> {
        let all = Mechanism::AWARDING.into_iter().zip(self.awards);
        all.filter(|&(_, points)| points > 0)
    }

    /// What it earns from one source.
    pub fn awarded(self, source: Mechanism) -> u32 {
        self.awards.get(source as usize).copied().unwrap_or(0)
    }

    /// That part of its awards which counters have paid.
    #[inline]
    pub fn awarded_for_sums(self) -> u32 {
        self.for_sums
    }

    /// All that the mark adds to the total.
    #[inline]
    pub fn gain(self) -> u32 {
        u32::from(self.points) + self.awards.iter().sum::<u32>()
    }
}
