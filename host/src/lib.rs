//! The Noppa program, as a library for its own `main`, tests and benchmarks. It is no
//! stable interface: programs use the command line, and plugins `noppa-plugin-api`.
//!
//! Each group of modules uses only the groups above it; `docs/architecture.md` has the map.

pub mod text;

pub mod files;
pub mod paths;
pub mod report;
#[cfg(unix)]
pub mod signals;

pub mod config;
pub mod document;
pub mod players;
pub mod typed_dice;

pub mod plugins;

pub mod rulesets;

pub mod contest;

pub mod store;

pub mod solving;

pub mod coach;
pub mod practice;

pub mod referee;

pub mod app;
pub mod export;
pub mod view;

pub mod menus;
pub mod plain;

pub mod cli;

#[cfg(test)]
mod junk;
