//! Moving the weights toward what some games have taught.

use std::collections::VecDeque;

use noppa_engine::Progress;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{
    features::Features,
    network::{
        Feature, HIDDEN, MEANS, Network, Row, STAGES, VARIANCES, WIDTH, activity, add, slope,
    },
};
use crate::{
    normal::Spread,
    random::{Purpose, generator},
};

/// How far from 0 the hidden units' weights start: into them, and out of them.
const FIRST_INPUT: f32 = 0.05;
const FIRST_OUTPUT: f32 = 0.3;

/// Lessons are drawn from so many of the latest rounds, and each about so many times. Playing a
/// turn takes far longer than studying it, but old targets are stale.
const ROUNDS_KEPT: usize = 4;
const STUDIES: usize = 4;

const LESSONS_A_STEP: usize = 32;

/// The first step is this over the root of all the lessons to come, but no longer than
/// [`LONGEST_STEP`]. The steps then shrink to nothing.
const STRIDE: f32 = 1.2;
const LONGEST_STEP: f32 = 0.007;

/// How much of the running means of a gradient and of its square each step keeps, as in Adam.
const MOMENTUM: f32 = 0.8;
const MEMORY: f32 = 0.99;

/// A gradient smaller than this makes a shorter step.
const FAINT: f32 = 0.01;

/// It keeps running means from dying away, since arithmetic on the smallest floats is slow.
const TRACE: f32 = 1e-12;

/// What a card should be worth.
pub(super) struct Lesson {
    pub card: Progress,
    pub target: Spread,
}

/// The network before any game: the features' beliefs, and hidden units that say next to nothing.
pub(super) fn first_network(features: &Features) -> Network {
    let mut random = generator(Purpose::Practice, 1, 0);
    let row = |&[mean, variance]: &[f32; 2]| {
        let mut row = [0.0; WIDTH];
        row[MEANS].fill(mean);
        row[VARIANCES].fill(variance);
        row[HIDDEN].fill_with(|| FIRST_INPUT * (2.0 * random.random::<f32>() - 1.0));
        row
    };
    let mut outputs = [0.0; WIDTH];
    for lane in HIDDEN {
        outputs[lane] = [FIRST_OUTPUT, -FIRST_OUTPUT][lane % 2];
    }
    let rows = features
        .beliefs
        .iter()
        .map(row)
        .chain([[outputs, [0.0; WIDTH]]; STAGES].concat())
        .collect();
    Network { rows }
}

/// What the steps of one row go by.
#[derive(Clone)]
struct Course {
    /// The sum over the lessons of this batch.
    gradient: Row,
    /// Running means of the gradient and its square, in the batches that had the row.
    momentum: Row,
    square: Row,
    /// How much of those means is still their start.
    unseen: f32,
    is_touched: bool,
}

pub(super) struct Trainer {
    pub network: Network,
    first_step: f32,
    courses: Vec<Course>,
    touched: Vec<usize>,
    /// The latest lessons, and how many of them are new.
    lessons: VecDeque<Lesson>,
    fresh: usize,
    random: ChaCha8Rng,
    /// The features of the lesson at hand.
    seen: Vec<Feature>,
}

impl Trainer {
    /// A trainer who is to get so many lessons in all.
    pub fn new(network: Network, lessons: u64) -> Self {
        let course = Course {
            gradient: [0.0; WIDTH],
            momentum: [0.0; WIDTH],
            square: [0.0; WIDTH],
            unseen: 1.0,
            is_touched: false,
        };
        Self {
            courses: vec![course; network.rows.len()],
            network,
            first_step: (STRIDE / (lessons as f32).sqrt()).min(LONGEST_STEP),
            touched: Vec::new(),
            lessons: VecDeque::new(),
            fresh: 0,
            random: generator(Purpose::Practice, 2, 0),
            seen: Vec::new(),
        }
    }

    pub fn take(&mut self, lessons: impl Iterator<Item = Lesson>) {
        let before = self.lessons.len();
        self.lessons.extend(lessons);
        self.fresh = self.lessons.len() - before;
        self.lessons
            .drain(..self.lessons.len().saturating_sub(self.fresh * ROUNDS_KEPT));
    }

    /// Goes through some lessons, when this share of all the learning is done.
    pub fn train(&mut self, features: &Features, done: f32) {
        for _ in 0..(self.fresh * STUDIES).div_ceil(LESSONS_A_STEP) {
            for _ in 0..LESSONS_A_STEP {
                let place = self.random.random_range(0..self.lessons.len());
                self.study(features, place);
            }
            self.step(self.first_step * (1.0 - done));
        }
    }

    /// Adds the gradient of one lesson's squared errors to the batch.
    fn study(&mut self, features: &Features, place: usize) {
        let Lesson { card, target } = self.lessons[place];
        features.list(&card, &mut self.seen);
        let sum = self.network.sum(&self.seen);
        let (reading, unit) = (
            self.network.reading(features.moment(card.open().len())),
            features.unit,
        );
        let [mean, variance] = reading.of(&sum);
        let errors = [
            (target.mean / unit) as f32 - mean,
            (target.variance / unit / unit) as f32 - variance,
        ];

        // The variance's targets are too noisy to have a say in what the hidden units see.
        let (mut of_sum, mut of_outputs) = ([0.0; WIDTH], [[0.0; WIDTH]; 2]);
        for lane in HIDDEN {
            of_sum[lane] = errors[0] * reading.weights[0][lane] * slope(sum[lane]);
            [of_outputs[0][lane], of_outputs[1][lane]] =
                errors.map(|error| error * activity(sum[lane]));
        }
        for (stage, share) in reading.stages {
            [of_sum[MEANS.start + stage], of_sum[VARIANCES.start + stage]] =
                errors.map(|error| error * share);
        }
        let outputs = self.network.outputs(reading.stages);
        for (features, gradient) in [
            (&self.seen[..], &of_sum),
            (&outputs[0], &of_outputs[0]),
            (&outputs[1], &of_outputs[1]),
        ] {
            for &(row, value) in features {
                let course = &mut self.courses[row];
                add(&mut course.gradient, gradient, value);
                if !std::mem::replace(&mut course.is_touched, true) {
                    self.touched.push(row);
                }
            }
        }
    }

    /// Moves each weight by its gradient, in units of that gradient's usual size.
    fn step(&mut self, length: f32) {
        for row in self.touched.drain(..) {
            let Course {
                gradient,
                momentum,
                square,
                unseen,
                is_touched,
            } = &mut self.courses[row];
            (*unseen, *is_touched) = ((*unseen * MEMORY).max(TRACE), false);
            let seen = 1.0 / (1.0 - *unseen);
            for (lane, weight) in self.network.rows[row].iter_mut().enumerate() {
                let gradient = std::mem::take(&mut gradient[lane]) + TRACE;
                momentum[lane] = MOMENTUM * momentum[lane] + (1.0 - MOMENTUM) * gradient;
                square[lane] = MEMORY * square[lane] + (1.0 - MEMORY) * gradient * gradient;
                *weight += length * momentum[lane] / ((square[lane] * seen).sqrt() + FAINT);
            }
        }
    }
}
