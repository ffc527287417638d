//! What a mark brings, and from where.

use std::ops::{Index, IndexMut};

use crate::{BoxId, Points};

/// A source of points other than a box's own points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Award {
    Bonus,
    Joker,
    Difference,
}

impl Award {
    /// Every award, in the order in which they are shown.
    pub const ALL: [Self; 3] = [Self::Bonus, Self::Joker, Self::Difference];
}

/// The points that one mark earns from each [`Award`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct AwardPoints {
    bonus: Points,
    joker: Points,
    difference: Points,
}

impl AwardPoints {
    #[inline]
    fn total(self) -> Points {
        let Self {
            bonus,
            joker,
            difference,
        } = self;
        bonus + joker + difference
    }
}

impl Index<Award> for AwardPoints {
    type Output = Points;

    #[inline]
    fn index(&self, award: Award) -> &Points {
        match award {
            Award::Bonus => &self.bonus,
            Award::Joker => &self.joker,
            Award::Difference => &self.difference,
        }
    }
}

impl IndexMut<Award> for AwardPoints {
    #[inline]
    fn index_mut(&mut self, award: Award) -> &mut Points {
        match award {
            Award::Bonus => &mut self.bonus,
            Award::Joker => &mut self.joker,
            Award::Difference => &mut self.difference,
        }
    }
}

/// What marking a box brings. Points and awards are those before its column multiplies them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    pub id: BoxId,
    /// The box's own points.
    pub points: Points,
    pub(crate) awards: AwardPoints,
    pub(crate) for_sums: Points,
    pub(crate) weight: u8,
    pub(crate) times: u8,
    /// The rolls that the player's next turn has beyond its own.
    pub saved_rolls: u8,
}

impl Mark {
    /// What it earns on top of the box's points, by source.
    pub fn awards(self) -> impl Iterator<Item = (Award, Points)> {
        let all = Award::ALL
            .into_iter()
            .map(move |source| (source, self.awards[source]));
        all.filter(|&(_, points)| points != 0)
    }

    /// What it earns from one source.
    pub fn awarded(self, source: Award) -> Points {
        self.awards[source]
    }

    /// Whether it brings any points, be they only for a balance to weigh.
    pub fn scores(self) -> bool {
        self.points > 0 || self.gain() > 0
    }

    /// Whether its own points are part of its gain.
    pub fn counts_toward_total(self) -> bool {
        self.weight > 0
    }

    /// What its column multiplies by.
    pub fn times(self) -> u8 {
        self.times
    }

    /// That part of its gain which counters and balances have paid.
    #[inline]
    pub fn gain_for_sums(self) -> Points {
        self.for_sums * Points::from(self.times)
    }

    /// All that the mark adds to the total.
    #[inline]
    pub fn gain(self) -> Points {
        self.points * Points::from(self.weight) + self.awards.total() * Points::from(self.times)
    }
}
