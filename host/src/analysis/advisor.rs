//! Runs the solver for one game: it supplies oracles for hints, does slow work in the background,
//! and moves for the computer players. It does no work until it is asked for something.

use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use noppa_engine::{Action, GameState, Rules};
use noppa_solver::{Computer, Control, Level, Objective, Oracle, Race};

use super::Solver;
use super::progress::with_notice;
use super::solutions::{OracleRequest, RaceBudget, Solutions, Work, WorkResult};
use crate::support::report;
use crate::support::text::t;

/// A pause too short to feel like waiting. Quick work gets this long to finish, because a good
/// first answer is better than a rough one that changes at once.
const SHORT_WAIT: Duration = Duration::from_millis(250);

/// How the advisor gets a solution or a learnt estimate that is not ready yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaitPolicy {
    /// Compute it on the calling thread.
    Block,
    /// Compute it in the background, and use the rough estimate meanwhile.
    Background,
}

/// Background work that a player is waiting for.
pub struct PendingWork {
    pub name: String,
    /// The share of the work that is done, from 0 to 1.
    pub fraction: f64,
}

struct Background {
    work: Work,
    control: Arc<Control>,
    thread: JoinHandle<Option<WorkResult>>,
}

/// The brief work before the first hint or a computer's first move. It trains the rough estimate,
/// and for an `easy` or `medium` computer it also plays that computer's practice games.
struct WarmUp {
    control: Arc<Control>,
    thread: JoinHandle<Option<Computer>>,
}

pub struct Advisor {
    solutions: Solutions,
    wait_policy: WaitPolicy,
    background: Option<Background>,
    /// The thread that makes an oracle ready for hints.
    hint_thread: Option<JoinHandle<()>>,
    warm_up: Option<WarmUp>,
    /// After a warm-up has panicked, no other is started.
    has_warm_up_failed: bool,
    /// How many times the advice has improved.
    advice_version: usize,
    /// The `easy` and `medium` computers that have played their practice games.
    casual_computers: Vec<Computer>,
}

impl Advisor {
    pub fn new(solver: Solver, rules: &Arc<Rules>, wait_policy: WaitPolicy) -> Self {
        Self {
            solutions: Solutions::new(solver, rules),
            wait_policy,
            background: None,
            hint_thread: None,
            warm_up: None,
            has_warm_up_failed: false,
            advice_version: 0,
            casual_computers: Vec::new(),
        }
    }

    /// Starts any work that the request calls for, and returns the best oracle available now.
    pub fn oracle(&mut self, request: &OracleRequest) -> Oracle {
        self.collect_results();
        while self.background.is_none()
            && let Some((work, is_quick)) = self.solutions.next_work(request)
        {
            self.start(work, is_quick);
        }
        self.solutions.oracle(request.card)
    }

    /// Like [`Advisor::oracle`], and also returns whether the oracle can give chances and reasons
    /// without a wait. If it cannot, it is made ready in the background. With `must_repeat`, the
    /// caller waits instead, so that the same seed always gives the same game.
    pub fn oracle_for_hints(
        &mut self,
        request: &OracleRequest,
        must_repeat: bool,
    ) -> (Oracle, bool) {
        let oracle = self.oracle(request);
        if self.wait_policy == WaitPolicy::Block || must_repeat {
            return (oracle, true);
        }
        let card = request.card;
        let race = request.race.as_ref().map(|(race, _)| race);
        if !oracle.is_ready_for_hints(card, race) && self.hint_thread.is_none() {
            let (unready, race) = (oracle.clone(), race.cloned());
            let prepare = move || unready.prepare_hints(card, race.as_ref());
            self.hint_thread = Some(spawn(SHORT_WAIT / 4, prepare));
        }
        if oracle.is_ready_for_hints(card, race) {
            (oracle, true)
        } else {
            (oracle.hurried(), false)
        }
    }

    /// The budget for winning chances that the player has not asked for.
    pub fn default_race_budget(&self) -> RaceBudget {
        match self.wait_policy {
            WaitPolicy::Block => RaceBudget::Small,
            WaitPolicy::Background => RaceBudget::FullIfGameFits,
        }
    }

    /// A copy of everything solved so far. The copy does not repeat the work that is running.
    pub fn solutions(&mut self) -> Solutions {
        self.oracle(&OracleRequest::points(self.solutions.rules().start()));
        let mut solutions = self.solutions.clone();
        if let Some(running) = &self.background {
            solutions.record(running.work.clone(), None);
        }
        solutions
    }

    /// Whether better expected points are being computed in the background.
    pub fn is_working(&self) -> bool {
        let running = self.background.as_ref();
        running.is_some_and(|job| !matches!(job.work, Work::Race(_)) && !job.thread.is_finished())
    }

    /// A number that changes whenever the advice may have improved.
    pub fn advice_version(&mut self) -> usize {
        self.collect_results();
        self.advice_version
    }

    /// Starts the work that must finish before a computer of this level moves, or with no level,
    /// before a hint is given. It returns the progress of that work while it lasts. Only a game
    /// that `must_repeat` from its seed waits for a solution or a learnt estimate.
    pub fn pending_work(
        &mut self,
        level: Option<Level>,
        state: &GameState,
        must_repeat: bool,
    ) -> Option<PendingWork> {
        let solving = self.pending_solution(level, state).filter(|_| must_repeat);
        solving.or_else(|| self.pending_warm_up(level, state))
    }

    fn pending_warm_up(&mut self, level: Option<Level>, state: &GameState) -> Option<PendingWork> {
        self.collect_results();
        let is_casual = level.is_some_and(|level| !level.wants_solution());
        let is_ready = if is_casual {
            self.casual_computers
                .iter()
                .any(|player| Some(player.level()) == level)
        } else {
            let oracle = self.solutions.oracle(state.progress());
            let needs_estimate =
                level == Some(Level::Champion) || !oracle.is_exact(state.progress());
            !needs_estimate || oracle.is_prepared()
        };
        if is_ready || self.has_warm_up_failed {
            return None;
        }
        if self.warm_up.is_none() {
            let oracle = self.solutions.estimate.clone();
            let control = Arc::new(Control::new());
            let thread_control = Arc::clone(&control);
            let thread = spawn(SHORT_WAIT, move || {
                oracle.prepare();
                let level = level.filter(|_| is_casual)?;
                Computer::prepare(level, Arc::new(oracle), &thread_control).ok()
            });
            self.warm_up = Some(WarmUp { control, thread });
            return self.pending_warm_up(level, state);
        }
        self.warm_up.as_ref().map(|running| PendingWork {
            name: Work::Learn.name(),
            fraction: running.control.fraction(),
        })
    }

    fn pending_solution(&mut self, level: Option<Level>, state: &GameState) -> Option<PendingWork> {
        let request = self.start_turn_work(level, state)?;
        let is_met = |request: &OracleRequest| self.solutions.next_work(request).is_none();
        let is_champion = level == Some(Level::Champion);
        if is_met(&request)
            && (!is_champion || is_met(&OracleRequest::points(state.rules().start())))
        {
            return None;
        }
        self.background.as_ref().map(|running| PendingWork {
            name: running.work.name(),
            fraction: running.control.fraction(),
        })
    }

    /// Starts the work that the current turn calls for, and returns the request for it. An `easy`
    /// or `medium` computer needs no such work.
    fn start_turn_work(
        &mut self,
        level: Option<Level>,
        state: &GameState,
    ) -> Option<OracleRequest> {
        if !level.is_none_or(Level::wants_solution) {
            return None;
        }
        let mut race = None;
        if level.map(Level::objective) == Some(Objective::Chance) {
            // A champion uses the estimate's variances almost to the end, even in a resumed game.
            self.oracle(&OracleRequest::points(state.rules().start()));
            race = Race::of(state, None);
        }
        let request =
            OracleRequest::new(state.progress(), race.as_ref(), RaceBudget::FullIfGameFits);
        self.oracle(&request);
        Some(request)
    }

    /// Chooses the move of a computer of this level for the current player.
    pub fn choose(&mut self, level: Level, state: &GameState, seed: u64) -> Option<Action> {
        if let Some(request) = self.start_turn_work(Some(level), state) {
            let oracle = Arc::new(self.solutions.repeatable_oracle(&request));
            return Computer::new(level, oracle).choose(state, seed);
        }
        if let Some(computer) = self
            .casual_computers
            .iter()
            .find(|known| known.level() == level)
        {
            return computer.choose(state, seed);
        }
        let computer = Computer::new(level, Arc::new(self.solutions.estimate.clone()));
        let action = computer.choose(state, seed);
        self.casual_computers.push(computer);
        action
    }

    fn start(&mut self, work: Work, is_quick: bool) {
        let control = Arc::new(Control::new());
        let solver = self.solutions.solver.clone();
        let estimate = self.solutions.estimate.clone();
        if self.wait_policy == WaitPolicy::Block {
            let result = with_notice(work.name(), || work.run(&solver, &estimate, &control));
            return self.solutions.record(work, result);
        }
        let (task, thread_control) = (work.clone(), Arc::clone(&control));
        let wait = if is_quick { SHORT_WAIT } else { Duration::ZERO };
        let thread = spawn(wait, move || {
            // The rough estimate comes first, since it would take twice as long beside slow work.
            if !is_quick {
                estimate.prepare();
            }
            task.run(&solver, &estimate, &thread_control)
        });
        self.background = Some(Background {
            work,
            control,
            thread,
        });
        self.collect_results();
    }

    /// Takes in the results of the threads that have finished.
    fn collect_results(&mut self) {
        if let Some(ended) = self.background.take_if(|work| work.thread.is_finished()) {
            let result = join_or_warn(ended.thread).flatten();
            self.solutions.record(ended.work, result);
            self.advice_version += 1;
        }
        if let Some(ended) = self.warm_up.take_if(|work| work.thread.is_finished()) {
            let result = join_or_warn(ended.thread);
            self.has_warm_up_failed |= result.is_none();
            self.casual_computers.extend(result.flatten());
        }
        if let Some(ended) = self.hint_thread.take_if(|thread| thread.is_finished()) {
            self.advice_version += usize::from(join_or_warn(ended).is_some());
        }
    }
}

/// Starts a thread, and gives it up to `wait` to finish before returning.
fn spawn<T: Send + 'static>(
    wait: Duration,
    work: impl FnOnce() -> T + Send + 'static,
) -> JoinHandle<T> {
    let (running, ended) = mpsc::channel::<()>();
    let thread = thread::spawn(move || {
        let _until_the_end = running;
        work()
    });
    if ended.recv_timeout(wait) == Err(mpsc::RecvTimeoutError::Disconnected) {
        while !thread.is_finished() {
            thread::yield_now();
        }
    }
    thread
}

/// The result of a thread, or `None` with a warning if it has panicked.
fn join_or_warn<T>(thread: JoinHandle<T>) -> Option<T> {
    let result = thread.join();
    result.map_err(|_| report::warn(t!("solver-failed"))).ok()
}

impl Drop for Advisor {
    fn drop(&mut self) {
        if let Some(work) = &self.background {
            work.control.cancel();
        }
        if let Some(work) = &self.warm_up {
            work.control.cancel();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_in_the_background_is_reported() {
        report::hold_warnings();
        let thread = spawn(SHORT_WAIT, || -> u8 { panic!("no {}", "luck") });
        assert_eq!(join_or_warn(thread), None);
        let warnings = report::take_warnings();
        assert!(warnings.concat().contains("The solver has failed"));
    }
}
