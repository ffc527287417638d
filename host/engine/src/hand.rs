//! Hands of dice: whole rolls, and the dice that a player keeps.

use std::{fmt, iter, str::FromStr};

use crate::{Face, Limits, MAX_SIDES, Points};

const FACES: usize = MAX_SIDES as usize;

/// Some dice in no particular order, stored as a count for each face.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand(pub(crate) [u8; FACES]);

impl Hand {
    pub const EMPTY: Self = Self([0; FACES]);

    /// The number of dice.
    #[inline]
    pub fn len(self) -> u8 {
        self.0.iter().sum()
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// How many dice show this face.
    #[inline]
    pub fn count(self, face: Face) -> u8 {
        self.0[face.index()]
    }

    /// The sum of the pips.
    pub fn sum(self) -> Points {
        self.faces().map(|face| Points::from(face.pips())).sum()
    }

    /// The dice one by one, lowest first.
    pub fn faces(self) -> impl DoubleEndedIterator<Item = Face> + Clone {
        Face::up_to(MAX_SIDES)
            .flat_map(move |face| iter::repeat_n(face, usize::from(self.count(face))))
    }

    /// The pips of each die, lowest first.
    pub fn pips(self) -> Vec<u8> {
        self.faces().map(Face::pips).collect()
    }

    /// Returns this hand with one more die.
    #[must_use]
    #[inline]
    pub fn with(mut self, face: Face) -> Self {
        self.0[face.index()] += 1;
        self
    }

    /// Returns the dice of both hands together.
    #[must_use]
    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|face| self.0[face] + other.0[face]))
    }

    /// Returns this hand without the dice of `other`. Dice that this hand does not have are
    /// ignored.
    #[must_use]
    #[inline]
    pub fn minus(self, other: Self) -> Self {
        Self(std::array::from_fn(|face| {
            self.0[face].saturating_sub(other.0[face])
        }))
    }

    /// Whether this hand has every die of `other`.
    #[inline]
    pub fn contains(self, other: Self) -> bool {
        other.minus(self).is_empty()
    }

    /// Every choice of dice to keep before another throw, which is every subset except the whole
    /// hand.
    pub fn keeps(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(Self::EMPTY), move |&Self(mut counts)| {
            let raised = (0..FACES).find(|&face| counts[face] < self.0[face])?;
            counts[..raised].fill(0);
            counts[raised] += 1;
            Some(Self(counts))
        })
        .take_while(move |&part| part != self)
    }

    /// The number of different orders in which these dice can fall.
    pub fn orderings(self) -> u32 {
        let factorial = |n: u8| (1..=u32::from(n)).product::<u32>();
        self.0.iter().fold(factorial(self.len()), |ways, &count| {
            ways / factorial(count)
        })
    }
}

impl FromIterator<Face> for Hand {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        faces.into_iter().fold(Self::EMPTY, Self::with)
    }
}

/// Shows `2 3 6 6 11`. With `{:#}` it shows the stored form `2366b`, which has one character for
/// each die.
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pips = self.faces().map(Face::pips);
        f.pad(&if f.alternate() {
            pips.map(|pips| format!("{pips:x}")).collect()
        } else {
            pips.map(|pips| pips.to_string())
                .collect::<Vec<_>>()
                .join(" ")
        })
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self:#})")
    }
}

/// The reason why some text could not be read as dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseHandError {
    /// This character is neither a face nor a separator.
    #[error("{0:?} is not a face of a die")]
    NotAFace(char),
    /// There are more dice than any game has.
    #[error("too many dice")]
    TooMany,
    /// These two digits are written together with other digits, so they could be one die or two.
    #[error("{0} may be one die or two")]
    Ambiguous(u8),
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;-–[]\u{feff}".contains(c)
}

impl Hand {
    /// Reads dice as people type them: `6 2 6 3 6`, `62636`, `6-2-6-3-6` or `6,2,6,3,6`. A face
    /// above 9 must have separators around it.
    pub fn parse(text: &str, sides: u8) -> Result<Self, ParseHandError> {
        let mut hand = Self::EMPTY;
        for word in text.split(is_separator) {
            let high = (10..=sides).find(|pips| word.contains(&pips.to_string()));
            match high.and_then(Face::new) {
                Some(face) if word.len() == 2 => hand = hand.try_with(face)?,
                Some(face) => return Err(ParseHandError::Ambiguous(face.pips())),
                None => hand = hand.with_digits(word, sides.min(9))?,
            }
        }
        Ok(hand)
    }

    fn with_digits(self, digits: &str, highest: u8) -> Result<Self, ParseHandError> {
        digits.chars().try_fold(self, |hand, digit| {
            let face = Face::from_digit(digit).filter(|face| face.pips() <= highest);
            hand.try_with(face.ok_or(ParseHandError::NotAFace(digit))?)
        })
    }

    fn try_with(self, face: Face) -> Result<Self, ParseHandError> {
        let has_room = self.len() < Limits::CEILING.dice;
        has_room
            .then(|| self.with(face))
            .ok_or(ParseHandError::TooMany)
    }
}

/// Reads the stored form, with or without separators.
impl FromStr for Hand {
    type Err = ParseHandError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words = text.split(is_separator);
        words.try_fold(Self::EMPTY, |hand, word| hand.with_digits(word, MAX_SIDES))
    }
}
