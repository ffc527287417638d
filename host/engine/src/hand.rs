//! Some dice, in no order: a whole roll, or the part of it that a player keeps.

use std::{fmt, iter, str::FromStr};

use crate::{Face, Limits, SIDES};

const FACES: usize = SIDES as usize;
const MOST_DICE: usize = Limits::CEILING.dice as usize;

/// `HANDS[faces][dice]` is the number of hands of so many dice that use so many faces.
const HANDS: [[usize; MOST_DICE + 1]; FACES + 1] = {
    let mut hands = [[1; MOST_DICE + 1]; FACES + 1];
    let mut faces = 2;
    while faces <= FACES {
        let mut dice = 1;
        while dice <= MOST_DICE {
            hands[faces][dice] = hands[faces][dice - 1] + hands[faces - 1][dice];
            dice += 1;
        }
        faces += 1;
    }
    hands
};

/// Some dice, in no order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand([u8; FACES]);

impl Hand {
    /// No dice.
    pub const EMPTY: Self = Self([0; FACES]);

    /// How many different hands of this many dice there are.
    pub fn distinct(dice: u8) -> usize {
        HANDS[FACES][usize::from(dice)]
    }

    /// Every hand of this many dice, from 1 1 1, 1 1 2 up to 6 6 6. Stored score tables
    /// are in this order, so it never changes.
    pub fn all(dice: u8) -> impl Iterator<Item = Self> + Clone {
        let mut lowest = Self::EMPTY;
        lowest.0[0] = dice;
        iter::successors(Some(lowest), |&Self(mut counts)| {
            let raised = counts[..FACES - 1].iter().rposition(|&count| count > 0)?;
            let highest = std::mem::take(&mut counts[FACES - 1]);
            counts[raised] -= 1;
            counts[raised + 1] = highest + 1;
            Some(Self(counts))
        })
    }

    /// The place of this hand in [`Hand::all`] of its size.
    #[inline]
    pub fn index(self) -> usize {
        let mut left = usize::from(self.len());
        let mut index = 0;
        for (face, &count) in self.0.iter().enumerate() {
            left -= usize::from(count);
            if left == 0 {
                break;
            }
            // Every hand with one die more of this face comes earlier.
            index += HANDS[FACES - face][left - 1];
        }
        index
    }

    /// The number of dice.
    #[inline]
    pub fn len(self) -> u8 {
        self.0.iter().sum()
    }

    /// Whether there are no dice.
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// How many dice show this face.
    #[inline]
    pub fn count(self, face: Face) -> u8 {
        self.0[face.index()]
    }

    /// The sum of the pips.
    pub fn sum(self) -> u32 {
        self.faces().map(|face| u32::from(face.pips())).sum()
    }

    /// The dice one by one, lowest first.
    pub fn faces(self) -> impl DoubleEndedIterator<Item = Face> + Clone {
        Face::all().flat_map(move |face| iter::repeat_n(face, usize::from(self.count(face))))
    }

    /// The pips of each die, lowest first.
    pub fn pips(self) -> Vec<u8> {
        self.faces().map(Face::pips).collect()
    }

    /// These dice and one more.
    #[must_use]
    #[inline]
    pub fn with(mut self, face: Face) -> Self {
        self.0[face.index()] += 1;
        self
    }

    /// These dice and those.
    #[must_use]
    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|face| self.0[face] + other.0[face]))
    }

    /// The dice that remain when `other` is taken away, as far as it is here.
    #[must_use]
    #[inline]
    pub fn minus(self, other: Self) -> Self {
        Self(std::array::from_fn(|face| {
            self.0[face].saturating_sub(other.0[face])
        }))
    }

    /// Whether every die of `other` is among these.
    #[inline]
    pub fn contains(self, other: Self) -> bool {
        other.minus(self).is_empty()
    }

    /// Every choice of dice to keep before another throw: each part but the whole.
    pub fn keeps(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(Self::EMPTY), move |&Self(mut counts)| {
            let raised = (0..FACES).find(|&face| counts[face] < self.0[face])?;
            counts[..raised].fill(0);
            counts[raised] += 1;
            Some(Self(counts))
        })
        .take_while(move |&part| part != self)
    }

    /// In how many orders these dice can fall.
    pub fn orderings(self) -> u32 {
        let factorial = |n: u8| (1..=u32::from(n)).product::<u32>();
        self.0.iter().fold(factorial(self.len()), |ways, &count| {
            ways / factorial(count)
        })
    }

    /// The chance of getting exactly these dice in one throw.
    pub fn probability(self) -> f64 {
        f64::from(self.orderings()) / f64::from(SIDES).powi(i32::from(self.len()))
    }
}

impl FromIterator<Face> for Hand {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        faces.into_iter().fold(Self::EMPTY, Self::with)
    }
}

/// Shows `2 3 6 6 6`, or with `{:#}` the compact `23666`.
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faces: Vec<String> = self.faces().map(|face| face.to_string()).collect();
        f.pad(&faces.join(if f.alternate() { "" } else { " " }))
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self:#})")
    }
}

/// Why some text is not dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseHandError {
    /// This character is neither a face nor a separator.
    #[error("{0:?} is not a face of a die")]
    NotAFace(char),
    /// There are more dice than any game has.
    #[error("too many dice")]
    TooMany,
}

/// Reads dice as people type them: `6 2 6 3 6`, `62636`, `6-2-6-3-6` or `6,2,6,3,6`.
impl FromStr for Hand {
    type Err = ParseHandError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let separates = |c: char| c.is_whitespace() || ",;-–[]\u{feff}".contains(c);
        text.chars()
            .filter(|&c| !separates(c))
            .try_fold(Self::EMPTY, |hand, digit| {
                let face = Face::from_digit(digit).ok_or(ParseHandError::NotAFace(digit))?;
                if hand.len() == Limits::CEILING.dice {
                    return Err(ParseHandError::TooMany);
                }
                Ok(hand.with(face))
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hand(text: &str) -> Hand {
        text.parse().unwrap()
    }

    #[test]
    fn known_counts() {
        assert_eq!((Hand::distinct(5), Hand::distinct(6)), (252, 462));
        assert_eq!((1..=10).map(Hand::distinct).sum::<usize>(), 8007);
    }

    #[test]
    fn all_hands_are_sorted_indexed_and_cover_every_ordered_roll() {
        for dice in 0..=Limits::CEILING.dice {
            let hands: Vec<Hand> = Hand::all(dice).collect();
            assert_eq!(hands.len(), Hand::distinct(dice));
            assert!(hands.is_sorted_by(|a, b| a.pips() < b.pips()));
            assert!(
                hands
                    .iter()
                    .enumerate()
                    .all(|(index, hand)| hand.index() == index)
            );
            assert_eq!(
                hands.iter().map(|hand| hand.orderings()).sum::<u32>(),
                6u32.pow(dice.into())
            );
        }
    }

    #[test]
    fn keeps_are_every_part_but_the_whole() {
        let keeps: Vec<Hand> = hand("366").keeps().collect();
        assert_eq!(keeps, ["", "3", "6", "36", "66"].map(hand));
    }

    #[test]
    fn dice_are_read_as_people_type_them() {
        for text in [
            "6 2 6 3 6",
            "62636",
            "6-2-6-3-6",
            "6,2,6,3,6",
            " [6, 2, 6, 3, 6]\r",
        ] {
            assert_eq!(hand(text).pips(), [2, 3, 6, 6, 6]);
        }
        assert_eq!("127".parse::<Hand>(), Err(ParseHandError::NotAFace('7')));
        assert_eq!("1".repeat(11).parse::<Hand>(), Err(ParseHandError::TooMany));
    }
}
