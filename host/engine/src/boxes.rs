//! Box ids and sets of boxes.

use std::ops::{BitAnd, BitOr, Sub};

use crate::MAX_BOXES;

/// Identifies a box by its index on the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoxId(u8);

impl BoxId {
    /// Returns the id of the box at `index`, counted from 0.
    ///
    /// # Panics
    /// If `index` is [`MAX_BOXES`] or more.
    #[inline]
    pub fn new(index: usize) -> Self {
        assert!(index < MAX_BOXES, "a card has at most {MAX_BOXES} boxes");
        Self(index as u8)
    }

    /// The box's index on the card, counted from 0.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A set of boxes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BoxSet(u128);

impl BoxSet {
    pub const EMPTY: Self = Self(0);

    #[inline]
    pub fn contains(self, id: BoxId) -> bool {
        self.0 >> id.0 & 1 == 1
    }

    /// Returns this set with the box added.
    #[must_use]
    #[inline]
    pub fn with(self, id: BoxId) -> Self {
        Self(self.0 | 1 << id.0)
    }

    /// Returns this set with the box removed.
    #[must_use]
    #[inline]
    pub fn without(self, id: BoxId) -> Self {
        Self(self.0 & !(1 << id.0))
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The box that comes first on the card.
    #[inline]
    pub fn first(self) -> Option<BoxId> {
        (!self.is_empty()).then(|| BoxId(self.0.trailing_zeros() as u8))
    }

    /// The box that comes last on the card.
    #[inline]
    pub fn last(self) -> Option<BoxId> {
        self.0.checked_ilog2().map(|index| BoxId(index as u8))
    }

    /// Whether the two sets have a box in common.
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The boxes from top to bottom.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = BoxId> + Clone {
        std::iter::from_fn(move || {
            let id = self.first()?;
            self.0 &= self.0 - 1;
            Some(id)
        })
    }
}

impl BitAnd for BoxSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for BoxSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for BoxSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<BoxId> for BoxSet {
    fn from_iter<I: IntoIterator<Item = BoxId>>(boxes: I) -> Self {
        boxes.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl From<BoxId> for BoxSet {
    #[inline]
    fn from(id: BoxId) -> Self {
        Self::EMPTY.with(id)
    }
}

/// Collects several sets into their union.
impl FromIterator<Self> for BoxSet {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}
