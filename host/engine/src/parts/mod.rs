//! Divides a card into small independent state machines.
//!
//! A *part* is a set of boxes that affect each other, through a queue, a precedence, a counter, a
//! difference or a gate. In Yatzy the six upper boxes are one part, and each lower box is a part by itself. Marking
//! a box changes only the state of its own part.
//!
//! A [`PartShape`] lists a part's boxes and cheaply bounds its size. A [`Part`] numbers its states.

mod classes;
mod part;
mod shape;

pub use part::{Part, Step};
pub use shape::{PartShape, PartSize};
