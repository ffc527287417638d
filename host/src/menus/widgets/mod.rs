//! The parts that screens are built from: lists, questions, long texts and progress.

pub mod animation;
pub mod build_log;
pub mod file_prompt;
pub mod heading;
pub mod list;
pub mod menu;
pub mod pager;
pub mod points_entry;
pub mod progress;
pub mod question;
mod text_line;
pub mod theme;
