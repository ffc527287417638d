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

pub use self::{
    box_search::BoxNameError,
    condition::{Condition, When},
    embedded_tables::EmbeddedTable,
    payout::{BasePoints, Payout},
    registry::{
        DEFAULT_RULES, add_rule_file, all_rule_files, find_rule_file, general_game, path_for_name,
        replacement_notes, rule_file_with_key, save_rule_file, stock_keys,
    },
    resolve::fitting_dice,
    rule_file::RuleFile,
    rulebook::{BoxTexts, Rulebook},
    share::{is_shared_game, share},
    spec::{BoxSpec, Boxes, MAX_TITLE_LENGTH, RuleSpec, rounds},
    term_lookup::TermLookup,
    values::Id,
};
