//! The Noppa program, as a library for its own `main`, tests and benchmarks. It is not a stable
//! interface: other programs use the command line, and plugins use `noppa-plugin-api`.
//!
//! Each module uses only the modules above it. `docs/architecture.md` is the map.

pub mod support;

pub mod plugins;

pub mod rules;

pub mod game;

pub mod storage;

pub mod analysis;

pub mod referee;

pub mod app;
pub mod output;

pub mod bots;
pub mod menus;
pub mod plain;

pub mod cli;

#[cfg(test)]
mod test_inputs;
