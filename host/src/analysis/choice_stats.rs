//! How well someone has been choosing.

use std::collections::BTreeMap;

use noppa_solver::{DecisionKind, Grade, SeatReview};

/// Some reviewed games of one player, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Form {
    /// The points lost by choices in each.
    pub lost: Vec<f64>,
    /// The share of best moves in each.
    pub best_shares: Vec<f64>,
    lost_by_kind: BTreeMap<DecisionKind, f64>,
}

impl Form {
    /// Adds a game, which must have some decisions.
    pub(super) fn add(&mut self, game: &SeatReview) {
        let best = game
            .decisions
            .iter()
            .filter(|it| it.by_points == Grade::Best);
        self.lost.push(game.lost);
        self.best_shares
            .push(best.count() as f64 / game.decisions.len() as f64);
        for mistake in game.mistakes() {
            *self.lost_by_kind.entry(mistake.kind()).or_default() += mistake.made.cost;
        }
    }

    pub fn games(&self) -> usize {
        self.lost.len()
    }

    pub fn mean_lost(&self) -> f64 {
        self.lost.iter().sum::<f64>() / self.games() as f64
    }

    pub fn best_share(&self) -> f64 {
        self.best_shares.iter().sum::<f64>() / self.games() as f64
    }

    /// The points lost a game by each kind of choice, the costliest first.
    pub fn by_kind(&self) -> Vec<(DecisionKind, f64)> {
        let a_game = |(&kind, lost): (&DecisionKind, &f64)| (kind, lost / self.games() as f64);
        let mut kinds = Vec::from_iter(self.lost_by_kind.iter().map(a_game));
        kinds.sort_by(|a, b| b.1.total_cmp(&a.1));
        kinds
    }
}
