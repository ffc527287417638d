//! Evaluates the cards that one mark can lead to, by updating only the features that the mark
//! changes.

use noppa_engine::{BoxId, Progress};

use super::{
    features::Features,
    network::{Network, OutputLayer, Row, add},
};
use crate::normal::MeanAndVariance;

/// Estimates the points to come on one card and on the cards that one mark leads to. It caches work
/// between calls, but its answers do not depend on the order of the calls.
pub(crate) struct CardEvaluator<'a> {
    features: &'a Features,
    network: &'a Network,
    card: Progress,
    /// The sum of the card's feature rows, without the rows for saved rolls.
    sum: Row,
    /// The output layer for cards that have one more box filled.
    next: OutputLayer,
    /// The box that was marked on the last card read, and the part of the sum that is the same for
    /// any mark in that box.
    marked: (Option<BoxId>, Row),
    /// The last card read, without its saved rolls, and the sum of its rows.
    last: (Option<Progress>, Row),
    /// The summed rows for 0, 1, 2 … saved rolls. They are computed when first needed.
    saved_rows: Vec<Row>,
}

impl<'a> CardEvaluator<'a> {
    pub(super) fn new(features: &'a Features, network: &'a Network, card: Progress) -> Self {
        let mut evaluator = Self {
            features,
            network,
            card,
            sum: [0.0; _],
            next: network.output_layer(features.game_phase(card.open().len().saturating_sub(1))),
            marked: (None, [0.0; _]),
            last: (None, [0.0; _]),
            saved_rows: Vec::new(),
        };
        evaluator.sum = evaluator.changed(evaluator.sum, 0..features.groups(), &card, 1.0);
        evaluator
    }

    /// Estimates the points to come on `card`, which must be the evaluator's own card or one mark
    /// after it.
    #[inline]
    pub fn read(&mut self, card: Progress) -> MeanAndVariance {
        if card.open().is_empty() {
            return MeanAndVariance::default();
        }
        let marked = (self.card.open() - card.open()).first();
        let mut sum = marked.map_or(self.sum, |id| self.after(id, card.without_saved_rolls()));
        if card.saved_rolls() > 0 {
            add(&mut sum, self.saved_row(card.saved_rolls()), 1.0);
        }
        let output_layer = match marked {
            Some(_) => &self.next,
            None => &self
                .network
                .output_layer(self.features.game_phase(card.open().len())),
        };
        let [mean, variance] = output_layer.of(&sum);
        let unit = self.features.unit;
        MeanAndVariance {
            mean: f64::from(mean) * unit,
            variance: f64::from(variance).max(0.0) * unit * unit,
        }
    }

    #[inline]
    fn after(&mut self, id: BoxId, card: Progress) -> Row {
        let changes = self.features.changes(id);
        let by_box = changes.by_box.iter().copied();
        let by_points = changes.by_points.iter().copied();
        if self.marked.0 != Some(id) {
            let untouched = self.changed(
                self.sum,
                by_box.clone().chain(by_points.clone()),
                &self.card,
                -1.0,
            );
            self.marked = (Some(id), self.changed(untouched, by_box, &card, 1.0));
        }
        if self.last.0 != Some(card) {
            self.last = (
                Some(card),
                self.changed(self.marked.1, by_points, &card, 1.0),
            );
        }
        self.last.1
    }

    /// Returns `sum` with the rows of some feature groups of a card added. A `sign` of −1 subtracts
    /// them.
    #[inline]
    fn changed(
        &self,
        mut sum: Row,
        groups: impl Iterator<Item = usize>,
        card: &Progress,
        sign: f32,
    ) -> Row {
        for group in groups {
            self.features.emit(group, card, |(row, value)| {
                add(&mut sum, &self.network.rows[row], sign * value)
            });
        }
        sum
    }

    fn saved_row(&mut self, saved_rolls: u8) -> &Row {
        while self.saved_rows.len() <= usize::from(saved_rolls) {
            let mut sum = [0.0; _];
            Features::emit_saved_rolls(self.saved_rows.len() as u8, |(row, value)| {
                add(&mut sum, &self.network.rows[row], value)
            });
            self.saved_rows.push(sum);
        }
        &self.saved_rows[usize::from(saved_rolls)]
    }
}
