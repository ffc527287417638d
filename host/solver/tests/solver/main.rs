//! Tests of the engine and the solver on small, mostly random rule sets. The stock rule sets are
//! tested in the workspace's `tests` crate, through their plugins.

mod advice;
mod control;
mod engine;
mod estimate;
mod exact;
mod explanation;
mod hint;
mod internals;
mod naive;
mod naive_race;
mod players;
mod race;
mod review;
mod sample;
mod simulation;
mod storage;
