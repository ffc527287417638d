//! Budgets, and predicting the time and memory of an exact solve before it starts.

use std::time::Duration;

use noppa_engine::{Progress, Queue, Rules};

use crate::{lattice::Lattice, payouts::max_saved_rolls};

/// The time of one step of a lattice sweep for one card, on two cores with AVX2.
const SECONDS_PER_STEP: f64 = 1.7e-11;

/// Fetching a later card's worth takes as long as this many steps.
const STEPS_PER_FETCH: f64 = 24.0;

/// Finding out which card a mark leads to takes as long as this many steps. It is done once for all
/// the cards that differ only in other parts.
const STEPS_PER_LINK: f64 = 600.0;

/// A part with more states than this outgrows the caches, and its links take twice as long.
const LARGE_PART: f64 = 100_000.0;

/// The fixed overhead of a card, in steps. With few dice it is most of the time.
const STEPS_PER_CARD: f64 = 1000.0;

/// The most memory and time that a computation may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// The limit on memory, in bytes.
    pub memory: u64,
    /// The limit on the predicted time, [`Cost::seconds`]. No clock is read.
    pub time: Duration,
}

impl Budget {
    /// One gibibyte and one minute.
    pub const DEFAULT: Self = Self {
        memory: 1 << 30,
        time: Duration::from_secs(60),
    };

    /// Splits the budget into equal shares and returns one of them.
    #[must_use]
    pub fn divided_by(self, shares: u32) -> Self {
        Self {
            memory: self.memory / u64::from(shares),
            time: self.time / shares,
        }
    }

    /// The budget that is left after computing something of this cost and keeping it in memory.
    #[must_use]
    pub fn minus_cost(self, cost: Cost) -> Self {
        let seconds = Duration::try_from_secs_f64(cost.seconds).unwrap_or(Duration::MAX);
        Self {
            time: self.time.saturating_sub(seconds),
            ..self.minus_bytes(cost.bytes)
        }
    }

    /// The budget that is left while `bytes` of memory are in use.
    #[must_use]
    pub fn minus_bytes(self, bytes: f64) -> Self {
        Self {
            memory: self.memory.saturating_sub(bytes as u64),
            ..self
        }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// The predicted size, memory and time of an exact solve. The figures are floats because they
/// double with each open box, and there may be 128 boxes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    /// The number of cards to solve. The real number can be lower, because some cards turn out to
    /// have the same future.
    pub states: f64,
    pub bytes: f64,
    /// The time on two recent cores. It is worked out from the rules alone, so whether a
    /// game is solved never depends on the machine or its load.
    pub seconds: f64,
}

impl Cost {
    /// The cost of solving the rest of a game from this card.
    pub fn of(rules: &Rules, from: Progress) -> Self {
        let sizes: Vec<_> = rules
            .part_shapes(from)
            .iter()
            .map(|shape| shape.size(rules))
            .collect();
        let cards: f64 = sizes.iter().map(|size| size.states).product();
        let largest = sizes.iter().map(|size| size.states).fold(1.0, f64::max);
        let saved_rolls = halfway_saved_rolls(rules, from);
        let tables = usize::from(rules.last_distinct_roll());
        let stages = usize::from(rules.rolls()) + saved_rolls * tables;
        let pricings = if rules.saves_rolls() {
            stages
        } else {
            tables.min(stages)
        };

        let mut hits = 0.0;
        let mut fetches = 0.0;
        let mut queues = 0;
        for queue in rules.queues(from.open()).map(Queue::boxes) {
            // A queue of n boxes has n + 1 states, and each box is the next to fill in one of them.
            let share = 1.0 / (queue.len() + 1) as f64;
            for id in queue.iter() {
                hits += share * rules[id].table().hit_count() as f64;
                fetches += share * rules.outcomes(id).len() as f64;
            }
            queues += 1;
        }
        // The cards of a batch differ, so between them they can announce most of these boxes. Turns
        // with announcements cannot reuse each other's stages.
        let announcements = (from.open() & rules.announced_boxes()).len() as f64 * 0.7;
        let sweeps = if announcements > 0.0 {
            (1.0 + announcements) * (1.0 + saved_rolls as f64 / 2.0)
        } else {
            1.0
        };
        // A served roll has a stage of its own beside each ordinary one.
        let (sweeps, pricings) = if rules.serves() {
            (sweeps * 1.5, pricings + stages)
        } else {
            (sweeps, pricings)
        };
        let special_rolls = (rules.special_rolls().count() * rules.boxes().len()) as f64;
        let lattice = Lattice::of(rules.dice_set());
        let steps = STEPS_PER_CARD
            + sweeps * lattice.steps(stages) as f64
            + pricings as f64 * (special_rolls + hits + STEPS_PER_FETCH * fetches)
            + STEPS_PER_LINK * fetches * largest / cards
                * if largest > LARGE_PART { 2.0 } else { 1.0 };
        // A single queue has too few cards in each layer to keep a second core busy.
        let slowdown = if queues == 1 { 2.0 } else { 1.0 };
        // A larger lattice no longer fits the first-level cache.
        let cache = if lattice.hands() > 1000 { 1.3 } else { 1.0 };
        let states = cards * (saved_rolls + 1) as f64;
        Self {
            states,
            bytes: states * size_of::<f32>() as f64
                + sizes.iter().map(|size| size.bytes).sum::<f64>(),
            seconds: cards * steps * SECONDS_PER_STEP * slowdown * cache,
        }
    }

    /// Whether the system grants this much memory. Running out in the middle of a solve would abort
    /// the program.
    pub(crate) fn can_be_allocated(self) -> bool {
        let mut probe = Vec::<u8>::new();
        let is_granted = probe.try_reserve_exact(self.bytes as usize).is_ok();
        drop(std::hint::black_box(probe));
        is_granted
    }

    /// Whether both memory and time are within the budget.
    pub fn fits(self, budget: Budget) -> bool {
        self.bytes <= budget.memory as f64 && self.seconds <= budget.time.as_secs_f64()
    }
}

/// The most saved rolls that a half-filled card can have. Most cards are about half filled.
pub(crate) fn halfway_saved_rolls(rules: &Rules, from: Progress) -> usize {
    let mut most = max_saved_rolls(rules, from.saved_rolls());
    most.nth(from.open().len().div_ceil(2)).unwrap_or(0).into()
}
