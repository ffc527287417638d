//! How promising the bonus looks on a card, as one number.
//!
//! Each open box is taken to yield the better of two turns spent on it, independently of
//! the others. The number is the log odds that they then meet the need. It only has to
//! rank cards well: the fit learns what each value is worth.

use noppa_engine::{BoxId, BoxSet, Hand};
use rand::{Rng, RngExt};

use crate::{
    sheet::{Sheet, common_unit},
    turn::Turn,
};

/// Past this many steps of convolution the sum is taken to be normal.
const MOST_STEPS: f64 = 2e7;

/// The slope of the logistic curve that is closest to the normal one.
const LOGISTIC_SLOPE: f64 = 1.7;

/// Log odds are cut off here.
pub(super) const SURE: f64 = 9.0;

/// What a box that counts toward the bonus is taken to yield.
struct Yield {
    id: BoxId,
    /// Points, from the fewest up, with their chances.
    chances: Vec<(u32, f64)>,
    mean: f64,
    variance: f64,
}

impl Yield {
    fn of(sheet: &Sheet, id: BoxId) -> Self {
        let payouts = sheet.payouts_of(id);
        let mut chances: Vec<(u32, f64)> = sheet.payouts[payouts.clone()]
            .iter()
            .map(|payout| (payout.points.into(), 0.0))
            .collect();
        let turn = Turn::spent_on(sheet, id, f64::from);
        for (mark, chance) in turn.endings(Hand::EMPTY, sheet.rules.rolls()) {
            chances[sheet.payout(id, mark.points) - payouts.start].1 += chance;
        }
        let (mut below, mut mean, mut square) = (0.0, 0.0, 0.0);
        for (points, chance) in &mut chances {
            let through = below + *chance;
            *chance = through * through - below * below;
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
    /// How many of them count toward the bonus.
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
    /// By subset of `yields` and then by units needed; empty if that would be too large.
    log_odds: Vec<Vec<f32>>,
}

impl Prospects {
    pub fn new(sheet: &Sheet) -> Self {
        let bonus = sheet.rules.bonus();
        let boxes = bonus.map_or(BoxSet::EMPTY, |bonus| bonus.boxes);
        let mut prospects = Self {
            yields: boxes.iter().map(|id| Yield::of(sheet, id)).collect(),
            threshold: bonus.map_or(0, |bonus| bonus.threshold),
            unit: common_unit(&sheet.rules, boxes),
            log_odds: Vec::new(),
        };
        prospects.tabulate();
        prospects
    }

    fn tabulate(&mut self) {
        let needs = self.threshold.div_ceil(self.unit) as usize + 1;
        let widest = self.yields.iter().map(|y| y.chances.len()).max();
        // A logarithm takes about as long as twenty steps.
        let steps_a_subset = needs * (widest.unwrap_or(0) + 20);
        if 2f64.powi(self.yields.len() as i32) * steps_a_subset as f64 > MOST_STEPS {
            return;
        }
        let mut met = vec![
            (0..needs)
                .map(|need| f64::from(need == 0))
                .collect::<Vec<_>>(),
        ];
        for added in &self.yields {
            for subset in 0..met.len() {
                let with_added = (0..needs).map(|need| {
                    let ways = added.chances.iter().map(|&(points, chance)| {
                        chance * met[subset][need.saturating_sub((points / self.unit) as usize)]
                    });
                    ways.sum::<f64>().min(1.0)
                });
                met.push(with_added.collect());
            }
        }
        let log_odds = |chance: f64| libm::log(chance / (1.0 - chance)) as f32;
        let rows = met.into_iter();
        self.log_odds = rows
            .map(|row| row.into_iter().map(log_odds).collect())
            .collect();
    }

    pub fn supply(&self, sheet: &Sheet, open: BoxSet) -> Supply {
        let mut supply = Supply::default();
        for (bit, counted) in self.yields.iter().enumerate() {
            if open.contains(counted.id) {
                supply.boxes += 1;
                supply.most += u32::from(sheet.rules[counted.id].max());
                supply.mean += counted.mean;
                supply.variance += counted.variance;
                if !self.log_odds.is_empty() {
                    supply.subset |= 1 << bit;
                }
            }
        }
        supply
    }

    /// Within ±[`SURE`]; `None` if the bonus is earned or out of reach.
    pub fn log_odds(&self, supply: &Supply, toward_bonus: u32) -> Option<f64> {
        let need = self.threshold.saturating_sub(toward_bonus);
        if need == 0 || need > supply.most {
            return None;
        }
        let units = need.div_ceil(self.unit);
        let log_odds = match self.log_odds.get(supply.subset) {
            Some(by_need) => by_need[units as usize].into(),
            None => {
                let margin = supply.mean - (f64::from(units) - 0.5) * f64::from(self.unit);
                LOGISTIC_SLOPE * margin / (supply.variance + 0.1).sqrt()
            }
        };
        Some(f64::clamp(log_odds, -SURE, SURE))
    }

    /// A likely sum of the filled boxes, to make a sample card with.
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
        sum.min(self.threshold)
    }
}
