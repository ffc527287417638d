//! Sizing an exact solve before it starts.

use std::time::Duration;

use noppa_engine::{Order, Progress, Rules};

use crate::{exact::Shape, lattice::Lattice, sheet::remembered_boxes};

/// What one step of the lattice takes for one card, on two cores with AVX-512.
const SECONDS_A_STEP: f64 = 1.7e-11;

/// Fetching a later card's worth from the table takes as long as this many steps.
const STEPS_A_FETCH: f64 = 24.0;

/// What a card takes beside its steps and fetches. With few dice it is most of the time.
const STEPS_A_CARD: f64 = 1000.0;

/// The most that an exact solve may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// The bytes of its tables.
    pub memory: u64,
    /// Its [`Cost::seconds`]. No clock is read.
    pub time: Duration,
}

impl Budget {
    /// One gibibyte and one minute.
    pub const DEFAULT: Self = Self {
        memory: 1 << 30,
        time: Duration::from_secs(60),
    };
}

impl Default for Budget {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// What an exact solve would take. The figures are floats since they grow as 2 to the
/// number of open boxes, of which there may be 128.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    /// The number of cards to solve.
    pub states: f64,
    /// The bytes of the tables.
    pub bytes: f64,
    /// The time on two recent cores. It is worked out from the rules alone, so whether a
    /// game is solved never depends on the machine or its load.
    pub seconds: f64,
}

impl Cost {
    /// The cost of solving the rest of a game from this card.
    pub fn of(rules: &Rules, from: Progress) -> Self {
        let shape = Shape::new(rules, from);
        let (states, index_bytes) = shape.size();
        let open = shape.from.open;

        let (mut hits, mut fetches) = (0.0, 0.0);
        let remembered = remembered_boxes(rules);
        for id in open.iter() {
            let points = rules[id].table().points();
            let met = points.iter().filter(|&&points| points > 0).count();
            hits += met as f64;
            fetches += if remembered.contains(id) {
                let mut amounts = points.to_vec();
                amounts.sort_unstable();
                amounts.dedup();
                amounts.len() as f64
            } else {
                1.0
            };
        }
        let jokers = rules
            .joker()
            .map_or(0, |joker| rules[joker.trigger].table().hits().count());
        // A fixed order offers one box a turn, and has no cards to give a second core.
        let (share_open, slowdown) = match rules.order() {
            Order::Free => (0.5, 1.0),
            Order::Fixed => (1.0 / open.len().max(1) as f64, 2.0),
        };
        let lattice = Lattice::of(rules.dice());
        let steps = STEPS_A_CARD
            + (lattice.steps(rules.rolls()) + jokers * rules.boxes().len()) as f64
            + share_open * (hits + STEPS_A_FETCH * fetches);
        // With more than six dice a turn no longer fits the first-level cache.
        let cache = if rules.dice() > 6 { 1.3 } else { 1.0 };
        Self {
            states,
            bytes: states * size_of::<f32>() as f64 + index_bytes,
            seconds: states * steps * SECONDS_A_STEP * slowdown * cache,
        }
    }

    /// Whether both memory and time are within the budget.
    pub fn fits(self, budget: Budget) -> bool {
        self.bytes <= budget.memory as f64 && self.seconds <= budget.time.as_secs_f64()
    }
}
