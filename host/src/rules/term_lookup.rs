//! What the boxes of a rule set stand for: tables that its file carries, or the plugins'.

use noppa_engine::{DiceSet, Limits};

use super::{BoxSpec, BoxTexts, RuleSpec, When, condition::Meanings};
use crate::{
    plugins::{Catalogue, Combination, Term},
    support::{
        text,
        text::{Localized, excerpt, lookup, t},
        toml_file::{FileError, Spanned},
    },
};

/// Looks up the terms of one rule set.
pub struct TermLookup<'a> {
    spec: &'a RuleSpec,
    catalogue: &'a Catalogue,
    dice: DiceSet,
}

impl<'a> TermLookup<'a> {
    /// Has the plugins tabulate every member that the rule set asks for and does not carry.
    pub fn new(spec: &'a RuleSpec, catalogue: &'a Catalogue, limits: Limits) -> Self {
        // Too many dice have their own fault, and fewer serve to find the others.
        let DiceSet { count, sides } = spec.counted_dice(limits);
        let dice = DiceSet {
            count: count.min(DiceSet::max_count(sides)),
            sides,
        };
        let catalogue = catalogue.with_sides(sides);
        let term_lookup = Self {
            spec,
            catalogue,
            dice,
        };
        let terms: Vec<Spanned<Term>> = spec
            .boxes
            .value
            .named()
            .iter()
            .flat_map(BoxSpec::terms)
            .collect();
        let terms = terms.iter().map(|term| &term.value);
        catalogue.prepare(
            terms.filter(|term| term_lookup.carried(term).is_none()),
            dice.count,
        );
        term_lookup
    }

    /// Those that count.
    pub fn dice(&self) -> DiceSet {
        self.dice
    }

    /// The combination of a box, before the box's own name and points are applied.
    pub fn of_box(&self, spec: &BoxSpec) -> Result<Combination, Vec<FileError>> {
        let Some(when) = &spec.when else {
            return self
                .of_term(&spec.terms()[0], None)
                .map_err(|fault| vec![fault]);
        };
        let (mut meanings, mut faults) = (Meanings::new(), Vec::new());
        for term in when.condition.terms() {
            match self.of_term(term, Some(when)) {
                Ok(meaning) => drop(meanings.insert(&term.value, meaning)),
                Err(fault) => faults.push(fault),
            }
        }
        if !faults.is_empty() || when.is_unread() {
            return Err(faults);
        }
        let id = spec.id.value.clone();
        let namesake = self.carried(&Term::from_id(&id));
        let namesake =
            namesake.or_else(|| self.catalogue.combinations().find(|known| known.id == id));
        Ok(Combination {
            name: namesake.map_or_else(
                || Localized::untranslated(lookup::title(&id)),
                |known| known.name.clone(),
            ),
            id,
            ..when.condition.combine(&meanings, self.dice)
        })
    }

    /// The words for a box. One that cannot be looked up has the reason for its condition.
    pub fn texts(&self, spec: &BoxSpec) -> BoxTexts {
        let combination = self.of_box(spec).unwrap_or_else(|faults| Combination {
            name: Localized::untranslated(lookup::title(&spec.id.value)),
            condition: Localized::untranslated(faults.first().map_or("", |fault| &fault.value)),
            ..Combination::default()
        });
        BoxTexts::new(&combination, spec)
    }

    /// What a term stands for, in the condition that it is part of, if any.
    pub fn of_term(
        &self,
        at: &Spanned<Term>,
        within: Option<&When>,
    ) -> Result<Combination, FileError> {
        let term = &at.value;
        if let Some(carried) = self.carried(term) {
            return Ok(carried.clone());
        }
        let message = match (
            self.catalogue.find(term, self.dice.count),
            self.catalogue.family(&term.id),
        ) {
            (Some(Ok(combination)), _) => return Ok(combination),
            (Some(Err(unmade)), Some(family)) => unmade.explain(term, family),
            _ => self.unknown(term, within),
        };
        Err(at.error(message))
    }

    /// The file's own table goes before a plugin's, so that everyone plays the same game.
    fn carried(&self, term: &Term) -> Option<&'a Combination> {
        let mut carried = self.spec.tables.iter().map(|table| &table.value);
        let found =
            carried.find(|carried| carried.term == *term && carried.table.dice() == self.dice);
        found.map(|carried| &carried.combination)
    }

    /// Why no plugin knows a term, as far as that can be told.
    fn unknown(&self, term: &Term, within: Option<&When>) -> String {
        let id = excerpt(&term.id);
        if let Some(other) = self
            .spec
            .tables
            .iter()
            .find(|table| table.value.term == *term)
        {
            return t!(
                "rules-carried-dice",
                term = term.to_string(),
                dice = other.value.table.dice().count,
                sides = other.value.table.dice().sides
            );
        }
        if term.is_member() && self.catalogue.get(&term.id).is_some() {
            return t!("when-takes-no-numbers", id = id);
        }
        let mut sentences = vec![if term.is_member() {
            t!("rules-unknown-family", id = id)
        } else {
            t!("rules-unknown-box", id = id)
        }];
        if let Some(name) = self.near_miss(term) {
            sentences.push(t!("did-you-mean", name = name));
        } else if within.is_some_and(|when| self.lacks_joiner(term, when)) {
            sentences.push(t!("when-no-joiner"));
        } else if within.is_some() && self.is_own_box(term) {
            sentences.push(t!("when-own-box"));
        } else {
            let hint = self.family_hint(term, within);
            let has_bare_number = term.id.ends_with(|c: char| c.is_ascii_digit() || c == ')');
            let is_explained = hint.is_some() && has_bare_number;
            sentences.extend(hint);
            if !is_explained {
                sentences.extend(self.remedies());
            }
        }
        sentences.join(" ")
    }

    fn is_own_box(&self, term: &Term) -> bool {
        let mut boxes = self.spec.boxes.value.named().iter();
        !term.is_member()
            && boxes.any(|spec| {
                spec.id.value == term.id && spec.terms().iter().all(|own| own.value != *term)
            })
    }

    fn remedies(&self) -> Vec<String> {
        let removed: Vec<&str> = self.catalogue.removed().collect();
        let restore = removed.first().map(|&first| {
            t!(
                "rules-maybe-removed",
                names = text::list(&removed),
                first = first
            )
        });
        restore
            .into_iter()
            .chain([t!("rules-plugin-missing")])
            .collect()
    }

    /// A loaded id that differs by a slip of the pen. One that is merely alike would make
    /// another game of it.
    fn near_miss(&self, term: &Term) -> Option<&'a str> {
        if term.is_member() {
            let families = self.catalogue.families();
            return lookup::correct_typo(
                &term.id,
                families.map(|(family, _)| family.term.id.as_str()),
            );
        }
        // The name on the card is the likeliest thing to be written for an id.
        let is_named_so =
            |known: &&Combination| known.name.all().any(|name| lookup::key(name) == term.id);
        let combinations = self.catalogue.combinations();
        let named = combinations
            .clone()
            .find(is_named_so)
            .map(|known| known.id.as_str());
        named
            .or_else(|| lookup::correct_typo(&term.id, combinations.map(|known| known.id.as_str())))
    }

    /// Whether this is likelier two terms than one id that is written with spaces.
    fn lacks_joiner(&self, term: &Term, when: &When) -> bool {
        let has_spaces = !when.text.to_lowercase().contains(&term.id);
        has_spaces
            && self
                .catalogue
                .combinations()
                .any(|known| begins_with(term, &known.id))
    }

    /// How to write a member, for something like `pairs-to-nine`.
    fn family_hint(&self, term: &Term, within: Option<&When>) -> Option<String> {
        let mut families = self.catalogue.families().map(|(family, _)| &family.term);
        let example = families
            .find(|family| begins_with(term, &family.id))?
            .to_string();
        Some(match within {
            Some(_) => t!("when-needs-numbers", example = example),
            None => t!("rules-family-as-box", example = example),
        })
    }
}

fn begins_with(term: &Term, id: &str) -> bool {
    let rest = term.id.strip_prefix(id);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['-', '(']))
}
