//! Tracks the boxes of a difference, such as Yamb's (Max − Min) × Ones, until all are filled.

use std::collections::BTreeSet;

use crate::{Award, BoxId, BoxSet, Points, Progress, ScoreBox, progress::Cell};

/// Pays (`high` − `low`) × `times` when the last of its boxes is filled.
///
/// Between turns, the card stores the tracker's [`DifferenceState`] packed into one number, called
/// the *code*. Once any of the boxes is filled, the code 0 means that there is nothing more to pay.
#[derive(Clone, Debug)]
pub struct DifferenceTracker {
    pub high: BoxId,
    pub low: BoxId,
    pub times: Option<BoxId>,
    pub(crate) source: Award,
    pub(crate) cell: Cell,
    /// The most that `high` can hold, and the least above 0 that `low` can hold.
    /// The difference pays nothing if `low` holds `max_high` or more, or `high` holds `min_low` or
    /// less.
    max_high: Points,
    min_low: Points,
    max_times: Points,
}

/// The points entered so far in a difference that can still pay. An open or missing box counts as
/// 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DifferenceState {
    /// The points in `high` or in `low`, or their difference if both are filled.
    pub points: Points,
    pub times: Points,
}

impl DifferenceTracker {
    /// `allocate_cell` must return a cell that can hold every code up to its argument.
    pub(crate) fn new(
        card: &[ScoreBox],
        (high, low, times): (BoxId, BoxId, Option<BoxId>),
        source: Award,
        allocate_cell: impl FnOnce(i32) -> Cell,
    ) -> Self {
        let max_high = card[high.index()].max();
        let max_times = times.map_or(0, |id| card[id.index()].max());
        Self {
            high,
            low,
            times,
            source,
            cell: allocate_cell((max_times + 1) << Self::shift(max_high)),
            max_high,
            max_times,
            min_low: card[low.index()].min_above_zero().unwrap_or(max_high),
        }
    }

    fn shift(max_high: Points) -> u32 {
        Points::BITS - max_high.leading_zeros()
    }

    #[inline]
    pub fn boxes(&self) -> BoxSet {
        BoxSet::from(self.high)
            .with(self.low)
            .with(self.times.unwrap_or(self.low))
    }

    /// The most that the difference can pay.
    #[inline]
    pub fn max_points(&self) -> Points {
        (self.max_high - self.min_low) * self.max_times.max(1)
    }

    /// The difference's state on a card, or `None` if it has already paid or can no longer pay.
    #[inline]
    pub fn state(&self, progress: &Progress) -> Option<DifferenceState> {
        self.decode(self.cell.get(progress), progress.open)
    }

    #[inline]
    fn decode(&self, code: i32, open: BoxSet) -> Option<DifferenceState> {
        let shift = Self::shift(self.max_high);
        (code > 0 || (self.boxes() - open).is_empty()).then_some(DifferenceState {
            points: code & ((1 << shift) - 1),
            times: code >> shift,
        })
    }

    /// Enters `points` in the open box `id`. Returns the new code and the points that are paid now.
    #[inline]
    pub(crate) fn enter(
        &self,
        code: i32,
        open: BoxSet,
        id: BoxId,
        points: Points,
    ) -> (i32, Points) {
        let Some(mut state) = self.decode(code, open).filter(|_| points > 0) else {
            return (0, 0);
        };
        if Some(id) == self.times {
            state.times = points;
        } else {
            state.points = match (id == self.high, state.points) {
                (true, 0) if points > self.min_low => points,
                (false, 0) if points < self.max_high => points,
                (_, 0) => 0,
                (true, low) => (points - low).max(0),
                (false, high) => (high - points).max(0),
            };
            if state.points == 0 {
                return (0, 0);
            }
        }
        let DifferenceState { points, times } = state;
        if self.boxes().intersects(open.without(id)) {
            (times << Self::shift(self.max_high) | points, 0)
        } else {
            (0, points * times.max(1))
        }
    }

    /// An upper bound on the length of [`DifferenceTracker::codes`] that is cheap to compute.
    pub(crate) fn max_codes(&self, card: &[ScoreBox], open: BoxSet, filled: BoxSet) -> usize {
        if !self.boxes().intersects(open - filled) || filled.is_empty() {
            return 1;
        }
        let hits = |id: BoxId| {
            if filled.contains(id) {
                card[id.index()].amounts().len() - 1
            } else {
                1
            }
        };
        let widest = (self.max_high - self.min_low) as usize;
        1 + (hits(self.high) * hits(self.low)).min(widest) * self.times.map_or(1, hits)
    }

    /// Every code that the card `from` can have after the boxes in `filled` are marked, in rising
    /// order.
    pub(crate) fn codes(&self, card: &[ScoreBox], from: &Progress, filled: BoxSet) -> Vec<i32> {
        let mut codes = vec![self.cell.get(from)];
        let mut open = from.open;
        for id in (filled & self.boxes()).iter() {
            let amounts = card[id.index()].amounts();
            let next = |code| {
                amounts
                    .iter()
                    .map(move |&points| self.enter(code, open, id, points).0)
            };
            let distinct: BTreeSet<i32> = codes.into_iter().flat_map(next).collect();
            codes = distinct.into_iter().collect();
            open = open.without(id);
        }
        codes
    }
}
