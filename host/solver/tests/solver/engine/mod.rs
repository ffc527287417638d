//! Tests of the engine alone.
//!
//! They are in this binary because unit tests would make Cargo optimise the engine a second time.

mod dice_set;
mod fingerprint;
mod hand;
mod points;
mod thrower;
