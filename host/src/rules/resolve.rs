//! Checks a rule set against the plugins and the limits, and makes its score tables.

use std::sync::Arc;

use noppa_engine::{
    BoxDraft, DiceSet, Limits, MAX_BOXES, MAX_POINTS, MechanismError, Role, Rules, RulesDraft,
    RulesError, ScoreTable,
};

use super::{BoxSpec, BoxTexts, Id, RuleSpec, Rulebook, TermLookup, rounds, wording};
use crate::{
    plugins::{Catalogue, Combination},
    support::{
        paths, text,
        text::{excerpt, lookup, t},
        toml_file::FileError,
    },
};

impl RuleSpec {
    /// The playable rules, or all that stands in their way.
    pub fn resolve(
        &self,
        catalogue: &Catalogue,
        limits: Limits,
    ) -> Result<Rulebook, Vec<FileError>> {
        let mut card = self.card(catalogue, limits);
        if !self.mechanisms.saved_rolls {
            card.iter_mut()
                .for_each(|spec| spec.pay.limit_to(self.most_own_rolls(limits)));
        }
        let mut faults = self.faults_against_limits(limits);
        if rounds(&card) > self.most_rows() {
            return Err(vec![self.explain(RulesError::TooManyBoxes, &card)]);
        }
        let term_lookup = TermLookup::new(self, catalogue, limits);
        let dice = term_lookup.dice();
        // Above a limit nothing was tabulated, and the limit is fault enough.
        let thrown = dice.with_count(self.dice(limits).min(DiceSet::most(dice.sides)));
        let is_tabulated = self.dice(limits) <= limits.dice.min(thrown.count);
        faults.extend(
            self.absent_boxes(&card)
                .into_iter()
                .filter(|_| is_tabulated),
        );

        let (mut boxes, mut texts, mut untabled) = (Vec::new(), Vec::new(), Vec::new());
        for (index, spec) in card.iter().enumerate() {
            if card[..index]
                .iter()
                .any(|earlier| earlier.id.value == spec.id.value)
            {
                faults.push(
                    spec.id
                        .fault(t!("rules-repeated-box", id = excerpt(&spec.id.value))),
                );
            }
            let combination = term_lookup.of_box(spec);
            let found = combination.as_ref().ok().filter(|_| is_tabulated);
            let table = found.and_then(|combination| combination.tables.get(&dice.count));
            match &combination {
                Err(lacks) => faults.extend_from_slice(lacks),
                Ok(combination) if is_tabulated && table.is_none() => {
                    faults.push(spec.id.fault(misfit(combination, dice)))
                }
                Ok(combination) => texts.push(BoxTexts::new(combination, spec)),
            }
            // An empty table stands in for a missing one, so that the other checks can run.
            let table = table.cloned().unwrap_or_else(|| {
                untabled.push(spec.id.value.as_str());
                ScoreTable::from_fn(dice, |_| 0)
            });
            boxes.push(BoxDraft {
                id: spec.id.value.clone(),
                tables: spec.pay.tables(&table),
                copies: spec.copies,
            });
        }

        let mut mechanisms = self.mechanisms.renamed(|_, id| Some(id.value.clone()));
        // Said or unsaid, the usual makes the same game.
        mechanisms.counted = (dice != thrown).then_some(dice.count);
        mechanisms
            .last_turn_rolls
            .take_if(|rolls| *rolls == self.rolls(limits));
        let checked = Rules::new(RulesDraft {
            dice: thrown,
            rolls: self.rolls(limits),
            boxes,
            mechanisms,
        });
        let is_told_already = |fault: &&RulesError| match fault {
            RulesError::Mechanism(MechanismError::BonusUnreachable { bonus, .. }) => {
                let mut counted = self.mechanisms.bonuses[*bonus].boxes.iter();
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
        faults.extend(own.map(|fault| self.explain(fault.clone(), &card)));
        match checked {
            Ok(rules) if faults.is_empty() && texts.len() == card.len() => Ok(Rulebook {
                name: self.name.clone(),
                rules: Arc::new(rules),
                boxes: texts,
                columns: self
                    .mechanisms
                    .columns
                    .iter()
                    .map(|column| self.column_name(column))
                    .collect(),
            }),
            _ => Err(faults),
        }
    }

    /// The boxes that the mechanisms need and the card lacks: a fault for each slip of the
    /// pen, and one for all the others.
    fn absent_boxes(&self, card: &[BoxSpec]) -> Vec<FileError> {
        let on_card = || card.iter().map(|spec| spec.id.value.as_str());
        let describe = |absent: &[(Role, Id)]| {
            let first = absent[0].0.mechanism;
            let only =
                Some(first).filter(|_| absent.iter().all(|(role, _)| role.mechanism == first));
            let quoted = absent
                .iter()
                .map(|(_, id)| format!("\"{}\"", excerpt(&id.value)));
            wording::lacks(only, text::list(quoted), absent.len())
        };
        let (mut faults, mut absent) = (Vec::new(), Vec::<(Role, Id)>::new());
        let named = self.mechanisms.roles().into_iter();
        for (role, id) in named
            .filter(|(_, id)| on_card().all(|other| other != id.value))
            .take(MAX_BOXES)
        {
            let is_so_named = |spec: &&BoxSpec| {
                let mut names = spec.name.iter().flat_map(|name| name.all());
                names.any(|name| lookup::key(name) == id.value)
            };
            let by_name = card
                .iter()
                .find(is_so_named)
                .map(|spec| spec.id.value.as_str());
            if let Some(meant) = by_name.or_else(|| lookup::slip_of(&id.value, on_card())) {
                let lack = describe(&[(role, id.clone())]);
                faults.push(id.fault(format!("{lack} {}", t!("did-you-mean", name = meant))));
            } else if absent.iter().all(|(_, earlier)| earlier.value != id.value) {
                absent.push((role, id));
            }
        }
        let remedy = || format!("{} {}", describe(&absent), t!("rules-absent-remedy"));
        faults.extend(absent.first().map(|(_, first)| first.fault(remedy())));
        faults
    }

    fn faults_against_limits(&self, limits: Limits) -> Vec<FileError> {
        let (sides, most) = (self.sides(), DiceSet::most(self.sides()));
        let dice = self
            .dice
            .iter()
            .filter(|dice| dice.value > limits.dice.min(most))
            .map(|dice| {
                dice.fault(if dice.value > most {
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
                        file = paths::shown_config_file()
                    )
                })
            });
        let rolls = self.rolls.iter().filter(|rolls| rolls.value > limits.rolls);
        let rolls = rolls.map(|rolls| {
            rolls.fault(t!(
                "rules-too-many-rolls",
                count = rolls.value,
                most = limits.rolls,
                file = paths::shown_config_file()
            ))
        });
        let counted = self
            .mechanisms
            .counted
            .filter(|&counted| counted > self.dice(limits));
        let counted = counted
            .map(|counted| t!("rules-counted", counted = counted, dice = self.dice(limits)).into());
        dice.chain(rolls).chain(counted).collect()
    }

    /// Puts a fault that the engine has found in words, and in its place.
    fn explain(&self, fault: RulesError, card: &[BoxSpec]) -> FileError {
        let place = |id: &str| {
            card.iter()
                .rfind(|spec| spec.id.value == id)?
                .id
                .span
                .clone()
        };
        let (span, value) = match fault {
            RulesError::NoBoxes => (self.boxes.span.clone(), t!("rules-no-boxes")),
            RulesError::TooManyBoxes => (
                self.boxes.span.clone(),
                t!("rules-too-many-boxes", most = MAX_BOXES),
            ),
            RulesError::BoxPoints(id) => (
                place(&id),
                t!("rules-box-points", id = id, most = MAX_POINTS),
            ),
            RulesError::Mechanism(fault) => {
                return wording::fault(fault, &self.mechanisms, &self.places);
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
