//! What a batch carries for each card: a mean, or a mean and its variance.
//!
//! Lanes never mix and no multiply is fused with an add, so a card's result is the same
//! in a vector of any width.

use fearless_simd::prelude::*;

use crate::lattice::Worth;

/// The points still to come on as many cards as a vector has lanes.
pub(crate) trait Lanes<S: Simd>: Worth {
    /// These points for certain.
    fn certain(points: S::f32s) -> Self;
    fn mean(self) -> S::f32s;
    /// With these points more, for certain.
    fn shifted(self, points: S::f32s) -> Self;
    fn select(mask: S::mask32s, chosen: Self, otherwise: Self) -> Self;
    /// Into the form that can be averaged over throws.
    fn into_raw(self) -> Self;
    /// Back from that form.
    fn into_central(self) -> Self;
}

#[derive(Clone, Copy)]
pub(crate) struct Means<S: Simd>(pub S::f32s);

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
    fn certain(points: S::f32s) -> Self {
        Self(points)
    }

    #[inline(always)]
    fn mean(self) -> S::f32s {
        self.0
    }

    #[inline(always)]
    fn shifted(self, points: S::f32s) -> Self {
        Self(self.0 + points)
    }

    #[inline(always)]
    fn select(mask: S::mask32s, chosen: Self, otherwise: Self) -> Self {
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
    pub mean: S::f32s,
    /// The variance, or in the raw form the mean of the square.
    pub second: S::f32s,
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
    fn certain(points: S::f32s) -> Self {
        Self {
            mean: points,
            second: S::f32s::splat(points.token(), 0.0),
        }
    }

    #[inline(always)]
    fn mean(self) -> S::f32s {
        self.mean
    }

    #[inline(always)]
    fn shifted(self, points: S::f32s) -> Self {
        let mean = self.mean + points;
        Self { mean, ..self }
    }

    #[inline(always)]
    fn select(mask: S::mask32s, chosen: Self, otherwise: Self) -> Self {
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
