//! Simulates many games between computers and bots.

use std::sync::Arc;

use anyhow::Result;
use noppa_engine::{Action, GameState, Rules};
use noppa_solver::{Computer, Control, Depth, Level, Oracle, Race, SimulatedGame, SimulationStats};

use super::{Solver, with_progress};
use crate::game::players::{self, Player};
use crate::support::text::t;

/// The most games in one simulation.
pub const MAX_GAMES: u64 = 1_000_000_000;

/// A player of a simulation whose moves come from outside Noppa. `players` are in their seats.
pub trait Bot {
    fn name(&self) -> &str;

    /// Gives a legal move for the dice on the table.
    fn choose(&mut self, game: &GameState, players: &[Player]) -> Result<Action>;

    /// Tells the bot that a game is over.
    fn finish(&mut self, game: &GameState, players: &[Player]) -> Result<()>;
}

/// Someone who takes part in a simulation.
pub enum Entrant {
    Computer(Level),
    Bot(Box<dyn Bot>),
}

impl Entrant {
    fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            Self::Bot(_) => None,
        }
    }

    fn player(&self) -> Player {
        match self {
            Self::Computer(level) => Player::computer(*level),
            Self::Bot(bot) => Player {
                name: bot.name().to_owned(),
                computer: None,
            },
        }
    }
}

#[derive(Clone, Debug)]
pub struct Simulation {
    pub games: u64,
    /// The seed that gives the same games again.
    pub seed: u64,
    /// Whether there was an exact solution, if any computer plays by one or any bot is judged.
    pub exact: bool,
    /// The results in the order in which the players were given.
    pub players: Vec<PlayerResults>,
}

#[derive(Clone, Debug)]
pub struct PlayerResults {
    pub name: String,
    pub stats: SimulationStats,
    /// For a bot, how many expected points its choices lose in a game, on average.
    pub points_lost: Option<f64>,
}

impl Solver {
    /// Plays games with a progress bar. `entrants` is not empty.
    pub fn simulate(
        &self,
        rules: &Arc<Rules>,
        entrants: Vec<Entrant>,
        games: u64,
        seed: Option<u64>,
        control: &Control,
    ) -> Result<Simulation> {
        // A 32-bit seed is short enough to type again, and any JSON parser holds it exactly.
        let seed = seed.unwrap_or_else(|| rand::random::<u32>().into());
        let levels: Vec<Option<Level>> = entrants.iter().map(Entrant::level).collect();
        let wants_solution = (levels.iter()).any(|level| level.is_none_or(Level::wants_solution));
        let mut oracle = if wants_solution {
            self.oracle(rules, control)
        } else {
            Oracle::estimate(rules)
        };
        if levels.len() == 2 && levels.contains(&Some(Level::Champion)) {
            let duel = Race::duel(rules.start(), rules.start(), 0);
            let mut solver = self.clone();
            solver.budget = self.budget.minus_bytes(oracle.bytes());
            if let Ok(solution) = solver.solve_race(rules, &duel, Depth::Whole, control) {
                oracle = oracle.with_race(solution);
            }
        }
        let oracle = Arc::new(oracle.within(self.budget));
        let players = with_progress(t!("progress-simulating"), control, || {
            Table::new(&oracle, entrants, control)?.play(games, seed, control)
        })?;
        Ok(Simulation {
            games,
            seed,
            exact: !wants_solution || oracle.is_exact(rules.start()),
            players,
        })
    }
}

/// The entrants when they are ready to play.
struct Table<'a> {
    oracle: &'a Oracle,
    entrants: Vec<Entrant>,
    players: Vec<Player>,
    /// One computer for each level that takes part.
    computers: Vec<Computer>,
    /// The points that each entrant's choices have lost so far. Only those of bots are counted.
    lost: Vec<f64>,
}

impl<'a> Table<'a> {
    fn new(oracle: &'a Arc<Oracle>, entrants: Vec<Entrant>, control: &Control) -> Result<Self> {
        let mut players: Vec<Player> = entrants.iter().map(Entrant::player).collect();
        players::name_computers(&mut players);
        let mut computers = Vec::new();
        for level in Level::ALL {
            if players.iter().any(|player| player.computer == Some(level)) {
                computers.push(Computer::prepare(level, Arc::clone(oracle), control)?);
            }
        }
        Ok(Self {
            oracle,
            lost: vec![0.0; entrants.len()],
            entrants,
            players,
            computers,
        })
    }

    fn computer(&self, level: Level) -> &Computer {
        let mut computers = self.computers.iter();
        let found = computers.find(|computer| computer.level() == level);
        found.expect("every level that takes part has a computer")
    }

    fn play(mut self, games: u64, seed: u64, control: &Control) -> Result<Vec<PlayerResults>> {
        let computer = |entrant: &Entrant| Some(self.computer(entrant.level()?).clone());
        let only_computers: Option<Vec<Computer>> = self.entrants.iter().map(computer).collect();
        let all_stats = match only_computers {
            Some(computers) => noppa_solver::simulate(&computers, games, seed, control)?,
            None => self.play_one_at_a_time(games, seed, control)?,
        };
        let results = |((player, stats), lost): ((Player, SimulationStats), f64)| PlayerResults {
            points_lost: player.computer.is_none().then_some(lost / games as f64),
            name: player.name,
            stats,
        };
        let all = self.players.into_iter().zip(all_stats).zip(self.lost);
        Ok(all.map(results).collect())
    }

    /// Plays the games one after another, as a bot needs them.
    fn play_one_at_a_time(
        &mut self,
        games: u64,
        seed: u64,
        control: &Control,
    ) -> Result<Vec<SimulationStats>> {
        let rules = self.oracle.rules();
        let mut all_stats = vec![SimulationStats::new(rules); self.players.len()];
        for index in 0..games {
            control.set_progress(index as usize, games as usize);
            let mut game = SimulatedGame::new(rules, self.players.len(), seed, index);
            self.play_game(&mut game)?;
            game.record(&mut all_stats);
        }
        Ok(all_stats)
    }

    fn play_game(&mut self, game: &mut SimulatedGame) -> Result<()> {
        let in_seat = game
            .order()
            .iter()
            .map(|&index| self.players[index].clone());
        let seated: Vec<Player> = in_seat.collect();
        while let Some(index) = game.next_player() {
            match &mut self.entrants[index] {
                &mut Entrant::Computer(level) => game.finish_turn(self.computer(level)),
                Entrant::Bot(bot) => {
                    let action = bot.choose(&game.state, &seated)?;
                    let advice = game.state.position().map(|at| self.oracle.advise(at));
                    let choice = advice.and_then(|advice| advice.find(action));
                    self.lost[index] += choice.expect("a bot's move is legal").cost;
                    game.state.apply(action, &mut ())?;
                }
            }
        }
        for entrant in &mut self.entrants {
            if let Entrant::Bot(bot) = entrant {
                bot.finish(&game.state, &seated)?;
            }
        }
        Ok(())
    }
}
