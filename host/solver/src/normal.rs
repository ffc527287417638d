//! Totals that are treated as normally distributed.

use std::f64::consts::{PI, SQRT_2};

/// Totals are whole numbers, so their variance is taken to be at least that of rounding.
pub(crate) const MIN_VARIANCE: f64 = 1.0 / 12.0;

/// The mean and the variance of a number of points.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct MeanAndVariance {
    pub mean: f64,
    pub variance: f64,
}

/// The chance that a standard normal variable is below `z`.
pub(crate) fn normal_cdf(z: f64) -> f64 {
    libm::erfc(-z / SQRT_2) / 2.0
}

/// The mean and variance of the higher of two independent normal totals.
pub(crate) fn max_of_normals(a: MeanAndVariance, b: MeanAndVariance) -> MeanAndVariance {
    let gap = a.mean - b.mean;
    let scale = (a.variance + b.variance).sqrt();
    let z = gap / scale;
    let a_higher = normal_cdf(z);
    let bend = scale * libm::exp(-z * z / 2.0) / (2.0 * PI).sqrt();
    // The moments are measured from the mean of `b`.
    let mean = gap * a_higher + bend;
    let square = (gap * gap + a.variance) * a_higher + b.variance * (1.0 - a_higher) + gap * bend;
    MeanAndVariance {
        mean: b.mean + mean,
        variance: (square - mean * mean).max(MIN_VARIANCE),
    }
}
