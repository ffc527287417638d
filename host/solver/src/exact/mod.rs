//! The expected points of every card that can follow from one, under best play.

mod layout;
mod near;
mod stream;
mod sweep;

use std::{fmt, sync::Arc};

use noppa_engine::{Progress, Rules};

pub(crate) use self::layout::Cursor;
use self::layout::Layout;
pub use self::stream::ReadError;
use crate::{Budget, Cancelled, Control, Cost, payouts::Payouts};

/// Why there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum SolveError {
    /// It would cost this much, which is past the budget. No work was done.
    #[error("the solve is past the budget")]
    OverBudget(Cost),
    /// The budget allows this cost, but the system has not the memory.
    #[error("there is not enough memory for the solve")]
    OutOfMemory(Cost),
    /// [`Control::cancel`] was called.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// The exact expected points of a card, and of every card that can follow from it.
pub struct Solution {
    pub(crate) payouts: Arc<Payouts>,
    layout: Layout,
    values: Vec<f32>,
}

impl Solution {
    /// Solves the rest of a game from a card, or refuses at once if that is past the
    /// budget.
    pub fn solve(
        rules: &Arc<Rules>,
        from: Progress,
        budget: Budget,
        control: &Control,
    ) -> Result<Self, SolveError> {
        Self::solve_with(Arc::new(Payouts::new(rules)), from, budget, control)
    }

    pub(crate) fn solve_with(
        payouts: Arc<Payouts>,
        from: Progress,
        budget: Budget,
        control: &Control,
    ) -> Result<Self, SolveError> {
        let cost = Cost::of(&payouts.rules, from);
        if !cost.fits(budget) {
            return Err(SolveError::OverBudget(cost));
        }
        let mut solution =
            Self::unfilled(payouts, from, cost).ok_or(SolveError::OutOfMemory(cost))?;
        sweep::fill(
            &solution.payouts,
            &solution.layout,
            &mut solution.values,
            control,
        )?;
        Ok(solution)
    }

    /// `None` if the system has not the memory.
    fn unfilled(payouts: Arc<Payouts>, from: Progress, cost: Cost) -> Option<Self> {
        // Zeroed memory cannot be asked for without risking an abort, so the system is asked
        // first. Its pages are then touched by the threads that fill them.
        let mut probe = Vec::<u8>::new();
        probe.try_reserve_exact(cost.bytes as usize).ok()?;
        drop(std::hint::black_box(probe));
        let layout = Layout::new(&payouts.rules, from);
        Some(Self {
            values: vec![0.0; layout.len],
            payouts,
            layout,
        })
    }

    /// The rules that were solved.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.payouts.rules
    }

    /// How many values it holds. Cards with the same future share one.
    pub fn states(&self) -> usize {
        self.values.len()
    }

    /// Whether the solution knows this card. It then knows all that can follow from it.
    pub fn covers(&self, progress: Progress) -> bool {
        self.value(progress).is_some()
    }

    /// The points still to come on a card between turns, if the solution covers it.
    pub fn value(&self, progress: Progress) -> Option<f64> {
        self.read(&mut Cursor::default(), progress)
    }

    #[inline]
    pub(crate) fn read(&self, cursor: &mut Cursor, progress: Progress) -> Option<f64> {
        Some(self.values[self.layout.index(cursor, progress)?].into())
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("from", &self.layout.from)
            .field("states", &self.states())
            .finish_non_exhaustive()
    }
}
