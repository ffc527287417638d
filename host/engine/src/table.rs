//! What one combination gives for every roll of a number of dice.

use std::sync::Arc;

use crate::{Hand, Limits, MAX_POINTS};

/// The points for every roll, in the order of [`Hand::all`]. Zero means "not met".
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ScoreTable {
    dice: u8,
    points: Arc<[u16]>,
}

impl ScoreTable {
    /// A table from its entries, if there is one a roll and none exceeds [`MAX_POINTS`].
    pub fn new(dice: u8, points: Vec<u16>) -> Option<Self> {
        let whole = dice <= Limits::CEILING.dice && points.len() == Hand::distinct(dice);
        let in_range = points.iter().all(|&points| points <= MAX_POINTS);
        (whole && in_range).then(|| Self {
            dice,
            points: points.into(),
        })
    }

    /// Tabulates a function.
    pub fn from_fn(dice: u8, points: impl FnMut(Hand) -> u16) -> Self {
        Self {
            dice,
            points: Hand::all(dice).map(points).collect(),
        }
    }

    /// The number of dice in each roll.
    pub fn dice(&self) -> u8 {
        self.dice
    }

    /// The points for a roll of [`ScoreTable::dice`] dice.
    #[inline]
    pub fn get(&self, roll: Hand) -> u16 {
        debug_assert_eq!(roll.len(), self.dice);
        self.points[roll.index()]
    }

    /// All entries, to be indexed by [`Hand::index`].
    #[inline]
    pub fn points(&self) -> &[u16] {
        &self.points
    }

    /// The most that any roll gives.
    pub fn max(&self) -> u16 {
        self.points.iter().copied().max().unwrap_or(0)
    }

    /// The chance that one throw meets the condition.
    pub fn chance(&self) -> f64 {
        self.hits()
            .fold(0.0, |sum, (roll, _)| sum + roll.probability())
    }

    /// The mean points of one throw.
    pub fn mean(&self) -> f64 {
        self.hits().fold(0.0, |sum, (roll, points)| {
            sum + roll.probability() * f64::from(points)
        })
    }

    /// The rolls that meet the condition, with their points.
    pub fn hits(&self) -> impl Iterator<Item = (Hand, u16)> {
        Hand::all(self.dice)
            .zip(self.points.iter().copied())
            .filter(|&(_, points)| points > 0)
    }
}
