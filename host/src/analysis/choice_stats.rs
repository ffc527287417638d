//! Statistics on how good a player's choices have been.

use std::collections::BTreeMap;

use noppa_solver::{DecisionKind, Grade, SeatReview};

/// The results of reviewing some games of one player, oldest first.
#[derive(Clone, Debug, Default)]
pub struct ChoiceStats {
    /// The points lost by choices in each game.
    pub lost: Vec<f64>,
    /// The share of best moves in each game, from 0 to 1.
    pub best_shares: Vec<f64>,
    lost_by_kind: BTreeMap<DecisionKind, f64>,
}

impl ChoiceStats {
    /// Adds a reviewed game. It must have at least one decision.
    pub(super) fn add(&mut self, game: &SeatReview) {
        let decisions = game.decisions.iter();
        let best = decisions.filter(|decision| decision.by_points == Grade::Best);
        let best_share = best.count() as f64 / game.decisions.len() as f64;
        self.lost.push(game.lost);
        self.best_shares.push(best_share);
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

    /// The mean points lost per game by each kind of choice, the costliest first.
    pub fn by_kind(&self) -> Vec<(DecisionKind, f64)> {
        let per_game = |(&kind, lost): (&DecisionKind, &f64)| (kind, lost / self.games() as f64);
        let mut kinds: Vec<_> = self.lost_by_kind.iter().map(per_game).collect();
        kinds.sort_by(|a, b| b.1.total_cmp(&a.1));
        kinds
    }
}
