//! The solver at the program's service: within the user's budget, cached, and watched.

use std::sync::Arc;

use noppa_engine::{Progress, Rules};
use noppa_solver::{
    Budget, Cancelled, Control, Cost, Depth, Estimate, Hint, Oracle, Question, Race, RaceSolution,
    Solution, SolveError, TrainingSchedule,
};

use super::{
    cache::{Cache, Entry},
    progress::with_progress,
    stats::RulesStats,
};
use crate::support::text::t;

/// Work that is expected to take less than this is not cached, and may be done before anyone
/// has waited for it.
pub(super) const QUICK_SECONDS: f64 = 0.5;

/// How long the records and the odds may spend on solving, when they have not been asked to.
pub(super) const UNASKED_SECONDS: f64 = 2.0;

/// Reviewing one card takes about as long as learning from so many games.
const GAMES_A_REVIEW: u64 = 8;

/// Makes exact solutions, and learns estimates.
#[derive(Clone, Debug)]
pub struct Solver {
    /// The most that one may take.
    pub budget: Budget,
    /// Where slow ones are kept, if anywhere.
    pub cache: Option<Cache>,
}

impl Solver {
    /// The solution from a card: from the cache, or made now.
    pub fn solve(
        &self,
        rules: &Arc<Rules>,
        from: Progress,
        control: &Control,
    ) -> Result<Solution, SolveError> {
        let cost = Cost::of(rules, from);
        let cache = self
            .cache
            .as_ref()
            .filter(|_| cost.seconds > QUICK_SECONDS && cost.fits(self.budget));
        let cached = cache.and_then(|cache| {
            let read = |from| {
                cache.read(&Entry::solution(rules, from), |file| {
                    Solution::read_from(rules, from, file)
                })
            };
            read(from).or_else(|| read(rules.start()).filter(|solution| solution.covers(from)))
        });
        if let Some(solution) = cached {
            return Ok(solution);
        }
        let solution = Solution::solve(rules, from, self.budget, control)?;
        if let Some(cache) = cache {
            cache.write(&Entry::solution(rules, from), cost.bytes, |file| {
                solution.write_to(file)
            });
        }
        Ok(solution)
    }

    /// The best estimate that the budget allows: from the cache, or learnt now.
    pub fn learn(&self, rules: &Arc<Rules>, control: &Control) -> Result<Estimate, Cancelled> {
        let schedule = TrainingSchedule::within(rules, self.budget);
        let (entry, cache) = (Entry::estimate(rules, schedule), self.cache.as_ref());
        let read = |file| Estimate::read_from(rules, schedule, file);
        if let Some(estimate) = cache.and_then(|cache| cache.read(&entry, read)) {
            return Ok(estimate);
        }
        let estimate = Estimate::learn(rules, schedule, control)?;
        if let Some(cache) = cache {
            cache.write(&entry, estimate.bytes() as f64, |file| {
                estimate.write_to(file)
            });
        }
        Ok(estimate)
    }

    /// Whether that estimate is in the cache.
    pub(super) fn has_learnt(&self, rules: &Rules) -> bool {
        self.has(&Entry::estimate(
            rules,
            TrainingSchedule::within(rules, self.budget),
        ))
    }

    pub(super) fn has(&self, entry: &Entry) -> bool {
        self.cache.as_ref().is_some_and(|cache| cache.has(entry))
    }

    /// An oracle with that estimate, or with the rough one if the learning is cancelled.
    pub(super) fn learnt(&self, rules: &Arc<Rules>, control: &Control) -> Oracle {
        match with_progress(t!("progress-learning"), control, || {
            self.learn(rules, control)
        }) {
            Ok(estimate) => Oracle::learnt(estimate),
            Err(Cancelled) => Oracle::estimate(rules),
        }
    }

    /// Like [`Solver::solve`], with a progress bar.
    pub fn solve_watched(
        &self,
        rules: &Arc<Rules>,
        from: Progress,
        control: &Control,
    ) -> Result<Solution, SolveError> {
        with_progress(t!("progress-solving"), control, || {
            self.solve(rules, from, control)
        })
    }

    /// The expected total of a whole game under best play.
    pub fn expected_total(&self, rules: &Arc<Rules>, control: &Control) -> Result<f64, SolveError> {
        self.expected_from(rules, rules.start(), control)
    }

    pub(super) fn expected_from(
        &self,
        rules: &Arc<Rules>,
        card: Progress,
        control: &Control,
    ) -> Result<f64, SolveError> {
        Ok(Oracle::exact(self.solve_watched(rules, card, control)?).value(card))
    }

    /// An oracle that is exact from a card if the budget allows, and otherwise estimates.
    pub fn oracle(&self, rules: &Arc<Rules>, from: Progress, control: &Control) -> Arc<Oracle> {
        Arc::new(
            self.solve_watched(rules, from, control)
                .map_or_else(|_| self.learnt(rules, control), Oracle::exact),
        )
    }

    /// The exact chance of the player to move, in a race of at most two.
    pub fn chance(
        &self,
        rules: &Arc<Rules>,
        race: &Race,
        control: &Control,
    ) -> Result<f64, SolveError> {
        let solution = self.solve_race(rules, race, Depth::Turn, control)?;
        Ok(solution
            .chance(race)
            .expect("a solution knows its first turn"))
    }

    pub(super) fn solve_race(
        &self,
        rules: &Arc<Rules>,
        race: &Race,
        depth: Depth,
        control: &Control,
    ) -> Result<RaceSolution, SolveError> {
        with_progress(t!("progress-chances"), control, || {
            RaceSolution::solve(rules, race, depth, self.budget, control)
        })
    }

    /// The same solver with what is left of its budget after something of this cost.
    fn after(&self, cost: Cost) -> Self {
        Self {
            budget: self.budget.minus_cost(cost),
            cache: self.cache.clone(),
        }
    }

    /// Every legal move of a position, as exactly as the budget allows. All the work shares the
    /// one budget. It is an error only if the turn itself is too large.
    pub fn advise(
        &self,
        rules: &Arc<Rules>,
        question: &Question,
        control: &Control,
    ) -> Result<Hint, SolveError> {
        let (card, cost) = (
            question.position.progress,
            Cost::of_every_move(rules, question.position),
        );
        if !cost.fits(self.budget) {
            return Err(SolveError::OverBudget(cost));
        }
        let mut solver = self.after(cost);
        let race = question.race.as_ref().and_then(|race| {
            let solution = solver.solve_race(rules, race, Depth::Turn, control).ok()?;
            solver = solver.after(Cost::of_race(rules, race, Depth::Turn)?);
            Some(solution)
        });
        // A rival's points to come are wanted too, and need not follow from the player's card.
        let has_rival = question.race.as_ref().is_some_and(Race::has_rival);
        let from = if has_rival && race.is_none() {
            rules.start()
        } else {
            card
        };
        let mut oracle = match solver.solve_watched(rules, from, control) {
            Ok(solution) => Oracle::exact(solution),
            Err(_) => {
                // The player's own card may fit though the whole game does not.
                let own = solver.solve_watched(rules, card, control).ok();
                if own.is_some() {
                    solver = solver.after(Cost::of(rules, card));
                }
                // Learning takes about half of a budget. It goes by the whole one, so that every
                // position finds the same estimate in the cache.
                let has_time = 2 * solver.budget.time >= self.budget.time;
                let estimate = match has_time || self.has_learnt(rules) {
                    true => self.learnt(rules, control),
                    false => Oracle::estimate(rules),
                };
                own.map_or(estimate.clone(), |own| estimate.with_solution(own))
            }
        };
        if let Some(race) = race {
            oracle = oracle.with_race(race);
        }
        let oracle = oracle.within(solver.budget);
        let every_move = || oracle.every_move(question, control);
        Ok(with_progress(t!("progress-thinking"), control, every_move)?)
    }

    /// Adds the points lost by choices to the records: of `all` rule sets, or else of as
    /// many of the latest as can be solved and reviewed in a moment.
    pub fn review_records(
        &self,
        by_rules: &mut [RulesStats],
        all: bool,
        control: &Control,
    ) -> Result<(), Cancelled> {
        let mut seconds_left = UNASKED_SECONDS;
        for stats in by_rules {
            let rules = &stats.rulebook.rules;
            let cost = Cost::of(rules, rules.start());
            let games = stats.cards_to_review() * GAMES_A_REVIEW;
            let seconds = cost.seconds + TrainingSchedule { games }.seconds(rules);
            if all || (cost.fits(self.budget) && seconds <= seconds_left) {
                seconds_left -= seconds;
                let oracle_for = |rules: &Arc<Rules>| self.oracle(rules, rules.start(), control);
                let review = || stats.review(control, oracle_for);
                with_progress(t!("progress-reviewing"), control, review)?;
            }
        }
        Ok(())
    }
}
