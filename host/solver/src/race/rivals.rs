//! What is foreseen of the rivals' final totals, if they play for points.

use noppa_engine::Points;

use super::{Runner, curve::Curve};
use crate::{
    Oracle,
    normal::{LEAST_VARIANCE, Spread, normal_below},
};

/// A normal total is followed so many standard deviations to either side.
const REACH: f64 = 5.0;

/// A chance is worked out for each total that a rival may reach, up to so many totals.
const MOST_TOTALS: Points = 100_000;

/// Whether [`bars_of`] can go through all the totals that these rivals may reach.
pub(super) fn has_few_totals(oracle: &Oracle, rivals: &[Runner]) -> bool {
    let most_to_come = |rival: &Runner| oracle.rules().most_to_come(rival.card);
    rivals
        .iter()
        .all(|rival| most_to_come(rival) <= MOST_TOTALS)
}

pub(super) fn final_total(oracle: &Oracle, runner: Runner) -> Spread {
    Spread {
        mean: f64::from(runner.total) + oracle.value(runner.card),
        variance: oracle.estimated().of(runner.card).variance + LEAST_VARIANCE,
    }
}

/// The chance of each total that is the least to win with, from the first of them up. To end level
/// with the best rival wins half of the time.
pub(super) fn bars_of(oracle: &Oracle, rivals: &[Runner]) -> (Points, Vec<f32>) {
    let at_least = |&rival: &Runner| {
        if oracle.curves.covers(oracle.rules(), rival.card) {
            return (
                rival.total,
                oracle.curves.course(oracle, rival.card).points.clone(),
            );
        }
        let Spread { mean, variance } = final_total(oracle, rival);
        let (sd, reach) = (variance.sqrt(), (REACH * variance.sqrt()) as Points + 1);
        let chance = |offset: Points| {
            normal_below((mean - mean.floor() - f64::from(offset) + 0.5) / sd) as f32
        };
        let chances = Vec::from_iter(
            [1.0]
                .into_iter()
                .chain((-reach..=reach).map(chance))
                .chain([0.0]),
        );
        (mean.floor() as Points, Curve::new(-reach - 1, &chances))
    };
    let finals = Vec::from_iter(rivals.iter().map(at_least));
    let highest = |end: fn(&Curve) -> Points| {
        let ends = finals.iter().map(|(total, curve)| total + end(curve));
        ends.max().expect("there is a rival")
    };
    let (first, last) = (
        highest(|it| *it.needs().start()),
        highest(|it| *it.needs().end()),
    );
    // The chance that all of them end below a total.
    let below = |total: Points| {
        finals
            .iter()
            .map(|(own, curve)| 1.0 - curve.at(total - own))
            .product::<f32>()
    };
    let below = Vec::from_iter((first - 1..=last + 1).map(below));
    (
        first,
        below
            .windows(3)
            .map(|three| (three[2] - three[0]) / 2.0)
            .collect(),
    )
}
