//! Finds the combination behind each term of a rule set, in the file's embedded tables or in the
//! plugins, and explains the terms that cannot be found.

use noppa_engine::{DiceSet, Limits};

use super::condition::TermCombinations;
use super::{BoxSpec, BoxTexts, Case, Condition, Payout, RuleSpec, When};
use crate::plugins::{Catalogue, Combination, Family, Term};
use crate::support::text::{Localized, excerpt, lookup, t};
use crate::support::toml_file::{FileError, Spanned};

pub struct TermLookup<'a> {
    spec: &'a RuleSpec,
    catalogue: &'a Catalogue,
    dice: DiceSet,
}

impl<'a> TermLookup<'a> {
    /// Asks the plugins for the table of every family member that the rule set uses but does not
    /// embed.
    pub fn new(spec: &'a RuleSpec, catalogue: &'a Catalogue, limits: Limits) -> Self {
        // Too many dice are reported elsewhere. Going on with fewer finds the other errors.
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
        let named = spec.boxes.value.named();
        let terms: Vec<Spanned<Term>> = named.iter().flat_map(BoxSpec::terms).collect();
        let terms = terms.iter().map(|term| &term.value);
        let from_plugins = terms.filter(|term| term_lookup.embedded(term).is_none());
        catalogue.prepare(from_plugins, dice.count);
        term_lookup
    }

    /// The dice that count toward a box.
    pub fn dice(&self) -> DiceSet {
        self.dice
    }

    /// The combination of a box, before the box's own name and points are applied.
    pub fn box_combination(&self, spec: &BoxSpec) -> Result<Combination, Vec<FileError>> {
        let Some(when) = &spec.own_condition() else {
            return self
                .term_combination(&spec.terms()[0], None)
                .map_err(|error| vec![error]);
        };
        let combinations = self.combinations_in(when)?;
        let id = spec.id.value.clone();
        // By default the box is named after the combination or the member with the same id.
        let namesake = self
            .embedded(&Term::from_id(&id))
            .or_else(|| self.catalogue.combinations().find(|known| known.id == id))
            .or_else(|| match &when.condition {
                Condition::Term(term) if term.value.box_id() == id => combinations.get(&term.value),
                _ => None,
            });
        let name = match namesake {
            Some(known) => known.name.clone(),
            None => Localized::untranslated(lookup::title(&id)),
        };
        Ok(Combination {
            name,
            id,
            ..when.condition.to_combination(&combinations, self.dice)
        })
    }

    fn combinations_in<'w>(&self, when: &'w When) -> Result<TermCombinations<'w>, Vec<FileError>> {
        let mut combinations = TermCombinations::new();
        let mut errors = Vec::new();
        for term in when.condition.terms() {
            match self.term_combination(term, Some(when)) {
                Ok(combination) => {
                    combinations.insert(&term.value, combination);
                }
                Err(error) => errors.push(error),
            }
        }
        if errors.is_empty() && !when.is_invalid() {
            Ok(combinations)
        } else {
            Err(errors)
        }
    }

    /// The combination and the price of each of a box's cases. A case that cannot be looked up is
    /// left out, and [`Self::box_combination`] reports it.
    pub fn cases(&self, spec: &BoxSpec) -> Vec<(Combination, Payout)> {
        let look_up = |Case { when, pay }: &Case| {
            let combinations = self.combinations_in(when).ok()?;
            let combination = when.condition.to_combination(&combinations, self.dice);
            Some((combination, pay.clone()))
        };
        spec.cases.iter().filter_map(look_up).collect()
    }

    /// The texts of a box. If the box cannot be looked up, the error is shown as its condition.
    pub fn texts(&self, spec: &BoxSpec) -> BoxTexts {
        let combination = self
            .box_combination(spec)
            .unwrap_or_else(|errors| Combination {
                name: Localized::untranslated(lookup::title(&spec.id.value)),
                condition: Localized::untranslated(errors.first().map_or("", |error| &error.value)),
                ..Combination::default()
            });
        BoxTexts::new(&combination, &self.cases(spec), spec)
    }

    /// The combination that a term stands for. `within` is the condition that holds the term.
    pub fn term_combination(
        &self,
        spanned: &Spanned<Term>,
        within: Option<&When>,
    ) -> Result<Combination, FileError> {
        let term = &spanned.value;
        if let Some(embedded) = self.embedded(term) {
            return Ok(embedded.clone());
        }
        let found = self.catalogue.find(term, self.dice.count);
        let message = match (found, self.catalogue.family(&term.id)) {
            (Some(Ok(combination)), _) => return Ok(combination),
            (Some(Err(error)), Some(family)) => error.explain(term, family),
            _ => self.explain_unknown(term, within),
        };
        Err(spanned.error(message))
    }

    /// An embedded table wins over a plugin's, so that everyone plays the same game.
    fn embedded(&self, term: &Term) -> Option<&'a Combination> {
        let mut tables = self.spec.tables.iter().map(|table| &table.value);
        let found = tables.find(|table| table.term == *term && table.table.dice() == self.dice)?;
        Some(&found.combination)
    }

    /// Says that no plugin knows a term, and suggests the likeliest remedy.
    fn explain_unknown(&self, term: &Term, within: Option<&When>) -> String {
        let id = excerpt(&term.id);
        let mut tables = self.spec.tables.iter();
        if let Some(other) = tables.find(|table| table.value.term == *term) {
            let dice = other.value.table.dice();
            return t!(
                "rules-carried-dice",
                term = term.to_string(),
                dice = dice.count,
                sides = dice.sides
            );
        }
        if term.is_member() && self.catalogue.get(&term.id).is_some() {
            return t!("when-takes-no-numbers", id);
        }
        let export = if term.is_member() {
            Family::label_for(&term.id)
        } else {
            term.id.clone()
        };
        if self.catalogue.is_switched_off(&export) {
            return t!("rules-switched-off", id);
        }
        if let Some(name) = self.catalogue.removed_owner(&export) {
            return t!("rules-removed", id, name);
        }
        let mut sentences = vec![if term.is_member() {
            t!("rules-unknown-family", id)
        } else {
            t!("rules-unknown-box", id)
        }];
        if let Some(name) = self.typo_target(term) {
            sentences.push(t!("did-you-mean", name));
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
                sentences.push(t!("rules-plugin-missing"));
            }
        }
        sentences.join(" ")
    }

    /// Whether the term names another box of this rule set, which a condition cannot refer to.
    fn is_own_box(&self, term: &Term) -> bool {
        let mut boxes = self.spec.boxes.value.named().iter();
        !term.is_member()
            && boxes.any(|spec| {
                spec.id.value == term.id && spec.terms().iter().all(|own| own.value != *term)
            })
    }

    /// The loaded id that the term is probably a typo for. An id that is merely similar is not
    /// suggested, because it would make a different game.
    fn typo_target(&self, term: &Term) -> Option<&'a str> {
        if term.is_member() {
            let families = self.catalogue.families();
            let ids = families.map(|(family, _)| family.term.id.as_str());
            return lookup::correct_typo(&term.id, ids);
        }
        // The likeliest mistake is to write the name on the card in place of the id.
        let has_name =
            |known: &&Combination| known.name.all().any(|name| lookup::key(name) == term.id);
        let combinations = self.catalogue.combinations();
        match combinations.clone().find(has_name) {
            Some(known) => Some(&known.id),
            None => lookup::correct_typo(&term.id, combinations.map(|known| known.id.as_str())),
        }
    }

    /// Whether the term is probably two terms with no `and` or `or` between, as in `pair chance`.
    fn lacks_joiner(&self, term: &Term, when: &When) -> bool {
        let has_spaces = !when.text.to_lowercase().contains(&term.id);
        let mut combinations = self.catalogue.combinations();
        has_spaces && combinations.any(|known| begins_with(term, &known.id))
    }

    /// Shows how a family member is written, for a term such as `pairs-to-nine`.
    fn family_hint(&self, term: &Term, within: Option<&When>) -> Option<String> {
        let mut families = self.catalogue.families().map(|(family, _)| &family.term);
        let example = families
            .find(|family| begins_with(term, &family.id))?
            .to_string();
        Some(match within {
            Some(_) => t!("when-needs-numbers", example),
            None => t!("rules-family-as-box", example),
        })
    }
}

fn begins_with(term: &Term, id: &str) -> bool {
    let rest = term.id.strip_prefix(id);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['-', '(']))
}
