//! Practice: positions to find the best move in, from a player's own mistakes or fresh.

mod exercise;
mod fresh;

use std::{collections::VecDeque, sync::Arc};

use jiff::Timestamp;
use noppa_engine::{Action, ActionError, Points, Seat};
use noppa_solver::{
    Cancelled, Control, Decision, Grade, GradedBy, GradingOptions, Objective, Race, Review,
};

pub use self::exercise::Exercise;
use self::fresh::Fresh;
use super::{Effort, Need, Solutions, with_progress};
use crate::{
    game::{Game, players, players::Player},
    rules::Rulebook,
    storage::{PracticeLog, Summaries},
    support::text::t,
};

/// Mistakes are taken from so many of a player's latest games.
const GAMES_SEARCHED: usize = 50;

/// One sitting.
pub struct Practice {
    solutions: Solutions,
    log: PracticeLog,
    waiting: VecDeque<Exercise>,
    /// What comes when those run out, if anything does.
    fresh: Option<Fresh>,
    pub tried: usize,
    pub solved: usize,
}

impl Practice {
    /// These exercises, and no others.
    pub fn of(
        solutions: Solutions,
        log: PracticeLog,
        exercises: impl IntoIterator<Item = Exercise>,
    ) -> Self {
        Self {
            solutions,
            log,
            waiting: exercises.into_iter().collect(),
            fresh: None,
            tried: 0,
            solved: 0,
        }
    }

    /// Adds a person's mistakes under these rules that are due: those never solved, the costliest
    /// first, and then those least recently solved. Fresh positions come after them.
    pub fn with_own_mistakes<'a>(
        mut self,
        (player, rulebook): (&Player, &Arc<Rulebook>),
        (finished, summaries): (&'a [Game], &Summaries),
        objective: Objective,
        seed: u64,
        control: &Control,
    ) -> Result<Self, Cancelled> {
        let oracle = self
            .solutions
            .gather(&Need::points(rulebook.rules.start()), control);
        let own = played_by(finished, rulebook).rev().filter_map(|game| {
            let seat = players::find_seat(&player.name, &game.players)?;
            game.player(seat).computer.is_none().then_some((game, seat))
        });
        let (mut mistakes, now) = (Vec::new(), Timestamp::now());
        let search = |(game, seat): (&'a Game, Seat)| {
            let is_for_chance = objective == Objective::Chance;
            let target = is_for_chance.then(|| summaries.target(game)).flatten();
            let terms = |each| GradingOptions {
                dice: game.dice_source(each),
                graded_by: GradedBy::Only(objective),
                target,
                is_detailed: is_for_chance && each == seat,
            };
            let mut review = Review::of(&game.state, terms, control, |_, _| oracle.clone())?;
            let is_due = |it: &Decision| {
                it.grade > Grade::Best && self.log.is_due(&game.id, it.action_index, now)
            };
            let decisions = review.seats.swap_remove(seat.0).decisions.into_iter();
            mistakes.extend(
                decisions
                    .filter(is_due)
                    .map(|decision| (game, decision, target)),
            );
            Ok(())
        };
        let search_all = || own.take(GAMES_SEARCHED).try_for_each(search);
        with_progress(t!("progress-reviewing"), control, search_all)?;
        let solved =
            |(game, it, _): &(&Game, Decision, _)| self.log.last_solved(&game.id, it.action_index);
        mistakes.sort_by(|a, b| {
            solved(a)
                .cmp(&solved(b))
                .then(b.1.weight().total_cmp(&a.1.weight()))
        });
        let exercises = mistakes
            .iter()
            .map(|(game, decision, target)| Exercise::of(game, decision, *target));
        self.waiting.extend(exercises);
        self.fresh = Some(Fresh::new(rulebook, player, oracle, seed));
        Ok(self)
    }

    /// The next exercise, with all worked out that its answer needs.
    pub fn next(&mut self, control: &Control) -> Option<Exercise> {
        loop {
            control.check().ok()?;
            let exercise = self
                .waiting
                .pop_front()
                .or_else(|| self.fresh.as_mut()?.next(control))?;
            // Better figures may have cleared a move that an estimate had faulted.
            let past = exercise.past.filter(|_| exercise.moment.is_some());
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
        let effort = match exercise.objective {
            Objective::Points => Effort::Slight,
            Objective::Chance => Effort::Once,
        };
        let need = Need::new(
            state.progress(),
            Race::of(state, exercise.target).as_ref(),
            effort,
        );
        self.solutions
            .gather(&need, control)
            .decision(state, action, exercise.terms())
    }

    /// Judges a move, and remembers how it went.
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
        if let Some(moment) = exercise.moment {
            self.log.record_try(&exercise.game.id, moment, is_solved);
        }
        Ok(decision)
    }
}

/// The mistakes that count against some seats of a reviewed game, the costliest first.
pub fn mistakes(
    game: &Game,
    review: &Review,
    target: Option<Points>,
    is_wanted: impl Fn(Seat) -> bool,
) -> Vec<Exercise> {
    let mut mistakes = review.moves();
    mistakes.retain(|&(seat, decision)| is_wanted(seat) && decision.grade > Grade::Best);
    mistakes.sort_by(|a, b| b.1.weight().total_cmp(&a.1.weight()));
    (mistakes.into_iter())
        .map(|(_, decision)| Exercise::of(game, decision, target))
        .collect()
}

/// The games that had these rules.
pub fn played_by<'a>(
    games: &'a [Game],
    rulebook: &Rulebook,
) -> impl DoubleEndedIterator<Item = &'a Game> {
    games
        .iter()
        .filter(|game| *game.state.rules() == rulebook.rules)
}

/// The people of some games, those of the last game first.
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
