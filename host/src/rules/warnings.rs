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

impl RuleSpec {
    /// The boxes that no roll meets. `rulebook` is what this rule set has resolved to.
    pub fn hopeless_boxes(&self, rulebook: &Rulebook) -> Vec<FileError> {
        let rules = &rulebook.rules;
        let hopeless = rulebook
            .rows()
            .iter()
            .filter(|&id| rules.most_points(rules.row_of(id)) == 0);
        let message = |id| {
            t!(
                "rules-never-met",
                name = rulebook.texts(id).name(),
                dice = rules.dice()
            )
        };
        hopeless
            .map(|id| self.at_box(rulebook.row_id(id), message(id)))
            .collect()
    }

    /// What else the writer of a rule file should be told of.
    pub(super) fn slips(
        &self,
        rulebook: &Rulebook,
        catalogue: &Catalogue,
        limits: Limits,
    ) -> Vec<FileError> {
        [
            self.unknown_exceptions(catalogue, limits),
            self.namesakes(rulebook),
            self.rival_tables(rulebook, catalogue),
        ]
        .concat()
    }

    /// A message, placed at a box if the rule set names it.
    fn at_box(&self, id: &str, message: String) -> FileError {
        let named = self
            .boxes
            .value
            .named()
            .iter()
            .find(|spec| spec.id.value == id);
        match named {
            Some(spec) => spec.id.fault(message),
            None => message.into(),
        }
    }

    /// Boxes that have the name of an earlier one.
    fn namesakes(&self, rulebook: &Rulebook) -> Vec<FileError> {
        let mut owners = HashMap::new();
        let namesake = |box_id| {
            let (id, name) = (rulebook.row_id(box_id), rulebook.texts(box_id).name());
            let owner = *owners.entry(lookup::key(name)).or_insert(id);
            (owner != id).then(|| self.at_box(id, t!("rules-namesake", name = name, id = owner)))
        };
        rulebook.rows().iter().filter_map(namesake).collect()
    }

    /// The ids to leave out that no plugin has. They are no faults, since a plugin may be
    /// gone, but a slip of the pen would silently leave its box in.
    fn unknown_exceptions(&self, catalogue: &Catalogue, limits: Limits) -> Vec<FileError> {
        let Boxes::AllThatFit { except, .. } = &self.boxes.value else {
            return Vec::new();
        };
        let term_lookup = TermLookup::new(self, catalogue, limits);
        let unknown = |id: &Spanned<String>| {
            term_lookup
                .of_term(&id.with(Term::plain(&id.value)), None)
                .err()
        };
        except
            .iter()
            .take(noppa_engine::MAX_BOXES)
            .filter_map(unknown)
            .collect()
    }

    /// Carried tables that pay otherwise than the loaded combinations whose ids they have.
    fn rival_tables(&self, rulebook: &Rulebook, catalogue: &Catalogue) -> Vec<FileError> {
        let dice = rulebook.rules.definition().counted_dice();
        let in_play = self
            .tables
            .iter()
            .filter(|carried| carried.value.table.dice() == dice);
        in_play
            .filter_map(|carried| {
                let loaded = catalogue
                    .with_sides(dice.sides)
                    .get(&carried.value.combination.id)?;
                let message = || t!("table-differs", id = loaded.id.as_str());
                (loaded.table_for(dice) != carried.value.table).then(|| carried.fault(message()))
            })
            .collect()
    }
}
