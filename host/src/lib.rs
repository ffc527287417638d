//! The Noppa program, as a library for its own `main`, tests and benchmarks.

pub mod config;
pub mod document;
pub mod files;
#[cfg(test)]
mod junk;
pub mod paths;
pub mod plugins;
pub mod report;
pub mod rulesets;
pub mod text;
