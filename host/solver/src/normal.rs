//! Totals that are treated as normally distributed.

use std::f64::consts::{PI, SQRT_2};

/// Totals are whole numbers, so their variance is taken to be at least that of rounding.
pub(crate) const LEAST_VARIANCE: f64 = 1.0 / 12.0;

/// The mean and the variance of a number of points.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spread {
    pub mean: f64,
    pub variance: f64,
}

/// The chance that a standard normal variable is below `z`.
pub(crate) fn normal_below(z: f64) -> f64 {
    libm::erfc(-z / SQRT_2) / 2.0
}

/// The mean and variance of the higher of two independent normal totals.
pub(crate) fn higher_of(a: Spread, b: Spread) -> Spread {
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
