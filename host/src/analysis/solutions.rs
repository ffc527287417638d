//! What has been worked out for one rule set, and what would best be worked out next.

use std::sync::Arc;

use noppa_engine::{Progress, Rules};
use noppa_solver::{Budget, Control, Cost, Depth, Oracle, Race, RaceSolution};

use super::{Solver, solver::QUICK_SECONDS, with_progress};
use crate::support::text::t;

/// A game too large to solve whole is solved for each seat once the rest of it fits one of so
/// many shares of the budget. There may be a dozen seats.
const SEAT_SHARES: u32 = 16;

/// Likewise for a race that nobody has asked to wait for.
const RACE_SHARES: u32 = 64;

/// How much the exact chances of a race may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A small share of the budget.
    Slight,
    /// The budget if the whole game fits it, since that is done once. Otherwise that share.
    Once,
    /// The budget.
    Full,
}

/// What someone wants to know.
#[derive(Clone, Debug)]
pub struct Need {
    pub card: Progress,
    pub race: Option<(Race, Effort)>,
}

impl Need {
    pub fn points(card: Progress) -> Self {
        Self { card, race: None }
    }

    pub fn new(card: Progress, race: Option<&Race>, effort: Effort) -> Self {
        let race = race.map(|race| (race.clone(), effort));
        Self { card, race }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Work {
    /// From this card.
    Solve(Progress),
    Learn,
    Race(Race),
}

/// What some work has come to.
pub(super) enum Fruit {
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

    /// `None` if it is cancelled, or the system has not the memory.
    pub fn run(&self, solver: &Solver, known: &Oracle, control: &Control) -> Option<Fruit> {
        let rules = known.rules();
        Some(match self {
            Self::Solve(from) => {
                Fruit::Oracle(known.with_solution(solver.solve(rules, *from, control).ok()?))
            }
            Self::Learn => Fruit::Oracle(known.with_estimate(solver.learn(rules, control).ok()?)),
            Self::Race(race) => Fruit::Race(
                RaceSolution::solve(rules, race, Depth::Whole, solver.budget, control)
                    .ok()?
                    .into(),
            ),
        })
    }
}

/// The oracles and the race of one rule set. Hints, computers and reviews all go by such.
#[derive(Clone)]
pub struct Solutions {
    pub(super) solver: Solver,
    pub(super) estimate: Oracle,
    /// The solutions that have been made, each with the work that made it, from the oldest.
    exact: Vec<(Work, Oracle)>,
    race: Option<Arc<RaceSolution>>,
    /// Work that there is no use in: it is done, it has failed, or someone else is doing it.
    spent: Vec<Work>,
}

impl Solutions {
    pub fn new(solver: Solver, rules: &Arc<Rules>) -> Self {
        Self {
            estimate: Oracle::estimate(rules).within(solver.budget),
            solver,
            exact: Vec::new(),
            race: None,
            spent: Vec::new(),
        }
    }

    pub fn rules(&self) -> &Arc<Rules> {
        self.estimate.rules()
    }

    /// The best oracle for a need, after any work that it takes. That shows a progress bar.
    pub fn gather(&mut self, need: &Need, control: &Control) -> Oracle {
        while let Some((work, _)) = self.next_work(need) {
            let run = || work.run(&self.solver, &self.estimate, control);
            let fruit = with_progress(work.name(), control, run);
            self.take(work, fruit);
        }
        self.oracle(need.card)
    }

    /// The best oracle that there is for a card.
    pub(super) fn oracle(&self, card: Progress) -> Oracle {
        let oracle = self.solved(card).unwrap_or(&self.estimate);
        match &self.race {
            Some(race) => oracle.with_race(Arc::clone(race)),
            None => oracle.clone(),
        }
    }

    /// Likewise, but by a solved race only if this need would have had it solved. So what it
    /// answers does not depend on what others have asked for.
    pub(super) fn own_oracle(&self, need: &Need) -> Oracle {
        match self.race_cost(need) {
            Some(_) => self.oracle(need.card),
            None => self.solved(need.card).unwrap_or(&self.estimate).clone(),
        }
    }

    fn solved(&self, card: Progress) -> Option<&Oracle> {
        let mut all = (self.exact.iter().map(|(_, oracle)| oracle)).chain([&self.estimate]);
        all.find(|oracle| oracle.is_exact(card))
    }

    /// What would do most for a need, and whether it is over in a moment.
    pub(super) fn next_work(&self, need: &Need) -> Option<(Work, bool)> {
        let (rules, budget) = (self.rules(), self.solver.budget);
        let is_new = |(work, _): &(Work, bool)| !self.spent.contains(work);
        let solve = |from, budget: Budget| {
            let cost = Cost::of(rules, from);
            cost.fits(budget)
                .then_some((Work::Solve(from), cost.seconds <= QUICK_SECONDS))
        };
        let for_points = || {
            let whole = solve(rules.start(), budget);
            let first = whole.unwrap_or_else(|| (Work::Learn, self.solver.has_learnt(rules)));
            Some(first)
                .filter(is_new)
                .or_else(|| solve(need.card, budget.divided_by(SEAT_SHARES)).filter(is_new))
        };
        let for_race = || {
            let (race, _) = need.race.as_ref()?;
            let is_known = self
                .race
                .as_ref()
                .is_some_and(|known| known.chance(race).is_some());
            let cost = (!is_known).then(|| self.race_cost(need))??;
            Some((Work::Race(race.clone()), cost.seconds <= QUICK_SECONDS)).filter(is_new)
        };
        let for_points = self.solved(need.card).is_none().then(for_points);
        for_points.flatten().or_else(for_race)
    }

    /// What the race of a need costs, if that is within its effort.
    fn race_cost(&self, need: &Need) -> Option<Cost> {
        let (rules, budget) = (self.rules(), self.solver.budget);
        let held = self.exact.iter().map(|(_, oracle)| oracle.bytes()).sum();
        let (race, effort) = need.race.as_ref()?;
        let within = |race: &Race, budget| {
            Cost::of_race(rules, race, Depth::Whole).filter(|cost| cost.fits(budget))
        };
        let has_budget = match effort {
            Effort::Slight => false,
            Effort::Once => within(&race.at_the_start(rules), budget.minus_bytes(held)).is_some(),
            Effort::Full => true,
        };
        within(
            race,
            if has_budget {
                budget.minus_bytes(held)
            } else {
                budget.divided_by(RACE_SHARES)
            },
        )
    }

    pub(super) fn take(&mut self, work: Work, fruit: Option<Fruit>) {
        match (&work, fruit) {
            (Work::Learn, Some(Fruit::Oracle(oracle))) => self.estimate = oracle,
            (_, Some(Fruit::Oracle(oracle))) => {
                // Practice meets a new card in each exercise, and must not keep every solution.
                if self.exact.len() == SEAT_SHARES as usize {
                    let (oldest, _) = self.exact.remove(0);
                    self.spent.retain(|done| *done != oldest);
                }
                self.exact.push((work.clone(), oracle));
            }
            // A later race takes its place, and an undo may then want it again.
            (_, Some(Fruit::Race(race))) => return self.race = Some(race),
            (_, None) => {}
        }
        self.spent.push(work);
    }
}
