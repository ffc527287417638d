//! From rule files and plugins to playable rules.
//!
//! A file is parsed into a [`Spec`], which flags and menus may change. Resolving a spec
//! against the loaded combinations gives a [`Rulebook`], which needs neither again.

mod carried;
mod columns;
mod condition;
mod doubts;
mod finding;
mod keys;
mod lexicon;
mod parse;
mod pay;
mod resolve;
mod rule_file;
mod rulebook;
mod share;
mod shelf;
mod spec;
pub mod wording;
mod write;

pub use carried::Carried;
pub use columns::MAX_COLUMN_NAME_LENGTH;
pub use condition::{Condition, When};
pub use keys::Id;
pub use lexicon::Lexicon;
pub use pay::{Pay, Points};
pub use resolve::fitting_dice;
pub use rule_file::RuleFile;
pub use rulebook::{BoxTexts, Rulebook};
pub use share::is_shared_game;
pub use shelf::{
    DEFAULT_RULES, add_rule_file, all_rule_files, find_rule_file, general_game, path_for_name,
    rule_file_with_key, save_rule_file, stock_keys,
};
pub use spec::{BoxSpec, Boxes, MAX_TITLE_LENGTH, Spec, rounds};
