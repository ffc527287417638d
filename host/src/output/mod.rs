//! Turns games, rules and results into text for people, JSON, CSV and HTML. Nothing here reads a
//! key or changes a game.

pub mod csv;
pub mod html;
pub mod json;
pub mod view;
