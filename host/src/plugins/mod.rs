//! From library files to score tables.
//!
//! The game never loads a plugin itself. A short-lived child of its own executable does
//! (`child`, `library`), asks about every roll (`ask`) and reports (`protocol`), while the
//! game keeps time (`supervise`) and trusts nothing that it is told (`heard`, `answer`). A
//! library that has not changed is not asked again (`memo`).

mod answer;
mod artifacts;
mod ask;
mod build;
mod bundle;
mod catalogue;
pub mod child;
mod defect;
mod heard;
mod library;
mod limits;
mod locate;
pub mod manage;
mod memo;
mod name;
mod protocol;
pub mod scaffold;
mod supervise;
mod tabulator;
mod term;

pub use answer::{Combination, Family, Tabulated};
pub use build::library_for;
pub use bundle::clean_up;
pub use catalogue::{Catalogue, Entry, Status};
pub use defect::{Check, Defect, Failure};
pub use limits::{MAX_NAME_LENGTH, MAX_TEXT_LENGTH};
pub use locate::{Library, Origin, Search};
pub use name::plugin_name;
pub use tabulator::{Tabulator, Unmade};
pub use term::{Term, is_id};
