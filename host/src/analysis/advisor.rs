//! The solver's part in one game: the best oracle at hand, work in the background, and the computer
//! players. It does no work until it is asked for something.

use std::{
    sync::{Arc, mpsc},
    thread,
    thread::JoinHandle,
    time::Duration,
};

use noppa_engine::{Action, GameState, Rules};
use noppa_solver::{Computer, Control, Level, Objective, Oracle, Race};

use super::{
    Solver,
    progress::with_notice,
    solutions::{Effort, Fruit, Need, Solutions, Work},
};
use crate::support::{report, text::t};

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

/// Work in the background that someone is waiting for.
pub struct Awaited {
    pub name: String,
    /// How much of it is done, from 0 to 1.
    pub fraction: f64,
}

struct Background {
    work: Work,
    control: Arc<Control>,
    thread: JoinHandle<Option<Fruit>>,
}

/// The brief work that comes before a first hint or a computer's first move: the rough estimate,
/// and the practice games of `easy` or `medium`, which give a computer.
struct WarmUp {
    control: Arc<Control>,
    thread: JoinHandle<Option<Computer>>,
}

/// Advises on one game.
pub struct Advisor {
    solutions: Solutions,
    patience: Patience,
    background: Option<Background>,
    /// Makes an oracle ready for hints.
    preparing: Option<JoinHandle<()>>,
    warm_up: Option<WarmUp>,
    /// A warm-up has panicked, so no other is begun.
    has_warm_up_failed: bool,
    /// How often the advice has improved.
    edition: usize,
    /// Those that need practice games before they can play.
    casual: Vec<Computer>,
}

impl Advisor {
    /// An advisor for a game under these rules.
    pub fn new(solver: Solver, rules: &Arc<Rules>, patience: Patience) -> Self {
        Self {
            solutions: Solutions::new(solver, rules),
            patience,
            background: None,
            preparing: None,
            warm_up: None,
            has_warm_up_failed: false,
            edition: 0,
            casual: Vec::new(),
        }
    }

    /// The best oracle that there is for a need.
    pub fn oracle(&mut self, need: &Need) -> Oracle {
        self.collect();
        while self.background.is_none()
            && let Some((work, is_quick)) = self.solutions.next_work(need)
        {
            self.begin(work, is_quick);
        }
        self.solutions.oracle(need.card)
    }

    /// The same, and whether it can give chances and reasons without a wait. If not, it is
    /// made ready meanwhile. A game that must repeat exactly waits.
    pub fn coach(&mut self, need: &Need, must_repeat: bool) -> (Oracle, bool) {
        let oracle = self.oracle(need);
        if self.patience == Patience::Wait || must_repeat {
            return (oracle, true);
        }
        let (card, race) = (need.card, need.race.as_ref().map(|(race, _)| race));
        if !oracle.is_ready_for_hints(card, race) && self.preparing.is_none() {
            let (unready, race) = (oracle.clone(), race.cloned());
            let prepare = move || unready.prepare_hints(card, race.as_ref());
            self.preparing = Some(spawn(BLINK / 4, prepare));
        }
        match oracle.is_ready_for_hints(card, race) {
            true => (oracle, true),
            false => (oracle.hurried(), false),
        }
    }

    /// As much as a race may take that nobody has asked for.
    pub fn unasked_effort(&self) -> Effort {
        match self.patience {
            Patience::Wait => Effort::Slight,
            Patience::Estimate => Effort::Once,
        }
    }

    /// All that is known by now. It leaves the work in the background to this advisor.
    pub fn solutions(&mut self) -> Solutions {
        self.oracle(&Need::points(self.solutions.rules().start()));
        let mut solutions = self.solutions.clone();
        if let Some(running) = &self.background {
            solutions.take(running.work.clone(), None);
        }
        solutions
    }

    /// Whether better points are being worked out in the background.
    pub fn is_working(&self) -> bool {
        let running = self.background.as_ref();
        running.is_some_and(|it| !matches!(it.work, Work::Race(_)) && !it.thread.is_finished())
    }

    /// A number that changes whenever advice may be better than it was.
    pub fn edition(&mut self) -> usize {
        self.collect();
        self.edition
    }

    /// Begins the work that must end before a computer of this level moves, or else before a hint
    /// is given, and tells of it while it lasts. Only a game that must repeat exactly waits for a
    /// solution or a learnt estimate.
    pub fn awaited(
        &mut self,
        level: Option<Level>,
        state: &GameState,
        must_repeat: bool,
    ) -> Option<Awaited> {
        let solving = self.awaited_solution(level, state).filter(|_| must_repeat);
        solving.or_else(|| self.awaited_warm_up(level, state))
    }

    fn awaited_warm_up(&mut self, level: Option<Level>, state: &GameState) -> Option<Awaited> {
        self.collect();
        let is_casual = level.is_some_and(|level| !level.wants_solution());
        let is_ready = if is_casual {
            self.casual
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
            let (oracle, control) = (self.solutions.estimate.clone(), Arc::new(Control::new()));
            let watched = Arc::clone(&control);
            let thread = spawn(BLINK, move || {
                oracle.prepare();
                let level = level.filter(|_| is_casual)?;
                Computer::prepare(level, Arc::new(oracle), &watched).ok()
            });
            self.warm_up = Some(WarmUp { control, thread });
            return self.awaited_warm_up(level, state);
        }
        self.warm_up.as_ref().map(|running| Awaited {
            name: Work::Learn.name(),
            fraction: running.control.fraction(),
        })
    }

    fn awaited_solution(&mut self, level: Option<Level>, state: &GameState) -> Option<Awaited> {
        let need = self.need_of(level, state)?;
        let is_met = |need: &Need| self.solutions.next_work(need).is_none();
        let is_champion = level == Some(Level::Champion);
        if is_met(&need) && (!is_champion || is_met(&Need::points(state.rules().start()))) {
            return None;
        }
        self.background.as_ref().map(|running| Awaited {
            name: running.work.name(),
            fraction: running.control.fraction(),
        })
    }

    /// Begins the work for it too.
    fn need_of(&mut self, level: Option<Level>, state: &GameState) -> Option<Need> {
        level.is_none_or(Level::wants_solution).then_some(())?;
        let mut race = None;
        if level.map(Level::objective) == Some(Objective::Chance) {
            // It goes by the estimate's variances nearly to the end, so a resumed game needs them too.
            self.oracle(&Need::points(state.rules().start()));
            race = Race::of(state, None);
        }
        let need = Need::new(state.progress(), race.as_ref(), Effort::Once);
        self.oracle(&need);
        Some(need)
    }

    /// The move of a computer in the seat whose turn it is.
    pub fn choose(&mut self, level: Level, state: &GameState, seed: u64) -> Option<Action> {
        if let Some(need) = self.need_of(Some(level), state) {
            return Computer::new(level, Arc::new(self.solutions.own_oracle(&need)))
                .choose(state, seed);
        }
        let known = self
            .casual
            .iter()
            .position(|player| player.level() == level);
        let index = known.unwrap_or_else(|| {
            let oracle = Arc::new(self.solutions.estimate.clone());
            self.casual.push(Computer::new(level, oracle));
            self.casual.len() - 1
        });
        self.casual[index].choose(state, seed)
    }

    fn begin(&mut self, work: Work, is_quick: bool) {
        let control = Arc::new(Control::new());
        let (solver, known) = (
            self.solutions.solver.clone(),
            self.solutions.estimate.clone(),
        );
        if self.patience == Patience::Wait {
            let fruit = with_notice(work.name(), || work.run(&solver, &known, &control));
            return self.solutions.take(work, fruit);
        }
        let (task, watched) = (work.clone(), Arc::clone(&control));
        let thread = spawn(if is_quick { BLINK } else { Duration::ZERO }, move || {
            // It would take twice as long beside the long work.
            if !is_quick {
                known.prepare();
            }
            task.run(&solver, &known, &watched)
        });
        self.background = Some(Background {
            work,
            control,
            thread,
        });
        self.collect();
    }

    fn collect(&mut self) {
        if let Some(ended) = self.background.take_if(|work| work.thread.is_finished()) {
            self.solutions
                .take(ended.work, joined(ended.thread).flatten());
            self.edition += 1;
        }
        if let Some(ended) = self.warm_up.take_if(|work| work.thread.is_finished()) {
            let result = joined(ended.thread);
            self.has_warm_up_failed |= result.is_none();
            self.casual.extend(result.flatten());
        }
        if let Some(ended) = self.preparing.take_if(|thread| thread.is_finished()) {
            self.edition += usize::from(joined(ended).is_some());
        }
    }
}

/// Starts a thread, and waits for its end for so long at most.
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

/// The result of a thread, unless it has panicked. The panic has been reported by then.
fn joined<T>(thread: JoinHandle<T>) -> Option<T> {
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
        assert_eq!(
            joined(spawn(BLINK, || -> u8 { panic!("no {}", "luck") })),
            None
        );
        assert!(
            report::take_warnings()
                .iter()
                .any(|warning| warning.contains("The solver has failed"))
        );
    }
}
