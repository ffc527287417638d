//! The points that marking a box earns, and where they come from.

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

/// The result of marking a box. The points and the awards are not yet multiplied by the column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    pub id: BoxId,
    /// The points in the box, as the card shows them and without any awards.
    pub points: Points,
    pub(crate) minus: Points,
    pub(crate) awards: AwardPoints,
    pub(crate) from_bonuses_and_differences: Points,
    pub(crate) weight: u8,
    pub(crate) times: u8,
    /// How many unused rolls the player takes into their next turn.
    pub saved_rolls: u8,
}

impl Mark {
    /// The points before the box's `minus` was taken off. It is never negative.
    #[inline]
    pub fn amount(self) -> Points {
        self.points + self.minus
    }

    /// Whether the dice gave something in the box, however much its `minus` then took off.
    #[inline]
    pub fn holds_points(self) -> bool {
        self.amount() > 0
    }

    /// The awards that this mark earns on top of the box's points. Awards of 0 are left out.
    pub fn awards(self) -> impl Iterator<Item = (Award, Points)> {
        let all = Award::ALL
            .into_iter()
            .map(move |source| (source, self.awards[source]));
        all.filter(|&(_, points)| points != 0)
    }

    /// The points that this mark earns from one award.
    pub fn awarded(self, source: Award) -> Points {
        self.awards[source]
    }

    /// Whether the mark puts points in its box or adds to the total. Points in the high or low box
    /// of a difference count, although they add nothing to the total by themselves.
    pub fn scores(self) -> bool {
        self.holds_points() || self.gain() > 0
    }

    /// Whether the box's points are added to the total. Those of a difference's high and low boxes
    /// are not, and nor are any in a game of match points.
    pub fn counts_toward_total(self) -> bool {
        self.weight > 0
    }

    /// The multiplier of the box's column.
    pub fn times(self) -> u8 {
        self.times
    }

    /// The part of [`Mark::gain`] that bonuses and differences paid.
    #[inline]
    pub fn gain_for_sums(self) -> Points {
        self.from_bonuses_and_differences * Points::from(self.times)
    }

    /// How much the mark adds to the total, with its awards and its column's multiplier.
    #[inline]
    pub fn gain(self) -> Points {
        self.points * Points::from(self.weight) + self.awards.total() * Points::from(self.times)
    }
}
