//! A reference solver for chances that uses plain recursion over whole games, in double precision.

use noppa_engine::{Action, GameState, Hand, Phase, Points, Progress, Rolls, Seat};
use rustc_hash::FxHashMap;

/// The cards, the first seat's lead, whose turn it is, the dice on the table, and the rolls.
type Key = (Vec<Progress>, Points, Seat, Hand, Rolls);

/// Solves a game of one player with a target, or a game of two players.
pub struct NaiveRace {
    target: Option<Points>,
    known: FxHashMap<Key, f64>,
}

impl NaiveRace {
    pub fn new(target: Option<Points>) -> Self {
        Self {
            target,
            known: FxHashMap::default(),
        }
    }

    /// The current player's chance after taking this action.
    pub fn after(&mut self, game: &GameState, action: Action) -> f64 {
        let first = self.first_after(game, action);
        if game.seat() == Seat(0) {
            first
        } else {
            1.0 - first
        }
    }

    fn first_after(&mut self, game: &GameState, action: Action) -> f64 {
        let mut game = game.clone();
        game.apply(action, &mut ()).unwrap();
        self.first(&game)
    }

    /// The chance of the first seat.
    pub fn first(&mut self, game: &GameState) -> f64 {
        let totals: Vec<_> = game.cards().iter().map(|card| card.total()).collect();
        let dice = match (game.phase(), self.target) {
            (Phase::Finished(_), Some(target)) => return f64::from(totals[0] >= target),
            (Phase::Finished(outcome), None) => return f64::from(outcome.winner == Some(Seat(0))),
            (Phase::Tied, _) => return 0.5,
            (Phase::Throwing { kept: dice } | Phase::Choosing { dice, .. }, _) => dice,
        };
        let lead = totals[0] - totals.get(1).copied().unwrap_or(0);
        let cards = game.cards().iter().map(|card| card.progress()).collect();
        let key = (cards, lead, game.seat(), dice, game.rolls());
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let rules = game.rules();
        let chance = match game.position() {
            Some(position) => {
                let chances = rules
                    .moves(position)
                    .map(|play| self.first_after(game, play.action()));
                chances.reduce([f64::max, f64::min][game.seat().0]).unwrap()
            }
            None => {
                let thrown = rules.dice_set().with_count(rules.dice() - dice.len());
                let after = |new| {
                    thrown.probability(new) * self.first_after(game, Action::Throw(dice.plus(new)))
                };
                thrown.rolls().map(after).sum()
            }
        };
        self.known.insert(key, chance);
        chance
    }
}
