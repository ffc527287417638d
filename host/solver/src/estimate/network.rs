//! The estimate's weights, and how a card's features go through them.
//!
//! Each feature has a row of weights, and a card's rows are added up lane by lane. Some lanes of
//! the sum are the mean points to come, as they would be at a few stages of the game, and as many
//! are their variance; the card's own stage says how to blend them. The other lanes are hidden
//! units, which let features bear on each other.
//!
//! Every sum is made in a fixed order, so no result depends on the instruction set.

use std::ops::Range;

/// The stages of a game that have weights of their own.
pub(super) const STAGES: usize = 8;

pub(super) const MEANS: Range<usize> = 0..STAGES;
pub(super) const VARIANCES: Range<usize> = STAGES..2 * STAGES;
pub(super) const HIDDEN: Range<usize> = 2 * STAGES..WIDTH;

pub(super) const WIDTH: usize = 48;

const BEND: f32 = 0.25;

pub(super) type Row = [f32; WIDTH];

/// The number of a row, and how much of it a card has.
pub(super) type Feature = (usize, f32);

/// The rows of the features, and then for each stage one with the hidden units' weights.
#[derive(Clone)]
pub(super) struct Network {
    pub rows: Vec<Row>,
}

/// How a sum of rows is read at one moment of a game.
pub(super) struct Reading {
    /// The two stages that the moment lies between, and their shares.
    pub stages: [Feature; 2],
    /// What each of the [`HIDDEN`] lanes adds to the mean.
    pub weights: Row,
}

#[inline(always)]
pub(super) fn add(sum: &mut Row, row: &Row, times: f32) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += weight * times;
    }
}

/// The two of so many evenly spaced knots from 0 to 1 that a number lies between, and their shares.
#[inline]
pub(super) fn between(number: f32, knots: usize) -> [Feature; 2] {
    let along = number.clamp(0.0, 1.0) * (knots - 1) as f32;
    let below = (along as usize).min(knots - 2);
    let past = along - below as f32;
    [(below, 1.0 - past), (below + 1, past)]
}

impl Network {
    /// The number of the row that has a stage's weights for the hidden units.
    pub fn output(&self, stage: usize) -> usize {
        self.rows.len() - STAGES + stage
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
    pub fn reading(&self, moment: f32) -> Reading {
        let stages = between(moment, STAGES);
        Reading {
            stages,
            weights: self.sum(&stages.map(|(stage, share)| (self.output(stage), share))),
        }
    }
}

impl Reading {
    #[inline]
    fn blend(&self, lanes: &[f32]) -> f32 {
        let [(earlier, share), (later, rest)] = self.stages;
        lanes[earlier] * share + lanes[later] * rest
    }

    #[inline]
    pub fn mean(&self, sum: &Row) -> f32 {
        let mut parts = [0.0; 8];
        let (units, weights) = (
            sum[HIDDEN].as_chunks::<8>().0,
            self.weights[HIDDEN].as_chunks::<8>().0,
        );
        for (units, weights) in units.iter().zip(weights) {
            for lane in 0..8 {
                parts[lane] += activity(units[lane]) * weights[lane];
            }
        }
        let [a, b, c, d, e, f, g, h] = parts;
        self.blend(&sum[MEANS]) + (((a + e) + (c + g)) + ((b + f) + (d + h)))
    }

    #[inline]
    pub fn variance(&self, sum: &Row) -> f32 {
        self.blend(&sum[VARIANCES])
    }
}

/// What a hidden unit makes of its sum: next to nothing of one far below 0, and all of one far
/// above. The bend between is smooth, which suits chances that multiply.
#[inline(always)]
pub(super) fn activity(sum: f32) -> f32 {
    (sum + (sum * sum + BEND).sqrt()) * 0.5
}

/// How fast that changes.
#[inline(always)]
pub(super) fn slope(sum: f32) -> f32 {
    (1.0 + sum / (sum * sum + BEND).sqrt()) * 0.5
}
