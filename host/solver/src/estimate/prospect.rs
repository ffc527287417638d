//! How promising a tier of a counter looks on a card, as one number.
//!
//! Each open box is taken to yield the best of four turns spent on it, independently of
//! the others, since a player chooses which turn to give it. The number is the log odds
//! that they then meet the need. It only has to rank cards well: the fit learns what each
//! value is worth.

use noppa_engine::{BoxId, BoxSet, Counter, Hand, Rolls, Rules};
use rand::{Rng, RngExt};

use crate::{payouts::Payouts, turn::Turn};

/// Past so many entries in the table, or steps to fill it, the sum is taken to be normal.
const MOST_ENTRIES: f64 = 4e6;
const MOST_STEPS: f64 = 2e8;

/// The slope of the logistic curve that is closest to the normal one.
const LOGISTIC_SLOPE: f64 = 1.7;

/// Log odds are cut off here.
pub(super) const SURE: f64 = 9.0;

/// What a box that counts is taken to yield.
struct Yield {
    id: BoxId,
    /// Points, from the fewest up, with their chances.
    chances: Vec<(u32, f64)>,
    mean: f64,
    variance: f64,
}

impl Yield {
    fn of(rules: &Rules, id: BoxId, spare_rolls: u8) -> Self {
        let only = Payouts::of_only(rules, id);
        let mut chances: Vec<(u32, f64)> = only
            .all
            .iter()
            .map(|payout| (payout.amount.into(), 0.0))
            .collect();
        let (start, rolls) = (
            only.rules.start(),
            Rolls {
                made: 0,
                left: rules.rolls_in_turn(spare_rolls),
            },
        );
        for (mark, chance) in Turn::new(&only, start, rolls, |_| (), |mark, ()| mark.points.into())
            .endings(Hand::EMPTY)
        {
            chances[only.find(mark.id, mark.points)].1 += chance;
        }
        let all_of_four = |chance: f64| (chance * chance) * (chance * chance);
        let (mut below, mut mean, mut square) = (0.0, 0.0, 0.0);
        for (points, chance) in &mut chances {
            let through = below + *chance;
            *chance = all_of_four(through) - all_of_four(below);
            below = through;
            mean += *chance * f64::from(*points);
            square += *chance * f64::from(*points * *points);
        }
        Self {
            id,
            chances,
            mean,
            variance: (square - mean * mean).max(0.0),
        }
    }
}

/// What the open boxes of a card can yield together.
#[derive(Clone, Copy, Default)]
pub(super) struct Supply {
    /// How many of them count.
    pub boxes: usize,
    subset: usize,
    most: u32,
    mean: f64,
    variance: f64,
}

pub(super) struct Prospects {
    yields: Vec<Yield>,
    threshold: u32,
    unit: u32,
    /// The chance of meeting a need, by subset of `yields` and then by units needed. Empty
    /// if that would be too large.
    met: Vec<Vec<f32>>,
}

impl Prospects {
    /// For turns that each have so many rolls beyond their own.
    pub fn new(rules: &Rules, counter: &Counter, spare_rolls: u8) -> Self {
        let mut prospects = Self {
            yields: counter
                .boxes()
                .iter()
                .map(|id| Yield::of(rules, id, spare_rolls))
                .collect(),
            threshold: counter.top(),
            unit: rules.common_unit(counter.boxes()),
            met: Vec::new(),
        };
        prospects.tabulate();
        prospects
    }

    fn tabulate(&mut self) {
        let needs = self.threshold.div_ceil(self.unit) as usize + 1;
        let widest = self.yields.iter().map(|y| y.chances.len()).max();
        let entries = 2f64.powi(self.yields.len() as i32) * needs as f64;
        if entries > MOST_ENTRIES || entries * widest.unwrap_or(0) as f64 > MOST_STEPS {
            return;
        }
        self.met = vec![(0..needs).map(|need| f32::from(need == 0)).collect()];
        for added in &self.yields {
            for subset in 0..self.met.len() {
                let mut met = vec![0.0; needs];
                for &(points, chance) in &added.chances {
                    let units = needs.min((points / self.unit) as usize);
                    let (at_once, with_others) = met.split_at_mut(units);
                    at_once.iter_mut().for_each(|met| *met += chance as f32);
                    for (met, others) in with_others.iter_mut().zip(&self.met[subset]) {
                        *met += chance as f32 * others;
                    }
                }
                self.met.push(met);
            }
        }
    }

    pub fn supply(&self, rules: &Rules, open: BoxSet) -> Supply {
        let mut supply = Supply::default();
        for (bit, counted) in self.yields.iter().enumerate() {
            if open.contains(counted.id) {
                supply.boxes += 1;
                supply.most += u32::from(rules[counted.id].max());
                supply.mean += counted.mean;
                supply.variance += counted.variance;
                if !self.met.is_empty() {
                    supply.subset |= 1 << bit;
                }
            }
        }
        supply
    }

    /// Within ±[`SURE`]; `None` if nothing is needed, or more than can be had.
    pub fn log_odds(&self, supply: &Supply, need: u32) -> Option<f64> {
        if need == 0 || need > supply.most {
            return None;
        }
        let units = need.div_ceil(self.unit);
        let log_odds = match self.met.get(supply.subset) {
            Some(by_need) => {
                let chance = by_need[units as usize].min(1.0);
                libm::logf(chance / (1.0 - chance)).into()
            }
            None => {
                let margin = supply.mean - (f64::from(units) - 0.5) * f64::from(self.unit);
                LOGISTIC_SLOPE * margin / (supply.variance + 0.1).sqrt()
            }
        };
        Some(f64::clamp(log_odds, -SURE, SURE))
    }

    /// A sum of the filled boxes, to make a sample card with.
    pub fn draw_sum(&self, open: BoxSet, random: &mut impl Rng) -> u32 {
        let mut sum = 0;
        for filled in self.yields.iter().filter(|y| !open.contains(y.id)) {
            let mut rest: f64 = random.random();
            let drawn = filled.chances.iter().find(|&&(_, chance)| {
                rest -= chance;
                rest < 0.0
            });
            sum += drawn.map_or(0, |&(points, _)| points);
        }
        // Play seeks out whatever the fit overrates, so unlikely sums need samples too.
        if random.random_ratio(1, 4) {
            sum = random.random_range(0..=sum.min(self.threshold));
        }
        sum.min(self.threshold)
    }
}
