//! A player who goes for the best chance of winning.
//!
//! Each way to end the turn is valued by the chance of finishing first, if everyone plays
//! for points from then on. That chance is convex in the points when behind and concave
//! when ahead, which is all there is to taking risks and avoiding them.

use std::f64::consts::{PI, SQRT_2};

use noppa_engine::{Card, Game, Progress};

use super::endgame::Endgame;
use crate::{Oracle, estimate::Spread, turn::Turn};

/// The chance of winning that a perfect card's points are worth. It makes the player go
/// for points when the game is as good as decided.
const PRIDE: f64 = 1e-3;

/// Totals are whole numbers, so they are never surer than a rounding.
const LEAST_VARIANCE: f64 = 1.0 / 12.0;

/// With more rounds than these to go, what the estimate makes of the variance after one mark or
/// another is more and more its own error, and counts for less.
const TRUSTED_ROUNDS: f64 = 5.0;

pub(super) struct Champion {
    endgame: Endgame,
}

impl Champion {
    pub fn new(oracle: &Oracle) -> Self {
        Self {
            endgame: Endgame::new(&oracle.payouts),
        }
    }

    /// The rest of the turn of the seat to move, who must have a rival.
    pub fn turn<'a>(&self, oracle: &'a Oracle, game: &Game) -> Turn<'a> {
        let rivals: Vec<&Card> = game.rivals().collect();
        let mut cards = game.present().map(|seat| game.card(seat));
        if cards.all(|card| self.endgame.covers(oracle.rules(), card.progress())) {
            let wins = self.wins_by_total(oracle, &rivals);
            let foresee = |after| self.endgame.distribution(oracle, after);
            turn_for_winning(oracle, game, foresee, |total, _, chances| {
                let wins = wins.get(total as usize..).unwrap_or_default();
                let losses = chances.iter().zip(wins);
                1.0 - losses
                    .map(|(&p, win)| f64::from(p) * (1.0 - win))
                    .sum::<f64>()
            })
        } else {
            let estimate = oracle.estimated();
            let mut spreads = estimate.gauge(game.progress());
            let finals = rivals.iter().map(|card| Spread {
                mean: f64::from(card.total()) + oracle.value(card.progress()),
                variance: estimate.of(card.progress()).variance + LEAST_VARIANCE,
            });
            let rival = finals.reduce(higher_of).expect("there is a rival");
            let open = game.progress().open().len() as f64;
            let usual = spreads.read(game.progress()).variance * (open - 1.0) / open;
            let trust = (TRUSTED_ROUNDS / open).min(1.0);
            let foresee = |after| usual + trust * (spreads.read(after).variance - usual);
            turn_for_winning(oracle, game, foresee, |total, to_come, variance| {
                let lead = f64::from(total) + to_come - rival.mean;
                normal_below(lead / (variance + rival.variance).sqrt())
            })
        }
    }

    /// The chance that each final total wins; beyond the end it is certain. A tie counts
    /// as half.
    fn wins_by_total(&self, oracle: &Oracle, rivals: &[&Card]) -> Vec<f64> {
        // The chance that no rival ends above each total.
        let mut unbeaten: Vec<f64> = Vec::new();
        for card in rivals {
            let chances = self.endgame.distribution(oracle, card.progress());
            let least = card.total() as usize;
            unbeaten.resize(unbeaten.len().max(least + chances.len()), 1.0);
            unbeaten[..least].fill(0.0);
            let mut at_most = 0.0;
            for (unbeaten, &chance) in unbeaten[least..].iter_mut().zip(chances.iter()) {
                at_most += f64::from(chance);
                *unbeaten *= at_most;
            }
        }
        let mut outright = 0.0;
        let with_ties = |unbeaten| (unbeaten + std::mem::replace(&mut outright, unbeaten)) / 2.0;
        unbeaten.into_iter().map(with_ties).collect()
    }
}

/// `win_chance` gets the total after a mark, the points then expected, and what `foresee` has
/// made of the card.
fn turn_for_winning<'a, Later>(
    oracle: &'a Oracle,
    game: &Game,
    mut foresee: impl FnMut(Progress) -> Later,
    win_chance: impl Fn(u32, f64, &Later) -> f64,
) -> Turn<'a> {
    let (rules, card) = (oracle.rules(), game.card(game.seat()));
    let (progress, total) = (card.progress(), card.total());
    let a_point = PRIDE / f64::from(rules.most_multiplied(rules.all_boxes()).max(1));
    let mut forecast = oracle.forecast(progress);
    let foresee = |after| (forecast.points(after), foresee(after));
    Turn::new(
        &oracle.payouts,
        progress,
        game.rolls(),
        foresee,
        |mark, (to_come, later)| {
            win_chance(total + mark.gain(), *to_come, later)
                + a_point * (f64::from(mark.gain()) + to_come)
        },
    )
}

fn normal_below(z: f64) -> f64 {
    libm::erfc(-z / SQRT_2) / 2.0
}

/// The mean and variance of the higher of two independent normal totals.
fn higher_of(a: Spread, b: Spread) -> Spread {
    let (gap, scale) = (a.mean - b.mean, (a.variance + b.variance).sqrt());
    let z = gap / scale;
    let (a_higher, bend) = (
        normal_below(z),
        scale * libm::exp(-z * z / 2.0) / (2.0 * PI).sqrt(),
    );
    // Measured from the mean of `b`.
    let mean = gap * a_higher + bend;
    let square = (gap * gap + a.variance) * a_higher + b.variance * (1.0 - a_higher) + gap * bend;
    Spread {
        mean: b.mean + mean,
        variance: (square - mean * mean).max(LEAST_VARIANCE),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_higher_of_two_normals_has_the_known_moments() {
        let normal = |mean, variance| Spread { mean, variance };
        let is = |found: Spread, mean: f64, variance: f64| {
            (found.mean - mean).abs() < 1e-9 && (found.variance - variance).abs() < 1e-9
        };
        let alike = higher_of(normal(5.0, 1.0), normal(5.0, 1.0));
        assert!(is(alike, 5.0 + 1.0 / PI.sqrt(), 1.0 - 1.0 / PI));
        let (leader, straggler) = (normal(100.0, 4.0), normal(0.0, 9.0));
        assert!(is(higher_of(leader, straggler), 100.0, 4.0));
        assert!(is(higher_of(straggler, leader), 100.0, 4.0));
    }
}
