//! The solver's part in one game: the best oracle at hand for each card, and the computer
//! players who go by it. It does no work until it is asked for something.

use std::{
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use noppa_engine::{Action, Game, Progress, Rules};
use noppa_solver::{Budget, Computer, Control, Cost, Level, Oracle};

use super::{QUICK_SECONDS, Solver, progress::with_notice};
use crate::text::t;

/// A game too large to solve whole is solved for each seat once the rest of it fits this
/// fraction of the budget. There may be a dozen seats.
const SEAT_SHARE: u32 = 16;

/// A pause that nobody takes for waiting. Quick work gets it, since a good first answer is
/// better than a rough one that changes at once.
const BLINK: Duration = Duration::from_millis(250);

/// What to do while a solution or a learnt estimate is not ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    /// Wait for it.
    Wait,
    /// Make it in the background, and go by the rough estimate meanwhile.
    Estimate,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Work {
    /// From this card.
    Solve(Progress),
    Learn,
}

impl Work {
    fn name(self) -> String {
        match self {
            Self::Solve(_) => t!("progress-solving"),
            Self::Learn => t!("progress-learning"),
        }
    }
}

/// Work in the background that someone is waiting for.
pub struct Awaited {
    pub name: String,
    /// How much of it is done, from 0 to 1.
    pub fraction: f64,
}

struct Background {
    work: Work,
    control: Arc<Control>,
    thread: JoinHandle<Option<Oracle>>,
}

/// Advises on one game.
pub struct Advisor {
    solver: Solver,
    patience: Patience,
    rules: Arc<Rules>,
    estimate: Arc<Oracle>,
    has_learnt: bool,
    exact: Vec<Arc<Oracle>>,
    background: Option<Background>,
    /// The system had not the memory for a solve, so there is no use in trying again.
    gave_up: bool,
    players: Vec<(Arc<Oracle>, Computer)>,
}

impl Advisor {
    /// An advisor for a game under these rules.
    pub fn new(solver: Solver, rules: &Arc<Rules>, patience: Patience) -> Self {
        Self {
            solver,
            patience,
            rules: Arc::clone(rules),
            estimate: Arc::new(Oracle::estimate(rules)),
            has_learnt: false,
            exact: Vec::new(),
            background: None,
            gave_up: false,
            players: Vec::new(),
        }
    }

    /// The best oracle that there is for a card.
    pub fn oracle(&mut self, progress: Progress) -> Arc<Oracle> {
        self.collect();
        while self.solved(progress).is_none()
            && self.background.is_none()
            && let Some((work, is_quick)) = self.next_work(progress)
        {
            self.begin(work, is_quick);
        }
        Arc::clone(self.solved(progress).unwrap_or(&self.estimate))
    }

    /// Whether a better oracle is being made in the background.
    pub fn is_working(&self) -> bool {
        self.background
            .as_ref()
            .is_some_and(|work| !work.thread.is_finished())
    }

    /// Whether work in the background has ended since the last advice.
    pub fn has_news(&self) -> bool {
        self.background.is_some() && !self.is_working()
    }

    /// Begins the work that a computer of this level, or else a hint, would go by on a card, and
    /// tells of it while it lasts.
    pub fn awaited(&mut self, level: Option<Level>, progress: Progress) -> Option<Awaited> {
        self.oracle_for(level, progress)?;
        self.background.as_ref().map(|running| Awaited {
            name: running.work.name(),
            fraction: running.control.fraction(),
        })
    }

    fn oracle_for(&mut self, level: Option<Level>, progress: Progress) -> Option<Arc<Oracle>> {
        // It goes by the estimate's variances nearly to the end, so a resumed game needs them too.
        if level == Some(Level::Champion) {
            self.oracle(self.rules.start());
        }
        level
            .is_none_or(Level::wants_solution)
            .then(|| self.oracle(progress))
    }

    /// The move of a computer in the seat whose turn it is.
    pub fn choose(&mut self, level: Level, game: &Game, seed: u64) -> Option<Action> {
        let oracle = self.oracle_for(Some(level), game.progress());
        let is_ready = |(used, player): &(Arc<Oracle>, Computer)| {
            player.level() == level
                && oracle
                    .as_ref()
                    .is_none_or(|oracle| Arc::ptr_eq(used, oracle))
        };
        let index = self.players.iter().position(is_ready).unwrap_or_else(|| {
            let oracle = oracle.unwrap_or_else(|| Arc::clone(&self.estimate));
            self.players
                .push((Arc::clone(&oracle), Computer::new(level, oracle)));
            self.players.len() - 1
        });
        self.players[index].1.choose(game, seed)
    }

    fn solved(&self, progress: Progress) -> Option<&Arc<Oracle>> {
        self.exact
            .iter()
            .chain([&self.estimate])
            .find(|oracle| oracle.is_exact(progress))
    }

    /// What would do most for a card that is not solved, and whether it is over in a moment.
    fn next_work(&self, progress: Progress) -> Option<(Work, bool)> {
        let Budget { memory, time } = self.solver.budget;
        let seat_budget = Budget {
            memory: memory / u64::from(SEAT_SHARE),
            time: time / SEAT_SHARE,
        };
        let solve = |from, budget| {
            let cost = Cost::of(&self.rules, from);
            (cost.fits(budget) && !self.gave_up)
                .then_some((Work::Solve(from), cost.seconds <= QUICK_SECONDS))
        };
        let learn =
            || (!self.has_learnt).then(|| (Work::Learn, self.solver.has_learnt(&self.rules)));
        solve(self.rules.start(), self.solver.budget)
            .or_else(learn)
            .or_else(|| solve(progress, seat_budget))
    }

    fn begin(&mut self, work: Work, is_quick: bool) {
        let control = Arc::new(Control::new());
        let (solver, known, watched) = (
            self.solver.clone(),
            Arc::clone(&self.estimate),
            Arc::clone(&control),
        );
        let is_needed_meanwhile = !is_quick && self.patience == Patience::Estimate;
        let run = move || {
            // It would take twice as long beside the long work.
            if is_needed_meanwhile {
                known.prepare();
            }
            match work {
                Work::Solve(from) => {
                    Some(known.with_solution(solver.solve(known.rules(), from, &watched).ok()?))
                }
                Work::Learn => {
                    Some(known.with_estimate(solver.learn(known.rules(), &watched).ok()?))
                }
            }
        };
        if self.patience == Patience::Wait {
            return self.take(work, with_notice(work.name(), run));
        }
        let (running, ended) = mpsc::channel::<()>();
        let thread = thread::spawn(move || {
            let _until_the_end = running;
            run()
        });
        if is_quick && ended.recv_timeout(BLINK) == Err(RecvTimeoutError::Disconnected) {
            return self.take(work, thread.join().ok().flatten());
        }
        self.background = Some(Background {
            work,
            control,
            thread,
        });
    }

    fn collect(&mut self) {
        if let Some(ended) = self.background.take_if(|work| work.thread.is_finished()) {
            self.take(ended.work, ended.thread.join().ok().flatten());
        }
    }

    fn take(&mut self, work: Work, oracle: Option<Oracle>) {
        match (work, oracle.map(Arc::new)) {
            (Work::Solve(from), Some(oracle)) if oracle.is_exact(from) => self.exact.push(oracle),
            (Work::Solve(_), _) => self.gave_up = true,
            (Work::Learn, oracle) => {
                self.has_learnt = true;
                self.estimate = oracle.unwrap_or_else(|| Arc::clone(&self.estimate));
            }
        }
    }
}

impl Drop for Advisor {
    fn drop(&mut self) {
        if let Some(work) = &self.background {
            work.control.cancel();
        }
    }
}
