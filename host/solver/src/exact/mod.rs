//! The exact solver, which finds the expected points of every card under best play.

mod layout;
mod near;
mod sweep;

use std::{
    fmt,
    io::{self, Read, Write},
    sync::Arc,
};

use noppa_engine::{Fingerprint, Progress, Rules};

use self::layout::Layout;
pub(crate) use self::{
    layout::Cursor,
    near::{CombinedParts, digits},
};
use crate::{
    Budget, Cancelled, Control, Cost, ReadError,
    payouts::Payouts,
    stream::{Header, read_numbers},
};

/// The version of stored solutions. Raise it when the layout or the arithmetic changes.
const VERSION: u32 = 3;

/// The reason why a solve gave no solution.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum SolveError {
    /// The predicted cost is over the budget, so no work was done.
    #[error("the solve is past the budget")]
    OverBudget(Cost),
    /// The cost is within the budget, but the system does not have enough memory.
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
    /// Solves the rest of a game from a card. Fails immediately if the predicted cost is over the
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
        let mut solution = Self::unfilled(payouts, from, cost, control)?;
        sweep::fill(
            &solution.payouts,
            &solution.layout,
            &mut solution.values,
            control,
        )?;
        Ok(solution)
    }

    fn unfilled(
        payouts: Arc<Payouts>,
        from: Progress,
        cost: Cost,
        control: &Control,
    ) -> Result<Self, SolveError> {
        if !cost.can_be_allocated() {
            return Err(SolveError::OutOfMemory(cost));
        }
        let layout = Layout::new(&payouts.rules, from, control)?;
        Ok(Self {
            values: vec![0.0; layout.len],
            payouts,
            layout,
        })
    }

    /// The cache key of the solution for these rules and this starting card. Any change to a score
    /// table changes the key.
    pub fn key(rules: &Rules, from: Progress) -> Fingerprint {
        Fingerprint::of(&[&rules.fingerprint().0[..], &from.to_bytes()].concat())
    }

    fn header(rules: &Rules, from: Progress) -> Header {
        Header {
            magic: *b"NOPPASOL",
            version: VERSION,
            key: Self::key(rules, from),
        }
    }

    pub fn write_to(&self, stream: impl Write) -> io::Result<()> {
        Self::header(self.rules(), self.layout.from).write(&self.values, stream)
    }

    /// Reads what [`Solution::write_to`] wrote for the same rules and card.
    pub fn read_from(
        rules: &Arc<Rules>,
        from: Progress,
        mut stream: impl Read,
    ) -> Result<Self, ReadError> {
        Self::header(rules, from).check(&mut stream)?;
        let payouts = Arc::new(Payouts::new(rules));
        let cost = Cost::of(rules, from);
        let unfilled = Self::unfilled(payouts, from, cost, &Control::new());
        let mut solution = unfilled.map_err(|_| ReadError::OutOfMemory)?;
        read_numbers(&mut solution.values, stream)?;
        Ok(solution)
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.payouts.rules
    }

    pub(crate) fn first_card(&self) -> Progress {
        self.layout.from
    }

    /// How many values the solution stores. Cards with the same future share one value.
    pub fn states(&self) -> usize {
        self.values.len()
    }

    /// Whether the solution has a value for this card. If so, it also has one for every card that
    /// can follow.
    pub fn covers(&self, progress: Progress) -> bool {
        self.value(progress).is_some()
    }

    /// The points still to come on a card between turns, if the solution covers it.
    pub fn value(&self, progress: Progress) -> Option<f64> {
        self.read(&mut Cursor::default(), progress)
    }

    #[inline]
    pub(crate) fn read(&self, cursor: &mut Cursor, progress: Progress) -> Option<f64> {
        Some(self.values[self.state_of(cursor, progress)?].into())
    }

    /// The number of a card's state. Cards with the same future have the same number.
    #[inline]
    pub(crate) fn state_of(&self, cursor: &mut Cursor, progress: Progress) -> Option<usize> {
        self.layout.index(cursor, progress)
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
