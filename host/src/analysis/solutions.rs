//! Keeps the solutions that have been computed for one rule set, and decides what to compute next.

use std::sync::Arc;

use noppa_engine::{Progress, Rules};
use noppa_solver::{Budget, Control, Cost, Depth, Oracle, Race, RaceSolution};

use super::solver::QUICK_SECONDS;
use super::{Solver, with_progress};
use crate::support::text::t;

/// If a game is too large to solve whole, the rest of a player's card is solved once that fits the
/// budget divided by this. There may be a dozen players.
const SEAT_SHARES: u32 = 16;

/// A race that nobody has asked to wait for gets the budget divided by this.
const RACE_SHARES: u32 = 64;

/// How much of the budget the exact winning chances of a race may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceBudget {
    /// The budget divided by `RACE_SHARES`.
    Small,
    /// `Full` if the race fits the budget from the start of the game, because it is then solved
    /// only once. Otherwise `Small`.
    FullIfGameFits,
    Full,
}

/// The questions that an oracle should be able to answer: the expected points of a card, and
/// perhaps the winning chances of a race.
#[derive(Clone, Debug)]
pub struct OracleRequest {
    pub card: Progress,
    pub race: Option<(Race, RaceBudget)>,
}

impl OracleRequest {
    pub fn points(card: Progress) -> Self {
        Self { card, race: None }
    }

    pub fn new(card: Progress, race: Option<&Race>, race_budget: RaceBudget) -> Self {
        let race = race.map(|race| (race.clone(), race_budget));
        Self { card, race }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Work {
    /// Solve the expected points exactly, from this card on.
    Solve(Progress),
    /// Learn a better estimate.
    Learn,
    /// Solve the winning chances of this race exactly.
    Race(Race),
}

pub(super) enum WorkResult {
    Oracle(Oracle),
    Race(Arc<RaceSolution>),
}

impl Work {
    pub fn name(&self) -> String {
        match self {
            Self::Solve(_) => t!("progress-solving"),
            Self::Learn => t!("progress-learning"),
            Self::Race(_) => t!("progress-chances"),
        }
    }

    /// Returns `None` if the work is cancelled, or if the system has too little memory.
    pub fn run(&self, solver: &Solver, estimate: &Oracle, control: &Control) -> Option<WorkResult> {
        let rules = estimate.rules();
        Some(match self {
            Self::Solve(from) => {
                let solution = solver.solve(rules, *from, control).ok()?;
                WorkResult::Oracle(estimate.with_solution(solution))
            }
            Self::Learn => {
                WorkResult::Oracle(estimate.with_estimate(solver.learn(rules, control).ok()?))
            }
            Self::Race(race) => {
                let solved = RaceSolution::solve(rules, race, Depth::Whole, solver.budget, control);
                WorkResult::Race(Arc::new(solved.ok()?))
            }
        })
    }
}

/// The oracles and the solved race of one rule set. Hints, computers and reviews all use these.
#[derive(Clone)]
pub struct Solutions {
    pub(super) solver: Solver,
    pub(super) estimate: Oracle,
    /// The exact solutions, oldest first, each with the work that computed it.
    exact: Vec<(Work, Oracle)>,
    race: Option<Arc<RaceSolution>>,
    /// Work that must not be started: it is done, it has failed, or another thread is doing it.
    attempted: Vec<Work>,
}

impl Solutions {
    pub fn new(solver: Solver, rules: &Arc<Rules>) -> Self {
        Self {
            estimate: Oracle::estimate(rules).within(solver.budget),
            solver,
            exact: Vec::new(),
            race: None,
            attempted: Vec::new(),
        }
    }

    pub fn rules(&self) -> &Arc<Rules> {
        self.estimate.rules()
    }

    /// Does all the work that the request calls for, with a progress bar, and returns the best
    /// oracle.
    pub fn compute_oracle(&mut self, request: &OracleRequest, control: &Control) -> Oracle {
        while let Some((work, _)) = self.next_work(request) {
            let run = || work.run(&self.solver, &self.estimate, control);
            let result = with_progress(work.name(), control, run);
            self.record(work, result);
        }
        self.oracle(request.card)
    }

    /// The best oracle that is available for a card now.
    pub(super) fn oracle(&self, card: Progress) -> Oracle {
        let oracle = self.solved(card).unwrap_or(&self.estimate);
        match &self.race {
            Some(race) => oracle.with_race(Arc::clone(race)),
            None => oracle.clone(),
        }
    }

    /// Like [`Solutions::oracle`], but uses the solved race only if this request would have had it
    /// solved. A computer's moves then do not depend on which hints the people have asked for.
    pub(super) fn repeatable_oracle(&self, request: &OracleRequest) -> Oracle {
        match self.race_cost(request) {
            Some(_) => self.oracle(request.card),
            None => self.solved(request.card).unwrap_or(&self.estimate).clone(),
        }
    }

    fn solved(&self, card: Progress) -> Option<&Oracle> {
        let exact = self.exact.iter().map(|(_, oracle)| oracle);
        let mut all = exact.chain([&self.estimate]);
        all.find(|oracle| oracle.is_exact(card))
    }

    /// The most useful work that remains for a request, and whether that work is quick.
    pub(super) fn next_work(&self, request: &OracleRequest) -> Option<(Work, bool)> {
        let rules = self.rules();
        let budget = self.solver.budget;
        let is_new = |(work, _): &(Work, bool)| !self.attempted.contains(work);
        let solve = |from, budget: Budget| {
            let cost = Cost::of(rules, from);
            cost.fits(budget)
                .then_some((Work::Solve(from), cost.seconds <= QUICK_SECONDS))
        };
        if self.solved(request.card).is_none() {
            let whole_game = solve(rules.start(), budget)
                .unwrap_or_else(|| (Work::Learn, self.solver.has_learnt(rules)));
            if is_new(&whole_game) {
                return Some(whole_game);
            }
            let own_card = solve(request.card, budget.divided_by(SEAT_SHARES)).filter(is_new);
            if own_card.is_some() {
                return own_card;
            }
        }
        let (race, _) = request.race.as_ref()?;
        if let Some(known) = &self.race
            && known.chance(race).is_some()
        {
            return None;
        }
        let is_quick = self.race_cost(request)?.seconds <= QUICK_SECONDS;
        Some((Work::Race(race.clone()), is_quick)).filter(is_new)
    }

    /// The cost of solving the request's race, if it has one that fits its budget.
    fn race_cost(&self, request: &OracleRequest) -> Option<Cost> {
        let (race, race_budget) = request.race.as_ref()?;
        let rules = self.rules();
        let bytes_in_use = self.exact.iter().map(|(_, oracle)| oracle.bytes()).sum();
        let full = self.solver.budget.minus_bytes(bytes_in_use);
        let cost_within = |race: &Race, budget| {
            Cost::of_race(rules, race, Depth::Whole).filter(|cost| cost.fits(budget))
        };
        let budget = match race_budget {
            RaceBudget::Full => full,
            RaceBudget::FullIfGameFits
                if cost_within(&race.at_the_start(rules), full).is_some() =>
            {
                full
            }
            _ => self.solver.budget.divided_by(RACE_SHARES),
        };
        cost_within(race, budget)
    }

    /// Stores the result of some work. With no result, it only keeps the work from being started.
    pub(super) fn record(&mut self, work: Work, result: Option<WorkResult>) {
        match (&work, result) {
            (Work::Learn, Some(WorkResult::Oracle(oracle))) => self.estimate = oracle,
            (_, Some(WorkResult::Oracle(oracle))) => {
                // Practice meets a new card in each exercise, and must not keep every solution.
                if self.exact.len() == SEAT_SHARES as usize {
                    let (oldest, _) = self.exact.remove(0);
                    self.attempted.retain(|done| *done != oldest);
                }
                self.exact.push((work.clone(), oracle));
            }
            // A race is not marked as attempted. A later race replaces it, and after an undo it
            // may be needed again.
            (_, Some(WorkResult::Race(race))) => return self.race = Some(race),
            (_, None) => {}
        }
        self.attempted.push(work);
    }
}
