//! Turns plugin libraries into score tables.
//!
//! The game never loads a plugin itself. It starts its own executable as a short-lived child
//! process (`child`), which opens the library (`library`), asks it to score every roll
//! (`questions`) and sends the answers back (`protocol`). The game enforces a deadline
//! (`supervise`) and checks every answer (`child_output`, `tabulated`). A library that has not
//! changed is not asked again (`cache`).
//!
//! The user's plugins are added and updated by `install`, which runs git and cargo (`git`, `build`,
//! `tools`). `manage` removes and restores them, and `note` remembers where each one came from.

mod about;
mod artifacts;
mod build;
mod bundle;
mod cache;
mod catalogue;
pub mod child;
mod child_output;
mod error;
mod git;
mod install;
mod library;
pub mod manage;
mod note;
mod protocol;
mod questions;
pub mod scaffold;
mod search;
mod supervise;
mod tabulated;
mod tabulator;
mod term;
mod tools;

pub use self::about::About;
pub use self::build::library_for;
pub use self::bundle::clean_up;
pub use self::catalogue::{Catalogue, PluginEntry, Status};
pub use self::error::{Check, ErrorKind, PluginError};
pub use self::git::GitUrl;
pub use self::install::{Installed, Installer, Update};
pub use self::note::{Note, Source};
pub use self::search::{Library, Origin, SearchPaths, plugin_name};
pub use self::tabulated::{Combination, Family, TabulatedPlugin};
pub use self::tabulator::{MemberError, Tabulator};
pub use self::term::{Term, is_id};
pub use self::tools::Watcher;

/// The limit for the name of a combination, in characters.
pub const MAX_NAME_LENGTH: usize = 40;

/// The limit for the texts that describe a combination's condition and scoring, in characters.
pub const MAX_TEXT_LENGTH: usize = 200;

/// The memory limit of the child process.
const MAX_MEGABYTES: usize = 512;
