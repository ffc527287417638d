//! The expected points of every card that can follow from one, under best play.

mod layout;
mod shape;
mod stream;
mod sweep;
mod table;

use std::{fmt, iter, sync::Arc};

use noppa_engine::{BoxSet, Order, Progress, Rules};

pub use self::stream::ReadError;
use self::{layout::Layout, table::Table};
pub(crate) use self::{layout::Row, shape::Shape};
use crate::{
    Budget, Cancelled, Control, Cost,
    sheet::{Sheet, bonus_need},
};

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
    pub(crate) sheet: Arc<Sheet>,
    layout: Layout,
    table: Table,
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
        Self::solve_sheet(Arc::new(Sheet::new(rules)), from, budget, control)
    }

    pub(crate) fn solve_sheet(
        sheet: Arc<Sheet>,
        from: Progress,
        budget: Budget,
        control: &Control,
    ) -> Result<Self, SolveError> {
        let cost = Cost::of(&sheet.rules, from);
        if !cost.fits(budget) {
            return Err(SolveError::OverBudget(cost));
        }
        let mut solution = Self::unfilled(sheet, from).ok_or(SolveError::OutOfMemory(cost))?;
        let zeros = iter::repeat_n(0.0, solution.layout.states);
        solution.table.extend(zeros);
        sweep::fill(&solution, control)?;
        Ok(solution)
    }

    fn unfilled(sheet: Arc<Sheet>, from: Progress) -> Option<Self> {
        let layout = Layout::new(Shape::new(&sheet.rules, from))?;
        Some(Self {
            table: Table::with_room(layout.states)?,
            sheet,
            layout,
        })
    }

    /// The rules that were solved.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.sheet.rules
    }

    /// Whether the solution knows this card. It then knows all that can follow from it.
    pub fn covers(&self, progress: Progress) -> bool {
        let (rules, shape) = (self.rules(), &self.layout.shape);
        let (from, open) = (shape.from, progress.open);
        let marked = from.open - open;
        let in_order =
            rules.order() == Order::Free || open.is_empty() || marked.iter().last() < open.first();
        if !(open - from.open).is_empty() || !in_order {
            return false;
        }
        let joker_is_fixed = rules.joker().is_some() && shape.trigger.is_none();
        if joker_is_fixed && progress.joker_pays != from.joker_pays {
            return false;
        }
        let need = bonus_need(rules, progress).div_ceil(shape.unit);
        need == 0 || self.row(open).place(need) > 0
    }

    /// The points still to come on a card between turns, if the solution covers it.
    pub fn value(&self, progress: Progress) -> Option<f64> {
        self.covers(progress)
            .then(|| self.read(self.row(progress.open), progress))
    }

    #[inline]
    pub(crate) fn row(&self, open: BoxSet) -> Row {
        self.layout.row(self.layout.node(open))
    }

    /// The value of a covered card, from the row of its open boxes.
    #[inline]
    pub(crate) fn read(&self, row: Row, progress: Progress) -> f64 {
        let threshold = self.rules().bonus().map_or(0, |bonus| bonus.threshold);
        let need = threshold.saturating_sub(progress.toward_bonus);
        let place = row.place(need.div_ceil(self.layout.shape.unit));
        let state = row.half_start(progress.joker_pays) + place;
        self.table.get(state).into()
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("from", &self.layout.shape.from)
            .field("states", &self.layout.states)
            .finish_non_exhaustive()
    }
}
