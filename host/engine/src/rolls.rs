//! How far a turn has come.
//!
//! Where the rules [serve](Rules::serves), a throw of all the dice counts as a first roll on whichever
//! roll it comes. Such a later throw is called *served*.

use std::ops::RangeInclusive;

use crate::{BoxId, Hand, Rules};

/// How many rolls a turn has had and has left, and the box that was announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rolls {
    pub made: u8,
    pub left: u8,
    /// The box that the turn must end in.
    pub announced: Option<BoxId>,
    /// Whether the latest throw was served.
    pub is_served: bool,
}

/// Which roll of a turn brought some dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RollNumber {
    /// The number, counted from 1.
    pub number: u8,
    pub is_served: bool,
}

impl From<u8> for RollNumber {
    fn from(number: u8) -> Self {
        Self {
            number,
            is_served: false,
        }
    }
}

impl RollNumber {
    /// The roll that the dice count as, for their points, for announced boxes and for winning.
    #[inline]
    pub fn counts_as(self) -> u8 {
        if self.is_served { 1 } else { self.number }
    }
}

impl Rolls {
    /// A turn that has `left` rolls and has not had its first throw.
    #[inline]
    pub fn new(left: u8) -> Self {
        Self {
            made: 0,
            left,
            announced: None,
            is_served: false,
        }
    }

    /// Returns the same turn at the point when `left` rolls are left. Any later throw is taken not
    /// to be served.
    #[must_use]
    #[inline]
    pub fn at(self, left: u8) -> Self {
        Self {
            made: self.made + self.left - left,
            left,
            is_served: self.is_served && left == self.left,
            ..self
        }
    }

    /// Returns the same point of the turn, as it is if the latest throw was served.
    #[must_use]
    #[inline]
    pub fn served(self) -> Self {
        Self {
            is_served: true,
            ..self
        }
    }

    /// The roll that brought the dice on the table.
    #[inline]
    pub fn latest(self) -> RollNumber {
        RollNumber {
            number: self.made,
            is_served: self.is_served,
        }
    }
}

impl Rules {
    /// Describes a roll of a turn. Throwing all the dice only matters under some rules, and never
    /// on a first roll.
    #[inline]
    pub fn roll_number(&self, number: u8, is_all_dice: bool) -> RollNumber {
        RollNumber {
            number,
            is_served: is_all_dice && number > 1 && self.serves(),
        }
    }

    /// Returns the turn after these dice are kept and the rest are thrown.
    #[inline]
    pub fn after_throw(&self, rolls: Rolls, kept: Hand) -> Rolls {
        Rolls {
            is_served: self.roll_number(rolls.made + 1, kept.is_empty()).is_served,
            ..rolls.at(rolls.left - 1)
        }
    }

    /// Every roll with one of these numbers: first those that are not served, and then the others.
    pub fn roll_numbers(&self, numbers: RangeInclusive<u8>) -> Vec<RollNumber> {
        let all_dice = numbers.clone().map(|number| self.roll_number(number, true));
        let served = all_dice.filter(|roll| roll.is_served);
        numbers.map(RollNumber::from).chain(served).collect()
    }
}
