//! Checks a rule set against the plugins and the limits, and makes its score tables.

use std::sync::Arc;

use noppa_engine::{
    BonusDraft, BoxDraft, Hand, JokerDraft, Limits, MAX_BOXES, MAX_POINTS, Rules, RulesDraft,
    RulesFault, ScoreTable,
};

use super::{BoxSpec, BoxTexts, Lexicon, Points, Rulebook, Spec};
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
        faults.extend(
            self.absent_boxes(&card)
                .into_iter()
                .filter(|_| dice <= limits.dice),
        );

        let lexicon = Lexicon::new(self, catalogue, limits);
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
            let combination = lexicon.of_box(spec);
            // Above the limit nothing was tabulated, and the limit is fault enough.
            let found = combination.as_ref().ok().filter(|_| dice <= limits.dice);
            let table = found.and_then(|combination| combination.tables.get(&dice));
            match &combination {
                Err(lacks) => faults.extend_from_slice(lacks),
                Ok(combination) if found.is_some() && table.is_none() => {
                    let fits = fitting_dice(combination);
                    faults.push(spec.id.fault(t!(
                        "rules-misfit",
                        id = combination.id.as_str(),
                        dice = dice,
                        fits = fits
                    )));
                }
                Ok(combination) => texts.push(BoxTexts::new(combination, spec)),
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
            RulesFault::NoBoxes => dice > limits.dice,
            RulesFault::BonusBoxMissing(_)
            | RulesFault::JokerBoxMissing(_)
            | RulesFault::RepeatedBox(_) => true,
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
            }),
            _ => Err(faults),
        }
    }

    /// The boxes that the bonus or the joker needs and the card lacks: a fault for each
    /// slip of the pen, and one for all the others.
    fn absent_boxes(&self, card: &[BoxSpec]) -> Vec<Fault> {
        let on_card = || card.iter().map(|spec| spec.id.value.as_str());
        let counted: Vec<_> = self.bonus.iter().flat_map(|bonus| &bonus.boxes).collect();
        let describe = |ids: &[&At<String>]| {
            let is_bonus = |id: &&At<String>| counted.iter().any(|other| other.value == id.value);
            let quoted = ids.iter().map(|id| format!("\"{}\"", excerpt(&id.value)));
            let (count, list) = (ids.len(), text::list(quoted));
            if ids.iter().all(is_bonus) {
                t!("rules-bonus-box", ids = list, count = count)
            } else if ids.iter().any(is_bonus) {
                t!("rules-bonus-joker-boxes", ids = list)
            } else {
                t!("rules-joker-box", ids = list, count = count)
            }
        };
        let (mut faults, mut absent) = (Vec::new(), Vec::<&At<String>>::new());
        let named = counted
            .iter()
            .copied()
            .chain(self.joker.iter().flat_map(|joker| joker.value.boxes()));
        for id in named
            .filter(|id| on_card().all(|other| other != id.value))
            .take(MAX_BOXES)
        {
            if let Some(meant) = lookup::slip_of(&id.value, on_card()) {
                faults.push(id.fault(format!(
                    "{} {}",
                    describe(&[id]),
                    t!("did-you-mean", name = meant)
                )));
            } else if absent.iter().all(|earlier| earlier.value != id.value) {
                absent.push(id);
            }
        }
        let remedy = || format!("{} {}", describe(&absent), t!("rules-absent-remedy"));
        faults.extend(absent.first().map(|first| first.fault(remedy())));
        faults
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
        let place = |id: &str| {
            card.iter()
                .rfind(|spec| spec.id.value == id)?
                .id
                .span
                .clone()
        };
        let (span, value) = match fault {
            RulesFault::NoBoxes => (self.boxes.span.clone(), t!("rules-no-boxes")),
            RulesFault::TooManyBoxes => (
                self.boxes.span.clone(),
                t!("rules-too-many-boxes", most = MAX_BOXES),
            ),
            RulesFault::BoxPoints(id) => (
                place(&id),
                t!("rules-box-points", id = id, most = MAX_POINTS),
            ),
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
            RulesFault::JokerWithFixedOrder => (
                self.joker.as_ref().and_then(|joker| joker.span.clone()),
                t!("rules-joker-order"),
            ),
            // Parsing and `resolve` itself have ruled these out.
            RulesFault::Dice
            | RulesFault::Rolls
            | RulesFault::RepeatedBox(_)
            | RulesFault::WrongTable(_)
            | RulesFault::BonusBoxMissing(_)
            | RulesFault::BonusRange
            | RulesFault::JokerBoxMissing(_)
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
