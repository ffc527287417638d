//! Turns a [`RuleSpec`] into a [`Rulebook`], checking it against the plugins and the limits.

use std::sync::Arc;

use noppa_engine::{
    BoxDraft, DiceSet, Limits, MAX_BOXES, MAX_POINTS, MechanismError, Role, Rules, RulesDraft,
    RulesError, ScoreTable,
};

use super::payout::best_tables;
use super::{BoxSpec, BoxTexts, Id, Payout, RuleSpec, Rulebook, TermLookup, mechanisms, rounds};
use crate::plugins::{Catalogue, Combination};
use crate::support::text::{excerpt, lookup, t};
use crate::support::toml_file::FileError;
use crate::support::{paths, text};

impl RuleSpec {
    /// Makes playable rules from the rule set, or returns every error that prevents it.
    pub fn resolve(
        &self,
        catalogue: &Catalogue,
        limits: Limits,
    ) -> Result<Rulebook, Vec<FileError>> {
        let mut card = self.card(catalogue, limits);
        if rounds(&card) > self.max_rows() {
            return Err(vec![describe_error(self, RulesError::TooManyBoxes, &card)]);
        }
        if !self.mechanisms.saved_rolls {
            for box_spec in &mut card {
                let of_cases = box_spec.cases.iter_mut().map(|case| &mut case.pay);
                for pay in of_cases.chain([&mut box_spec.pay]) {
                    pay.limit_to(self.max_own_rolls(limits));
                }
            }
        }
        let mut errors = limit_errors(self, limits);
        let term_lookup = TermLookup::new(self, catalogue, limits);
        let dice = term_lookup.dice();
        let thrown = dice.with_count(self.dice(limits).min(DiceSet::max_count(dice.sides)));
        // With too many dice the plugins have made no tables. That error is enough by itself.
        let is_tabulated = self.dice(limits) <= limits.dice.min(thrown.count);
        if is_tabulated {
            errors.extend(missing_box_errors(self, &card));
        }

        let mut boxes = Vec::new();
        let mut texts = Vec::new();
        let mut ids_without_table = Vec::new();
        for (index, box_spec) in card.iter().enumerate() {
            let id = &box_spec.id;
            if card[..index]
                .iter()
                .any(|earlier| earlier.id.value == id.value)
            {
                errors.push(id.error(t!("rules-repeated-box", id = excerpt(&id.value))));
            }
            let combination = term_lookup.box_combination(box_spec);
            let cases = term_lookup.cases(box_spec);
            let found = combination.as_ref().ok().filter(|_| is_tabulated);
            let table = found.and_then(|combination| combination.tables.get(&dice.count));
            match &combination {
                Err(lookup_errors) => errors.extend_from_slice(lookup_errors),
                Ok(combination) if is_tabulated && table.is_none() => {
                    errors.push(id.error(describe_misfit(combination, dice)))
                }
                Ok(combination) => texts.push(BoxTexts::new(combination, &cases, box_spec)),
            }
            // An empty table stands in for a missing one, so that the other checks can run.
            let table = table.cloned().unwrap_or_else(|| {
                ids_without_table.push(id.value.as_str());
                ScoreTable::from_fn(dice, |_| 0)
            });
            let priced = |(case, pay): &(Combination, Payout)| pay.tables(&[case.table_for(dice)]);
            let met = match &cases[..] {
                [] => vec![table],
                cases => best_tables(&cases.iter().map(priced).collect::<Vec<_>>()),
            };
            boxes.push(BoxDraft {
                id: id.value.clone(),
                tables: box_spec.pay.tables(&met),
                minus: box_spec.pay.minus,
                copies: box_spec.copies,
            });
        }

        let mut mechanisms = self.mechanisms.map_boxes(|_, id| Some(id.value.clone()));
        // A key that only states its default is dropped, so that it does not make a different game.
        mechanisms.counted = (dice != thrown).then_some(dice.count);
        let rolls = self.rolls(limits);
        mechanisms.last_turn_rolls.take_if(|last| *last == rolls);
        let checked = Rules::new(RulesDraft {
            dice: thrown,
            rolls,
            boxes,
            mechanisms,
        });
        let is_reported = |error: &RulesError| match error {
            RulesError::Mechanism(MechanismError::BonusUnreachable { bonus, .. }) => {
                let mut counted = self.mechanisms.bonuses[*bonus].boxes.iter();
                counted.any(|id| ids_without_table.contains(&id.value.as_str()))
            }
            RulesError::Mechanism(MechanismError::DifferencePoints { .. }) => {
                !ids_without_table.is_empty()
            }
            RulesError::NoBoxes => !is_tabulated,
            RulesError::BoxMissing(..) | RulesError::RepeatedBox(_) => true,
            _ => false,
        };
        match checked {
            Ok(rules) if errors.is_empty() && texts.len() == card.len() => {
                let columns = self.mechanisms.columns.iter();
                return Ok(Rulebook {
                    name: self.name.clone(),
                    rules: Arc::new(rules),
                    boxes: texts,
                    columns: columns.map(|column| self.column_name(column)).collect(),
                });
            }
            Ok(_) => {}
            Err(from_engine) => {
                let new = from_engine.into_iter().filter(|error| !is_reported(error));
                errors.extend(new.map(|error| describe_error(self, error, &card)));
            }
        }
        Err(errors)
    }
}

/// Reports the boxes that the mechanisms name but the card lacks. Each likely typo gets an error
/// of its own, and all the other boxes share one.
fn missing_box_errors(spec: &RuleSpec, card: &[BoxSpec]) -> Vec<FileError> {
    let on_card = || card.iter().map(|box_spec| box_spec.id.value.as_str());
    let mut errors = Vec::new();
    let mut others: Vec<(Role, Id)> = Vec::new();
    let mut missing = spec.mechanisms.roles();
    missing.retain(|(_, id)| on_card().all(|other| other != id.value));
    for (role, id) in missing.into_iter().take(MAX_BOXES) {
        let by_name = card.iter().find(|box_spec| {
            let mut names = box_spec.name.iter().flat_map(|name| name.all());
            names.any(|name| lookup::key(name) == id.value)
        });
        let by_name = by_name.map(|box_spec| box_spec.id.value.as_str());
        if let Some(meant) = by_name.or_else(|| lookup::correct_typo(&id.value, on_card())) {
            let message = describe_missing(&[(role, id.clone())]);
            errors.push(id.error(format!("{message} {}", t!("did-you-mean", name = meant))));
        } else if others.iter().all(|(_, earlier)| earlier.value != id.value) {
            others.push((role, id));
        }
    }
    if let Some((_, first)) = others.first() {
        let message = describe_missing(&others);
        errors.push(first.error(format!("{message} {}", t!("rules-absent-remedy"))));
    }
    errors
}

fn describe_missing(missing: &[(Role, Id)]) -> String {
    let quoted = missing
        .iter()
        .map(|(_, id)| format!("\"{}\"", excerpt(&id.value)));
    let mechanism = missing[0].0.mechanism;
    if missing.iter().all(|(role, _)| role.mechanism == mechanism) {
        mechanisms::errors_of(mechanism).missing_boxes(text::list(quoted), missing.len())
    } else {
        t!("rules-needed-boxes", ids = text::list(quoted))
    }
}

fn limit_errors(spec: &RuleSpec, limits: Limits) -> Vec<FileError> {
    let mut errors = Vec::new();
    if let Some(dice) = &spec.dice {
        let count = dice.value;
        let sides = spec.sides();
        let max = DiceSet::max_count(sides);
        if count > max {
            errors.push(dice.error(t!("rules-too-many-sides", count, sides, most = max)));
        } else if count > limits.dice {
            errors.push(dice.error(t!(
                "rules-too-many-dice",
                count,
                most = limits.dice,
                file = paths::display_config_file()
            )));
        }
    }
    if let Some(rolls) = spec
        .rolls
        .as_ref()
        .filter(|rolls| rolls.value > limits.rolls)
    {
        errors.push(rolls.error(t!(
            "rules-too-many-rolls",
            count = rolls.value,
            most = limits.rolls,
            file = paths::display_config_file()
        )));
    }
    let dice = spec.dice(limits);
    if let Some(counted) = spec.mechanisms.counted.filter(|&counted| counted > dice) {
        errors.push(t!("rules-counted", counted, dice).into());
    }
    errors
}

/// Puts an error that the engine has found into words, at its place in the rule file.
fn describe_error(spec: &RuleSpec, error: RulesError, card: &[BoxSpec]) -> FileError {
    match error {
        RulesError::NoBoxes => spec.boxes.error(t!("rules-no-boxes")),
        RulesError::TooManyBoxes => spec
            .boxes
            .error(t!("rules-too-many-boxes", most = MAX_BOXES)),
        RulesError::BoxPoints(id) => {
            let box_spec = card.iter().rfind(|box_spec| box_spec.id.value == id);
            FileError {
                span: box_spec.and_then(|box_spec| box_spec.id.span.clone()),
                value: t!("rules-box-points", id, most = MAX_POINTS),
            }
        }
        RulesError::Mechanism(error) => mechanisms::describe_error(error, spec),
        // Parsing and `resolve` itself have ruled these out.
        RulesError::Dice
        | RulesError::Counted
        | RulesError::Rolls
        | RulesError::RepeatedBox(_)
        | RulesError::WrongTable(_)
        | RulesError::BoxMissing(..) => error.to_string().into(),
    }
}

/// Says why a combination cannot be played with these dice.
fn describe_misfit(combination: &Combination, dice: DiceSet) -> String {
    let id = combination.id.as_str();
    if let Some(needs) = combination.needs_sides {
        return t!("rules-misfit-sides", id, sides = dice.sides, needs);
    }
    let fits = fitting_dice(combination);
    t!("rules-misfit", id, dice = dice.count, fits)
}

/// The numbers of dice that a combination fits, such as `2-6` or `3, 5`.
pub fn fitting_dice(combination: &Combination) -> String {
    let counts: Vec<u8> = combination.tables.keys().copied().collect();
    let ranges = counts
        .chunk_by(|a, b| a + 1 == *b)
        .map(|range| match range {
            [first, .., last] => format!("{first}-{last}"),
            _ => range[0].to_string(),
        });
    if counts.is_empty() {
        t!("fits-none")
    } else {
        text::list(ranges)
    }
}
