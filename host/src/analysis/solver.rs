//! Calls the solver crate with the user's budget, the disk cache and progress bars.

use std::sync::Arc;

use noppa_engine::{Progress, Rules};
use noppa_solver::{
    Budget, Cancelled, Control, Cost, Depth, Estimate, Hint, Oracle, Question, Race, RaceSolution,
    Solution, SolveError, TrainingSchedule,
};

use super::cache::{Cache, Entry};
use super::progress::with_progress;
use super::stats::RulesStats;
use crate::support::text::t;

/// Work that is expected to take less than this is quick. It is not cached, and the advisor waits a
/// moment for it instead of answering with a rough estimate.
pub(super) const QUICK_SECONDS: f64 = 0.5;

/// How long the records and the odds may spend on solving, unless the user asks for more.
pub(super) const UNASKED_SECONDS: f64 = 2.0;

/// Reviewing one card takes about as long as this many training games.
const TRAINING_GAMES_PER_REVIEW: u64 = 8;

/// Computes exact solutions and learns estimates.
#[derive(Clone, Debug)]
pub struct Solver {
    /// The most time and memory that one solution may take.
    pub budget: Budget,
    pub cache: Option<Cache>,
}

impl Solver {
    /// Reads the solution from a card onward from the cache, or else computes it.
    pub fn solve(
        &self,
        rules: &Arc<Rules>,
        from: Progress,
        control: &Control,
    ) -> Result<Solution, SolveError> {
        let cost = Cost::of(rules, from);
        let is_cacheable = cost.seconds > QUICK_SECONDS && cost.fits(self.budget);
        let Some(cache) = self.cache.as_ref().filter(|_| is_cacheable) else {
            return Solution::solve(rules, from, self.budget, control);
        };
        let read = |from| {
            let entry = Entry::solution(rules, from);
            cache.read(&entry, |file| Solution::read_from(rules, from, file))
        };
        let whole_game = || read(rules.start()).filter(|solution| solution.covers(from));
        if let Some(solution) = read(from).or_else(whole_game) {
            return Ok(solution);
        }
        let solution = Solution::solve(rules, from, self.budget, control)?;
        let entry = Entry::solution(rules, from);
        cache.write(&entry, cost.bytes, |file| solution.write_to(file));
        Ok(solution)
    }

    /// Reads the best estimate that the budget allows from the cache, or else learns it.
    pub fn learn(&self, rules: &Arc<Rules>, control: &Control) -> Result<Estimate, Cancelled> {
        let schedule = TrainingSchedule::within(rules, self.budget);
        let entry = Entry::estimate(rules, schedule);
        let cache = self.cache.as_ref();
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

    /// Whether [`Solver::learn`] would find its estimate in the cache.
    pub(super) fn has_learnt(&self, rules: &Rules) -> bool {
        let schedule = TrainingSchedule::within(rules, self.budget);
        self.is_cached(&Entry::estimate(rules, schedule))
    }

    pub(super) fn is_cached(&self, entry: &Entry) -> bool {
        self.cache.as_ref().is_some_and(|cache| cache.has(entry))
    }

    /// An oracle with the learnt estimate, or with the rough one if the learning is cancelled.
    pub(super) fn learnt(&self, rules: &Arc<Rules>, control: &Control) -> Oracle {
        let learn = || self.learn(rules, control);
        match with_progress(t!("progress-learning"), control, learn) {
            Ok(estimate) => Oracle::learnt(estimate),
            Err(Cancelled) => Oracle::estimate(rules),
        }
    }

    /// Like [`Solver::solve`], with a progress bar.
    pub fn solve_with_progress(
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
        Ok(Oracle::exact(self.solve_with_progress(rules, card, control)?).value(card))
    }

    /// An oracle for a whole game. It is exact if the budget allows, and otherwise a learnt
    /// estimate.
    pub(super) fn oracle(&self, rules: &Arc<Rules>, control: &Control) -> Oracle {
        match self.solve_with_progress(rules, rules.start(), control) {
            Ok(solution) => Oracle::exact(solution),
            Err(_) => self.learnt(rules, control),
        }
    }

    /// The current player's exact chance of winning a race against a target or one rival.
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

    /// A solver with the budget that remains after work of this cost.
    fn after(&self, cost: Cost) -> Self {
        Self {
            budget: self.budget.minus_cost(cost),
            cache: self.cache.clone(),
        }
    }

    /// Ranks every legal move of a position, as exactly as the budget allows. All the steps share
    /// one budget. It fails only if the turn itself is too large.
    pub fn advise(
        &self,
        rules: &Arc<Rules>,
        question: &Question,
        control: &Control,
    ) -> Result<Hint, SolveError> {
        let card = question.position.progress;
        let cost = Cost::of_every_move(rules, question.position);
        if !cost.fits(self.budget) {
            return Err(SolveError::OverBudget(cost));
        }
        let mut solver = self.after(cost);
        let race = question.race.as_ref().and_then(|race| {
            let solution = solver.solve_race(rules, race, Depth::Turn, control).ok()?;
            solver = solver.after(Cost::of_race(rules, race, Depth::Turn)?);
            Some(solution)
        });
        // The rival's expected points are needed too, and a solution from the player's own card
        // may not cover the rival's card.
        let has_rival = question.race.as_ref().is_some_and(Race::has_rival);
        let from = if has_rival && race.is_none() {
            rules.start()
        } else {
            card
        };
        let mut oracle = match solver.solve_with_progress(rules, from, control) {
            Ok(solution) => Oracle::exact(solution),
            Err(_) => {
                // The player's own card may fit though the whole game does not.
                let own = solver.solve_with_progress(rules, card, control).ok();
                if own.is_some() {
                    solver = solver.after(Cost::of(rules, card));
                }
                // Learning takes about half of a budget. Its schedule follows from the whole
                // budget, so that every position finds the same estimate in the cache.
                let has_time = 2 * solver.budget.time >= self.budget.time;
                let estimate = if has_time || self.has_learnt(rules) {
                    self.learnt(rules, control)
                } else {
                    Oracle::estimate(rules)
                };
                match own {
                    Some(own) => estimate.with_solution(own),
                    None => estimate,
                }
            }
        };
        if let Some(race) = race {
            oracle = oracle.with_race(race);
        }
        let oracle = oracle.within(solver.budget);
        let every_move = || oracle.every_move(question, control);
        Ok(with_progress(t!("progress-thinking"), control, every_move)?)
    }

    /// Reviews the latest games to add the points lost by choices to the records. Unless `all` is
    /// set, it skips the rule sets that do not fit into `UNASKED_SECONDS`.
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
            let games = stats.cards_to_review() * TRAINING_GAMES_PER_REVIEW;
            let seconds = cost.seconds + TrainingSchedule { games }.seconds(rules);
            if all || (cost.fits(self.budget) && seconds <= seconds_left) {
                seconds_left -= seconds;
                let oracle_for = |rules: &Arc<Rules>| self.oracle(rules, control);
                let review = || stats.review(control, oracle_for);
                with_progress(t!("progress-reviewing"), control, review)?;
            }
        }
        Ok(())
    }
}
