//! Warnings about rules that are valid but probably a mistake.

use std::collections::HashMap;

use noppa_engine::{Limits, MAX_BOXES};

use super::{Boxes, Id, RuleSpec, Rulebook, TermLookup};
use crate::plugins::{Catalogue, Term};
use crate::support::text::{lookup, t};
use crate::support::toml_file::FileError;

/// Warns of boxes that no roll can meet. `rulebook` is the result of resolving `spec`.
pub fn impossible_boxes(spec: &RuleSpec, rulebook: &Rulebook) -> Vec<FileError> {
    let rules = &rulebook.rules;
    let mut warnings = Vec::new();
    for id in rulebook.rows().iter() {
        if rules.max_points(rules.row_of(id)) == 0 {
            let name = rulebook.texts(id).name();
            let message = t!("rules-never-met", name, dice = rules.dice());
            warnings.push(at_box(spec, rulebook.row_id(id), message));
        }
    }
    warnings
}

/// Points a message at a box in the rule file, if the file names that box.
fn at_box(spec: &RuleSpec, id: &str, message: String) -> FileError {
    let mut named = spec.boxes.value.named().iter();
    match named.find(|box_spec| box_spec.id.value == id) {
        Some(box_spec) => box_spec.id.error(message),
        None => message.into(),
    }
}

/// Warns of boxes that have the same name as an earlier box.
pub(super) fn duplicate_names(spec: &RuleSpec, rulebook: &Rulebook) -> Vec<FileError> {
    let mut owners = HashMap::new();
    let check = |box_id| {
        let id = rulebook.row_id(box_id);
        let name = rulebook.texts(box_id).name();
        let owner = *owners.entry(lookup::key(name)).or_insert(id);
        (owner != id).then(|| at_box(spec, id, t!("rules-namesake", name, id = owner)))
    };
    rulebook.rows().iter().filter_map(check).collect()
}

/// Warns of ids in `except` that no plugin has. This is not an error, because the plugin may have
/// been removed, but a typo would silently leave a box on the card.
pub(super) fn unknown_exceptions(
    spec: &RuleSpec,
    catalogue: &Catalogue,
    limits: Limits,
) -> Vec<FileError> {
    let Boxes::AllThatFit { except, .. } = &spec.boxes.value else {
        return Vec::new();
    };
    let term_lookup = TermLookup::new(spec, catalogue, limits);
    let check = |id: &Id| {
        term_lookup
            .term_combination(&id.with(Term::from_id(&id.value)), None)
            .err()
    };
    except.iter().take(MAX_BOXES).filter_map(check).collect()
}

/// Warns of embedded tables that give other points than the loaded combination with the same id.
pub(super) fn conflicting_tables(
    spec: &RuleSpec,
    rulebook: &Rulebook,
    catalogue: &Catalogue,
) -> Vec<FileError> {
    let dice = rulebook.rules.definition().counted_dice();
    let mut warnings = Vec::new();
    for embedded in &spec.tables {
        let table = &embedded.value.table;
        if table.dice() == dice
            && let Some(loaded) = catalogue
                .with_sides(dice.sides)
                .get(&embedded.value.combination.id)
            && loaded.table_for(dice) != *table
        {
            warnings.push(embedded.error(t!("table-differs", id = &loaded.id)));
        }
    }
    warnings
}
