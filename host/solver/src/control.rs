//! Running long computations on several threads, watching their progress and cancelling them.

use std::{
    num::NonZeroUsize,
    panic::resume_unwind,
    sync::{
        Mutex, OnceLock, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread,
};

use fearless_simd::Level;

static MAX_THREADS: OnceLock<NonZeroUsize> = OnceLock::new();

/// The work was stopped by [`Control::cancel`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was cancelled")]
pub struct Cancelled;

/// Sets the threads and instructions of a long computation. Another thread can watch its progress
/// and cancel it through a shared reference.
#[derive(Debug)]
pub struct Control {
    threads: NonZeroUsize,
    pub(crate) vectors: Level,
    cancelled: AtomicBool,
    done: AtomicU64,
    total: AtomicU64,
}

impl Default for Control {
    fn default() -> Self {
        Self::new()
    }
}

impl Control {
    /// Uses every core, and the widest vectors that the processor has and
    /// [`Vectors`](crate::Vectors) allows.
    pub fn new() -> Self {
        let cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self::with_threads(MAX_THREADS.get().copied().unwrap_or_else(cores))
    }

    /// Makes all later work in this process use `threads` threads instead of every core. That
    /// includes work that an oracle starts by itself. Only the first call has any effect.
    ///
    /// ```
    /// # use std::num::NonZeroUsize;
    /// # use noppa_solver::Control;
    /// Control::limit_process(NonZeroUsize::MIN);
    /// assert_eq!(Control::new().threads(), NonZeroUsize::MIN);
    /// ```
    pub fn limit_process(threads: NonZeroUsize) {
        let _ = MAX_THREADS.set(threads);
    }

    /// Uses at most this many threads, counting the calling thread.
    pub fn with_threads(threads: NonZeroUsize) -> Self {
        Self {
            threads,
            vectors: crate::vectors::level(),
            cancelled: AtomicBool::new(false),
            done: AtomicU64::new(0),
            total: AtomicU64::new(1),
        }
    }

    pub fn threads(&self) -> NonZeroUsize {
        self.threads
    }

    /// Uses only the instructions that every processor of this architecture has.
    #[must_use]
    pub fn portable(self) -> Self {
        self.with_instruction_set(Level::baseline())
    }

    /// Uses exactly this instruction set, so that a test can compare the results of all of them.
    #[must_use]
    pub fn with_instruction_set(self, vectors: Level) -> Self {
        Self { vectors, ..self }
    }

    /// Asks the running work to stop. Any later work under this control stops immediately.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// How much of the latest work is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        (self.done.load(Relaxed) as f64 / self.total.load(Relaxed) as f64).min(1.0)
    }

    /// Reports progress. Both numbers are set each time, because the caller may run other work
    /// under this control between its own steps.
    pub fn set_progress(&self, done: usize, total: usize) {
        self.total.store(total.max(1) as u64, Relaxed);
        self.done.store(done as u64, Relaxed);
    }

    /// Returns an error if the work has been cancelled.
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.cancelled.load(Relaxed) {
            return Err(Cancelled);
        }
        Ok(())
    }

    pub(crate) fn begin(&self, steps: u64) {
        self.done.store(0, Relaxed);
        self.total.store(steps.max(1), Relaxed);
    }

    pub(crate) fn advance(&self, steps: u64) {
        self.done.fetch_add(steps, Relaxed);
    }

    /// Runs the tasks on several threads, in any order. Each thread gets its own value from
    /// `state`, and those values are returned.
    pub(crate) fn run_tasks<Task, T: Send>(
        &self,
        tasks: impl Iterator<Item = Task> + Send,
        state: impl Fn() -> T + Sync,
        run: impl Fn(&mut T, Task) -> Result<(), Cancelled> + Sync,
    ) -> Result<Vec<T>, Cancelled> {
        let threads = tasks.size_hint().0.min(self.threads.get());
        let tasks = Mutex::new(tasks);
        let work = || {
            let mut state = state();
            loop {
                self.check()?;
                let Some(task) = tasks.lock().unwrap_or_else(PoisonError::into_inner).next() else {
                    return Ok(state);
                };
                run(&mut state, task)?;
            }
        };
        thread::scope(|scope| {
            // When the system refuses a thread, the others do its share.
            let helpers: Vec<_> = (1..threads)
                .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
                .collect();
            let own = work();
            helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|panic| resume_unwind(panic)))
                .chain([own])
                .collect()
        })
    }
}
