//! A card as a product of small state machines.
//!
//! A *part* is a set of boxes whose futures are tied: by a queue, by a counter that adds them,
//! by a balance or by a gate. Marking a box changes the state of its own part and of no other. An
//! [`PartShape`] names a part and bounds its size at little cost, and a [`Part`] numbers its
//! states.

mod classes;
mod part;
mod shape;

pub use part::{Part, Step};
pub use shape::{PartShape, PartSize};
