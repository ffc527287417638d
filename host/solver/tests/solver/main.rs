//! The solver on small rule sets of its own making, mostly random ones. The stock rule
//! sets are tested in the workspace's `tests` crate, through their plugins.

mod advice;
mod control;
mod engine;
mod estimate;
mod exact;
mod hint;
mod internals;
mod naive;
mod naive_race;
mod players;
mod race;
mod review;
mod sample;
mod storage;
