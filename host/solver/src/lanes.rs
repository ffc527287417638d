//! What a batch carries for each card: a mean, or a mean and its variance.
//!
//! Lanes never mix and no multiply is fused with an add, so a card's result is the same
//! in a vector of any width.

use fearless_simd::{f32x16, mask32x16, prelude::*};

use crate::lattice::Worth;

/// The cards in a batch. That is two vectors of AVX2, so each index serves two loads, which
/// gains more than is lost by outgrowing the first-level cache.
pub(crate) const LANES: usize = 16;

/// The points still to come on [`LANES`] cards.
pub(crate) trait Lanes<S: Simd>: Worth {
    /// These points for certain.
    fn certain(points: f32x16<S>) -> Self;
    fn mean(self) -> f32x16<S>;
    /// With these points more, for certain.
    fn shifted(self, points: f32x16<S>) -> Self;
    fn select(mask: mask32x16<S>, chosen: Self, otherwise: Self) -> Self;
    /// Into the form that can be averaged over throws.
    fn into_raw(self) -> Self;
    /// Back from that form.
    fn into_central(self) -> Self;
}

#[derive(Clone, Copy)]
pub(crate) struct Means<S: Simd>(pub f32x16<S>);

impl<S: Simd> Worth for Means<S> {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline(always)]
    fn times(self, factor: f64) -> Self {
        Self(self.0 * factor as f32)
    }

    #[inline(always)]
    fn best(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}

impl<S: Simd> Lanes<S> for Means<S> {
    #[inline(always)]
    fn certain(points: f32x16<S>) -> Self {
        Self(points)
    }

    #[inline(always)]
    fn mean(self) -> f32x16<S> {
        self.0
    }

    #[inline(always)]
    fn shifted(self, points: f32x16<S>) -> Self {
        Self(self.0 + points)
    }

    #[inline(always)]
    fn select(mask: mask32x16<S>, chosen: Self, otherwise: Self) -> Self {
        Self(mask.select(chosen.0, otherwise.0))
    }

    #[inline(always)]
    fn into_raw(self) -> Self {
        self
    }

    #[inline(always)]
    fn into_central(self) -> Self {
        self
    }
}

/// Choices go by the mean, and the second moment follows them.
#[derive(Clone, Copy)]
pub(crate) struct Moments<S: Simd> {
    pub mean: f32x16<S>,
    /// The variance, or in the raw form the mean of the square.
    pub second: f32x16<S>,
}

impl<S: Simd> Worth for Moments<S> {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self {
            mean: self.mean + other.mean,
            second: self.second + other.second,
        }
    }

    #[inline(always)]
    fn times(self, factor: f64) -> Self {
        Self {
            mean: self.mean * factor as f32,
            second: self.second * factor as f32,
        }
    }

    #[inline(always)]
    fn best(self, other: Self) -> Self {
        Self::select(other.mean.simd_gt(self.mean), other, self)
    }
}

impl<S: Simd> Lanes<S> for Moments<S> {
    #[inline(always)]
    fn certain(points: f32x16<S>) -> Self {
        Self {
            mean: points,
            second: f32x16::splat(points.token(), 0.0),
        }
    }

    #[inline(always)]
    fn mean(self) -> f32x16<S> {
        self.mean
    }

    #[inline(always)]
    fn shifted(self, points: f32x16<S>) -> Self {
        let mean = self.mean + points;
        Self { mean, ..self }
    }

    #[inline(always)]
    fn select(mask: mask32x16<S>, chosen: Self, otherwise: Self) -> Self {
        Self {
            mean: mask.select(chosen.mean, otherwise.mean),
            second: mask.select(chosen.second, otherwise.second),
        }
    }

    #[inline(always)]
    fn into_raw(self) -> Self {
        let second = self.second + self.mean * self.mean;
        Self { second, ..self }
    }

    #[inline(always)]
    fn into_central(self) -> Self {
        let second = self.second - self.mean * self.mean;
        Self { second, ..self }
    }
}
