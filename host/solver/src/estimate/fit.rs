//! Fitting the estimate, from the full card back.
//!
//! It is the exact solve on a sample: play one turn from some cards with k open boxes,
//! valuing what follows by the model for k − 1, and fit the model for k to the results.

use std::sync::Arc;

use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use noppa_engine::{BoxId, BoxSet, Progress};
use rand::{RngExt, seq::SliceRandom};

use super::{
    Estimate,
    features::{BANDS, Features},
    regression::Pair,
};
use crate::{
    Control,
    batch::Batch,
    lanes::{LANES, Lanes, Moments},
    payouts::{Payouts, most_spare_rolls},
    random::{Purpose, generator},
};

/// The lattice steps that a whole fit aims to stay within.
const STEPS: usize = 1_000_000_000;

const CARDS_A_TASK: usize = 128;
const FEWEST_TASKS: usize = 4;
const MOST_TASKS: usize = 16;

/// With fewer samples than this for each weight, bands would fit noise.
const CARDS_A_WEIGHT: usize = 6;

/// Best play seldom has more rolls to spare, and each number of them has a model to fit.
const MOST_SPARE_ROLLS: u8 = 12;

/// The steps are counted for so many, which lets a fit with spare rolls take a few times as long.
const COUNTED_SPARE_ROLLS: u8 = 2;

impl Estimate {
    pub fn fit(payouts: &Arc<Payouts>, control: &Control) -> Self {
        let (rules, boxes) = (&payouts.rules, payouts.rules.boxes().len());
        let tasks = STEPS / payouts.steps(COUNTED_SPARE_ROLLS) / boxes / CARDS_A_TASK;
        let tasks = tasks.clamp(FEWEST_TASKS, MOST_TASKS);
        let features = Features::new(
            rules,
            tasks * CARDS_A_TASK >= CARDS_A_WEIGHT * BANDS * boxes,
        );
        let mut estimate = Self {
            payouts: Arc::clone(payouts),
            layers: vec![vec![vec![[0.0; 2]]; features.count()]],
            features,
        };
        for open in 1..=boxes {
            let spare_rolls = most_spare_rolls(rules, 0).nth(boxes - open).unwrap_or(0);
            let spares = usize::from(spare_rolls.min(MOST_SPARE_ROLLS)) + 1;
            let shares = control.share(0..tasks as u64, Vec::new, |done, task| {
                let cards = estimate.draw_cards(open, task);
                let results = estimate.play(&cards, spares, control.vectors);
                done.push((task, cards, results));
                Ok(())
            });
            let shares = shares.expect("a fit is never cancelled");
            let mut done: Vec<_> = shares.into_iter().flatten().collect();
            // Sums of floats depend on their order.
            done.sort_by_key(|&(task, ..)| task);
            let mut regression = estimate.features.defaults(spares);
            for (_, cards, results) in done {
                for (card, results) in cards.into_iter().zip(results.chunks(spares)) {
                    regression.observe(&estimate.features.list(card), results);
                }
            }
            estimate.layers.push(regression.solve());
        }
        estimate
    }

    fn draw_cards(&self, open: usize, task: u64) -> Vec<Progress> {
        let rules = &self.payouts.rules;
        let mut random = generator(Purpose::Samples, open as u64, task);
        let all: Vec<BoxId> = rules.all_boxes().iter().collect();
        let is_one_queue = all.len() > 1 && rules.choices(rules.all_boxes()).len() == 1;
        let first = task as usize * CARDS_A_TASK;
        let draw = |sample: usize| {
            let mut boxes = all.clone();
            // No game leaves a gap in a queue, but someone may ask about one.
            let open: BoxSet = if is_one_queue && random.random() {
                boxes[all.len() - open..].iter().copied().collect()
            } else {
                // Each box in turn is sure to be open, so that none is missed.
                let sure = boxes.swap_remove(sample % all.len());
                let (others, _) = boxes.partial_shuffle(&mut random, open - 1);
                others.iter().copied().chain([sure]).collect()
            };
            self.features.draw_card(open, &mut random)
        };
        (first..first + CARDS_A_TASK).map(draw).collect()
    }

    /// The mean and the variance of the points to come on each card, with each of so many
    /// numbers of spare rolls.
    #[inline(never)]
    fn play(&self, cards: &[Progress], spares: usize, vectors: Level) -> Vec<Pair> {
        dispatch!(vectors, simd => self.play_in_batches(simd, cards, spares))
    }

    #[inline(always)]
    fn play_in_batches<S: Simd>(&self, simd: S, cards: &[Progress], spares: usize) -> Vec<Pair> {
        let (payouts, rules) = (&*self.payouts, &*self.payouts.rules);
        let mut batch = Batch::<S, Moments<S>>::new(simd, payouts);
        let spares_after = self.layers[self.layers.len() - 1][0].len();
        batch.expect_spares(spares_after);
        let mut turns = vec![Moments::certain(f32x16::splat(simd, 0.0)); spares];
        let mut gauge = self.gauge();
        let mut results = Vec::with_capacity(cards.len() * spares);
        for cards in cards.chunks(LANES) {
            for (lane, &card) in cards.iter().enumerate() {
                if let Some(award) = rules.exception_award(card) {
                    batch.allow_exceptions(lane..lane + 1, award);
                }
                let choices = rules.choices(card.open());
                batch.open(choices);
                for id in choices.iter() {
                    for (outcome, payout) in
                        payouts.outcomes_of(id).zip(&payouts.all[payouts.of(id)])
                    {
                        for spare_rolls in 0..spares_after {
                            let mark = rules.price(card, id, payout.amount, spare_rolls as u8);
                            let after = gauge.read(rules.after(card, mark));
                            let award = f64::from(mark.gain()) - f64::from(payout.amount);
                            let outcome = &mut batch.outcomes(spare_rolls)[outcome];
                            outcome.mean[lane] = (award + after.mean) as f32;
                            outcome.second[lane] = after.variance as f32;
                        }
                    }
                }
            }
            batch.play(&mut turns);
            for lane in 0..cards.len() {
                for Moments { mean, second } in &turns {
                    results.push([mean[lane].into(), second[lane].into()]);
                }
            }
        }
        results
    }
}
