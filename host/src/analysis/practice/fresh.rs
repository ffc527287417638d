//! Finds hard positions to practise in games that a computer plays.

use std::sync::Arc;

use noppa_engine::{GameState, SeededThrower};
use noppa_solver::{
    Computer, Control, DiceSource, Grade, Level, Objective, Oracle, TrainingSchedule,
};

use super::Exercise;
use crate::game::players::Player;
use crate::game::{Game, TableOptions};
use crate::rules::Rulebook;

/// If this many games have no hard position, the rules are taken to have none.
const MAX_GAMES: usize = 30;

/// If games are long, fewer are tried, so that the search is expected to take at most this long.
const SEARCH_SECONDS: f64 = 10.0;

/// Searching one game takes about as long as this many training games.
const TRAINING_GAMES_PER_SEARCH: u64 = 10;

/// The best move is clear if the second best loses more than this share of a mean turn's points.
const CLEAR_MARGIN: f64 = 0.02;

pub(super) struct FreshPositions {
    empty_game: Game,
    oracle: Arc<Oracle>,
    /// A `medium` computer, because it reaches the same kinds of card as people, and errs like
    /// them.
    player: Option<Computer>,
    seed: u64,
}

impl FreshPositions {
    pub fn new(rulebook: &Arc<Rulebook>, player: &Player, oracle: Oracle, seed: u64) -> Self {
        let players = vec![player.clone()];
        let options = TableOptions::default();
        Self {
            empty_game: Game::new(Arc::clone(rulebook), players, None, false, options),
            oracle: Arc::new(oracle),
            player: None,
            seed,
        }
    }

    /// The next position, or `None` if none is found or the search is cancelled.
    pub fn next(&mut self, control: &Control) -> Option<Exercise> {
        let games = TRAINING_GAMES_PER_SEARCH;
        let seconds_per_game = TrainingSchedule { games }.seconds(self.oracle.rules());
        let tries = ((SEARCH_SECONDS / seconds_per_game) as usize).clamp(1, MAX_GAMES);
        let state = (0..tries).find_map(|_| self.hardest_in_next_game(control))?;
        Some(Exercise {
            game: Game {
                state,
                ..self.empty_game.clone()
            },
            objective: Objective::Points,
            target: None,
            past: None,
            action_index: None,
            dice: DiceSource::Thrown,
        })
    }

    /// Plays a game and returns its hardest position. A position is hard if one move is clearly the
    /// best but others come near it, and harder still if the computer chose wrongly there.
    fn hardest_in_next_game(&mut self, control: &Control) -> Option<GameState> {
        let oracle = &self.oracle;
        if self.player.is_none() {
            self.player = Computer::prepare(Level::Medium, Arc::clone(oracle), control).ok();
        }
        let player = self.player.as_ref()?;
        let rules = oracle.rules();
        let mean_turn = oracle.value(rules.start()) / rules.boxes().len() as f64;
        self.seed = self.seed.wrapping_add(1);
        let mut state = self.empty_game.state.clone();
        let mut thrower = SeededThrower::new(self.seed);
        let mut positions = Vec::new();
        while let Some(action) = state
            .draw(&mut thrower)
            .or_else(|| player.choose(&state, self.seed))
        {
            control.check().ok()?;
            control.set_progress(state.round() - 1, rules.boxes().len());
            if let Some(advice) = state.position().map(|position| oracle.advise(position)) {
                let grade =
                    |choice| Grade::by_points(choice, mean_turn, advice.is_ranked_exactly());
                let is_clear = advice.moves.get(1).is_some_and(|&second| {
                    second.cost > CLEAR_MARGIN * mean_turn && grade(second) > Grade::Best
                });
                if is_clear {
                    let moves = advice.moves.iter();
                    let near_moves = moves
                        .filter(|&&choice| grade(choice) == Grade::Slip)
                        .count();
                    let is_misled = near_moves > 0 && advice.best().play.action() != action;
                    positions.push((is_misled, near_moves, state.history().len()));
                }
            }
            state
                .apply(action, &mut ())
                .expect("a computer's move is legal");
        }
        let (.., action_index) = positions.into_iter().max()?;
        Some(state.rewound(action_index))
    }
}
