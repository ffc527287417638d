//! Turns rule files and plugins into playable rules.
//!
//! A [`RuleFile`] is parsed into a [`RuleSpec`], which flags and menus may change. Resolving the
//! spec against the plugins' combinations gives a [`Rulebook`]. A rulebook is complete in itself,
//! so a game in progress needs neither the file nor the plugins.

mod box_search;
mod condition;
mod embedded_tables;
pub mod mechanisms;
mod payout;
mod read;
mod registry;
mod resolve;
mod rule_file;
mod rulebook;
mod share;
mod spec;
mod term_lookup;
mod values;
pub mod warnings;
mod write;

pub use self::box_search::BoxNameError;
pub use self::condition::{Condition, When};
pub use self::embedded_tables::EmbeddedTable;
pub use self::payout::{BasePoints, Payout};
pub use self::registry::{
    DEFAULT_RULES, RuleFamily, add_rule_file, all_rule_files, delete_rule_file, family_of,
    find_rule_file, general_game, on_general_card, own_rule_paths, path_for_name, rename_rule_file,
    replacement_notes, restore_rule_file, rule_file_with_key, save_rule_file, stock_keys,
};
pub use self::resolve::fitting_dice;
pub use self::rule_file::RuleFile;
pub use self::rulebook::{BoxTexts, Rulebook};
pub use self::share::{is_shared_game, share};
pub use self::spec::{BoxSpec, Boxes, Case, MAX_TITLE_LENGTH, RuleSpec, rounds};
pub use self::term_lookup::TermLookup;
pub use self::values::Id;
