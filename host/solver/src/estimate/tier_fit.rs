//! The chance that a counter reaches its next tier, approximately.
//!
//! A prospect knows nothing of the rest of the card. So it is corrected by a logistic regression
//! on how some games under best play turned out.

use noppa_engine::{Counter, Progress, Rules};

use super::{
    Schedule,
    learn::finish,
    tier_odds::{Prospects, Yield},
};
use crate::{
    best_play::BestPlay,
    random::{Purpose, generator},
};

/// The games are as many as can be played in so many foreseen seconds, up to so many.
const SECONDS: f64 = 0.4;
const MOST_GAMES: u64 = 600;

const SIGNS: usize = 5;

/// The prospect as it is, which is all that few games can tell, and how hard the fit is drawn to it.
const UNFITTED: [f64; SIGNS] = [0.0, 1.0, 0.0, 0.0, 0.0];
const PULL: f64 = 2.0;

const SWEEPS: usize = 20;

struct Fit {
    prospects: Prospects,
    weights: [f64; SIGNS],
}

/// One for each counter that pays.
pub(crate) struct TierFit(Vec<Option<Fit>>);

impl TierFit {
    /// For the cards that can follow from one.
    pub fn new(oracle: &impl BestPlay, from: Progress) -> Self {
        let rules = oracle.rules();
        if !rules.counters().iter().any(Counter::pays) {
            return Self(Vec::new());
        }
        let (yields, games) = (Yield::of_all(rules), play(oracle, from));
        let fit = |counter: &Counter| {
            let prospects = Prospects::new(rules, counter, &yields);
            let samples = games.iter().flat_map(|cards| {
                let last = counter.next_tier(&cards[cards.len() - 1]);
                let sample = |card| {
                    let is_reached = counter.next_tier(card) != last;
                    Some((signs(&prospects, counter, card)?, f64::from(is_reached)))
                };
                Vec::from_iter(cards.iter().filter_map(sample))
            });
            let weights = regress(&Vec::from_iter(samples));
            Fit { prospects, weights }
        };
        let counters = rules.counters().iter();
        Self(
            counters
                .map(|counter| counter.pays().then(|| fit(counter)))
                .collect(),
        )
    }

    /// For the counter in this place, which must pay.
    pub fn chance(&self, rules: &Rules, place: usize, card: Progress) -> f64 {
        let fit = self.0[place].as_ref().expect("the counter pays");
        signs(&fit.prospects, &rules.counters()[place], &card)
            .map_or(0.0, |signs| logistic(&fit.weights, &signs))
    }
}

/// The cards of each game, from this one to the full one.
fn play(oracle: &impl BestPlay, from: Progress) -> Vec<Vec<Progress>> {
    let rules = oracle.rules();
    let games = (SECONDS / Schedule { games: 1 }.seconds(rules)) as u64;
    let game = |game| {
        let mut random = generator(Purpose::Tiers, 0, game);
        let next = |&card: &Progress| {
            let turn = (!card.open().is_empty()).then(|| oracle.whole_turn(card))?;
            Some(rules.after(card, finish(&turn, rules, card, 0.0, &mut random).0))
        };
        std::iter::successors(Some(from), next).collect()
    };
    let mut rolls_left = Schedule { games }.most_rolls(rules);
    let is_in_time = |cards: &Vec<Progress>| {
        let rolls = cards.iter().map(|&card| rules.new_turn(card).left);
        rolls_left = rolls_left.saturating_sub(rolls.map(u64::from).sum());
        rolls_left > 0
    };
    (0..games.min(MOST_GAMES))
        .map(game)
        .take_while(is_in_time)
        .collect()
}

/// `None` if no tier is within reach.
fn signs(prospects: &Prospects, counter: &Counter, card: &Progress) -> Option<[f64; SIGNS]> {
    let need = counter.next_tier(card)?.threshold - counter.sum(card);
    let (count, log_odds) = prospects.log_odds(card.open(), need)?;
    let (count, log_odds) = (count as f64, f64::from(log_odds));
    // Each other box is a turn more in which to try.
    let slack = libm::log(card.open().len() as f64 / count);
    Some([1.0, log_odds, slack, log_odds * slack, 1.0 / count])
}

fn logistic(weights: &[f64; SIGNS], signs: &[f64; SIGNS]) -> f64 {
    let log_odds: f64 = weights
        .iter()
        .zip(signs)
        .map(|(weight, sign)| weight * sign)
        .sum();
    1.0 / (1.0 + libm::exp(-log_odds))
}

/// Newton's method, one weight at a time. No step is long, since a full one can overshoot.
fn regress(samples: &[([f64; SIGNS], f64)]) -> [f64; SIGNS] {
    let mut weights = UNFITTED;
    for index in (0..SIGNS).cycle().take(SIGNS * SWEEPS) {
        let (mut slope, mut bend) = (PULL * (UNFITTED[index] - weights[index]), PULL);
        for (signs, outcome) in samples {
            let chance = logistic(&weights, signs);
            slope += signs[index] * (outcome - chance);
            bend += signs[index] * signs[index] * chance * (1.0 - chance);
        }
        weights[index] += (slope / bend).clamp(-0.3, 0.3);
    }
    weights
}
