//! The rules beyond the boxes' own points. Each mechanism has one file here, which reads it from a
//! rule file, writes it back, explains it to players and exports it as JSON.
//!
//! How a mechanism scores is the engine's business, in `host/engine/src/mechanisms/`, and the
//! prompts that edit it are in `menus/screens/house_rules/`.

pub mod after;
pub mod bonus;
pub mod columns;
mod counted_dice;
pub mod difference;
mod fill_first;
pub mod joker;
mod last_turn;
pub mod order;
mod saved_rolls;
mod served;
mod total;
mod wins;

use std::collections::HashMap;

use noppa_engine::{Award, AwardRow, Mechanism, MechanismError, Points};
use serde_json::Value;
use toml_edit::{Item, Table};

use super::{RuleSpec, Rulebook};
use crate::support::toml_file::{Fields, FileError, Node, Reader, Span};

/// Every mechanism that has a key at the top level of a rule file, in the order in which they are
/// read, written and explained. `after` is not among them, because it is a key of a box.
const ALL: [&dyn MechanismFormat; 12] = [
    &order::Format,
    &columns::Format,
    &fill_first::Format,
    &counted_dice::Format,
    &last_turn::Format,
    &saved_rolls::Format,
    &served::Format,
    &wins::Format,
    &total::Format,
    &bonus::Format,
    &difference::Format,
    &joker::Format,
];

/// Where each mechanism stands in its rule file, by its kind and its index among that kind.
pub type Spans = HashMap<(Mechanism, usize), Span>;

/// How a mechanism appears in rule files, in words and in JSON.
trait MechanismFormat {
    /// The mechanism's key at the top level of a rule file.
    fn key(&self) -> &'static str;

    /// Reads the value of that key into `spec`. Errors are noted in the reader.
    fn read(&self, reader: &mut Reader, node: &Node, spec: &mut RuleSpec);

    /// The value to write under that key, if the rule set has the mechanism.
    fn write(&self, spec: &RuleSpec) -> Option<Item>;

    /// The sentences that tell a player of the mechanism, if the rules have it.
    fn explain(&self, rulebook: &Rulebook) -> Vec<String>;

    /// An object with the fields that the mechanism adds to the output of `rules --json`, if any.
    fn export(&self, rulebook: &Rulebook) -> Option<Value>;
}

/// The messages of a mechanism that names boxes, and so can be wrong for a card.
pub trait MechanismErrors {
    /// Says that the mechanism needs `count` boxes with these ids, which are not on the card.
    fn missing_boxes(&self, ids: String, count: usize) -> String;

    /// Says that the mechanism was taken out of the rules, together with a box that it needed.
    fn dropped(&self) -> String;

    /// Puts an error that the engine has found into words, if it is about this mechanism.
    fn describe(&self, _error: MechanismError, _spec: &RuleSpec) -> Option<FileError> {
        None
    }
}

/// How the points that a mechanism awards are named on the screen and in exports.
pub trait AwardFormat {
    /// The words after a mark that has earned these points, such as "bonus 50".
    fn after_mark(&self, points: Points) -> String;

    /// The label of the award's row on the card.
    fn row_label(&self, award: &AwardRow) -> String;

    /// The sentence with which plain mode tells what a card has earned so far.
    fn earned_so_far(&self, points: Points) -> String;

    /// The JSON key and CSV heading of all that a card has earned.
    fn card_key(&self) -> &'static str;

    /// The JSON key of what one mark has earned.
    fn mark_key(&self) -> &'static str {
        self.card_key()
    }

    /// Whether exports have those keys even under rules that lack the mechanism.
    fn is_always_exported(&self) -> bool {
        false
    }
}

pub fn award_format(award: Award) -> &'static dyn AwardFormat {
    match award {
        Award::Bonus => &bonus::Format,
        Award::Joker => &joker::Format,
        Award::Difference => &difference::Format,
    }
}

pub fn errors_of(mechanism: Mechanism) -> &'static dyn MechanismErrors {
    match mechanism {
        Mechanism::Bonus => &bonus::Format,
        Mechanism::Joker => &joker::Format,
        Mechanism::Difference => &difference::Format,
        Mechanism::After => &after::Format,
        Mechanism::Wins => &wins::Format,
        Mechanism::Order => &order::Format,
        Mechanism::FillFirst => &fill_first::Format,
    }
}

/// The keys that the mechanisms have at the top level of a rule file.
pub(super) fn keys() -> impl Iterator<Item = &'static str> {
    ALL.iter().map(|format| format.key())
}

pub(super) fn read(reader: &mut Reader, fields: &Fields, spec: &mut RuleSpec) {
    for format in ALL {
        if let Some(node) = fields.get(format.key()) {
            format.read(reader, node, spec);
        }
    }
}

pub(super) fn write(spec: &RuleSpec, file: &mut Table) {
    for format in ALL {
        if let Some(item) = format.write(spec) {
            file[format.key()] = item;
        }
    }
}

/// The sentences that explain all the mechanisms of a game.
pub fn explain(rulebook: &Rulebook) -> Vec<String> {
    ALL.iter()
        .flat_map(|format| format.explain(rulebook))
        .collect()
}

/// The JSON fields of a game, in one object for each mechanism.
pub fn export(rulebook: &Rulebook) -> impl Iterator<Item = Value> {
    ALL.iter().filter_map(|format| format.export(rulebook))
}

/// Puts an error that the engine has found into words, at its place in the rule file.
pub(super) fn describe_error(error: MechanismError, spec: &RuleSpec) -> FileError {
    // An error that no mechanism describes cannot come from a rule file, since reading rules it
    // out.
    Mechanism::ALL
        .into_iter()
        .find_map(|mechanism| errors_of(mechanism).describe(error, spec))
        .unwrap_or_else(|| error.to_string().into())
}

/// An error at the place where the rule file has a mechanism.
fn error_at(spec: &RuleSpec, mechanism: Mechanism, index: usize, message: String) -> FileError {
    FileError {
        value: message,
        span: spec.spans.get(&(mechanism, index)).cloned().flatten(),
    }
}
