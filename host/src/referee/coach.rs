//! The coach of one game. It gives hints, objects to bad moves as the tutor, and shows everyone's
//! winning chances.

use std::cell::OnceCell;

use noppa_engine::{Action, GameState, Points};
use noppa_solver::{Chances, Choice, DiceSource, Hint, Objective, Question, Race};

use crate::analysis::{Advisor, OracleRequest, RaceBudget, Reviewer};
use crate::game::Game;
use crate::storage::Store;
use crate::support::settings::Settings;

/// How the players want to be coached.
#[derive(Clone, Copy, Debug, Default)]
pub struct CoachSettings {
    pub objective: Objective,
    /// The tutor objects to a move that loses more than this many points, or percentage points of
    /// winning chance. It is `None` if the tutor is off.
    pub tutor: Option<f64>,
    pub shows_chances: bool,
}

impl CoachSettings {
    pub fn from_settings(settings: &Settings) -> Self {
        Self {
            objective: settings.aim,
            tutor: settings.tutor(),
            shows_chances: settings.show_chances,
        }
    }
}

/// The tutor's objection to a move.
#[derive(Clone, Copy, Debug)]
pub struct Objection {
    /// Whether the loss is exact. Otherwise it is an estimate.
    pub exact: bool,
    /// Whether the loss is in points or in winning chance.
    pub objective: Objective,
    /// The player's move, with its loss.
    pub intended: Choice,
}

pub struct Coach {
    pub settings: CoachSettings,
    pub advisor: Advisor,
    records: Store,
    /// The total that beats a lone player's record. The records are not read until it is needed.
    target: OnceCell<Option<Points>>,
}

impl Coach {
    pub fn new(settings: CoachSettings, advisor: Advisor, records: Store) -> Self {
        Self {
            settings,
            advisor,
            records,
            target: OnceCell::new(),
        }
    }

    fn target(&self, game: &Game) -> Option<Points> {
        if game.players.len() != 1 {
            return None;
        }
        *self.target.get_or_init(|| self.records.target(game))
    }

    fn request(
        &self,
        state: &GameState,
        race: Option<&Race>,
        race_budget: Option<RaceBudget>,
    ) -> OracleRequest {
        // A record to beat does not justify a large solve, unless the player is playing for it.
        let unasked = if race.is_some_and(Race::has_rival) {
            self.advisor.default_race_budget()
        } else {
            RaceBudget::Small
        };
        OracleRequest::new(state.progress(), race, race_budget.unwrap_or(unasked))
    }

    /// Ranks the best few moves and the player's `own` move, if there are dice on the table.
    pub fn hint(&mut self, game: &Game, objective: Objective, own: Option<Action>) -> Option<Hint> {
        let state = &game.state;
        let mut question = Question::of(state, objective, self.target(game))?;
        let race_budget = (objective == Objective::Chance).then_some(RaceBudget::Full);
        let request = self.request(state, question.race.as_ref(), race_budget);
        let (oracle, is_ready) = self.advisor.oracle_for_hints(&request, game.seed_chosen);
        if !is_ready && objective == Objective::Points {
            question.race = None;
        }
        let own = own.map(|own| state.as_recorded(own));
        let mut hint = oracle.hint(&question, Hint::MOVES, own);
        hint.is_hurried |= self.advisor.is_working() && !hint.advice.is_ranked_exactly();
        Some(hint)
    }

    /// Objects to a move if the tutor is on and the move loses too much.
    pub fn objection(&mut self, game: &Game, action: Action) -> Option<Objection> {
        let tolerance = self.settings.tutor?;
        let state = &game.state;
        let mut question = match self.settings.objective {
            Objective::Points => Question::for_points(state.position()?),
            Objective::Chance => Question::of(state, Objective::Chance, self.target(game))?,
        };
        question.marks_only =
            game.dice_source(state.seat()) == DiceSource::Real && matches!(action, Action::Mark(_));
        let request = self.request(
            state,
            question.race.as_ref(),
            Some(RaceBudget::FullIfGameFits),
        );
        let advice = self.advisor.oracle(&request).answer(&question);
        let intended = advice.find(state.as_recorded(action))?;
        let is_costly = match advice.objective {
            Objective::Points => intended.cost > tolerance,
            Objective::Chance => {
                100.0 * intended.chance_cost > tolerance || intended.gives_up_last_chance()
            }
        };
        is_costly.then_some(Objection {
            exact: advice.is_ranked_exactly(),
            objective: advice.objective,
            intended,
        })
    }

    /// The race to win, if the game is not over and there is a rival or a record to beat.
    pub fn race(&self, game: &Game) -> Option<Race> {
        if game.is_finished() || game.state.progress().open().is_empty() {
            return None;
        }
        Race::of(&game.state, self.target(game))
    }

    /// Everyone's winning chance at the start of this turn, unless the player would have to wait.
    pub fn chances(&mut self, game: &Game) -> Option<Chances> {
        let race = self.race(game)?;
        let request = self.request(&game.state, Some(&race), None);
        let (oracle, is_ready) = self.advisor.oracle_for_hints(&request, game.seed_chosen);
        is_ready.then(|| oracle.chances(&race))
    }

    pub fn reviewer(&self, game: &Game) -> Reviewer {
        Reviewer {
            objective: self.settings.objective,
            target: self.target(game),
        }
    }
}
