//! Simulates many games between computer players.

mod game;
mod lockstep;
mod shared_turn;
mod stats;
mod throws;

use noppa_engine::{Action, Seat};

use self::lockstep::Lockstep;
pub use self::{game::SimulatedGame, stats::SimulationStats};
use crate::{Cancelled, Computer, Control};

/// Plays `games` games, each in a random order of play. Returns the statistics in the order of
/// `players`.
///
/// # Panics
/// If there are more players than a game can seat, or if they have different rules.
pub fn simulate(
    players: &[Computer],
    games: u64,
    seed: u64,
    control: &Control,
) -> Result<Vec<SimulationStats>, Cancelled> {
    simulate_and_watch(players, games, seed, control, |_, _, _| ())
}

/// Like [`simulate`], but tells `watch` of every action in the games that are played side by side,
/// with the game's number and the seat. One seat's actions come in their order.
pub fn simulate_and_watch(
    players: &[Computer],
    games: u64,
    seed: u64,
    control: &Control,
    watch: impl Fn(u64, Seat, Action) + Sync,
) -> Result<Vec<SimulationStats>, Cancelled> {
    let rules = players[0].rules();
    assert!(players.iter().all(|player| player.rules() == rules));
    let simulation = Simulation {
        players,
        seed,
        control,
    };
    control.begin(games * rules.boxes().len() as u64 * players.len() as u64);
    let mut all_stats = simulation.blank_stats();
    match Lockstep::new(simulation, watch) {
        Some(lockstep) => lockstep.play(games, &mut all_stats)?,
        None => {
            let play = |stats: &mut Vec<_>, index| simulation.play_one(index, stats);
            for part in control.run_tasks(0..games, || simulation.blank_stats(), play)? {
                SimulationStats::merge_all(&mut all_stats, part);
            }
        }
    }
    Ok(all_stats)
}

/// What all the games of a simulation have in common. Its progress is counted in turns.
#[derive(Clone, Copy)]
struct Simulation<'a> {
    players: &'a [Computer],
    seed: u64,
    control: &'a Control,
}

impl Simulation<'_> {
    fn blank_stats(self) -> Vec<SimulationStats> {
        vec![SimulationStats::new(self.players[0].rules()); self.players.len()]
    }

    /// Plays one game by itself, and adds it to the results.
    fn play_one(self, index: u64, all_stats: &mut [SimulationStats]) -> Result<(), Cancelled> {
        let (rules, seats) = (self.players[0].rules(), self.players.len());
        let mut game = SimulatedGame::new(rules, seats, self.seed, index);
        while let Some(player) = game.next_player() {
            self.control.check()?;
            game.finish_turn(&self.players[player]);
        }
        game.record(all_stats);
        self.control.advance((rules.boxes().len() * seats) as u64);
        Ok(())
    }
}
