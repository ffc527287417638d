//! Many games between computers.

use std::sync::Arc;

use noppa_engine::Rules;
use noppa_solver::{Computer, Control, Depth, Level, Oracle, Race, SimulationStats};

use super::{Solver, with_progress};
use crate::{game::players, support::text::t};

/// The most games in one simulation.
pub const MAX_GAMES: u64 = 1_000_000_000;

/// The results of a simulation.
#[derive(Clone, Debug)]
pub struct Simulation {
    /// The games played.
    pub games: u64,
    /// The seed that repeats them.
    pub seed: u64,
    /// Whether the computers that wanted an exact solution had one.
    pub exact: bool,
    /// Each player's name and results, in the order given.
    pub players: Vec<(String, SimulationStats)>,
}

impl Solver {
    /// Plays games between at least one computer, with a progress bar.
    pub fn simulate(
        &self,
        rules: &Arc<Rules>,
        levels: &[Level],
        games: u64,
        seed: Option<u64>,
        control: &Control,
    ) -> anyhow::Result<Simulation> {
        // Small enough to type again, and for any reader of JSON to hold exactly.
        let seed = seed.unwrap_or_else(|| rand::random::<u32>().into());
        let wanted = levels.iter().any(|level| level.wants_solution());
        let mut oracle = match wanted {
            true => Oracle::clone(&self.oracle(rules, rules.start(), control)),
            false => Oracle::estimate(rules),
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
                let twin = computers
                    .iter()
                    .find(|computer| computer.level() == level)
                    .cloned();
                let prepare = || Computer::prepare(level, Arc::clone(&oracle), control);
                computers.push(twin.map_or_else(prepare, Ok)?);
            }
            noppa_solver::simulate(&computers, games, seed, control)
        })?;
        let mut named: Vec<players::Player> = levels
            .iter()
            .copied()
            .map(players::Player::computer)
            .collect();
        players::name_computers(&mut named);
        let players = named
            .into_iter()
            .map(|player| player.name)
            .zip(tallies)
            .collect();
        Ok(Simulation {
            games,
            seed,
            exact: !wanted || oracle.is_exact(rules.start()),
            players,
        })
    }
}
