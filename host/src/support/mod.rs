//! General helpers for text, files, folders and settings. They know nothing of a game.

pub mod files;
pub mod paths;
pub mod report;
pub mod settings;
#[cfg(unix)]
pub mod signals;
pub mod text;
pub mod toml_file;
