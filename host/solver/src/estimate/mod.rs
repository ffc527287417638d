//! The worth of any card, approximately, for rule sets too large to solve.
//!
//! For each number of open boxes there is a small linear model: a weight for each open
//! box, one for a joker that pays, and a curve over the prospect of the bonus. A box is
//! worth more when the bonus hangs on it, so it has a further weight in each of a few
//! bands of that prospect.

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

/// The most bands, likewise evenly spaced.
const BANDS: usize = 5;

/// A number for the mean and one for the variance.
type Pair = [f64; 2];

/// The points still to come on a card.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spread {
    pub mean: f64,
    pub variance: f64,
}

pub(crate) struct Estimate {
    sheet: Arc<Sheet>,
    prospects: Prospects,
    curves: usize,
    /// [`BANDS`], or none if there is no bonus or too few samples to fit them.
    bands: usize,
    /// Each feature's weight, by the number of open boxes. The boxes come first, then the
    /// boxes again for each band, the joker and the curves.
    layers: Vec<Vec<Pair>>,
}

impl Estimate {
    pub fn reader(&self) -> Reader<'_> {
        Reader {
            estimate: self,
            open: BoxSet::EMPTY,
            weights: &self.layers[0],
            boxes: [[0.0; 2]; 1 + BANDS],
            supply: Supply::default(),
        }
    }

    /// Where the `set`th weights of the boxes start; set 0 is that of no band.
    fn boxes_start(&self, set: usize) -> usize {
        set * self.sheet.rules.boxes().len()
    }

    fn joker_feature(&self) -> usize {
        self.boxes_start(1 + self.bands)
    }

    fn curve_start(&self, curve: usize) -> usize {
        self.joker_feature() + 1 + curve * KNOTS
    }

    /// Tells a card's features in rising order.
    #[inline]
    fn features(&self, progress: Progress, supply: &Supply, mut tell: impl FnMut(Term)) {
        let log_odds = self.prospects.log_odds(supply, progress.toward_bonus);
        tell(Term::Boxes(0, 1.0));
        if let Some(log_odds) = log_odds.filter(|_| self.bands > 0) {
            for (band, share) in between(log_odds, self.bands) {
                tell(Term::Boxes(1 + band, share));
            }
        }
        if self.sheet.joker_extra(progress) > Some(0) {
            tell(Term::One((self.joker_feature(), 1.0)));
        }
        if let Some(log_odds) = log_odds {
            let start = self.curve_start(supply.boxes.min(CURVES) - 1);
            for (knot, share) in between(log_odds, KNOTS) {
                tell(Term::One((start + knot, share)));
            }
        }
    }
}

/// Some of a card's features.
enum Term {
    /// Every open box has this value in this set of weights.
    Boxes(usize, f64),
    One(Feature),
}

/// The two of so many evenly spaced points that the log odds lie between, and their shares.
#[inline]
fn between(log_odds: f64, points: usize) -> [(usize, f64); 2] {
    let along = (log_odds + SURE) / (2.0 * SURE) * (points - 1) as f64;
    let below = (along as usize).min(points - 2);
    let past = along - below as f64;
    [(below, 1.0 - past), (below + 1, past)]
}

/// Reads an estimate, and keeps what depends only on the last card's open boxes.
pub(crate) struct Reader<'a> {
    estimate: &'a Estimate,
    open: BoxSet,
    weights: &'a [Pair],
    /// The sum over the open boxes of each set of weights.
    boxes: [Pair; 1 + BANDS],
    supply: Supply,
}

impl Reader<'_> {
    pub fn read(&mut self, progress: Progress) -> Spread {
        if progress.open != self.open {
            self.move_to(progress.open);
        }
        let mut spread = Spread::default();
        self.estimate.features(progress, &self.supply, |term| {
            let ([mean, variance], value) = match term {
                Term::Boxes(set, value) => (self.boxes[set], value),
                Term::One((feature, value)) => (self.weights[feature], value),
            };
            spread.mean += mean * value;
            spread.variance += variance * value;
        });
        spread.variance = spread.variance.max(0.0);
        spread
    }

    fn move_to(&mut self, open: BoxSet) {
        let estimate = self.estimate;
        self.open = open;
        self.weights = &estimate.layers[open.len()];
        self.supply = estimate.prospects.supply(&estimate.sheet, open);
        self.boxes = [[0.0; 2]; 1 + BANDS];
        for id in open.iter() {
            for (set, sum) in self.boxes[..=estimate.bands].iter_mut().enumerate() {
                let [mean, variance] = self.weights[estimate.boxes_start(set) + id.index()];
                *sum = [sum[0] + mean, sum[1] + variance];
            }
        }
    }
}
