//! A running sum that a card remembers between turns.

use crate::{BoxId, BoxSet, Points, Progress, counter::Counting, progress::Cell};

/// The running sum of some boxes. It never falls, and it stops at its highest threshold.
///
/// Bonuses that count alike share one sum. The solver then has one number to follow for all of
/// them, where separate numbers would multiply its states.
#[derive(Clone, Debug)]
pub(crate) struct Sum {
    pub counting: Counting,
    /// The thresholds of all the counters that read this sum, from the lowest up.
    pub thresholds: Vec<Points>,
    /// The boxes whose marks depend on the threshold that has been reached.
    pub readers: BoxSet,
    pub cell: Cell,
}

impl Sum {
    #[inline]
    pub fn max_sum(&self) -> Points {
        self.thresholds[self.thresholds.len() - 1]
    }

    #[inline]
    pub fn value_on(&self, card: &Progress) -> Points {
        self.cell.get(card)
    }

    #[inline]
    pub fn plus(&self, sum: Points, id: BoxId, amount: Points) -> Points {
        (sum + self.counting.added_by(id, amount)).min(self.max_sum())
    }

    fn reached(&self, sum: Points) -> Option<Points> {
        self.thresholds
            .iter()
            .copied()
            .rfind(|&threshold| threshold <= sum)
    }

    /// Whether adding `max_to_come` would take `sum` to another threshold.
    pub fn can_rise(&self, sum: Points, max_to_come: Points) -> bool {
        self.reached(sum + max_to_come) != self.reached(sum)
    }

    /// Returns `sum` if it can still reach another threshold. Otherwise returns one standard value
    /// for all the sums that have the same future.
    pub fn canonical(&self, sum: Points, max_to_come: Points, open: BoxSet) -> Points {
        if self.can_rise(sum, max_to_come) {
            sum
        } else if self.readers.intersects(open) {
            self.reached(sum).unwrap_or(0)
        } else {
            self.max_sum()
        }
    }
}
