//! Tests of the real game with real libraries. They are one binary, to link only once.

mod authoring;
mod coach;
mod column_screens;
mod columns;
mod combinations;
mod commands;
mod conditions;
mod conformance;
mod corrections;
mod docs;
mod evolution;
mod families;
#[cfg(target_os = "linux")]
mod faults;
mod game;
mod install;
mod inventing;
mod languages;
mod mechanism_screens;
mod mechanisms;
mod menus;
mod opponents;
mod plain;
mod plugins;
mod records;
mod released;
mod rule_files;
mod saves;
mod sharing;
mod solver;
mod support;
mod turn_screen;
