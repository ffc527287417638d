//! Points for reaching a sum in some boxes, such as 50 for 63 in the upper section.

use noppa_engine::{
    AwardRow, Bonus, BoxId, Counter, MAX_BONUSES, MAX_POINTS, MAX_THRESHOLD, MAX_TIERS, Mechanism,
    MechanismError, Points, Tier,
};
use serde_json::{Value, json};
use toml_edit::{Item, Table, value};

use super::{AwardFormat, MechanismErrors, MechanismFormat, error_at};
use crate::rules::values::{id_list, one_or_more, read_ids};
use crate::rules::{Id, RuleSpec, Rulebook};
use crate::support::text::{self, t};
use crate::support::toml_file::{FileError, Node, Reader, Spanned};

pub struct Format;

impl MechanismFormat for Format {
    fn key(&self) -> &'static str {
        "bonus"
    }

    fn read(&self, reader: &mut Reader, node: &Node, spec: &mut RuleSpec) {
        let nodes = reader.one_or_more(node, MAX_BONUSES).unwrap_or_default();
        for Spanned { value, span } in nodes.iter().filter_map(|node| read_bonus(reader, node)) {
            let index = spec.mechanisms.bonuses.len();
            spec.spans.insert((Mechanism::Bonus, index), span);
            spec.mechanisms.bonuses.push(value);
        }
    }

    fn write(&self, spec: &RuleSpec) -> Option<Item> {
        match &spec.mechanisms.bonuses[..] {
            [] => None,
            [only] => Some(section(only).into()),
            several => Some(Item::ArrayOfTables(several.iter().map(section).collect())),
        }
    }

    fn explain(&self, rulebook: &Rulebook) -> Vec<String> {
        let bonuses = rulebook.mechanisms().bonuses.iter();
        bonuses
            .map(|bonus| explain_bonus(rulebook, bonus))
            .collect()
    }

    fn export(&self, rulebook: &Rulebook) -> Option<Value> {
        let bonuses = &rulebook.mechanisms().bonuses;
        // `bonus` has only the lowest tier of the first bonus. `bonuses` is added if there are
        // more.
        let first = bonuses.first().map(|bonus| {
            json!({
                "combinations": rulebook.in_card_order(&bonus.boxes),
                "threshold": bonus.tiers[0].threshold,
                "points": bonus.tiers[0].points,
            })
        });
        let mut fields = json!({ "bonus": first });
        if bonuses.iter().flat_map(|bonus| &bonus.tiers).count() > 1 {
            let in_full = |bonus: &Bonus| {
                let boxes = rulebook.in_card_order(&bonus.boxes);
                json!({ "combinations": boxes, "tiers": bonus.tiers })
            };
            fields["bonuses"] = bonuses.iter().map(in_full).collect();
        }
        Some(fields)
    }
}

impl MechanismErrors for Format {
    fn missing_boxes(&self, ids: String, count: usize) -> String {
        t!("rules-bonus-box", ids, count)
    }

    fn dropped(&self) -> String {
        t!("setup-bonus-dropped")
    }

    fn describe(&self, error: MechanismError, spec: &RuleSpec) -> Option<FileError> {
        let (index, message) = match error {
            MechanismError::TooManyBonuses => (0, t!("rules-many-bonuses", most = MAX_BONUSES)),
            MechanismError::TooManySums => (0, t!("rules-many-sums")),
            MechanismError::BonusTiers(index) => (index, t!("rules-bonus-tiers")),
            MechanismError::BonusUnreachable { bonus, most: max } => {
                let threshold = spec.mechanisms.bonuses[bonus].tiers.last()?.threshold;
                let message = t!("rules-bonus-unreachable", threshold, most = max);
                (bonus, message)
            }
            _ => return None,
        };
        Some(error_at(spec, Mechanism::Bonus, index, message))
    }
}

impl AwardFormat for Format {
    fn after_mark(&self, points: Points) -> String {
        t!("marked-bonus", points)
    }

    fn row_label(&self, award: &AwardRow) -> String {
        let points = slashed(&award.tiers, |tier| tier.points);
        t!("card-bonus", points)
    }

    fn earned_so_far(&self, points: Points) -> String {
        t!("plain-bonus", points)
    }

    fn card_key(&self) -> &'static str {
        "bonus"
    }

    fn is_always_exported(&self) -> bool {
        true
    }
}

/// Reads one bonus. Errors in the bonus as a whole will point at its threshold.
fn read_bonus(reader: &mut Reader, node: &Node) -> Option<Spanned<Bonus<Id>>> {
    let fields = reader.fields(node, &["combinations", "threshold", "points"]);
    let boxes = reader
        .required(node, &fields, "combinations")
        .and_then(|node| read_ids(reader, node));
    let [threshold, points] =
        ["threshold", "points"].map(|key| reader.required(node, &fields, key));
    let thresholds = threshold.and_then(|node| reader.numbers(node, 1..=MAX_THRESHOLD, MAX_TIERS));
    let amounts = points.and_then(|node| reader.numbers(node, 1..=MAX_POINTS, MAX_TIERS));
    let tiers = match (thresholds, amounts) {
        (Some(thresholds), Some(amounts)) if thresholds.len() == amounts.len() => {
            Some((thresholds, amounts))
        }
        (Some(_), Some(_)) => reader.error(points?, t!("rules-bonus-tier-count")),
        (Some(thresholds), None) => Some((thresholds[thresholds.len() - 1..].to_vec(), vec![1])),
        (None, _) => None,
    };
    // A wrong number has been reported already. Replacing it with 1 lets the boxes be checked too.
    let (thresholds, amounts) = tiers.unwrap_or((vec![1], vec![1]));
    let tiers = thresholds
        .into_iter()
        .zip(amounts)
        .map(|(threshold, points)| Tier { threshold, points });
    Some(threshold.unwrap_or(node).at(Bonus {
        boxes: boxes?,
        tiers: tiers.collect(),
    }))
}

fn section(bonus: &Bonus<Id>) -> Table {
    let numbers =
        |number: fn(&Tier) -> Points| one_or_more(bonus.tiers.iter().map(number).map(i64::from));
    let mut section = Table::new();
    section["combinations"] = value(id_list(&bonus.boxes));
    section["threshold"] = value(numbers(|tier| tier.threshold));
    section["points"] = value(numbers(|tier| tier.points));
    section
}

fn explain_bonus(rulebook: &Rulebook, Bonus { boxes, tiers }: &Bonus) -> String {
    let Tier { threshold, points } = tiers[0];
    let lowest = t!(
        "explain-bonus",
        points,
        threshold,
        boxes = rulebook.names_of(boxes)
    );
    if tiers.len() == 1 {
        return lowest;
    }
    let higher = t!("explain-bonus-tiers", tiers = describe_tiers(&tiers[1..]));
    format!("{lowest} {higher}")
}

/// The tiers in a few words, such as "35 at 63, 55 at 71".
pub fn describe_tiers(tiers: &[Tier]) -> String {
    let describe = |&Tier { threshold, points }| t!("bonus-tier", points, threshold);
    text::list(tiers.iter().map(describe))
}

/// The label of the card's row for the sum toward a bonus.
pub fn sum_label(award: &AwardRow) -> String {
    let thresholds = slashed(&award.tiers, |tier| tier.threshold);
    t!("card-sum", threshold = thresholds)
}

/// What each box gives on an even pace toward a bonus's first tier, such as "Fives 15 and Sixes 18".
pub fn even_pace(rulebook: &Rulebook, award: &AwardRow) -> Option<String> {
    let threshold = award.tiers.first()?.threshold;
    let describe = |id: BoxId| {
        let points = award.even_share(&rulebook.rules, id.into(), threshold);
        format!("{} {points}", rulebook.texts(id).name())
    };
    Some(text::list_with_and(
        (award.boxes & rulebook.rows()).iter().map(describe),
    ))
}

/// The same label for a narrow card.
pub fn short_sum_label(award: &AwardRow) -> String {
    let thresholds = slashed(&award.tiers, |tier| tier.threshold);
    t!("card-sum-short", threshold = thresholds)
}

/// Plain mode's sentence on how far a sum is from the next tier, if there is a next tier.
pub fn progress(award: &AwardRow, sum: Points) -> Option<String> {
    let next = award.tiers.iter().find(|tier| tier.threshold > sum)?;
    let threshold = next.threshold;
    Some(t!("plain-bonus-progress", sum, threshold))
}

/// The word "Bonus", with its column or its threshold where the card has several bonuses.
pub fn name(rulebook: &Rulebook, counter: &Counter) -> String {
    let rules = &rulebook.rules;
    let first_box = counter.boxes().first().unwrap_or(BoxId::new(0));
    let column = rules.column(rules[first_box].column());
    let in_same_column = |other: &&Counter| other.pays() && other.boxes().intersects(column);
    let name = match rules.counters().iter().filter(in_same_column).count() {
        1 => t!("column-bonus"),
        _ => t!(
            "bonus-at",
            threshold = slashed(counter.tiers(), |tier| tier.threshold)
        ),
    };
    rulebook.with_column(&name, first_box)
}

/// One number of each tier, with slashes between, such as "63/71".
fn slashed(tiers: &[Tier], number: fn(&Tier) -> Points) -> String {
    let numbers: Vec<String> = tiers.iter().map(|tier| number(tier).to_string()).collect();
    numbers.join("/")
}
