//! The estimate's neural network.
//!
//! Each feature has a row of weights, and the rows of a card's features are added up lane by lane.
//! The first lanes of the sum are the mean points to come, one lane for each of a few stages of the
//! game. The next lanes are the variance at the same stages. The card's own phase of the game
//! decides how two neighbouring stages are blended. The remaining lanes are hidden units, which let
//! features interact and add to both outputs.
//!
//! Every sum is made in a fixed order, so no result depends on the instruction set.

use std::ops::Range;

/// The number of stages of a game that have their own weights.
pub(super) const STAGES: usize = 8;

pub(super) const MEANS: Range<usize> = 0..STAGES;
pub(super) const VARIANCES: Range<usize> = STAGES..2 * STAGES;
pub(super) const HIDDEN: Range<usize> = 2 * STAGES..WIDTH;

pub(super) const WIDTH: usize = 48;

const SMOOTHING: f32 = 0.25;

pub(super) type Row = [f32; WIDTH];

/// The index of a row, and the value that the row is multiplied by.
pub(super) type Feature = (usize, f32);

/// The weights. There is one row for each feature, followed by two rows for each stage. Those two
/// hold the hidden units' output weights for the mean and for the variance.
#[derive(Clone)]
pub(super) struct Network {
    pub rows: Vec<Row>,
}

/// Turns a sum of rows into a mean and a variance, at one phase of the game.
pub(super) struct OutputLayer {
    /// The two stages that the phase lies between, and the weight of each.
    pub stages: [Feature; 2],
    /// What each of the [`HIDDEN`] lanes adds to the mean, and to the variance.
    pub weights: [Row; 2],
}

#[inline(always)]
pub(super) fn add(sum: &mut Row, row: &Row, times: f32) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += weight * times;
    }
}

/// Finds the two knots that `number` lies between, and the weight of each. The knots are evenly
/// spaced from 0 to 1.
#[inline]
pub(super) fn interpolate(number: f32, knots: usize) -> [Feature; 2] {
    let along = number.clamp(0.0, 1.0) * (knots - 1) as f32;
    let below = (along as usize).min(knots - 2);
    let past = along - below as f32;
    [(below, 1.0 - past), (below + 1, past)]
}

impl Network {
    /// The rows that hold the output weights of two stages: first for the mean, and then for the
    /// variance.
    pub fn outputs(&self, stages: [Feature; 2]) -> [[Feature; 2]; 2] {
        let first = self.rows.len() - 2 * STAGES;
        [0, 1].map(|output| stages.map(|(stage, share)| (first + 2 * stage + output, share)))
    }

    #[inline]
    pub fn sum(&self, features: &[Feature]) -> Row {
        let mut sum = [0.0; WIDTH];
        for &(row, value) in features {
            add(&mut sum, &self.rows[row], value);
        }
        sum
    }

    /// Builds the output layer for a phase, which goes from 0 at the last turn to 1 at the first.
    pub fn output_layer(&self, game_phase: f32) -> OutputLayer {
        let stages = interpolate(game_phase, STAGES);
        OutputLayer {
            stages,
            weights: self.outputs(stages).map(|rows| self.sum(&rows)),
        }
    }
}

impl OutputLayer {
    /// Returns the mean and the variance for a sum of rows.
    #[inline]
    pub fn of(&self, sum: &Row) -> [f32; 2] {
        let mut parts = [[0.0; 8]; 2];
        for first in HIDDEN.step_by(8) {
            for lane in 0..8 {
                let activation = activation(sum[first + lane]);
                parts[0][lane] += activation * self.weights[0][first + lane];
                parts[1][lane] += activation * self.weights[1][first + lane];
            }
        }
        let [(earlier, share), (later, rest)] = self.stages;
        let output = |lanes: &[f32], [a, b, c, d, e, f, g, h]: [f32; 8]| {
            lanes[earlier] * share
                + lanes[later] * rest
                + (((a + e) + (c + g)) + ((b + f) + (d + h)))
        };
        [
            output(&sum[MEANS], parts[0]),
            output(&sum[VARIANCES], parts[1]),
        ]
    }
}

/// The activation function of the hidden units, which is a smooth version of `max(sum, 0)`. A
/// smooth bend suits chances that multiply.
#[inline(always)]
pub(super) fn activation(sum: f32) -> f32 {
    (sum + (sum * sum + SMOOTHING).sqrt()) * 0.5
}

/// The derivative of [`activation`].
#[inline(always)]
pub(super) fn activation_slope(sum: f32) -> f32 {
    (1.0 + sum / (sum * sum + SMOOTHING).sqrt()) * 0.5
}
