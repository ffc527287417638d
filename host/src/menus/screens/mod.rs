//! The screens of the menus. Each file or folder has one screen, with the small lists that it opens.
//! `study.rs` is the screen called "Rules and odds", and `seating.rs` is "Players" in the set-up.
//!
//! A screen is a function, usually called `run`, that returns when the user leaves it. It fills a
//! `Menu` with the variants of its own `MenuItem` enum, and loops: show the menu, then
//! `match` on the chosen item. The other parts come from `menus/widgets/`. `coaching.rs` is a short
//! example. A series of questions returns `Result<_, AskError>`, so that Esc can leave it with `?`.
//!
//! Only a screen that needs keys of its own, such as the turn screen, implements `terminal::Screen`.
//!
//! To hook a screen in, give the menu that leads to it a new item, and call `run` in that item's
//! `match` arm. Everything starts from `main_menu.rs`.

pub mod change_players;
mod choose_rules;
mod choose_term;
pub mod coaching;
mod house_rules;
mod invent;
pub mod main_menu;
mod own_rules;
mod paper_card;
mod plugins;
mod position;
pub mod practice;
mod records;
mod review;
mod rule_editor;
mod save_rules;
mod seating;
pub mod session;
mod settings;
mod setup;
mod study;
mod tie;
mod tutorial;
