//! The solver at the program's service: within the user's budget, cached, and watched.

mod advisor;
mod cache;
mod odds;
mod progress;
mod rarity;
mod simulation;
mod suggestions;

use std::sync::Arc;

pub use advisor::{Advisor, Awaited, Patience};
pub use cache::Cache;
use cache::Entry;
use noppa_engine::{Progress, Rules};
use noppa_solver::{
    Budget, Cancelled, Control, Cost, Estimate, Oracle, Review, Schedule, Solution, SolveError,
};
pub use odds::{CardOdds, table_odds};
pub use progress::with_progress;
pub use rarity::Rarity;
pub use simulation::{MAX_GAMES, Simulation};
pub use suggestions::suggestions;

use crate::{contest::Contest, store::stats::RulesStats, text::t};

/// Work that is expected to take less than this is not cached, and may be done before anyone
/// has waited for it.
const QUICK_SECONDS: f64 = 0.5;

/// How long the records and the odds may spend on solving, when they have not been asked to.
const UNASKED_SECONDS: f64 = 2.0;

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
        let schedule = Schedule::within(rules, self.budget);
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
    fn has_learnt(&self, rules: &Rules) -> bool {
        self.has(&Entry::estimate(
            rules,
            Schedule::within(rules, self.budget),
        ))
    }

    fn has(&self, entry: &Entry) -> bool {
        self.cache.as_ref().is_some_and(|cache| cache.has(entry))
    }

    /// An oracle with that estimate, or with the rough one if the learning is cancelled.
    fn learnt(&self, rules: &Arc<Rules>, control: &Control) -> Oracle {
        let rough = Oracle::estimate(rules);
        match with_progress(t!("progress-learning"), control, || {
            self.learn(rules, control)
        }) {
            Ok(estimate) => rough.with_estimate(estimate),
            Err(Cancelled) => rough,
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

    fn expected_from(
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

    /// The review of a game.
    pub fn review(&self, contest: &Contest, control: &Control) -> Review {
        let rules = contest.game.rules();
        self.oracle(rules, rules.start(), control)
            .review(&contest.game, contest.dice())
    }

    /// Adds the points lost by choices to the records: of `all` rule sets, or else of as
    /// many of the latest as can be solved in a moment.
    pub fn review_records(&self, by_rules: &mut [RulesStats], all: bool, control: &Control) {
        let mut seconds_left = UNASKED_SECONDS;
        for stats in by_rules {
            let rules = &stats.rulebook.rules;
            let cost = Cost::of(rules, rules.start());
            if all || (cost.fits(self.budget) && cost.seconds <= seconds_left) {
                seconds_left -= cost.seconds;
                stats.review(|rules| self.oracle(rules, rules.start(), control));
            }
        }
    }
}
