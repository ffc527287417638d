//! What a rule set has a box pay when its condition is met.

use noppa_engine::{Limits, MAX_POINTS, Points, ScoreTable};
use serde::{Deserialize, Serialize};

use crate::support::text::t;

/// What a box pays. Its lists go by the number of the roll, and their last entries hold for all
/// later rolls.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payout {
    pub points: Vec<BasePoints>,
    /// Points on top.
    pub extra: Vec<Points>,
    /// Multiplies the two.
    pub times: i32,
}

/// What a box's points are, before any extra.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BasePoints {
    /// What the plugin says.
    #[default]
    Plugin,
    /// Always this.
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
    /// A list has at most an entry for each roll that a turn can have of its own.
    pub const MOST_ROLLS: usize = Limits::CEILING.rolls as usize;

    /// Whether every number is from 0 to [`MAX_POINTS`], as in a rule file.
    pub fn is_in_range(&self) -> bool {
        let fixed = self.points.iter().filter_map(|points| match points {
            BasePoints::Fixed(points) => Some(points),
            BasePoints::Plugin | BasePoints::AllDice => None,
        });
        let mut numbers = fixed.chain(&self.extra).chain([&self.times]);
        numbers.all(|number| (0..=MAX_POINTS).contains(number))
    }

    /// Leaves out the entries for rolls that no turn has.
    pub fn limit_to(&mut self, rolls: u8) {
        self.points.truncate(rolls.into());
        self.extra.truncate(rolls.into());
    }

    /// The points and the extra of each roll, up to the last that differs from the one before.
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

    /// A box's table for each roll, from its combination's.
    pub fn tables(&self, own: &ScoreTable) -> Vec<ScoreTable> {
        let table = |(points, extra): (BasePoints, Points)| {
            ScoreTable::from_fn(own.dice(), |roll| {
                let points = match (own.get(roll), points) {
                    (0, _) => return 0,
                    (points, BasePoints::Plugin) | (_, BasePoints::Fixed(points)) => points,
                    (_, BasePoints::AllDice) => roll.sum(),
                };
                points.saturating_add(extra).saturating_mul(self.times)
            })
        };
        self.by_roll().into_iter().map(table).collect()
    }

    /// In words, given those for what the combination itself gives.
    pub fn describe(&self, usual: &str) -> String {
        let once = |(points, extra): (BasePoints, Points)| {
            let scoring = match points {
                BasePoints::Plugin => usual.to_owned(),
                BasePoints::Fixed(points) => t!("scoring-fixed", points = points),
                BasePoints::AllDice => t!("scoring-all-dice"),
            };
            if extra == 0 {
                scoring
            } else {
                t!("scoring-extra", scoring = scoring, extra = extra)
            }
        };
        let by_roll = self.by_roll().into_iter().map(once).enumerate().rev();
        let (_, scoring) = by_roll
            .reduce(|(_, later), (index, scoring)| {
                (
                    index,
                    t!(
                        "scoring-by-roll",
                        scoring = scoring,
                        roll = (index + 1),
                        later = later
                    ),
                )
            })
            .unwrap_or_default();
        if self.times == 1 {
            scoring
        } else if self.by_roll().len() > 1 {
            t!("scoring-all-times", scoring = scoring, times = self.times)
        } else {
            t!("scoring-times", scoring = scoring, times = self.times)
        }
    }
}
