//! Trains the network's weights on samples, with the Adam optimiser.

use std::collections::VecDeque;

use noppa_engine::Progress;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::{
    features::Features,
    network::{
        Feature, HIDDEN, MEANS, Network, Row, STAGES, VARIANCES, WIDTH, activation,
        activation_slope, add,
    },
};
use crate::{
    normal::MeanAndVariance,
    random::{Purpose, generator},
};

/// The size of the hidden units' initial input weights. The next constant is for their output
/// weights.
const INITIAL_INPUT_WEIGHT: f32 = 0.05;
const INITIAL_OUTPUT_WEIGHT: f32 = 0.3;

/// Samples are drawn from this many of the latest rounds, and each is used about
/// [`USES_PER_SAMPLE`] times. Playing a turn takes far longer than training on it, but old targets
/// go stale.
const ROUNDS_KEPT: usize = 4;
const USES_PER_SAMPLE: usize = 4;

const BATCH_SIZE: usize = 32;

/// The initial learning rate is this divided by the square root of the total number of samples, but
/// at most [`MAX_LEARNING_RATE`]. The rate then falls linearly to 0.
const LEARNING_RATE_SCALE: f32 = 1.2;
const MAX_LEARNING_RATE: f32 = 0.007;

/// Adam's β₁: the share of the gradient's running mean that each step keeps. The next constant is
/// β₂, for the running mean of its square.
const MOMENTUM: f32 = 0.8;
const SQUARE_DECAY: f32 = 0.99;

/// Adam's ε. Gradients smaller than this make shorter steps.
const EPSILON: f32 = 0.01;

/// Keeps the running means from decaying into denormal floats, on which arithmetic is slow.
const DENORMAL_GUARD: f32 = 1e-12;

/// A card, and the output that the network should give for it.
pub(super) struct Sample {
    pub card: Progress,
    pub target: MeanAndVariance,
}

/// Builds the untrained network from the features' priors. The hidden units start out nearly
/// cancelling each other.
pub(super) fn initial_network(features: &Features) -> Network {
    let mut random = generator(Purpose::Training, 1, 0);
    let row = |&[mean, variance]: &[f32; 2]| {
        let mut row = [0.0; WIDTH];
        row[MEANS].fill(mean);
        row[VARIANCES].fill(variance);
        row[HIDDEN].fill_with(|| INITIAL_INPUT_WEIGHT * (2.0 * random.random::<f32>() - 1.0));
        row
    };
    let mut outputs = [0.0; WIDTH];
    for lane in HIDDEN {
        outputs[lane] = [INITIAL_OUTPUT_WEIGHT, -INITIAL_OUTPUT_WEIGHT][lane % 2];
    }
    let rows = features
        .priors
        .iter()
        .map(row)
        .chain([[outputs, [0.0; WIDTH]]; STAGES].concat())
        .collect();
    Network { rows }
}

/// The optimiser's state for one row of weights.
#[derive(Clone)]
struct AdamState {
    /// The gradient, summed over the samples of the current batch.
    gradient: Row,
    /// The running means of the gradient and of its square, over the batches that used this row.
    momentum: Row,
    square: Row,
    /// The share of `square` that still comes from its initial value of 0.
    startup_bias: f32,
    is_touched: bool,
}

pub(super) struct Trainer {
    pub network: Network,
    initial_learning_rate: f32,
    adam_states: Vec<AdamState>,
    touched: Vec<usize>,
    /// The samples of the latest rounds. The last `new_samples` of them are from the newest round.
    samples: VecDeque<Sample>,
    new_samples: usize,
    random: ChaCha8Rng,
    /// A buffer for the features of the current sample.
    sample_features: Vec<Feature>,
}

impl Trainer {
    /// Makes a trainer that will be given `samples` samples in total.
    pub fn new(network: Network, samples: u64) -> Self {
        let state = AdamState {
            gradient: [0.0; WIDTH],
            momentum: [0.0; WIDTH],
            square: [0.0; WIDTH],
            startup_bias: 1.0,
            is_touched: false,
        };
        Self {
            adam_states: vec![state; network.rows.len()],
            network,
            initial_learning_rate: (LEARNING_RATE_SCALE / (samples as f32).sqrt())
                .min(MAX_LEARNING_RATE),
            touched: Vec::new(),
            samples: VecDeque::new(),
            new_samples: 0,
            random: generator(Purpose::Training, 2, 0),
            sample_features: Vec::new(),
        }
    }

    pub fn take(&mut self, samples: impl Iterator<Item = Sample>) {
        let before = self.samples.len();
        self.samples.extend(samples);
        self.new_samples = self.samples.len() - before;
        self.samples.drain(
            ..self
                .samples
                .len()
                .saturating_sub(self.new_samples * ROUNDS_KEPT),
        );
    }

    /// Trains on random samples for one round. `done` is the share of all training that is
    /// finished.
    pub fn train(&mut self, features: &Features, done: f32) {
        for _ in 0..(self.new_samples * USES_PER_SAMPLE).div_ceil(BATCH_SIZE) {
            for _ in 0..BATCH_SIZE {
                let index = self.random.random_range(0..self.samples.len());
                self.add_gradient(features, index);
            }
            self.step(self.initial_learning_rate * (1.0 - done));
        }
    }

    /// Adds the gradient of one sample's squared error to the batch.
    fn add_gradient(&mut self, features: &Features, index: usize) {
        let Sample { card, target } = self.samples[index];
        features.list(&card, &mut self.sample_features);
        let sum = self.network.sum(&self.sample_features);
        let output_layer = self
            .network
            .output_layer(features.game_phase(card.open().len()));
        let unit = features.unit;
        let [mean, variance] = output_layer.of(&sum);
        let errors = [
            (target.mean / unit) as f32 - mean,
            (target.variance / unit / unit) as f32 - variance,
        ];

        // The variance targets are noisy, so only the error of the mean trains the hidden units'
        // inputs.
        let mut of_sum = [0.0; WIDTH];
        let mut of_outputs = [[0.0; WIDTH]; 2];
        for lane in HIDDEN {
            of_sum[lane] = errors[0] * output_layer.weights[0][lane] * activation_slope(sum[lane]);
            [of_outputs[0][lane], of_outputs[1][lane]] =
                errors.map(|error| error * activation(sum[lane]));
        }
        for (stage, share) in output_layer.stages {
            [of_sum[MEANS.start + stage], of_sum[VARIANCES.start + stage]] =
                errors.map(|error| error * share);
        }
        let outputs = self.network.outputs(output_layer.stages);
        for (features, gradient) in [
            (&self.sample_features[..], &of_sum),
            (&outputs[0], &of_outputs[0]),
            (&outputs[1], &of_outputs[1]),
        ] {
            for &(row, value) in features {
                let state = &mut self.adam_states[row];
                add(&mut state.gradient, gradient, value);
                if !std::mem::replace(&mut state.is_touched, true) {
                    self.touched.push(row);
                }
            }
        }
    }

    /// Takes one Adam step, which moves each weight by its gradient divided by that gradient's
    /// typical size.
    fn step(&mut self, learning_rate: f32) {
        for row in self.touched.drain(..) {
            let AdamState {
                gradient,
                momentum,
                square,
                startup_bias,
                is_touched,
            } = &mut self.adam_states[row];
            *startup_bias = (*startup_bias * SQUARE_DECAY).max(DENORMAL_GUARD);
            *is_touched = false;
            let bias_correction = 1.0 / (1.0 - *startup_bias);
            for (lane, weight) in self.network.rows[row].iter_mut().enumerate() {
                let gradient = std::mem::take(&mut gradient[lane]) + DENORMAL_GUARD;
                momentum[lane] = MOMENTUM * momentum[lane] + (1.0 - MOMENTUM) * gradient;
                square[lane] =
                    SQUARE_DECAY * square[lane] + (1.0 - SQUARE_DECAY) * gradient * gradient;
                *weight += learning_rate * momentum[lane]
                    / ((square[lane] * bias_correction).sqrt() + EPSILON);
            }
        }
    }
}
