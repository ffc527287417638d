//! A memory of how far one box is above another.

use crate::{Award, BoxId, BoxSet, Points, Progress, ScoreBox, progress::Cell};

/// Pays (`high` − `low`) × `times` when the last of its boxes is filled.
///
/// It remembers one number, its *code*. While any of its boxes is filled, 0 says that it will
/// pay nothing. Any other code holds the points in `times`, and those in `high` or `low` or their
/// difference.
#[derive(Clone, Debug)]
pub struct Balance {
    pub high: BoxId,
    pub low: BoxId,
    pub times: Option<BoxId>,
    pub(crate) source: Award,
    pub(crate) cell: Cell,
    /// A `low` of this or more, and a `high` of `least_low` or less, can bring nothing.
    most_high: Points,
    least_low: Points,
    most_times: Points,
}

/// What a [`Balance`] that may yet pay knows. A box that is open or absent counts as 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tilt {
    /// The points in `high` or in `low`, or their difference if both are filled.
    pub points: Points,
    pub times: Points,
}

impl Balance {
    /// `take` gives a cell for the codes up to a number.
    pub(crate) fn new(
        card: &[ScoreBox],
        (high, low, times): (BoxId, BoxId, Option<BoxId>),
        source: Award,
        take: impl FnOnce(i32) -> Cell,
    ) -> Self {
        let most_high = card[high.index()].max();
        let most_times = times.map_or(0, |id| card[id.index()].max());
        Self {
            high,
            low,
            times,
            source,
            cell: take((most_times + 1) << Self::shift(most_high)),
            most_high,
            most_times,
            least_low: card[low.index()].least().unwrap_or(most_high),
        }
    }

    fn shift(most_high: Points) -> u32 {
        Points::BITS - most_high.leading_zeros()
    }

    #[inline]
    pub fn boxes(&self) -> BoxSet {
        BoxSet::from(self.high)
            .with(self.low)
            .with(self.times.unwrap_or(self.low))
    }

    /// The most that it pays.
    #[inline]
    pub fn most(&self) -> Points {
        (self.most_high - self.least_low) * self.most_times.max(1)
    }

    /// What it knows on a card, or `None` if it has paid or will pay nothing.
    #[inline]
    pub fn tilt(&self, progress: &Progress) -> Option<Tilt> {
        self.decode(self.cell.get(progress), progress.open)
    }

    #[inline]
    fn decode(&self, code: i32, open: BoxSet) -> Option<Tilt> {
        let shift = Self::shift(self.most_high);
        (code > 0 || (self.boxes() - open).is_empty()).then_some(Tilt {
            points: code & ((1 << shift) - 1),
            times: code >> shift,
        })
    }

    /// The code after one of its `open` boxes gets these points, and what it then pays.
    #[inline]
    pub(crate) fn enter(
        &self,
        code: i32,
        open: BoxSet,
        id: BoxId,
        points: Points,
    ) -> (i32, Points) {
        let Some(mut tilt) = self.decode(code, open).filter(|_| points > 0) else {
            return (0, 0);
        };
        if Some(id) == self.times {
            tilt.times = points;
        } else {
            tilt.points = match (id == self.high, tilt.points) {
                (true, 0) if points > self.least_low => points,
                (false, 0) if points < self.most_high => points,
                (_, 0) => 0,
                (true, low) => (points - low).max(0),
                (false, high) => (high - points).max(0),
            };
            if tilt.points == 0 {
                return (0, 0);
            }
        }
        let Tilt { points, times } = tilt;
        if self.boxes().meets(open.without(id)) {
            (times << Self::shift(self.most_high) | points, 0)
        } else {
            (0, points * times.max(1))
        }
    }

    /// A bound on the number of [`Balance::codes`] that takes no listing.
    pub(crate) fn most_codes(&self, card: &[ScoreBox], open: BoxSet, filled: BoxSet) -> usize {
        if !self.boxes().meets(open - filled) || filled.is_empty() {
            return 1;
        }
        let hits = |id: BoxId| {
            if filled.contains(id) {
                card[id.index()].amounts().len() - 1
            } else {
                1
            }
        };
        let widest = (self.most_high - self.least_low) as usize;
        1 + (hits(self.high) * hits(self.low)).min(widest) * self.times.map_or(1, hits)
    }

    /// The codes that a card can come to by filling these boxes, from the least up.
    pub(crate) fn codes(&self, card: &[ScoreBox], from: &Progress, filled: BoxSet) -> Vec<i32> {
        let (mut codes, mut open) = (vec![self.cell.get(from)], from.open);
        for id in (filled & self.boxes()).iter() {
            let amounts = card[id.index()].amounts();
            let next = |code| {
                amounts
                    .iter()
                    .map(move |&points| self.enter(code, open, id, points).0)
            };
            let distinct = std::collections::BTreeSet::from_iter(codes.into_iter().flat_map(next));
            (codes, open) = (Vec::from_iter(distinct), open.without(id));
        }
        codes
    }
}
