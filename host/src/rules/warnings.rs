//! What can be played, but is hardly meant.

use std::collections::HashMap;

use noppa_engine::Limits;

use super::{Boxes, RuleSpec, Rulebook, TermLookup};
use crate::{
    plugins::{Catalogue, Term},
    support::{
        text::{lookup, t},
        toml_file::{FileError, Spanned},
    },
};

/// The boxes that no roll meets. `rulebook` is what this rule set has resolved to.
pub fn hopeless_boxes(spec: &RuleSpec, rulebook: &Rulebook) -> Vec<FileError> {
    let rules = &rulebook.rules;
    let hopeless = rulebook
        .rows()
        .iter()
        .filter(|&id| rules.max_points(rules.row_of(id)) == 0);
    let message = |id| {
        t!(
            "rules-never-met",
            name = rulebook.texts(id).name(),
            dice = rules.dice()
        )
    };
    hopeless
        .map(|id| at_box(spec, rulebook.row_id(id), message(id)))
        .collect()
}

/// What else the writer of a rule file should be told of.
pub(super) fn slips(
    spec: &RuleSpec,
    rulebook: &Rulebook,
    catalogue: &Catalogue,
    limits: Limits,
) -> Vec<FileError> {
    [
        unknown_exceptions(spec, catalogue, limits),
        namesakes(spec, rulebook),
        rival_tables(spec, rulebook, catalogue),
    ]
    .concat()
}

/// A message, placed at a box if the rule set names it.
fn at_box(spec: &RuleSpec, id: &str, message: String) -> FileError {
    let named = spec
        .boxes
        .value
        .named()
        .iter()
        .find(|box_spec| box_spec.id.value == id);
    match named {
        Some(box_spec) => box_spec.id.error(message),
        None => message.into(),
    }
}

/// Boxes that have the name of an earlier one.
fn namesakes(spec: &RuleSpec, rulebook: &Rulebook) -> Vec<FileError> {
    let mut owners = HashMap::new();
    let namesake = |box_id| {
        let (id, name) = (rulebook.row_id(box_id), rulebook.texts(box_id).name());
        let owner = *owners.entry(lookup::key(name)).or_insert(id);
        (owner != id).then(|| at_box(spec, id, t!("rules-namesake", name = name, id = owner)))
    };
    rulebook.rows().iter().filter_map(namesake).collect()
}

/// The ids to leave out that no plugin has. They are no faults, since a plugin may be
/// gone, but a slip of the pen would silently leave its box in.
fn unknown_exceptions(spec: &RuleSpec, catalogue: &Catalogue, limits: Limits) -> Vec<FileError> {
    let Boxes::AllThatFit { except, .. } = &spec.boxes.value else {
        return Vec::new();
    };
    let term_lookup = TermLookup::new(spec, catalogue, limits);
    let unknown = |id: &Spanned<String>| {
        term_lookup
            .of_term(&id.with(Term::from_id(&id.value)), None)
            .err()
    };
    except
        .iter()
        .take(noppa_engine::MAX_BOXES)
        .filter_map(unknown)
        .collect()
}

/// Carried tables that pay otherwise than the loaded combinations whose ids they have.
fn rival_tables(spec: &RuleSpec, rulebook: &Rulebook, catalogue: &Catalogue) -> Vec<FileError> {
    let dice = rulebook.rules.definition().counted_dice();
    let in_play = spec
        .tables
        .iter()
        .filter(|carried| carried.value.table.dice() == dice);
    in_play
        .filter_map(|carried| {
            let loaded = catalogue
                .with_sides(dice.sides)
                .get(&carried.value.combination.id)?;
            let message = || t!("table-differs", id = loaded.id.as_str());
            (loaded.table_for(dice) != carried.value.table).then(|| carried.error(message()))
        })
        .collect()
}
