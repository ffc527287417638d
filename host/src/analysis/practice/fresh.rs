//! Hard positions from games that a computer plays.

use std::sync::Arc;

use noppa_engine::{GameState, SeededThrower};
use noppa_solver::{
    Computer, Control, DiceSource, Grade, Level, Objective, Oracle, TrainingSchedule,
};

use super::Exercise;
use crate::{
    game::{Game, TableOptions, players::Player},
    rules::Rulebook,
};

/// Rules that give no hard position in so many games have none.
const GAMES_TRIED: usize = 30;

/// Where games are long, fewer are tried, so that the search is foreseen to take this long.
const SEARCH_SECONDS: f64 = 10.0;

/// Searching one game takes about as long as learning from so many.
const GAMES_A_SEARCH: u64 = 10;

/// The best move is clear if the next loses this share of a mean turn.
const CLEAR: f64 = 0.02;

pub(super) struct Fresh {
    /// A game that has not begun.
    table: Game,
    oracle: Arc<Oracle>,
    /// It comes to the cards that people come to, and is misled where they are.
    player: Option<Computer>,
    seed: u64,
}

impl Fresh {
    pub fn new(rulebook: &Arc<Rulebook>, player: &Player, oracle: Oracle, seed: u64) -> Self {
        let players = vec![player.clone()];
        Self {
            table: Game::new(
                Arc::clone(rulebook),
                players,
                None,
                false,
                TableOptions::default(),
            ),
            oracle: Arc::new(oracle),
            player: None,
            seed,
        }
    }

    /// The next position, unless none is found or the search is stopped.
    pub fn next(&mut self, control: &Control) -> Option<Exercise> {
        let rules = self.oracle.rules();
        let a_game = TrainingSchedule {
            games: GAMES_A_SEARCH,
        }
        .seconds(rules);
        let games = ((SEARCH_SECONDS / a_game) as usize).clamp(1, GAMES_TRIED);
        let state = (0..games).find_map(|_| self.hardest_of_a_game(control))?;
        Some(Exercise {
            game: Game {
                state,
                ..self.table.clone()
            },
            objective: Objective::Points,
            target: None,
            past: None,
            moment: None,
            dice: DiceSource::Thrown,
        })
    }

    /// A position is hard if one move is clearly the best, but others come near it.
    fn hardest_of_a_game(&mut self, control: &Control) -> Option<GameState> {
        let oracle = &self.oracle;
        if self.player.is_none() {
            self.player = Computer::prepare(Level::Medium, Arc::clone(oracle), control).ok();
        }
        let player = self.player.as_ref()?;
        let rules = oracle.rules();
        let a_turn = oracle.value(rules.start()) / rules.boxes().len() as f64;
        self.seed = self.seed.wrapping_add(1);
        let (mut state, mut thrower) = (self.table.state.clone(), SeededThrower::new(self.seed));
        let mut positions = Vec::new();
        while let Some(action) = state
            .draw(&mut thrower)
            .or_else(|| player.choose(&state, self.seed))
        {
            control.check().ok()?;
            control.set_progress(state.round() - 1, rules.boxes().len());
            if let Some(advice) = state.position().map(|position| oracle.advise(position)) {
                let grades = Vec::from_iter(
                    advice
                        .moves
                        .iter()
                        .map(|&it| Grade::by_points(it, a_turn, advice.is_ranked_exactly())),
                );
                let is_clear = advice
                    .moves
                    .get(1)
                    .is_some_and(|second| second.cost > CLEAR * a_turn && grades[1] > Grade::Best);
                let near = grades.iter().filter(|&&grade| grade == Grade::Slip).count();
                let is_misled = advice.best().play.action() != action;
                positions.extend(
                    is_clear.then_some(((is_misled && near > 0, near), state.history().len())),
                );
            }
            state
                .apply(action, &mut ())
                .expect("a computer's move is legal");
        }
        let (_, moment) = positions.into_iter().max()?;
        Some(state.rewound(moment))
    }
}
