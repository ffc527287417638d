//! From library files to score tables.
//!
//! The game never loads a plugin itself. A short-lived child of its own executable does
//! (`child`, `library`), asks about every roll (`ask`) and reports (`protocol`), while the
//! game keeps time (`supervise`) and trusts nothing that it is told (`heard`, `answer`). A
//! library that has not changed is not asked again (`memo`).

mod artifacts;
mod build;
mod bundle;
mod cache;
mod catalogue;
pub mod child;
mod child_output;
mod error;
mod library;
mod limits;
pub mod manage;
mod name;
mod protocol;
mod questions;
pub mod scaffold;
mod search;
mod supervise;
mod tabulated;
mod tabulator;
mod term;

pub use self::{
    build::library_for,
    bundle::clean_up,
    catalogue::{Catalogue, Entry, Status},
    error::{Check, Defect, Failure},
    limits::{MAX_NAME_LENGTH, MAX_TEXT_LENGTH},
    name::plugin_name,
    search::{Library, Origin, Search},
    tabulated::{Combination, Family, Tabulated},
    tabulator::{Tabulator, Unmade},
    term::{Term, is_id},
};
