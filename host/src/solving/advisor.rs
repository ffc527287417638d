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

use super::{QUICK_SECONDS, Solver};

/// A game too large to solve whole is solved for each seat once the rest of it fits this
/// fraction of the budget. There may be a dozen seats.
const SEAT_SHARE: u32 = 16;

/// A pause that nobody takes for waiting. A quick solve gets it, since an exact first
/// answer is better than an estimate that changes at once.
const BLINK: Duration = Duration::from_millis(250);

/// What to do while an exact solution is not ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    /// Wait for it, so that the game repeats exactly.
    Wait,
    /// Solve in the background, and go by the estimate meanwhile.
    Estimate,
}

struct Background {
    control: Arc<Control>,
    thread: JoinHandle<Option<Oracle>>,
}

/// Advises on one game.
pub struct Advisor {
    solver: Solver,
    patience: Patience,
    rules: Arc<Rules>,
    estimate: Arc<Oracle>,
    exact: Vec<Arc<Oracle>>,
    background: Option<Background>,
    /// The system had not the memory, so there is no use in trying again.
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
            exact: Vec::new(),
            background: None,
            gave_up: false,
            players: Vec::new(),
        }
    }

    /// The best oracle that there is for a card.
    pub fn oracle(&mut self, progress: Progress) -> Arc<Oracle> {
        self.collect();
        if self.solved(progress).is_none() && self.background.is_none() && !self.gave_up {
            self.begin(progress);
        }
        Arc::clone(self.solved(progress).unwrap_or(&self.estimate))
    }

    /// Whether a solution is being made in the background.
    pub fn is_working(&self) -> bool {
        self.background
            .as_ref()
            .is_some_and(|work| !work.thread.is_finished())
    }

    /// Whether work in the background has ended since the last advice.
    pub fn has_news(&self) -> bool {
        self.background.is_some() && !self.is_working()
    }

    /// The move of a computer in the seat whose turn it is.
    pub fn choose(&mut self, level: Level, game: &Game, seed: u64) -> Option<Action> {
        let progress = game.progress();
        let oracle = if level.wants_solution() {
            self.oracle(progress)
        } else {
            Arc::clone(&self.estimate)
        };
        let known = self
            .players
            .iter()
            .position(|(used, player)| Arc::ptr_eq(used, &oracle) && player.level() == level);
        let index = known.unwrap_or_else(|| {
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

    fn begin(&mut self, progress: Progress) {
        let Budget { memory, time } = self.solver.budget;
        let seat_budget = Budget {
            memory: memory / u64::from(SEAT_SHARE),
            time: time / SEAT_SHARE,
        };
        let choices = [
            (self.rules.start(), self.solver.budget),
            (progress, seat_budget),
        ];
        let mut costs = choices
            .into_iter()
            .map(|(from, budget)| (from, Cost::of(&self.rules, from), budget));
        let Some((from, cost, _)) = costs.find(|(_, cost, budget)| cost.fits(*budget)) else {
            return;
        };

        let control = Arc::new(Control::new());
        if self.patience == Patience::Wait {
            let solution = self.solver.solve_watched(&self.rules, from, &control);
            return self.take(solution.ok().map(Oracle::exact));
        }
        let (solver, rules, watched) = (
            self.solver.clone(),
            Arc::clone(&self.rules),
            Arc::clone(&control),
        );
        let (running, ended) = mpsc::channel::<()>();
        let thread = thread::spawn(move || {
            let _until_the_end = running;
            solver.solve(&rules, from, &watched).ok().map(Oracle::exact)
        });
        if cost.seconds <= QUICK_SECONDS
            && ended.recv_timeout(BLINK) == Err(RecvTimeoutError::Disconnected)
        {
            return self.take(thread.join().ok().flatten());
        }
        self.background = Some(Background { control, thread });
    }

    fn collect(&mut self) {
        if let Some(work) = self.background.take_if(|work| work.thread.is_finished()) {
            self.take(work.thread.join().ok().flatten());
        }
    }

    fn take(&mut self, oracle: Option<Oracle>) {
        self.gave_up = oracle.is_none();
        self.exact.extend(oracle.map(Arc::new));
    }
}

impl Drop for Advisor {
    fn drop(&mut self) {
        if let Some(work) = &self.background {
            work.control.cancel();
        }
    }
}
