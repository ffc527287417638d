//! What is foreseen of the rivals' final totals, if they play for points.

use std::f64::consts::{PI, SQRT_2};

use noppa_engine::Points;

use super::{Runner, curve::Curve};
use crate::{Oracle, estimate::Spread};

/// Totals are whole numbers, so they are never surer than a rounding.
pub(super) const LEAST_VARIANCE: f64 = 1.0 / 12.0;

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

pub(super) fn normal_below(z: f64) -> f64 {
    libm::erfc(-z / SQRT_2) / 2.0
}

/// The mean and variance of the higher of two independent normal totals.
pub(super) fn higher_of(a: Spread, b: Spread) -> Spread {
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
