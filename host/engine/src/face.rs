//! One face of a die.

use std::fmt;

/// How many sides a die has, unless the rules say otherwise.
pub const SIDES: u8 = 6;

/// The fewest sides that a die can have.
pub const MIN_SIDES: u8 = 2;

/// The most sides that a die can have.
pub const MAX_SIDES: u8 = 12;

/// A face of a die, from 1 to [`MAX_SIDES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(u8);

impl Face {
    /// Returns the face with this many pips, or `None` if no die can have it.
    pub fn new(pips: u8) -> Option<Self> {
        (1..=MAX_SIDES).contains(&pips).then_some(Self(pips))
    }

    /// The face that one character stands for: a digit, or `a` to `c` for 10 to 12.
    pub fn from_digit(digit: char) -> Option<Self> {
        Self::new(digit.to_digit(16)? as u8)
    }

    /// The faces of a die with `sides` sides, lowest first.
    pub fn up_to(sides: u8) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..sides.min(MAX_SIDES) + 1).map(Self)
    }

    pub fn pips(self) -> u8 {
        self.0
    }

    /// The face's index, which is 0 for a one.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
