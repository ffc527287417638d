//! Rough odds that a counter reaches a tier, based on the points that each box typically gets.
//!
//! A player chooses which turn to use for a box. So each box is assumed to get the best result of a
//! few turns played for it, independently of the other boxes. These odds only have to rank cards
//! well, because the estimate learns how much each level of odds is worth.

use noppa_engine::{BoxId, BoxSet, Counter, Points, Rolls, Rules};

use crate::{
    payouts::Payouts,
    turn::{Ending, Turn},
};

/// A box is assumed to get the best result of this many turns. It is safer to be optimistic: an
/// underrated box is filled early, so training never finds out what it is worth late in a game.
const BEST_OF_TURNS: usize = 4;

/// If the table of odds would have more entries than this, or take more than [`MAX_STEPS`] to fill,
/// the sum is treated as normally distributed instead.
const MAX_ENTRIES: f64 = 5e5;
const MAX_STEPS: f64 = 2e7;

/// The slope of the logistic curve that is closest to the normal one.
const LOGISTIC_SLOPE: f64 = 1.7;

/// Log odds are clamped to this size.
pub(super) const MAX_LOG_ODDS: f32 = 9.0;

/// The assumed probability distribution of the points in a box.
#[derive(Clone)]
pub(super) struct BoxDistribution {
    /// Each amount with its chance, from the least desirable amount up.
    chances: Vec<(Points, f64)>,
    pub mean: f64,
    pub variance: f64,
}

impl BoxDistribution {
    /// Returns the distribution of each box on the card.
    pub fn of_all(rules: &Rules) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for id in rules.all_boxes().iter() {
            let first = rules[id].copies().first().filter(|&first| first != id);
            all.push(first.map_or_else(|| Self::of(rules, id), |first| all[first.index()].clone()));
        }
        all
    }

    fn of(rules: &Rules, id: BoxId) -> Self {
        let only = Payouts::with_only_box(rules, id);
        let desirability = |points: Points| rules[id].desirability(points);
        let rolls = Rolls::new(rules.rolls() + rules.rolls_saved_from(1));
        let turn = Turn::new(
            &only,
            only.rules.start(),
            rolls,
            |_| (),
            |mark, ()| desirability(mark.points).into(),
        );
        let mut chances: Vec<_> = only.all.iter().map(|payout| (payout.amount, 0.0)).collect();
        for Ending { mark, chance, .. } in turn.endings() {
            chances[only.find(mark.id, mark.points)].1 += chance;
        }
        chances.sort_by_key(|&(points, _)| desirability(points));
        // With few boxes to choose from, the player also has few turns to choose from.
        let turns = rules.next_boxes(rules.all_boxes()).len().min(BEST_OF_TURNS);
        let of_all_turns = |chance: f64| (0..turns).fold(1.0, |all, _| all * chance);
        let mut below = 0.0;
        for (_, chance) in &mut chances {
            let through = below + *chance;
            *chance = of_all_turns(through) - of_all_turns(below);
            below = through;
        }
        Self::from_chances(chances)
    }

    fn from_chances(chances: Vec<(Points, f64)>) -> Self {
        let mut mean = 0.0;
        let mut square = 0.0;
        for &(points, chance) in &chances {
            mean += chance * f64::from(points);
            square += chance * f64::from(points * points);
        }
        Self {
            chances,
            mean,
            variance: (square - mean * mean).max(0.0),
        }
    }

    /// Converts the distribution of the box `id` into the distribution of what it adds to a
    /// counter's sum.
    fn added_to(&self, counter: &Counter, id: BoxId) -> Self {
        let added = |&(points, chance): &(Points, f64)| (counter.added_by(id, points), chance);
        Self::from_chances(self.chances.iter().map(added).collect())
    }
}

/// The maximum, the mean and the variance of what one box adds to a counter's sum.
struct CountedBox {
    id: BoxId,
    max: Points,
    mean: f64,
    variance: f64,
}

pub(super) struct TierOdds {
    boxes: Vec<CountedBox>,
    unit: Points,
    /// The log odds of meeting a need, indexed by the subset of `boxes` that is open and then by
    /// the units needed. The table is empty if it would be too large.
    table: Vec<Vec<f32>>,
}

impl TierOdds {
    pub fn new(rules: &Rules, counter: &Counter, distributions: &[BoxDistribution]) -> Self {
        let ids = counter.boxes().iter();
        let added: Vec<BoxDistribution> = ids
            .clone()
            .map(|id| distributions[id.index()].added_to(counter, id))
            .collect();
        let counted = |(id, added): (BoxId, &BoxDistribution)| CountedBox {
            id,
            max: counter.max_added_by(rules, id.into()),
            mean: added.mean,
            variance: added.variance,
        };
        let unit = counter.common_unit(rules);
        Self {
            boxes: ids.zip(&added).map(counted).collect(),
            unit,
            table: tabulate(
                &added,
                units_needed(counter.max_sum(), unit) as usize + 1,
                unit,
            ),
        }
    }

    /// Returns how many of the `open` boxes are counted, and the log odds that they add at least
    /// `need`. Returns `None` if nothing is needed, or if the boxes cannot add that much.
    #[inline]
    pub fn log_odds(&self, open: BoxSet, need: Points) -> Option<(usize, f32)> {
        let mut count = 0;
        let mut subset = 0usize;
        let mut most = 0;
        let mut mean = 0.0;
        let mut variance = 0.0;
        for (index, counted) in self
            .boxes
            .iter()
            .enumerate()
            .filter(|(_, counted)| open.contains(counted.id))
        {
            count += 1;
            subset |= 1usize.wrapping_shl(index as u32);
            most += counted.max;
            mean += counted.mean;
            variance += counted.variance;
        }
        if need <= 0 || need > most {
            return None;
        }
        let units = units_needed(need, self.unit);
        let log_odds = match self.table.get(subset) {
            Some(by_need) => by_need[units as usize],
            None => {
                let margin = mean - (f64::from(units) - 0.5) * f64::from(self.unit);
                (LOGISTIC_SLOPE * margin / (variance + 0.1).sqrt()) as f32
            }
        };
        Some((count, log_odds.clamp(-MAX_LOG_ODDS, MAX_LOG_ODDS)))
    }
}

/// How many whole units it takes to meet a need that is above 0.
#[inline]
fn units_needed(need: Points, unit: Points) -> i32 {
    (need + unit - 1) / unit
}

fn tabulate(distributions: &[BoxDistribution], needs: usize, unit: Points) -> Vec<Vec<f32>> {
    let widest = distributions.iter().map(|each| each.chances.len()).max();
    let entries = 2f64.powi(distributions.len() as i32) * needs as f64;
    if entries > MAX_ENTRIES || entries * widest.unwrap_or(0) as f64 > MAX_STEPS {
        return Vec::new();
    }
    let mut table: Vec<Vec<f32>> = vec![(0..needs).map(|need| f32::from(need == 0)).collect()];
    for added in distributions {
        for subset in 0..table.len() {
            let mut met = vec![0.0; needs];
            for &(points, chance) in &added.chances {
                let (at_once, with_others) = met.split_at_mut(needs.min((points / unit) as usize));
                at_once.iter_mut().for_each(|met| *met += chance as f32);
                for (met, others) in with_others.iter_mut().zip(&table[subset]) {
                    *met += chance as f32 * others;
                }
            }
            table.push(met);
        }
    }
    for chance in table.iter_mut().flatten() {
        *chance = libm::logf(chance.min(1.0) / (1.0 - chance.min(1.0)));
    }
    table
}
