//! Checks a rule set against the plugins and the limits, and makes its score tables.

use std::sync::Arc;

use noppa_engine::{
    BoxDraft, DiceSet, Limits, MAX_BOXES, MAX_POINTS, MechanismError, Role, Rules, RulesDraft,
    RulesError, ScoreTable,
};

use super::{BoxSpec, BoxTexts, Id, RuleSpec, Rulebook, TermLookup, mechanisms, rounds};
use crate::{
    plugins::{Catalogue, Combination},
    support::{
        paths, text,
        text::{excerpt, lookup, t},
        toml_file::FileError,
    },
};

/// The playable rules, or all that stands in their way.
pub fn resolve(
    spec: &RuleSpec,
    catalogue: &Catalogue,
    limits: Limits,
) -> Result<Rulebook, Vec<FileError>> {
    let mut card = spec.card(catalogue, limits);
    if !spec.mechanisms.saved_rolls {
        card.iter_mut()
            .for_each(|box_spec| box_spec.pay.limit_to(spec.most_own_rolls(limits)));
    }
    let mut faults = faults_against_limits(spec, limits);
    if rounds(&card) > spec.most_rows() {
        return Err(vec![explain(spec, RulesError::TooManyBoxes, &card)]);
    }
    let term_lookup = TermLookup::new(spec, catalogue, limits);
    let dice = term_lookup.dice();
    // Above a limit nothing was tabulated, and the limit is fault enough.
    let thrown = dice.with_count(spec.dice(limits).min(DiceSet::max_count(dice.sides)));
    let is_tabulated = spec.dice(limits) <= limits.dice.min(thrown.count);
    faults.extend(
        absent_boxes(spec, &card)
            .into_iter()
            .filter(|_| is_tabulated),
    );

    let (mut boxes, mut texts, mut untabled) = (Vec::new(), Vec::new(), Vec::new());
    for (index, box_spec) in card.iter().enumerate() {
        if card[..index]
            .iter()
            .any(|earlier| earlier.id.value == box_spec.id.value)
        {
            faults.push(
                box_spec
                    .id
                    .error(t!("rules-repeated-box", id = excerpt(&box_spec.id.value))),
            );
        }
        let combination = term_lookup.of_box(box_spec);
        let found = combination.as_ref().ok().filter(|_| is_tabulated);
        let table = found.and_then(|combination| combination.tables.get(&dice.count));
        match &combination {
            Err(lacks) => faults.extend_from_slice(lacks),
            Ok(combination) if is_tabulated && table.is_none() => {
                faults.push(box_spec.id.error(misfit(combination, dice)))
            }
            Ok(combination) => texts.push(BoxTexts::new(combination, box_spec)),
        }
        // An empty table stands in for a missing one, so that the other checks can run.
        let table = table.cloned().unwrap_or_else(|| {
            untabled.push(box_spec.id.value.as_str());
            ScoreTable::from_fn(dice, |_| 0)
        });
        boxes.push(BoxDraft {
            id: box_spec.id.value.clone(),
            tables: box_spec.pay.tables(&table),
            copies: box_spec.copies,
        });
    }

    let mut mechanisms = spec.mechanisms.map_boxes(|_, id| Some(id.value.clone()));
    // Said or unsaid, the usual makes the same game.
    mechanisms.counted = (dice != thrown).then_some(dice.count);
    mechanisms
        .last_turn_rolls
        .take_if(|rolls| *rolls == spec.rolls(limits));
    let checked = Rules::new(RulesDraft {
        dice: thrown,
        rolls: spec.rolls(limits),
        boxes,
        mechanisms,
    });
    let is_told_already = |fault: &&RulesError| match fault {
        RulesError::Mechanism(MechanismError::BonusUnreachable { bonus, .. }) => {
            let mut counted = spec.mechanisms.bonuses[*bonus].boxes.iter();
            counted.any(|id| untabled.contains(&id.value.as_str()))
        }
        RulesError::Mechanism(MechanismError::DifferencePoints { .. }) => !untabled.is_empty(),
        RulesError::NoBoxes => !is_tabulated,
        RulesError::BoxMissing(..) | RulesError::RepeatedBox(_) => true,
        _ => false,
    };
    let own = checked
        .as_ref()
        .err()
        .into_iter()
        .flatten()
        .filter(|fault| !is_told_already(fault));
    faults.extend(own.map(|fault| explain(spec, fault.clone(), &card)));
    match checked {
        Ok(rules) if faults.is_empty() && texts.len() == card.len() => Ok(Rulebook {
            name: spec.name.clone(),
            rules: Arc::new(rules),
            boxes: texts,
            columns: spec
                .mechanisms
                .columns
                .iter()
                .map(|column| spec.column_name(column))
                .collect(),
        }),
        _ => Err(faults),
    }
}

/// The boxes that the mechanisms need and the card lacks: a fault for each slip of the
/// pen, and one for all the others.
fn absent_boxes(spec: &RuleSpec, card: &[BoxSpec]) -> Vec<FileError> {
    let on_card = || card.iter().map(|box_spec| box_spec.id.value.as_str());
    let describe = |absent: &[(Role, Id)]| {
        let first = absent[0].0.mechanism;
        let only = Some(first).filter(|_| absent.iter().all(|(role, _)| role.mechanism == first));
        let quoted = absent
            .iter()
            .map(|(_, id)| format!("\"{}\"", excerpt(&id.value)));
        match only {
            Some(mechanism) => {
                mechanisms::errors_of(mechanism).missing_boxes(text::list(quoted), absent.len())
            }
            None => t!("rules-needed-boxes", ids = text::list(quoted)),
        }
    };
    let (mut faults, mut absent) = (Vec::new(), Vec::<(Role, Id)>::new());
    let named = spec.mechanisms.roles().into_iter();
    for (role, id) in named
        .filter(|(_, id)| on_card().all(|other| other != id.value))
        .take(MAX_BOXES)
    {
        let is_so_named = |box_spec: &&BoxSpec| {
            let mut names = box_spec.name.iter().flat_map(|name| name.all());
            names.any(|name| lookup::key(name) == id.value)
        };
        let by_name = card
            .iter()
            .find(is_so_named)
            .map(|box_spec| box_spec.id.value.as_str());
        if let Some(meant) = by_name.or_else(|| lookup::correct_typo(&id.value, on_card())) {
            let lack = describe(&[(role, id.clone())]);
            faults.push(id.error(format!("{lack} {}", t!("did-you-mean", name = meant))));
        } else if absent.iter().all(|(_, earlier)| earlier.value != id.value) {
            absent.push((role, id));
        }
    }
    let remedy = || format!("{} {}", describe(&absent), t!("rules-absent-remedy"));
    faults.extend(absent.first().map(|(_, first)| first.error(remedy())));
    faults
}

fn faults_against_limits(spec: &RuleSpec, limits: Limits) -> Vec<FileError> {
    let (sides, most) = (spec.sides(), DiceSet::max_count(spec.sides()));
    let dice = spec
        .dice
        .iter()
        .filter(|dice| dice.value > limits.dice.min(most))
        .map(|dice| {
            dice.error(if dice.value > most {
                t!(
                    "rules-too-many-sides",
                    count = dice.value,
                    sides = sides,
                    most = most
                )
            } else {
                t!(
                    "rules-too-many-dice",
                    count = dice.value,
                    most = limits.dice,
                    file = paths::display_config_file()
                )
            })
        });
    let rolls = spec.rolls.iter().filter(|rolls| rolls.value > limits.rolls);
    let rolls = rolls.map(|rolls| {
        rolls.error(t!(
            "rules-too-many-rolls",
            count = rolls.value,
            most = limits.rolls,
            file = paths::display_config_file()
        ))
    });
    let counted = spec
        .mechanisms
        .counted
        .filter(|&counted| counted > spec.dice(limits));
    let counted = counted
        .map(|counted| t!("rules-counted", counted = counted, dice = spec.dice(limits)).into());
    dice.chain(rolls).chain(counted).collect()
}

/// Puts a fault that the engine has found in words, and in its place.
fn explain(spec: &RuleSpec, fault: RulesError, card: &[BoxSpec]) -> FileError {
    let place = |id: &str| {
        card.iter()
            .rfind(|box_spec| box_spec.id.value == id)?
            .id
            .span
            .clone()
    };
    let (span, value) = match fault {
        RulesError::NoBoxes => (spec.boxes.span.clone(), t!("rules-no-boxes")),
        RulesError::TooManyBoxes => (
            spec.boxes.span.clone(),
            t!("rules-too-many-boxes", most = MAX_BOXES),
        ),
        RulesError::BoxPoints(id) => (
            place(&id),
            t!("rules-box-points", id = id, most = MAX_POINTS),
        ),
        RulesError::Mechanism(fault) => {
            return mechanisms::describe_error(fault, spec);
        }
        // Parsing and `resolve` itself have ruled these out.
        RulesError::Dice
        | RulesError::Counted
        | RulesError::Rolls
        | RulesError::RepeatedBox(_)
        | RulesError::WrongTable(_)
        | RulesError::BoxMissing(..) => (None, fault.to_string()),
    };
    FileError { value, span }
}

fn misfit(combination: &Combination, dice: DiceSet) -> String {
    let id = combination.id.as_str();
    match combination.needs_sides {
        Some(needs) => t!(
            "rules-misfit-sides",
            id = id,
            sides = dice.sides,
            needs = needs
        ),
        None => t!(
            "rules-misfit",
            id = id,
            dice = dice.count,
            fits = fitting_dice(combination)
        ),
    }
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
