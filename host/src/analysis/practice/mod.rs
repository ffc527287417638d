//! Practice sessions. The player looks for the best move in positions from their own past mistakes,
//! and then in fresh ones.

mod exercise;
mod fresh;

use std::collections::VecDeque;
use std::sync::Arc;

use jiff::Timestamp;
use noppa_engine::{Action, ActionError, Points, Seat};
use noppa_solver::{
    Cancelled, Control, Decision, Grade, GradedBy, GradingOptions, Objective, Race, Review,
};

pub use self::exercise::Exercise;
use self::fresh::FreshPositions;
use super::{OracleRequest, RaceBudget, Solutions, with_progress};
use crate::game::players::Player;
use crate::game::{Game, players};
use crate::rules::Rulebook;
use crate::storage::{PracticeLog, Summaries};
use crate::support::text::t;

/// Mistakes are taken from this many of the player's latest games.
const GAMES_SEARCHED: usize = 50;

/// How many exercises a session still has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remaining {
    Positions(usize),
    /// This many of the player's own mistakes, and then fresh positions without end.
    MistakesThenFresh(usize),
}

pub struct Practice {
    solutions: Solutions,
    log: PracticeLog,
    waiting: VecDeque<Exercise>,
    /// The source of more exercises when `waiting` runs out, if the session has one.
    fresh: Option<FreshPositions>,
    /// How many more exercises may be set, if the player has asked for a certain number.
    pub limit: Option<usize>,
    pub tried: usize,
    pub solved: usize,
}

impl Practice {
    /// A session with only these exercises.
    pub fn new(
        solutions: Solutions,
        log: PracticeLog,
        exercises: impl IntoIterator<Item = Exercise>,
    ) -> Self {
        Self {
            solutions,
            log,
            waiting: exercises.into_iter().collect(),
            fresh: None,
            limit: None,
            tried: 0,
            solved: 0,
        }
    }

    /// Adds the player's mistakes under these rules that are due for practice. The ones never
    /// solved come first, by cost, and then the ones least recently solved. Fresh positions follow
    /// them.
    pub fn with_own_mistakes(
        mut self,
        (player, rulebook): (&Player, &Arc<Rulebook>),
        (finished, summaries): (&[Game], &Summaries),
        objective: Objective,
        seed: u64,
        control: &Control,
    ) -> Result<Self, Cancelled> {
        let request = OracleRequest::points(rulebook.rules.start());
        let oracle = self.solutions.compute_oracle(&request, control);
        let own = played_by(finished, rulebook)
            .rev()
            .filter_map(|game| Some((game, players::find_person(&player.name, &game.players)?)));
        let now = Timestamp::now();
        let is_for_chance = objective == Objective::Chance;
        let mut mistakes = Vec::new();
        with_progress(t!("progress-reviewing"), control, || {
            for (game, seat) in own.take(GAMES_SEARCHED) {
                let target = is_for_chance.then(|| summaries.target(game)).flatten();
                let options = |graded| GradingOptions {
                    dice: game.dice_source(graded),
                    graded_by: GradedBy::Only(objective),
                    target,
                    is_detailed: is_for_chance && graded == seat,
                };
                let mut review = Review::of(&game.state, options, control, |_, _| oracle.clone())?;
                for decision in review.seats.swap_remove(seat.0).decisions {
                    let index = decision.action_index;
                    if decision.grade > Grade::Best && self.log.is_due(&game.id, index, now) {
                        let last_solved = self.log.last_solved(&game.id, index);
                        let exercise = Exercise::from_decision(game, &decision, target);
                        mistakes.push((last_solved, decision.weight(), exercise));
                    }
                }
            }
            Ok(())
        })?;
        mistakes.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
        self.waiting
            .extend(mistakes.into_iter().map(|(.., exercise)| exercise));
        self.fresh = Some(FreshPositions::new(rulebook, player, oracle, seed));
        Ok(self)
    }

    /// The exercises that are still to be set. A mistake that exact figures clear is skipped later,
    /// so the number may fall by more than one.
    pub fn remaining(&self) -> Remaining {
        let waiting = self.waiting.len();
        match (self.limit, self.fresh.is_some()) {
            (None, true) => Remaining::MistakesThenFresh(waiting),
            (Some(limit), true) => Remaining::Positions(limit),
            (limit, false) => Remaining::Positions(waiting.min(limit.unwrap_or(waiting))),
        }
    }

    /// Returns the next exercise, if there is one.
    pub fn next(&mut self, control: &Control) -> Option<Exercise> {
        if let Some(limit) = &mut self.limit {
            *limit = limit.checked_sub(1)?;
        }
        loop {
            control.check().ok()?;
            let exercise = self
                .waiting
                .pop_front()
                .or_else(|| self.fresh.as_mut()?.next(control))?;
            // An estimate may have called a move a mistake that exact figures show to be the best.
            let past = exercise.past.filter(|_| exercise.action_index.is_some());
            let again = past.and_then(|past| self.judge(&exercise, past.action(), control));
            if self.fresh.is_none() || again.is_none_or(|decision| decision.grade > Grade::Best) {
                return Some(exercise);
            }
        }
    }

    fn judge(
        &mut self,
        exercise: &Exercise,
        action: Action,
        control: &Control,
    ) -> Option<Decision> {
        let state = &exercise.game.state;
        let race_budget = match exercise.objective {
            Objective::Points => RaceBudget::Small,
            Objective::Chance => RaceBudget::FullIfGameFits,
        };
        let race = Race::of(state, exercise.target);
        let request = OracleRequest::new(state.progress(), race.as_ref(), race_budget);
        let oracle = self.solutions.compute_oracle(&request, control);
        oracle.decision(state, action, exercise.grading_options())
    }

    /// Grades the player's move, and records the result in the practice log.
    pub fn answer(
        &mut self,
        exercise: &Exercise,
        action: Action,
        control: &Control,
    ) -> Result<Decision, ActionError> {
        exercise.game.state.clone().apply(action, &mut ())?;
        let decision = self
            .judge(exercise, action, control)
            .ok_or(ActionError::NotThrown)?;
        let is_solved = decision.grade == Grade::Best;
        self.tried += 1;
        self.solved += usize::from(is_solved);
        if let Some(action_index) = exercise.action_index {
            self.log
                .record_try(&exercise.game.id, action_index, is_solved);
        }
        Ok(decision)
    }
}

/// Makes exercises of the wanted seats' mistakes in a reviewed game, the costliest first.
pub fn mistakes(
    game: &Game,
    review: &Review,
    target: Option<Points>,
    is_wanted: impl Fn(Seat) -> bool,
) -> Vec<Exercise> {
    review
        .mistakes(is_wanted)
        .into_iter()
        .map(|(_, decision)| Exercise::from_decision(game, decision, target))
        .collect()
}

/// The games that were played by these rules.
pub fn played_by<'a>(
    games: &'a [Game],
    rulebook: &Rulebook,
) -> impl DoubleEndedIterator<Item = &'a Game> {
    games
        .iter()
        .filter(|game| *game.state.rules() == rulebook.rules)
}

/// The human players of some games, starting with the players of the last game.
pub fn people<'a>(
    games: impl IntoIterator<Item = &'a Game, IntoIter: DoubleEndedIterator>,
) -> Vec<Player> {
    let mut people: Vec<Player> = Vec::new();
    for player in games.into_iter().rev().flat_map(|game| &game.players) {
        if player.computer.is_none() && players::find_seat(&player.name, &people).is_none() {
            people.push(player.clone());
        }
    }
    people
}
