//! The worth of any card, approximately, for rule sets too large to solve.
//!
//! For each number of open boxes there is a small linear model: a weight for each open
//! box, one for a joker that pays, and a curve over the prospect of the bonus.

mod fit;
mod prospect;
mod regression;

use std::sync::Arc;

use noppa_engine::{BoxSet, Progress};

use self::{
    prospect::{Prospects, SURE, Supply},
    regression::Feature,
};
use crate::sheet::Sheet;

/// The points of a curve, evenly spaced over the log odds.
const KNOTS: usize = 13;

/// There is a curve for 1, 2, … open boxes that count; the last serves for more, too.
const CURVES: usize = 6;

/// The points still to come on a card.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spread {
    pub mean: f64,
    pub variance: f64,
}

pub(crate) struct Estimate {
    sheet: Arc<Sheet>,
    prospects: Prospects,
    /// By the number of open boxes, each feature's weight in the mean and the variance.
    /// The boxes come first, then the joker, then the curves.
    layers: Vec<Vec<[f64; 2]>>,
}

impl Estimate {
    pub fn reader(&self) -> Reader<'_> {
        Reader {
            estimate: self,
            open: BoxSet::EMPTY,
            weights: &self.layers[0],
            boxes: [0.0; 2],
            supply: Supply::default(),
        }
    }

    fn joker_feature(&self) -> usize {
        self.sheet.rules.boxes().len()
    }

    fn curve_start(&self, curve: usize) -> usize {
        self.joker_feature() + 1 + curve * KNOTS
    }

    /// The features of a card other than its open boxes, in rising order.
    #[inline]
    fn other_features(&self, progress: Progress, supply: &Supply, mut add: impl FnMut(Feature)) {
        if self.sheet.joker_extra(progress) > Some(0) {
            add((self.joker_feature(), 1.0));
        }
        if let Some(log_odds) = self.prospects.log_odds(supply, progress.toward_bonus) {
            let along = (log_odds + SURE) / (2.0 * SURE) * (KNOTS - 1) as f64;
            let knot = (along as usize).min(KNOTS - 2);
            let past = along - knot as f64;
            let start = self.curve_start(supply.boxes.min(CURVES) - 1);
            add((start + knot, 1.0 - past));
            add((start + knot + 1, past));
        }
    }
}

/// Reads an estimate, and keeps what depends only on the last card's open boxes.
pub(crate) struct Reader<'a> {
    estimate: &'a Estimate,
    open: BoxSet,
    weights: &'a [[f64; 2]],
    boxes: [f64; 2],
    supply: Supply,
}

impl Reader<'_> {
    pub fn read(&mut self, progress: Progress) -> Spread {
        let estimate = self.estimate;
        if progress.open != self.open {
            self.open = progress.open;
            self.weights = &estimate.layers[self.open.len()];
            self.supply = estimate.prospects.supply(&estimate.sheet, self.open);
            let weights = self.open.iter().map(|id| self.weights[id.index()]);
            self.boxes = weights.fold([0.0; 2], |sum, add| [sum[0] + add[0], sum[1] + add[1]]);
        }
        let [mut mean, mut variance] = self.boxes;
        estimate.other_features(progress, &self.supply, |(feature, value)| {
            mean += self.weights[feature][0] * value;
            variance += self.weights[feature][1] * value;
        });
        Spread {
            mean,
            variance: variance.max(0.0),
        }
    }
}
