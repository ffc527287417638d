//! A box that pays only after another box holds points. `after` is a key of the box that waits.

use noppa_engine::{After, BoxId, MechanismError};
use toml_edit::Value;

use super::MechanismErrors;
use crate::rules::values::read_id;
use crate::rules::{Id, RuleSpec, Rulebook};
use crate::support::text::t;
use crate::support::toml_file::{FileError, Node, Reader};

pub struct Format;

/// Reads the `after` of the box `waiting`.
pub(in crate::rules) fn read(reader: &mut Reader, node: &Node, waiting: &Id) -> Option<After<Id>> {
    Some(After {
        waiting: waiting.clone(),
        awaited: read_id(reader, node)?,
    })
}

/// The value to write as the `after` of the box with this id, if it waits for another.
pub(in crate::rules) fn write(spec: &RuleSpec, id: &str) -> Option<Value> {
    let mut all = spec.mechanisms.after.iter();
    let after = all.find(|after| after.waiting.value == id)?;
    Some((&after.awaited.value).into())
}

/// The id of the box that must hold points before this box pays.
pub fn awaited_by(rulebook: &Rulebook, id: BoxId) -> Option<&str> {
    let mut all = rulebook.mechanisms().after.iter();
    let after = all.find(|after| after.waiting == rulebook.row_id(id))?;
    Some(&after.awaited)
}

/// Adds to the description of a box's points that the box waits for another, if it does.
pub(in crate::rules) fn explain(rulebook: &Rulebook, id: BoxId, scoring: String) -> String {
    match awaited_by(rulebook, id) {
        Some(other) => t!("scoring-after", scoring, other = rulebook.name_of(other)),
        None => scoring,
    }
}

impl MechanismErrors for Format {
    fn missing_boxes(&self, ids: String, count: usize) -> String {
        t!("rules-key-box", key = "after", ids, count)
    }

    fn dropped(&self) -> String {
        t!("setup-after-dropped")
    }

    fn describe(&self, error: MechanismError, spec: &RuleSpec) -> Option<FileError> {
        let MechanismError::WaitsForEver(index) = error else {
            return None;
        };
        let After { waiting, awaited } = &spec.mechanisms.after[index];
        Some(awaited.error(t!(
            "rules-waits-for-ever",
            id = &waiting.value,
            other = &awaited.value
        )))
    }
}
