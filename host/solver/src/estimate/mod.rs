//! The worth of any card, approximately, for rule sets too large to solve.
//!
//! For each number of open boxes and of spare rolls there is a small linear model over the
//! card's features.

mod features;
mod fit;
mod prospect;
mod regression;

use std::sync::Arc;

use noppa_engine::{BoxSet, Progress};

use self::{
    features::{Addend, Features},
    prospect::Supply,
    regression::Pair,
};
use crate::payouts::Payouts;

/// The points still to come on a card.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spread {
    pub mean: f64,
    pub variance: f64,
}

pub(crate) struct Estimate {
    payouts: Arc<Payouts>,
    features: Features,
    /// By the number of open boxes, each feature's weight with 0, 1, 2 … rolls to spare. More
    /// rolls count as the most that there are weights for.
    layers: Vec<Vec<Vec<Pair>>>,
}

impl Estimate {
    pub fn gauge(&self) -> Gauge<'_> {
        Gauge {
            estimate: self,
            card: None,
            addends: Vec::new(),
            able: BoxSet::EMPTY,
            supplies: Vec::new(),
            weights: &self.layers[0],
            boxes: Vec::new(),
        }
    }
}

/// Reads an estimate, and keeps what the next card may have in common with the last.
pub(crate) struct Gauge<'a> {
    estimate: &'a Estimate,
    /// The last card without its spare rolls, and its features.
    card: Option<Progress>,
    addends: Vec<Addend>,
    /// Its boxes that can still pay, and what they can add.
    able: BoxSet,
    supplies: Vec<Supply>,
    /// The rest depend on its open boxes alone.
    weights: &'a [Vec<Pair>],
    /// For each set of box weights and then each number of spare rolls, the open boxes' sum.
    boxes: Vec<Pair>,
}

impl Gauge<'_> {
    pub fn read(&mut self, progress: Progress) -> Spread {
        let card = progress.without_spare_rolls();
        if self.card != Some(card) {
            self.move_to(card);
        }
        let spares = self.weights[0].len();
        let spare_rolls = usize::from(progress.spare_rolls()).min(spares - 1);
        let mut spread = Spread::default();
        for addend in &self.addends {
            let ([mean, variance], value) = match *addend {
                Addend::Boxes(set, value) => (self.boxes[set * spares + spare_rolls], value),
                Addend::One((feature, value)) => (self.weights[feature][spare_rolls], value),
            };
            spread.mean += mean * value;
            spread.variance += variance * value;
        }
        spread.variance = spread.variance.max(0.0);
        spread
    }

    fn move_to(&mut self, card: Progress) {
        let (
            Estimate {
                features, layers, ..
            },
            open,
        ) = (self.estimate, card.open());
        let (last, able) = (self.card.replace(card), features.able(card));
        if last.is_none() || able != self.able {
            self.able = able;
            features.supply(able, &mut self.supplies);
        }
        if last.is_none_or(|last| last.open() != open) {
            self.weights = &layers[open.len()];
            let spares = self.weights[0].len();
            self.boxes.clear();
            self.boxes.resize(features.box_sets() * spares, [0.0; 2]);
            let mut add = |set: usize, feature: usize| {
                for (sum, weight) in self.boxes[set * spares..]
                    .iter_mut()
                    .zip(&self.weights[feature])
                {
                    *sum = [sum[0] + weight[0], sum[1] + weight[1]];
                }
            };
            for set in 0..features.box_sets() {
                open.iter()
                    .for_each(|id| add(set, features.of_box(set, id)));
            }
            features.of_pairs(open).for_each(|feature| add(0, feature));
        }
        features.describe(card, &self.supplies, &mut self.addends);
    }
}
