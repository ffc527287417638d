//! Tests of the real game with real libraries. They are one binary, to link only once.

mod combinations;
mod opponents;
mod solver;
