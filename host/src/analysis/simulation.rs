//! Simulates many games between computers.

use std::sync::Arc;

use noppa_engine::Rules;
use noppa_solver::{Computer, Control, Depth, Level, Oracle, Race, SimulationStats};

use super::{Solver, with_progress};
use crate::game::players::{self, Player};
use crate::support::text::t;

/// The most games in one simulation.
pub const MAX_GAMES: u64 = 1_000_000_000;

#[derive(Clone, Debug)]
pub struct Simulation {
    pub games: u64,
    /// The seed that gives the same games again.
    pub seed: u64,
    /// Whether every computer that plays by an exact solution had one.
    pub exact: bool,
    /// Each player's name and results, in the order given.
    pub players: Vec<(String, SimulationStats)>,
}

impl Solver {
    /// Plays games between computers of these levels, with a progress bar. `levels` is not empty.
    pub fn simulate(
        &self,
        rules: &Arc<Rules>,
        levels: &[Level],
        games: u64,
        seed: Option<u64>,
        control: &Control,
    ) -> anyhow::Result<Simulation> {
        // A 32-bit seed is short enough to type again, and any JSON parser holds it exactly.
        let seed = seed.unwrap_or_else(|| rand::random::<u32>().into());
        let wants_solution = levels.iter().any(|level| level.wants_solution());
        let mut oracle = if wants_solution {
            self.oracle(rules, control)
        } else {
            Oracle::estimate(rules)
        };
        if levels.len() == 2 && levels.contains(&Level::Champion) {
            let duel = Race::duel(rules.start(), rules.start(), 0);
            let mut solver = self.clone();
            solver.budget = self.budget.minus_bytes(oracle.bytes());
            if let Ok(solution) = solver.solve_race(rules, &duel, Depth::Whole, control) {
                oracle = oracle.with_race(solution);
            }
        }
        let oracle = Arc::new(oracle.within(self.budget));
        let tallies = with_progress(t!("progress-simulating"), control, || {
            let mut computers: Vec<Computer> = Vec::new();
            for &level in levels {
                let computer = match computers.iter().find(|known| known.level() == level) {
                    Some(same_level) => same_level.clone(),
                    None => Computer::prepare(level, Arc::clone(&oracle), control)?,
                };
                computers.push(computer);
            }
            noppa_solver::simulate(&computers, games, seed, control)
        })?;
        let mut players: Vec<Player> = levels.iter().copied().map(Player::computer).collect();
        players::name_computers(&mut players);
        let names = players.into_iter().map(|player| player.name);
        Ok(Simulation {
            games,
            seed,
            exact: !wants_solution || oracle.is_exact(rules.start()),
            players: names.zip(tallies).collect(),
        })
    }
}
