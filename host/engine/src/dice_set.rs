//! The dice of a game, and the rolls that they can show.

use std::iter;

use serde::{Deserialize, Serialize};

use crate::{Face, Hand, Limits, MAX_ROLLS_LISTED, MAX_SIDES, MIN_SIDES, SIDES};

const MAX_DICE: usize = Limits::CEILING.dice as usize;

/// `HANDS[faces][dice]` is the number of different hands of `dice` dice with `faces` sides.
const HANDS: [[usize; MAX_DICE + 1]; MAX_SIDES as usize + 1] = {
    let mut hands = [[1; MAX_DICE + 1]; MAX_SIDES as usize + 1];
    let mut faces = 2;
    while faces <= MAX_SIDES as usize {
        let mut dice = 1;
        while dice <= MAX_DICE {
            hands[faces][dice] = hands[faces][dice - 1] + hands[faces - 1][dice];
            dice += 1;
        }
        faces += 1;
    }
    hands
};

/// How many dice a game has, and how many sides each die has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DiceSet {
    pub count: u8,
    pub sides: u8,
}

/// Makes a set of this many dice with the usual number of [`SIDES`].
impl From<u8> for DiceSet {
    fn from(count: u8) -> Self {
        Self {
            count,
            sides: SIDES,
        }
    }
}

impl DiceSet {
    /// The most dice that a game can have if each has `sides` sides.
    pub fn max_count(sides: u8) -> u8 {
        let counts = 1..=Limits::CEILING.dice;
        counts
            .take_while(|&count| Self { count, sides }.is_possible())
            .count() as u8
    }

    /// Whether a game can have these dice. The other methods may panic if not.
    pub fn is_possible(self) -> bool {
        (1..=Limits::CEILING.dice).contains(&self.count)
            && (MIN_SIDES..=MAX_SIDES).contains(&self.sides)
            && self.distinct() <= MAX_ROLLS_LISTED
    }

    /// Returns a set of `count` dice with the same number of sides.
    #[must_use]
    pub fn with_count(self, count: u8) -> Self {
        Self { count, ..self }
    }

    /// The faces of each die, lowest first.
    pub fn faces(self) -> impl DoubleEndedIterator<Item = Face> + Clone {
        Face::up_to(self.sides)
    }

    /// How many different rolls there are.
    pub fn distinct(self) -> usize {
        HANDS[usize::from(self.sides)][usize::from(self.count)]
    }

    /// Every roll, from 1 1 1, 1 1 2 up to 6 6 6. Stored score tables are in this order, so
    /// it never changes.
    pub fn rolls(self) -> impl Iterator<Item = Hand> + Clone {
        let top = usize::from(self.sides) - 1;
        let mut lowest = Hand::EMPTY;
        lowest.0[0] = self.count;
        iter::successors(Some(lowest), move |&Hand(mut counts)| {
            let raised = counts[..top].iter().rposition(|&count| count > 0)?;
            let highest = std::mem::take(&mut counts[top]);
            counts[raised] -= 1;
            counts[raised + 1] = highest + 1;
            Some(Hand(counts))
        })
    }

    /// Whether `roll` has the right number of dice, and only faces that these dice have.
    #[inline]
    pub fn can_show(self, roll: Hand) -> bool {
        let beyond = &roll.0[usize::from(self.sides)..];
        roll.len() == self.count && beyond.iter().all(|&count| count == 0)
    }

    /// The index of a roll in [`DiceSet::rolls`].
    #[inline]
    pub fn index(self, roll: Hand) -> usize {
        debug_assert!(self.can_show(roll));
        let mut left = usize::from(self.count);
        let mut index = 0;
        for (face, &count) in roll.0.iter().enumerate() {
            left -= usize::from(count);
            if left == 0 {
                break;
            }
            // Every roll with one die more of this face comes earlier.
            index += HANDS[usize::from(self.sides) - face][left - 1];
        }
        index
    }

    /// The chance that one throw gives this roll.
    pub fn probability(self, roll: Hand) -> f64 {
        f64::from(roll.orderings()) / f64::from(self.sides).powi(self.count.into())
    }
}
