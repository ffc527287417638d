//! Watching, stopping and spreading long work.

use std::{
    num::NonZeroUsize,
    panic::resume_unwind,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

use fearless_simd::Level;

/// The work was stopped by [`Control::cancel`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was cancelled")]
pub struct Cancelled;

/// How long work is run. Another thread may watch and stop it through a shared reference.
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
    /// Every core, and the widest vectors that the processor has.
    pub fn new() -> Self {
        Self::with_threads(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
    }

    /// At most this many threads, the caller's among them.
    pub fn with_threads(threads: NonZeroUsize) -> Self {
        Self {
            threads,
            vectors: Level::new(),
            cancelled: AtomicBool::new(false),
            done: AtomicU64::new(0),
            total: AtomicU64::new(1),
        }
    }

    /// Only the instructions that every processor of this architecture has.
    #[must_use]
    pub fn portable(mut self) -> Self {
        self.vectors = Level::baseline();
        self
    }

    /// Stops the work soon, and any later work under this control at once.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// How much of the latest work is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        (self.done.load(Relaxed) as f64 / self.total.load(Relaxed) as f64).min(1.0)
    }

    pub(crate) fn check(&self) -> Result<(), Cancelled> {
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

    /// Runs the tasks `0..tasks` in any order. Each thread has a state of its own, and
    /// those are returned.
    pub(crate) fn share<T: Send>(
        &self,
        tasks: u64,
        state: impl Fn() -> T + Sync,
        run: impl Fn(&mut T, u64) -> Result<(), Cancelled> + Sync,
    ) -> Result<Vec<T>, Cancelled> {
        let next = AtomicU64::new(0);
        let work = || {
            let mut state = state();
            loop {
                self.check()?;
                let task = next.fetch_add(1, Relaxed);
                if task >= tasks {
                    return Ok(state);
                }
                run(&mut state, task)?;
            }
        };
        thread::scope(|scope| {
            // When the system refuses a thread, the others do its share.
            let helpers: Vec<_> = (1..tasks.min(self.threads.get() as u64))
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
