//! Tests of the real game with real plugin libraries. They are all in one binary, so that it is
//! linked only once.

mod authoring;
mod backups;
#[cfg(target_os = "linux")]
#[cfg(target_os = "linux")]
mod bots;
#[cfg(target_os = "linux")]
mod broken_plugins;
mod budgets;
mod calibration;
mod chances;
mod club_games;
mod club_screens;
mod coach;
mod column_screens;
mod columns;
mod combinations;
mod commands;
mod conditions;
mod conformance;
mod corrections;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod disk;
mod docs;
mod evolution;
mod explanations;
mod families;
mod fun;
mod game;
mod game_night;
mod game_night_screens;
mod install;
mod inventing;
#[cfg(unix)]
mod keys;
mod kills;
mod languages;
mod learning;
mod learning_screens;
mod mechanism_screens;
mod mechanisms;
mod menus;
mod opponents;
mod own_rules;
mod paper_cards;
mod plain;
mod plugin_screens;
mod plugins;
mod publishing;
mod record_book;
mod record_book_screens;
mod records;
mod released;
mod rule_files;
mod saves;
mod score_pad;
mod score_pad_screens;
mod sharing;
mod solver;
mod support;
mod syncing;
#[cfg(unix)]
mod system;
mod turn_screen;
mod tutorial;
#[cfg(target_os = "linux")]
mod windows;
