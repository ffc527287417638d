//! Predicts the rivals' final totals, assuming that they play for points.

use noppa_engine::Points;

use super::{RacePlayer, curve::Curve};
use crate::{
    Oracle,
    normal::{MIN_VARIANCE, MeanAndVariance, normal_cdf},
};

/// A normally distributed total is followed this many standard deviations to each side of its mean.
const STANDARD_DEVIATIONS: f64 = 5.0;

/// A chance is computed for each total that a rival may reach, so the number of totals is limited.
const MAX_TOTALS: Points = 100_000;

/// Whether [`winning_totals`] can go through all the totals that these rivals may reach.
pub(super) fn has_few_totals(oracle: &Oracle, rivals: &[RacePlayer]) -> bool {
    let at_stake = |rival: &RacePlayer| oracle.rules().points_at_stake(rival.card);
    rivals.iter().all(|rival| at_stake(rival) <= MAX_TOTALS)
}

pub(super) fn final_total(oracle: &Oracle, player: RacePlayer) -> MeanAndVariance {
    MeanAndVariance {
        mean: f64::from(player.total) + oracle.value(player.card),
        variance: oracle.estimated().of(player.card).variance + MIN_VARIANCE,
    }
}

/// Returns the distribution of the lowest total that wins, as the first such total and the
/// probabilities from there up. A tie with the best rival counts as half a win.
pub(super) fn winning_totals(oracle: &Oracle, rivals: &[RacePlayer]) -> (Points, Vec<f32>) {
    let at_least = |&rival: &RacePlayer| {
        if oracle.curves.covers(oracle.rules(), rival.card) {
            return (
                rival.total,
                oracle.curves.points_play(oracle, rival.card).points.clone(),
            );
        }
        let MeanAndVariance { mean, variance } = final_total(oracle, rival);
        let sd = variance.sqrt();
        let reach = (STANDARD_DEVIATIONS * variance.sqrt()) as Points + 1;
        let chance = |offset: Points| {
            normal_cdf((mean - mean.floor() - f64::from(offset) + 0.5) / sd) as f32
        };
        let chances: Vec<_> = [1.0]
            .into_iter()
            .chain((-reach..=reach).map(chance))
            .chain([0.0])
            .collect();
        (mean.floor() as Points, Curve::new(-reach - 1, &chances))
    };
    let finals: Vec<_> = rivals.iter().map(at_least).collect();
    let highest = |end: fn(&Curve) -> Points| {
        let ends = finals.iter().map(|(total, curve)| total + end(curve));
        ends.max().expect("there is a rival")
    };
    let first = highest(|curve| *curve.needs().start());
    let last = highest(|curve| *curve.needs().end());
    // The chance that all the rivals end below a total.
    let below = |total: Points| {
        finals
            .iter()
            .map(|(own, curve)| 1.0 - curve.at(total - own))
            .product::<f32>()
    };
    let below: Vec<_> = (first - 1..=last + 1).map(below).collect();
    (
        first,
        below
            .windows(3)
            .map(|three| (three[2] - three[0]) / 2.0)
            .collect(),
    )
}
