//! Fitting the estimate, from the full card back.
//!
//! It is the exact solve on a sample: play one turn from some cards with k open boxes,
//! valuing what follows by the model for k − 1, and fit the model for k to the results.

use std::sync::Arc;

use fearless_simd::{Level, dispatch, prelude::*};
use noppa_engine::{BoxId, BoxSet, Order, Progress};
use rand::{RngExt, seq::SliceRandom};

use super::{BANDS, CURVES, Estimate, KNOTS, Pair, Prospects, SURE, Term, regression::Regression};
use crate::{
    Control,
    batch::Batch,
    lanes::Moments,
    random::{Purpose, generator},
    sheet::Sheet,
};

/// The lattice steps that a whole fit aims to stay within.
const STEPS: usize = 1_000_000_000;

const CARDS_A_TASK: usize = 128;
const FEWEST_TASKS: usize = 4;
const MOST_TASKS: usize = 16;

/// With fewer samples than this for each weight, bands would fit noise.
const CARDS_A_WEIGHT: usize = 6;

/// How firmly, beside a sample's 1, a weight is held to its default, a knot to the slope
/// of the default curve, and a weight in a band to 0. They decide where samples are few.
const HOLD: f64 = 0.02;
const SMOOTHING: f64 = 0.5;
const BAND_HOLD: f64 = 1.5;

impl Estimate {
    pub fn fit(sheet: &Arc<Sheet>, control: &Control) -> Self {
        let boxes = sheet.rules.boxes().len();
        let tasks = STEPS / sheet.steps() / boxes / CARDS_A_TASK;
        let tasks = tasks.clamp(FEWEST_TASKS, MOST_TASKS);
        let counted = sheet.rules.bonus().map_or(0, |bonus| bonus.boxes.len());
        let banded = counted > 0 && tasks * CARDS_A_TASK >= CARDS_A_WEIGHT * BANDS * boxes;
        let mut estimate = Self {
            sheet: Arc::clone(sheet),
            prospects: Prospects::new(sheet),
            curves: counted.min(CURVES),
            bands: if banded { BANDS } else { 0 },
            layers: Vec::new(),
        };
        let features = estimate.curve_start(estimate.curves);
        estimate.layers.push(vec![[0.0; 2]; features]);
        for open in 1..=boxes {
            let shares = control.share(tasks as u64, Vec::new, |done, task| {
                let cards = estimate.draw_cards(open, task);
                let results = estimate.play(&cards, control.vectors);
                done.push((task, cards, results));
                Ok(())
            });
            let shares = shares.expect("a fit is never cancelled");
            let mut done: Vec<_> = shares.into_iter().flatten().collect();
            // Sums of floats depend on their order.
            done.sort_by_key(|&(task, ..)| task);
            let mut regression = estimate.defaults(features);
            for (_, cards, results) in done {
                estimate.observe(&mut regression, &cards, &results);
            }
            estimate.layers.push(regression.solve());
        }
        estimate
    }

    fn draw_cards(&self, open: usize, task: u64) -> Vec<Progress> {
        let rules = &self.sheet.rules;
        let mut random = generator(Purpose::Samples, open as u64, task);
        let all: Vec<BoxId> = rules.all_boxes().iter().collect();
        let first = task as usize * CARDS_A_TASK;
        let draw = |sample: usize| {
            let mut boxes = all.clone();
            let open: BoxSet = if rules.order() == Order::Fixed && random.random() {
                boxes[all.len() - open..].iter().copied().collect()
            } else {
                // Each box in turn is sure to be open, so that none is missed.
                let sure = boxes.swap_remove(sample % all.len());
                let (others, _) = boxes.partial_shuffle(&mut random, open - 1);
                others.iter().copied().chain([sure]).collect()
            };
            // Some cards have the bonus behind them, to tell its worth from the boxes'.
            let earned = rules.bonus().filter(|_| random.random_ratio(1, 8));
            Progress {
                open,
                toward_bonus: match earned {
                    Some(bonus) => bonus.threshold,
                    None => self.prospects.draw_sum(open, &mut random),
                },
                joker_pays: random.random(),
            }
        };
        (first..first + CARDS_A_TASK).map(draw).collect()
    }

    /// The mean and the variance of the points to come on each card.
    #[inline(never)]
    fn play(&self, cards: &[Progress], vectors: Level) -> Vec<Pair> {
        dispatch!(vectors, simd => self.play_in_batches(simd, cards))
    }

    #[inline(always)]
    fn play_in_batches<S: Simd>(&self, simd: S, cards: &[Progress]) -> Vec<Pair> {
        let sheet = &*self.sheet;
        let mut batch = Batch::<S, Moments<S>>::new(simd, sheet);
        let mut reader = self.reader();
        let mut results = Vec::with_capacity(cards.len());
        for cards in cards.chunks(S::f32s::LEN) {
            for (lane, &card) in cards.iter().enumerate() {
                if let Some(extra) = sheet.joker_extra(card) {
                    batch.allow_jokers(lane..lane + 1, extra);
                }
                for id in sheet.choices(card.open).iter() {
                    for (payout, sequel) in sheet.sequels_of(id).zip(batch.open(id)) {
                        let mark = sheet.mark(card, id, payout);
                        let after = reader.read(sheet.rules.after(card, mark));
                        sequel.mean[lane] = (f64::from(mark.bonus) + after.mean) as f32;
                        sequel.second[lane] = after.variance as f32;
                    }
                }
            }
            let Moments { mean, second } = batch.play();
            for lane in 0..cards.len() {
                results.push([mean[lane].into(), second[lane].into()]);
            }
        }
        results
    }

    /// What is believed before any sample: that the log odds of the bonus are true.
    fn defaults(&self, features: usize) -> Regression {
        let mut regression = Regression::new(features);
        for feature in 0..=self.joker_feature() {
            let in_band = (self.boxes_start(1)..self.joker_feature()).contains(&feature);
            let hold = if in_band { BAND_HOLD } else { HOLD };
            regression.observe(&[(feature, hold)], [0.0; 2]);
        }
        let bonus = self.sheet.rules.bonus().map_or(0.0, |b| b.points.into());
        let at_knot = |knot: usize| {
            let log_odds = SURE * (2.0 * knot as f64 / (KNOTS - 1) as f64 - 1.0);
            let chance = 1.0 / (1.0 + libm::exp(-log_odds));
            [bonus * chance, bonus * bonus * chance * (1.0 - chance)]
        };
        for start in (0..self.curves).map(|curve| self.curve_start(curve)) {
            for knot in 0..KNOTS {
                regression.observe(&[(start + knot, HOLD)], at_knot(knot).map(|x| x * HOLD));
            }
            for knot in 1..KNOTS {
                let (low, high) = (at_knot(knot - 1), at_knot(knot));
                let step = [(start + knot - 1, -SMOOTHING), (start + knot, SMOOTHING)];
                regression.observe(&step, [0, 1].map(|i| SMOOTHING * (high[i] - low[i])));
            }
        }
        regression
    }

    fn observe(&self, regression: &mut Regression, cards: &[Progress], results: &[Pair]) {
        let mut features = Vec::new();
        for (&card, &result) in cards.iter().zip(results) {
            features.clear();

            let supply = self.prospects.supply(&self.sheet, card.open);
            self.features(card, &supply, |term| match term {
                Term::Boxes(set, value) => {
                    let start = self.boxes_start(set);
                    features.extend(card.open.iter().map(|id| (start + id.index(), value)));
                }
                Term::One(feature) => features.push(feature),
            });
            regression.observe(&features, result);
        }
    }
}
