//! The estimate's weights, and how a card's features go through them.
//!
//! Each feature has a row of weights, and a card's rows are added up lane by lane. Some lanes of
//! the sum are the mean points to come, as they would be at a few stages of the game, and as many
//! are their variance; the card's own stage says how to blend them. The other lanes are hidden
//! units, which let features bear on each other, and add to both.
//!
//! Every sum is made in a fixed order, so no result depends on the instruction set.

use std::ops::Range;

/// The stages of a game that have weights of their own.
pub(super) const STAGES: usize = 8;

pub(super) const MEANS: Range<usize> = 0..STAGES;
pub(super) const VARIANCES: Range<usize> = STAGES..2 * STAGES;
pub(super) const HIDDEN: Range<usize> = 2 * STAGES..WIDTH;

pub(super) const WIDTH: usize = 48;

const SMOOTHING: f32 = 0.25;

pub(super) type Row = [f32; WIDTH];

/// The number of a row, and how much of it a card has.
pub(super) type Feature = (usize, f32);

/// The rows of the features, and then for each stage two with the hidden units' weights: in the
/// mean, and in the variance.
#[derive(Clone)]
pub(super) struct Network {
    pub rows: Vec<Row>,
}

/// How a sum of rows is read at one moment of a game.
pub(super) struct OutputLayer {
    /// The two stages that the moment lies between, and their shares.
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

/// The two of so many evenly spaced knots from 0 to 1 that a number lies between, and their shares.
#[inline]
pub(super) fn interpolate(number: f32, knots: usize) -> [Feature; 2] {
    let along = number.clamp(0.0, 1.0) * (knots - 1) as f32;
    let below = (along as usize).min(knots - 2);
    let past = along - below as f32;
    [(below, 1.0 - past), (below + 1, past)]
}

impl Network {
    /// The rows of the hidden units' weights at some stages: in the mean, and in the variance.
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

    /// `moment` is from 0 at the last turn to 1 at the first.
    pub fn output_layer(&self, game_phase: f32) -> OutputLayer {
        let stages = interpolate(game_phase, STAGES);
        OutputLayer {
            stages,
            weights: self.outputs(stages).map(|rows| self.sum(&rows)),
        }
    }
}

impl OutputLayer {
    /// The mean and the variance.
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

/// What a hidden unit makes of its sum: next to nothing of one far below 0, and all of one far
/// above. The bend between is smooth, which suits chances that multiply.
#[inline(always)]
pub(super) fn activation(sum: f32) -> f32 {
    (sum + (sum * sum + SMOOTHING).sqrt()) * 0.5
}

/// How fast that changes.
#[inline(always)]
pub(super) fn activation_slope(sum: f32) -> f32 {
    (1.0 + sum / (sum * sum + SMOOTHING).sqrt()) * 0.5
}
