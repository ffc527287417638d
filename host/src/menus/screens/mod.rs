//! The screens of the menus, a file or a folder each.

pub mod change_players;
pub mod choose_term;
pub mod coaching;
pub mod correction;
pub mod house_rules;
pub mod invent;
pub mod main_menu;
pub mod position;
pub mod practice;
pub mod records;
pub mod review;
pub mod rule_editor;
pub mod save_rules;
pub mod seating;
pub mod session;
pub mod settings;
pub mod setup;
pub mod study;
