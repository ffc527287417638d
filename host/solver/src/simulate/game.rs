//! One game of a simulation, played through the ordinary engine.

use std::sync::Arc;

use noppa_engine::{GameState, Rules, Seat, SeededThrower};
use rand::RngExt;

use super::SimulationStats;
use crate::{
    Computer,
    random::{Purpose, generator},
};

/// The dice and the order of play of one game.
#[derive(Clone, Debug)]
pub(super) struct Deal {
    pub seed: u64,
    /// The index of the player in each seat.
    pub order: Vec<usize>,
}

impl Deal {
    /// The deal of game number `index` in the simulation that has this seed.
    pub fn new(players: usize, seed: u64, index: u64) -> Self {
        let seed = generator(Purpose::Games, seed, index).random();
        let mut order: Vec<usize> = (0..players).collect();
        if players > 1 {
            SeededThrower::new(seed).shuffle(&mut order);
        }
        Self { seed, order }
    }
}

/// A game whose dice and order of play follow from a simulation's seed. Players are known by their
/// index in the simulation, and not by their seats.
#[derive(Clone, Debug)]
pub struct SimulatedGame {
    pub state: GameState,
    deal: Deal,
}

impl SimulatedGame {
    /// Begins game number `index` of the simulation that has this seed.
    pub fn new(rules: &Arc<Rules>, players: usize, seed: u64, index: u64) -> Self {
        Self {
            state: GameState::new(Arc::clone(rules), players),
            deal: Deal::new(players, seed, index),
        }
    }

    /// The index of the player in each seat.
    pub fn order(&self) -> &[usize] {
        &self.deal.order
    }

    /// Makes any throw or lot that is due. Returns the player who must then choose a move, or `None`
    /// if the game is over.
    pub fn next_player(&mut self) -> Option<usize> {
        while let Some(action) = self.state.draw(&mut SeededThrower::new(self.deal.seed)) {
            let applied = self.state.apply(action, &mut ());
            applied.expect("a drawn action is legal");
        }
        let is_running = self.state.outcome().is_none();
        is_running.then(|| self.deal.order[self.state.seat().0])
    }

    /// Lets a computer play the rest of the turn, which must have dice on the table.
    pub fn finish_turn(&mut self, computer: &Computer) {
        let plan = computer.plan(&self.state, self.deal.seed);
        plan.finish_turn(&mut self.state, &mut SeededThrower::new(self.deal.seed));
    }

    /// Adds the finished game to each player's results.
    pub fn record(&self, all_stats: &mut [SimulationStats]) {
        let winner = self.state.outcome().and_then(|outcome| outcome.winner);
        for (seat, &player) in (0..).map(Seat).zip(self.order()) {
            let card = self.state.card(seat);
            all_stats[player].record(self.state.rules(), card, winner == Some(seat));
        }
    }
}
