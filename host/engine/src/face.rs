//! One face of a die.

use std::fmt;

/// How many sides a die has.
pub const SIDES: u8 = 6;

/// A face of a die, from 1 to [`SIDES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(u8);

impl Face {
    /// The face with this many pips, if a die has one.
    pub fn new(pips: u8) -> Option<Self> {
        (1..=SIDES).contains(&pips).then_some(Self(pips))
    }

    /// The face that a typed digit stands for.
    pub fn from_digit(digit: char) -> Option<Self> {
        Self::new(digit.to_digit(10)? as u8)
    }

    /// Every face, lowest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..SIDES + 1).map(Self)
    }

    /// The number of pips.
    pub fn pips(self) -> u8 {
        self.0
    }

    /// The place among [`Face::all`].
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
