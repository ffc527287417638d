//! What a mark brings, and from where.

use serde::Serialize;

use crate::BoxId;

/// A kind of rule beyond the boxes' own points. It tells where an award comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub enum Mechanism {
    Bonus,
    Joker,
    Difference,
    After,
    Wins,
}

impl Mechanism {
    /// Those that can award points, in the order of their numbers.
    pub const AWARDING: [Self; 3] = [Self::Bonus, Self::Joker, Self::Difference];
}

/// What marking a box brings. Points and awards are those before its column multiplies them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    pub id: BoxId,
    /// The box's own points.
    pub points: u16,
    pub(crate) awards: [u32; Mechanism::AWARDING.len()],
    pub(crate) for_sums: u32,
    pub(crate) weight: u8,
    pub(crate) times: u8,
    /// The rolls that the player's next turn has beyond its own.
    pub saved_rolls: u8,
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

    /// Whether it brings any points, be they only for a balance to weigh.
    pub fn scores(self) -> bool {
        self.points > 0 || self.gain() > 0
    }

    /// Whether its own points are part of its gain.
    pub fn counts(self) -> bool {
        self.weight > 0
    }

    /// What its column multiplies by.
    pub fn times(self) -> u8 {
        self.times
    }

    /// That part of its gain which counters and balances have paid.
    #[inline]
    pub fn gain_for_sums(self) -> u32 {
        self.for_sums * u32::from(self.times)
    }

    /// All that the mark adds to the total.
    #[inline]
    pub fn gain(self) -> u32 {
        u32::from(self.points) * u32::from(self.weight)
            + self.awards.iter().sum::<u32>() * u32::from(self.times)
    }
}
