//! The parts that screens are built from.

pub mod animation;
pub mod file_prompt;
pub mod list;
pub mod pager;
pub mod progress;
pub mod question;
pub mod text_line;
pub mod theme;
