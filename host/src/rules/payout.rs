//! The points that a box pays when its condition is met: `(points + extra) * times`.

use noppa_engine::{Limits, MAX_POINTS, Points, ScoreTable};
use serde::{Deserialize, Serialize};

use crate::support::text::t;

/// A box's `points`, `extra` and `times` keys. The lists have an entry for each roll of the turn,
/// and the last entry holds for all later rolls. So `extra = [5, 0]` adds 5 on the first roll only.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payout {
    pub points: Vec<BasePoints>,
    pub extra: Vec<Points>,
    pub times: i32,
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
            times: 1,
        }
    }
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
        let mut numbers = fixed.chain(&self.extra).chain([&self.times]);
        numbers.all(|number| (0..=MAX_POINTS).contains(number))
    }

    /// Drops the entries for rolls after the first `rolls`.
    pub fn limit_to(&mut self, rolls: u8) {
        self.points.truncate(rolls.into());
        self.extra.truncate(rolls.into());
    }

    /// The points and the extra of each roll, without repeats at the end.
    fn by_roll(&self) -> Vec<(BasePoints, Points)> {
        fn at<T: Copy + Default>(list: &[T], roll: usize) -> T {
            list.get(roll).or(list.last()).copied().unwrap_or_default()
        }
        let rolls = self.points.len().max(self.extra.len()).max(1);
        let mut all: Vec<_> = (0..rolls)
            .map(|roll| (at(&self.points, roll), at(&self.extra, roll)))
            .collect();
        while matches!(all[..], [.., before, last] if before == last) {
            all.pop();
        }
        all
    }

    pub fn depends_on_roll(&self) -> bool {
        self.by_roll().len() > 1
    }

    /// Makes the box's score table for each roll from the table of its combination.
    pub fn tables(&self, combination: &ScoreTable) -> Vec<ScoreTable> {
        let table = |(points, extra): (BasePoints, Points)| {
            ScoreTable::from_fn(combination.dice(), |roll| {
                let points = match (combination.get(roll), points) {
                    (0, _) => return 0,
                    (points, BasePoints::Plugin) | (_, BasePoints::Fixed(points)) => points,
                    (_, BasePoints::AllDice) => roll.sum(),
                };
                points.saturating_add(extra).saturating_mul(self.times)
            })
        };
        self.by_roll().into_iter().map(table).collect()
    }

    /// Describes the payout. `default_scoring` describes the points of the combination itself.
    pub fn describe(&self, default_scoring: &str) -> String {
        let describe_roll = |(points, extra): (BasePoints, Points)| {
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
        let mut by_roll: Vec<String> = self.by_roll().into_iter().map(describe_roll).collect();
        let mut scoring = by_roll.pop().unwrap_or_default();
        for (index, earlier) in by_roll.iter().enumerate().rev() {
            scoring = t!(
                "scoring-by-roll",
                scoring = earlier.as_str(),
                roll = index + 1,
                later = scoring
            );
        }
        if self.times == 1 {
            scoring
        } else if !by_roll.is_empty() {
            t!("scoring-all-times", scoring, times = self.times)
        } else {
            t!("scoring-times", scoring, times = self.times)
        }
    }
}
