//! The coach of one game: hints, the tutor and the chances at the table. All go by
//! one objective.

use std::cell::OnceCell;

use noppa_engine::{Action, GameState, Points};
use noppa_solver::{Chances, Choice, DiceSource, Hint, Objective, Question, Race};

use crate::{
    analysis::{Advisor, Effort, Need, Reviewer},
    game::Game,
    storage::Store,
    support::settings::Settings,
};

/// How the players want to be coached.
#[derive(Clone, Copy, Debug, Default)]
pub struct Coaching {
    pub objective: Objective,
    /// The tutor objects to moves that lose more than this: in points, or in percent of a chance.
    pub tutor: Option<f64>,
    pub shows_chances: bool,
}

impl Coaching {
    pub fn of(settings: &Settings) -> Self {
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
    /// Whether the loss is exact or estimated.
    pub exact: bool,
    /// What it is a loss of.
    pub objective: Objective,
    /// The move, with what it loses.
    pub intended: Choice,
}

pub struct Coach {
    pub coaching: Coaching,
    pub advisor: Advisor,
    records: Store,
    /// The records are not read until they are needed.
    target: OnceCell<Option<Points>>,
}

impl Coach {
    pub fn new(coaching: Coaching, advisor: Advisor, records: Store) -> Self {
        Self {
            coaching,
            advisor,
            records,
            target: OnceCell::new(),
        }
    }

    /// The total that would beat a lone player's record.
    fn target(&self, game: &Game) -> Option<Points> {
        let is_alone = game.players.len() == 1;
        is_alone.then(|| *self.target.get_or_init(|| self.records.target(game)))?
    }

    fn need(&self, state: &GameState, race: Option<&Race>, effort: Option<Effort>) -> Need {
        // A record is no reason for a large solve, unless it is what the player is after.
        let unasked = match race.is_some_and(Race::has_rival) {
            true => self.advisor.unasked_effort(),
            false => Effort::Slight,
        };
        Need::new(state.progress(), race, effort.unwrap_or(unasked))
    }

    /// The best few moves and the player's `own`, if there are dice on the table.
    pub fn hint(&mut self, game: &Game, objective: Objective, own: Option<Action>) -> Option<Hint> {
        let state = &game.state;
        let mut question = Question::of(state, objective, self.target(game))?;
        let effort = (objective == Objective::Chance).then_some(Effort::Full);
        let (oracle, is_ready) = self.advisor.coach(
            &self.need(state, question.race.as_ref(), effort),
            game.seed_chosen,
        );
        question
            .race
            .take_if(|_| !is_ready && objective == Objective::Points);
        let mut hint = oracle.hint(
            &question,
            Hint::MOVES,
            own.map(|own| state.as_recorded(own)),
        );
        hint.is_hurried |= self.advisor.is_working() && !hint.advice.is_ranked_exactly();
        Some(hint)
    }

    /// What the tutor has against a move, if it is on and the move loses too much.
    pub fn objection(&mut self, game: &Game, action: Action) -> Option<Objection> {
        let (state, tolerance) = (&game.state, self.coaching.tutor?);
        let mut question = match self.coaching.objective {
            Objective::Points => Question::for_points(state.position()?),
            Objective::Chance => Question::of(state, Objective::Chance, self.target(game))?,
        };
        question.marks_only =
            game.dice_source(state.seat()) == DiceSource::Real && matches!(action, Action::Mark(_));
        let need = self.need(state, question.race.as_ref(), Some(Effort::Once));
        let advice = self.advisor.oracle(&need).answer(&question);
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

    /// The race, if the game is on and has a rival or a record to beat.
    pub fn race(&self, game: &Game) -> Option<Race> {
        let is_on = !game.is_finished() && !game.state.progress().open().is_empty();
        is_on.then(|| Race::of(&game.state, self.target(game)))?
    }

    /// Everyone's chance as this turn began, unless that would take a wait.
    pub fn chances(&mut self, game: &Game) -> Option<Chances> {
        let race = self.race(game)?;
        let (oracle, is_ready) = self
            .advisor
            .coach(&self.need(&game.state, Some(&race), None), game.seed_chosen);
        is_ready.then(|| oracle.chances(&race))
    }

    pub fn reviewer(&self, game: &Game) -> Reviewer {
        Reviewer {
            objective: self.coaching.objective,
            target: self.target(game),
        }
    }
}
