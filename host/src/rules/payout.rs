//! The points that a box pays: `(points + extra) * times` if its condition is met, less its `minus`.

use noppa_engine::{Limits, MAX_POINTS, Points, ScoreTable};
use serde::{Deserialize, Deserializer, Serialize};

use crate::support::text::t;

/// A box's `points`, `extra`, `times` and `minus` keys. The lists have an entry for each roll of the
/// turn, and the last entry holds for all later rolls. So `extra = [5, 0]` adds 5 on the first roll
/// only.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payout {
    pub points: Vec<BasePoints>,
    pub extra: Vec<Points>,
    #[serde(deserialize_with = "number_or_list")]
    pub times: Vec<i32>,
    #[serde(default)]
    pub minus: Points,
}

/// Rulebooks of version 2 have a single number where later ones have a list.
fn number_or_list<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<i32>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Stored {
        Number(i32),
        List(Vec<i32>),
    }
    Ok(match Stored::deserialize(deserializer)? {
        Stored::Number(number) => vec![number],
        Stored::List(list) => list,
    })
}

/// A box's points before `extra` and `times` are applied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BasePoints {
    /// The points that the combination itself gives.
    #[default]
    Plugin,
    Fixed(Points),
    /// The sum of all dice.
    AllDice,
}

impl Default for Payout {
    fn default() -> Self {
        BasePoints::Plugin.into()
    }
}

impl From<BasePoints> for Payout {
    fn from(points: BasePoints) -> Self {
        Self {
            points: vec![points],
            extra: vec![0],
            times: vec![1],
            minus: 0,
        }
    }
}

/// The entry of a list for the roll with this index.
fn entry_for<T>(list: &[T], roll: usize) -> Option<&T> {
    list.get(roll).or(list.last())
}

fn without_repeats_at_end<T: PartialEq>(mut list: Vec<T>) -> Vec<T> {
    while matches!(&list[..], [.., before, last] if before == last) {
        list.pop();
    }
    list
}

/// The tables by roll that give the best of several others, which are also by roll.
pub(super) fn best_tables(all: &[Vec<ScoreTable>]) -> Vec<ScoreTable> {
    let best_on = |roll: usize| {
        let tables = || all.iter().filter_map(|tables| entry_for(tables, roll));
        let best = |dice| tables().map(|table| table.get(dice)).fold(0, Points::max);
        Some(ScoreTable::from_fn(tables().next()?.dice(), best))
    };
    let rolls = all.iter().map(Vec::len).max().unwrap_or(0);
    (0..rolls).filter_map(best_on).collect()
}

impl Payout {
    /// The longest that a list can be: one entry for each roll of a turn, not counting saved rolls.
    pub const MAX_ROLLS: usize = Limits::CEILING.rolls as usize;

    /// Whether every number is from 0 to [`MAX_POINTS`], as in a rule file.
    pub fn is_in_range(&self) -> bool {
        let fixed = self.points.iter().filter_map(|points| match points {
            BasePoints::Fixed(points) => Some(points),
            BasePoints::Plugin | BasePoints::AllDice => None,
        });
        let lists = fixed.chain(&self.extra).chain(&self.times);
        let mut numbers = lists.chain([&self.minus]);
        numbers.all(|number| (0..=MAX_POINTS).contains(number))
    }

    /// Drops the entries for rolls after the first `rolls`.
    pub fn limit_to(&mut self, rolls: u8) {
        self.points.truncate(rolls.into());
        self.extra.truncate(rolls.into());
        self.times.truncate(rolls.into());
    }

    /// Exchanges the `points` and the `extra` with those of another payout.
    pub(super) fn swap_price(&mut self, other: &mut Self) {
        std::mem::swap(&mut self.points, &mut other.points);
        std::mem::swap(&mut self.extra, &mut other.extra);
    }

    /// The points and the extra of each roll, without repeats at the end.
    fn prices(&self) -> Vec<(BasePoints, Points)> {
        let price = |roll| {
            let points = entry_for(&self.points, roll).copied().unwrap_or_default();
            (points, entry_for(&self.extra, roll).copied().unwrap_or(0))
        };
        let rolls = self.points.len().max(self.extra.len()).max(1);
        without_repeats_at_end((0..rolls).map(price).collect())
    }

    /// The multiplier of each roll, without repeats at the end.
    fn multipliers(&self) -> Vec<i32> {
        without_repeats_at_end(self.times.clone())
    }

    pub fn depends_on_roll(&self) -> bool {
        self.prices().len().max(self.multipliers().len()) > 1
    }

    /// Makes the box's score table for each roll, from the tables of its condition for each roll.
    /// The `minus` is left to the engine.
    pub fn tables(&self, met: &[ScoreTable]) -> Vec<ScoreTable> {
        let (prices, multipliers) = (self.prices(), self.multipliers());
        let table = |roll: usize| {
            let (met, &(points, extra)) = (entry_for(met, roll)?, entry_for(&prices, roll)?);
            let times = *entry_for(&multipliers, roll)?;
            Some(ScoreTable::from_fn(met.dice(), |dice| {
                let points = match (met.get(dice), points) {
                    (0, _) => return 0,
                    (points, BasePoints::Plugin) | (_, BasePoints::Fixed(points)) => points,
                    (_, BasePoints::AllDice) => dice.sum(),
                };
                points.saturating_add(extra).saturating_mul(times)
            }))
        };
        let rolls = met.len().max(prices.len()).max(multipliers.len());
        (0..rolls).filter_map(table).collect()
    }

    /// Describes the payout. `default_scoring` describes the points of the combination itself.
    pub fn describe(&self, default_scoring: &str) -> String {
        let describe_price = |(points, extra): (BasePoints, Points)| {
            let scoring = match points {
                BasePoints::Plugin => default_scoring.to_owned(),
                BasePoints::Fixed(points) => t!("scoring-fixed", points),
                BasePoints::AllDice => t!("scoring-all-dice"),
            };
            if extra == 0 {
                scoring
            } else {
                t!("scoring-extra", scoring, extra)
            }
        };
        let prices = self.prices();
        let scoring = roll_by_roll(prices.iter().copied().map(describe_price).collect());
        let scoring = match self.multipliers()[..] {
            [] | [1] => scoring,
            [times, 1] => t!("scoring-first-times", scoring, times),
            [times] if prices.len() == 1 => t!("scoring-times", scoring, times),
            ref all => {
                let times = roll_by_roll(all.iter().map(i32::to_string).collect());
                t!("scoring-all-times", scoring, times)
            }
        };
        match self.minus {
            0 => scoring,
            minus => t!("scoring-minus", scoring, minus),
        }
    }
}

/// Joins the words for each roll, as in "25 on roll 1, then 20".
fn roll_by_roll(mut by_roll: Vec<String>) -> String {
    let last = by_roll.pop().unwrap_or_default();
    let earlier = by_roll.into_iter().enumerate();
    earlier.rfold(last, |later, (index, scoring)| {
        t!("scoring-by-roll", scoring, roll = index + 1, later)
    })
}
