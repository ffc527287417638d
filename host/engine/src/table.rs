//! Score tables, which hold the points of one combination for every roll.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{DiceSet, Hand, MAX_POINTS, Points};

/// Whether a player wants high or low points in a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Most,
    /// The player wants as few points as possible, but more than 0.
    Least,
}

/// The points for every roll, in the order of [`DiceSet::rolls`]. Zero means "not met".
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedTable")]
pub struct ScoreTable {
    dice: DiceSet,
    points: Arc<[Points]>,
}

#[derive(Deserialize)]
struct UncheckedTable {
    dice: DiceSet,
    points: Vec<Points>,
}

impl TryFrom<UncheckedTable> for ScoreTable {
    type Error = &'static str;

    fn try_from(UncheckedTable { dice, points }: UncheckedTable) -> Result<Self, Self::Error> {
        Self::new(dice, points).ok_or("a score table does not fit its dice")
    }
}

/// An index for extending a table from the dice that count to all the dice, one die at a time.
///
/// For each roll of each step, it lists the indices of the rolls that have one die fewer. All the
/// tables of a card share one such index.
pub(crate) struct Widening(Vec<(DiceSet, Vec<Vec<usize>>)>);

impl Widening {
    pub fn new(counted: DiceSet, all: DiceSet) -> Self {
        let step = |count| {
            let fewer = all.with_count(count);
            let more = all.with_count(count + 1);
            let parts = |roll: Hand| {
                let shown = all.faces().filter(|&face| roll.count(face) > 0);
                shown
                    .map(|face| fewer.index(roll.minus(Hand::EMPTY.with(face))))
                    .collect::<Vec<_>>()
            };
            (more, more.rolls().map(parts).collect())
        };
        Self((counted.count..all.count).map(step).collect())
    }
}

impl ScoreTable {
    /// Makes a table from its entries. Returns `None` unless there is one entry for each roll and
    /// all of them are from 0 to [`MAX_POINTS`].
    pub fn new(dice: impl Into<DiceSet>, points: Vec<Points>) -> Option<Self> {
        let dice = dice.into();
        let has_every_roll = dice.is_possible() && points.len() == dice.distinct();
        let table = Self {
            dice,
            points: points.into(),
        };
        (has_every_roll && table.is_in_range()).then_some(table)
    }

    /// Whether every entry is from 0 to [`MAX_POINTS`].
    pub(crate) fn is_in_range(&self) -> bool {
        self.points
            .iter()
            .all(|points| (0..=MAX_POINTS).contains(points))
    }

    /// Makes a table by calling `points` for every roll. The range is checked later, by
    /// [`Rules::new`](crate::Rules::new).
    pub fn from_fn(dice: impl Into<DiceSet>, points: impl FnMut(Hand) -> Points) -> Self {
        let dice = dice.into();
        Self {
            dice,
            points: dice.rolls().map(points).collect(),
        }
    }

    /// Returns the table for a larger set of dice, in which each roll is scored by its best dice.
    /// For example, six dice score as their best five. `wanted` says whether high or low is best.
    #[must_use]
    pub fn widened(&self, dice: DiceSet, wanted: Wanted) -> Self {
        self.widened_by(&Widening::new(self.dice, dice), wanted)
    }

    pub(crate) fn widened_by(&self, widening: &Widening, wanted: Wanted) -> Self {
        widening
            .0
            .iter()
            .fold(self.clone(), |fewer, (dice, parts)| {
                let best = |parts: &Vec<usize>| {
                    let hits = parts
                        .iter()
                        .map(|&index| fewer.points[index])
                        .filter(|&points| points > 0);
                    match wanted {
                        Wanted::Most => hits.max().unwrap_or(0),
                        Wanted::Least => hits.min().unwrap_or(0),
                    }
                };
                Self {
                    dice: *dice,
                    points: parts.iter().map(best).collect(),
                }
            })
    }

    pub fn dice(&self) -> DiceSet {
        self.dice
    }

    #[inline]
    pub fn get(&self, roll: Hand) -> Points {
        self.points[self.dice.index(roll)]
    }

    /// All entries, to be indexed by [`DiceSet::index`].
    #[inline]
    pub fn points(&self) -> &[Points] {
        &self.points
    }

    /// The most points that any roll gives.
    pub fn max(&self) -> Points {
        self.points.iter().copied().max().unwrap_or(0)
    }

    /// The chance that one throw meets the condition.
    pub fn chance(&self) -> f64 {
        self.hits()
            .fold(0.0, |sum, (roll, _)| sum + self.dice.probability(roll))
    }

    /// The mean points of one throw.
    pub fn mean(&self) -> f64 {
        self.hits().fold(0.0, |sum, (roll, points)| {
            sum + self.dice.probability(roll) * f64::from(points)
        })
    }

    /// How many rolls meet the condition.
    pub fn hit_count(&self) -> usize {
        self.points.iter().filter(|&&points| points > 0).count()
    }

    /// The rolls that meet the condition, with their points.
    pub fn hits(&self) -> impl Iterator<Item = (Hand, Points)> {
        let rolls = self.dice.rolls().zip(self.points.iter().copied());
        rolls.filter(|&(_, points)| points > 0)
    }
}
