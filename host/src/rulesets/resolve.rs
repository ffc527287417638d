//! Checks a rule set against the plugins and the limits, and makes its score tables.

use std::{collections::HashMap, sync::Arc};

use noppa_engine::{
    BonusDraft, BoxDraft, Hand, JokerDraft, Limits, MAX_BOXES, MAX_POINTS, Rules, RulesDraft,
    RulesFault, ScoreTable,
};

use super::{BoxSpec, BoxTexts, Boxes, Points, Rulebook, Spec};
use crate::{
    document::{At, Fault},
    plugins::{Catalogue, Combination},
    text::{self, excerpt, lookup, t},
};

impl Spec {
    /// The playable rules, or all that stands in their way.
    pub fn resolve(&self, catalogue: &Catalogue, limits: Limits) -> Result<Rulebook, Vec<Fault>> {
        let (dice, rolls) = (self.dice(limits), self.rolls(limits));
        let card = self.card(catalogue, limits);
        let mut faults = self.faults_against_limits(limits);
        if card.len() > MAX_BOXES {
            return Err(vec![self.explain(RulesFault::TooManyBoxes, &card)]);
        }

        let (mut boxes, mut texts, mut bonus_in_doubt) = (Vec::new(), Vec::new(), false);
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
            let combination = catalogue.get(&spec.id.value);
            let table = combination.and_then(|combination| combination.tables.get(&dice));
            match combination {
                None => faults.push(unknown(&spec.id, catalogue)),
                // Above the limit nothing was tabulated, and the limit is fault enough.
                Some(combination) if table.is_none() && dice <= limits.dice => {
                    let fits = fitting_dice(combination);
                    faults.push(spec.id.fault(t!(
                        "rules-misfit",
                        id = combination.id.as_str(),
                        dice = dice,
                        fits = fits
                    )));
                }
                Some(combination) => texts.push(BoxTexts::new(combination, spec)),
            }
            let mut counted = self.bonus.iter().flat_map(|bonus| &bonus.boxes);
            bonus_in_doubt |= table.is_none() && counted.any(|id| id.value == spec.id.value);
            // An empty table stands in for a missing one, so that the other checks can run.
            let points = |roll| table.map_or(0, |table| points(spec, roll, table.get(roll)));
            boxes.push(BoxDraft::new(
                &spec.id.value,
                ScoreTable::from_fn(dice, points),
            ));
        }

        let checked = Rules::new(self.draft(dice, rolls, boxes));
        let is_told_already = |fault: &&RulesFault| match fault {
            RulesFault::BonusUnreachable { .. } => bonus_in_doubt,
            RulesFault::NoBoxes
            | RulesFault::BonusBoxMissing(_)
            | RulesFault::JokerBoxMissing(_) => dice > limits.dice,
            RulesFault::RepeatedBox(_) => true,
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
            Ok(rules) if faults.is_empty() => Ok(Rulebook {
                name: self.name.clone(),
                rules: Arc::new(rules),
                boxes: texts,
            }),
            _ => Err(faults),
        }
    }

    /// What can be played, but is hardly meant.
    pub fn doubts(&self, catalogue: &Catalogue, limits: Limits) -> Vec<Fault> {
        [
            self.unknown_exceptions(catalogue),
            self.namesakes(catalogue, limits),
        ]
        .concat()
    }

    /// Boxes that have the name of an earlier one.
    fn namesakes(&self, catalogue: &Catalogue, limits: Limits) -> Vec<Fault> {
        let mut owners = HashMap::new();
        let namesake = |spec: BoxSpec| {
            let texts = BoxTexts::new(catalogue.get(&spec.id.value)?, &spec);
            let owner = owners
                .entry(lookup::key(texts.name()))
                .or_insert(spec.id.value.clone());
            let message = || t!("rules-namesake", name = texts.name(), id = owner.as_str());
            (*owner != spec.id.value).then(|| spec.id.fault(message()))
        };
        self.card(catalogue, limits)
            .into_iter()
            .filter_map(namesake)
            .collect()
    }

    /// The ids to leave out that no plugin has. They are no faults, since a plugin may be
    /// gone, but a slip of the pen would silently leave its box in.
    fn unknown_exceptions(&self, catalogue: &Catalogue) -> Vec<Fault> {
        let Boxes::AllThatFit { except } = &self.boxes.value else {
            return Vec::new();
        };
        let unloaded = except
            .iter()
            .filter(|id| catalogue.get(&id.value).is_none());
        unloaded.map(|id| unknown(id, catalogue)).collect()
    }

    fn faults_against_limits(&self, limits: Limits) -> Vec<Fault> {
        let dice = self.dice.iter().filter(|dice| dice.value > limits.dice);
        let rolls = self.rolls.iter().filter(|rolls| rolls.value > limits.rolls);
        dice.map(|dice| {
            dice.fault(t!(
                "rules-too-many-dice",
                count = dice.value,
                most = limits.dice
            ))
        })
        .chain(rolls.map(|rolls| {
            rolls.fault(t!(
                "rules-too-many-rolls",
                count = rolls.value,
                most = limits.rolls
            ))
        }))
        .collect()
    }

    fn draft(&self, dice: u8, rolls: u8, boxes: Vec<BoxDraft>) -> RulesDraft {
        let ids = |ids: &[At<String>]| ids.iter().map(|id| id.value.clone()).collect();
        let bonus = self.bonus.as_ref().map(|bonus| BonusDraft {
            boxes: ids(&bonus.boxes),
            threshold: bonus.threshold.value,
            points: bonus.points,
        });
        let joker = self
            .joker
            .as_ref()
            .map(|At { value: joker, .. }| JokerDraft {
                trigger: joker.trigger.value.clone(),
                extra: joker.extra,
                first: ids(&joker.first),
                in_full: ids(&joker.in_full),
            });
        RulesDraft {
            dice,
            rolls,
            order: self.order,
            boxes,
            bonus,
            joker,
        }
    }

    /// Puts a fault that the engine has found in words, and in its place.
    fn explain(&self, fault: RulesFault, card: &[BoxSpec]) -> Fault {
        let on_card = || card.iter().map(|spec| &spec.id);
        let place = |id: &str, among: Vec<&At<String>>| {
            among
                .into_iter()
                .rfind(|at| at.value == id)
                .and_then(|at| at.span.clone())
        };
        let off_card = |message, id: &str| {
            lookup::suggest(
                message,
                id,
                on_card()
                    .map(|id| &id.value)
                    .filter(|other| is_typo(id, other)),
            )
        };
        let (span, value) = match fault {
            RulesFault::NoBoxes => (self.boxes.span.clone(), t!("rules-no-boxes")),
            RulesFault::TooManyBoxes => (
                self.boxes.span.clone(),
                t!("rules-too-many-boxes", most = MAX_BOXES),
            ),
            RulesFault::BoxPoints(id) => (
                place(&id, on_card().collect()),
                t!("rules-box-points", id = id, most = MAX_POINTS),
            ),
            RulesFault::BonusBoxMissing(id) => {
                let span = place(
                    &id,
                    self.bonus.iter().flat_map(|bonus| &bonus.boxes).collect(),
                );
                (
                    span,
                    off_card(t!("rules-bonus-box", id = excerpt(&id)), &id),
                )
            }
            RulesFault::BonusUnreachable { most } => {
                let threshold = self
                    .bonus
                    .as_ref()
                    .map(|bonus| bonus.threshold.clone())
                    .unwrap_or_default();
                (
                    threshold.span,
                    t!(
                        "rules-bonus-unreachable",
                        threshold = threshold.value,
                        most = most
                    ),
                )
            }
            RulesFault::JokerBoxMissing(id) => {
                let named = self.joker.iter().flat_map(|At { value: joker, .. }| {
                    joker
                        .first
                        .iter()
                        .chain(&joker.in_full)
                        .chain([&joker.trigger])
                });
                (
                    place(&id, named.collect()),
                    off_card(t!("rules-joker-box", id = excerpt(&id)), &id),
                )
            }
            RulesFault::JokerWithFixedOrder => (
                self.joker.as_ref().and_then(|joker| joker.span.clone()),
                t!("rules-joker-order"),
            ),
            // Parsing and `resolve` itself have ruled these out.
            RulesFault::Dice
            | RulesFault::Rolls
            | RulesFault::RepeatedBox(_)
            | RulesFault::WrongTable(_)
            | RulesFault::BonusRange
            | RulesFault::JokerPoints => (None, fault.to_string()),
        };
        Fault { value, span }
    }
}

fn points(spec: &BoxSpec, roll: Hand, from_plugin: u16) -> u16 {
    let points = match spec.points {
        _ if from_plugin == 0 => return 0,
        Points::Plugin => from_plugin,
        Points::Fixed(points) => points,
        Points::AllDice => roll.sum() as u16,
    };
    points + spec.extra
}

fn is_typo(typed: &str, known: &str) -> bool {
    strsim::damerau_levenshtein(typed, known) <= 1 + known.len() / 8
}

fn unknown(id: &At<String>, catalogue: &Catalogue) -> Fault {
    // The name on the card is the likeliest thing to be written for an id.
    let is_named_so = |combination: &&Combination| {
        combination
            .name
            .all()
            .any(|name| lookup::key(name) == id.value)
    };
    let meant = catalogue
        .combinations()
        .find(is_named_so)
        .map_or(&id.value, |combination| &combination.id);
    let message = t!("rules-unknown-box", id = excerpt(&id.value));
    let ids = catalogue.combinations().map(|combination| &combination.id);
    let is_slip = ids.clone().any(|known| is_typo(meant, known));
    let removed: Vec<&str> = catalogue.removed().collect();
    let message = match removed[..] {
        [first, ..] if !is_slip => {
            let names = text::list(&removed);
            format!(
                "{message} {}",
                t!("rules-maybe-removed", names = names, first = first)
            )
        }
        _ => message,
    };
    id.fault(lookup::suggest(message, meant, ids))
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
