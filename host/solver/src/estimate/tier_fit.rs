//! Estimates the chance that a counter reaches its next tier.
//!
//! [`TierOdds`] looks only at the counter's own boxes. A logistic regression corrects it for the
//! rest of the card, using the results of some games under best play.

use noppa_engine::{Counter, Progress, Rules};

use super::{
    TrainingSchedule,
    learn::play_turn,
    tier_odds::{BoxDistribution, TierOdds},
};
use crate::{
    best_play::BestPlay,
    random::{Purpose, generator},
};

/// The regression plays as many games as fit in this predicted time, up to [`MAX_GAMES`].
const SECONDS: f64 = 0.4;
const MAX_GAMES: u64 = 600;

const INPUTS: usize = 5;

/// The weights that leave the odds uncorrected. The fit is pulled toward them with
/// [`PRIOR_STRENGTH`], which matters when there are few games.
const PRIOR_WEIGHTS: [f64; INPUTS] = [0.0, 1.0, 0.0, 0.0, 0.0];
const PRIOR_STRENGTH: f64 = 2.0;

const SWEEPS: usize = 20;

struct Fit {
    tier_odds: TierOdds,
    weights: [f64; INPUTS],
}

/// The fitted regression for each counter, or `None` for a counter that pays nothing.
pub(crate) struct TierFit(Vec<Option<Fit>>);

impl TierFit {
    /// Fits the regressions on games that start from the card `from`.
    pub fn new(oracle: &impl BestPlay, from: Progress) -> Self {
        let rules = oracle.rules();
        if !rules.counters().iter().any(Counter::pays) {
            return Self(Vec::new());
        }
        let distributions = BoxDistribution::of_all(rules);
        let games = play(oracle, from);
        let fit = |counter: &Counter| {
            let tier_odds = TierOdds::new(rules, counter, &distributions);
            let samples = games.iter().flat_map(|cards| {
                let last = counter.next_tier(&cards[cards.len() - 1]);
                let sample = |card| {
                    let is_reached = counter.next_tier(card) != last;
                    Some((inputs(&tier_odds, counter, card)?, f64::from(is_reached)))
                };
                cards.iter().filter_map(sample).collect::<Vec<_>>()
            });
            let weights = regress(&samples.collect::<Vec<_>>());
            Fit { tier_odds, weights }
        };
        let counters = rules.counters().iter();
        Self(
            counters
                .map(|counter| counter.pays().then(|| fit(counter)))
                .collect(),
        )
    }

    /// The chance that a counter reaches its next tier from `card`. The counter must be one that
    /// pays.
    pub fn chance(&self, rules: &Rules, counter_index: usize, card: Progress) -> f64 {
        let fit = self.0[counter_index].as_ref().expect("the counter pays");
        inputs(&fit.tier_odds, &rules.counters()[counter_index], &card)
            .map_or(0.0, |inputs| logistic(&fit.weights, &inputs))
    }
}

/// Plays games under best play. Returns the cards of each game, starting at `from` and ending with
/// the full card.
fn play(oracle: &impl BestPlay, from: Progress) -> Vec<Vec<Progress>> {
    let rules = oracle.rules();
    let games = (SECONDS / TrainingSchedule { games: 1 }.seconds(rules)) as u64;
    let game = |game| {
        let mut random = generator(Purpose::Tiers, 0, game);
        let next = |&card: &Progress| {
            let turn = (!card.open().is_empty()).then(|| oracle.whole_turn(card))?;
            Some(rules.after_mark(card, play_turn(&turn, rules, card, 0.0, &mut random).0))
        };
        std::iter::successors(Some(from), next).collect()
    };
    let mut rolls_left = TrainingSchedule { games }.max_rolls(rules);
    let is_in_time = |cards: &Vec<Progress>| {
        let rolls = cards.iter().map(|&card| rules.new_turn(card).left);
        rolls_left = rolls_left.saturating_sub(rolls.map(u64::from).sum());
        rolls_left > 0
    };
    (0..games.min(MAX_GAMES))
        .map(game)
        .take_while(is_in_time)
        .collect()
}

/// The regression's inputs for a card, or `None` if no tier is within reach.
fn inputs(tier_odds: &TierOdds, counter: &Counter, card: &Progress) -> Option<[f64; INPUTS]> {
    let need = counter.next_tier(card)?.threshold - counter.sum(card);
    let (count, log_odds) = tier_odds.log_odds(card.open(), need)?;
    let count = count as f64;
    let log_odds = f64::from(log_odds);
    // Every other open box gives the player one more turn in which to try for the tier.
    let slack = libm::log(card.open().len() as f64 / count);
    Some([1.0, log_odds, slack, log_odds * slack, 1.0 / count])
}

fn logistic(weights: &[f64; INPUTS], inputs: &[f64; INPUTS]) -> f64 {
    let log_odds: f64 = weights
        .iter()
        .zip(inputs)
        .map(|(weight, input)| weight * input)
        .sum();
    1.0 / (1.0 + libm::exp(-log_odds))
}

/// Fits the weights by Newton's method, one weight at a time. Steps are clamped, because a full
/// step can overshoot.
fn regress(samples: &[([f64; INPUTS], f64)]) -> [f64; INPUTS] {
    let mut weights = PRIOR_WEIGHTS;
    for index in (0..INPUTS).cycle().take(INPUTS * SWEEPS) {
        let mut gradient = PRIOR_STRENGTH * (PRIOR_WEIGHTS[index] - weights[index]);
        let mut curvature = PRIOR_STRENGTH;
        for (inputs, outcome) in samples {
            let chance = logistic(&weights, inputs);
            gradient += inputs[index] * (outcome - chance);
            curvature += inputs[index] * inputs[index] * chance * (1.0 - chance);
        }
        weights[index] += (gradient / curvature).clamp(-0.3, 0.3);
    }
    weights
}
