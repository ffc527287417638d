//! Points for reaching a sum in some boxes, such as 50 for 63 in the upper section.

use noppa_engine::{
    AwardRow, Bonus, BoxId, Counter, MAX_BONUSES, MAX_POINTS, MAX_THRESHOLD, MAX_TIERS, Mechanism,
    MechanismError, Points, Tier,
};
use serde_json::json;
use toml_edit::{ArrayOfTables, Item, Table, value};

use super::{AwardFormat, Json, MechanismErrors, MechanismFormat, error_at};
use crate::{
    rules::{
        Id, RuleSpec, Rulebook,
        values::{id_list, one_or_more, read_ids},
    },
    support::{
        text,
        text::t,
        toml_file::{FileError, Node, Reader, Spanned},
    },
};

pub struct Format;

impl MechanismFormat for Format {
    fn key(&self) -> &'static str {
        "bonus"
    }

    fn read(&self, reader: &mut Reader, node: &Node, spec: &mut RuleSpec) {
        let nodes = reader.one_or_more(node, MAX_BONUSES).unwrap_or_default();
        for Spanned { value, span } in nodes.iter().filter_map(|node| read_bonus(reader, node)) {
            spec.spans
                .insert((Mechanism::Bonus, spec.mechanisms.bonuses.len()), span);
            spec.mechanisms.bonuses.push(value);
        }
    }

    fn write(&self, spec: &RuleSpec) -> Option<Item> {
        match &spec.mechanisms.bonuses[..] {
            [] => None,
            [only] => Some(section(only).into()),
            several => Some(
                several
                    .iter()
                    .map(section)
                    .collect::<ArrayOfTables>()
                    .into(),
            ),
        }
    }

    fn explain(&self, rulebook: &Rulebook) -> Vec<String> {
        rulebook
            .mechanisms()
            .bonuses
            .iter()
            .map(|bonus| explain_bonus(rulebook, bonus))
            .collect()
    }

    fn export(&self, rulebook: &Rulebook, json: &mut Json) {
        let bonuses = &rulebook.mechanisms().bonuses;
        // `bonus` has only the lowest tier of the first bonus. `bonuses` is there if that is not all.
        let first = bonuses.first().map(|bonus| {
            json!({
                "combinations": rulebook.in_card_order(&bonus.boxes),
                "threshold": bonus.tiers[0].threshold,
                "points": bonus.tiers[0].points,
            })
        });
        json.insert("bonus".to_owned(), json!(first));
        if bonuses.iter().flat_map(|bonus| &bonus.tiers).count() > 1 {
            let in_full = |bonus: &Bonus| json!({ "combinations": rulebook.in_card_order(&bonus.boxes), "tiers": bonus.tiers });
            json.insert("bonuses".to_owned(), bonuses.iter().map(in_full).collect());
        }
    }
}

impl MechanismErrors for Format {
    fn missing_boxes(&self, ids: String, count: usize) -> String {
        t!("rules-bonus-box", ids = ids, count = count)
    }

    fn dropped(&self) -> String {
        t!("setup-bonus-dropped")
    }

    fn describe(&self, error: MechanismError, spec: &RuleSpec) -> Option<FileError> {
        let (index, message) = match error {
            MechanismError::TooManyBonuses => (0, t!("rules-many-bonuses", most = MAX_BONUSES)),
            MechanismError::TooManySums => (0, t!("rules-many-sums")),
            MechanismError::BonusTiers(index) => (index, t!("rules-bonus-tiers")),
            MechanismError::BonusUnreachable { bonus, most } => {
                let threshold = spec.mechanisms.bonuses[bonus].tiers.last()?.threshold;
                (
                    bonus,
                    t!(
                        "rules-bonus-unreachable",
                        threshold = threshold,
                        most = most
                    ),
                )
            }
            _ => return None,
        };
        Some(error_at(spec, Mechanism::Bonus, index, message))
    }
}

impl AwardFormat for Format {
    fn after_mark(&self, points: Points) -> String {
        t!("marked-bonus", points = points)
    }

    fn row_label(&self, prize: &AwardRow) -> String {
        t!(
            "card-bonus",
            points = slashed(&prize.tiers, |tier| tier.points)
        )
    }

    fn earned_so_far(&self, points: Points) -> String {
        t!("plain-bonus", points = points)
    }

    fn card_key(&self) -> &'static str {
        "bonus"
    }

    fn is_always_exported(&self) -> bool {
        true
    }
}

/// Reads one bonus. Its place in the file is that of its threshold.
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
    // A wrong number has been reported already. A harmless one in its place lets the boxes be checked too.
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
    let mut section = Table::new();
    section["combinations"] = value(id_list(&bonus.boxes));
    section["threshold"] = value(one_or_more(
        bonus.tiers.iter().map(|tier| i64::from(tier.threshold)),
    ));
    section["points"] = value(one_or_more(
        bonus.tiers.iter().map(|tier| i64::from(tier.points)),
    ));
    section
}

fn explain_bonus(rulebook: &Rulebook, Bonus { boxes, tiers }: &Bonus) -> String {
    let (Tier { threshold, points }, higher) = (tiers[0], &tiers[1..]);
    let lowest = t!(
        "explain-bonus",
        points = points,
        threshold = threshold,
        boxes = rulebook.names_of(boxes)
    );
    match higher {
        [] => lowest,
        _ => format!(
            "{lowest} {}",
            t!("explain-bonus-tiers", tiers = describe_tiers(higher))
        ),
    }
}

/// The tiers in a few words, such as "35 at 63, 55 at 71".
pub fn describe_tiers(tiers: &[Tier]) -> String {
    text::list(tiers.iter().map(|tier| {
        t!(
            "bonus-tier",
            points = tier.points,
            threshold = tier.threshold
        )
    }))
}

/// The label of the card's row for the sum toward a bonus.
pub fn sum_label(prize: &AwardRow) -> String {
    t!(
        "card-sum",
        threshold = slashed(&prize.tiers, |tier| tier.threshold)
    )
}

/// The sentence with which plain mode tells how far a sum is from the next tier, if there is one.
pub fn progress(prize: &AwardRow, sum: Points) -> Option<String> {
    let next = prize.tiers.iter().find(|tier| tier.threshold > sum)?;
    Some(t!(
        "plain-bonus-progress",
        sum = sum,
        threshold = next.threshold
    ))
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
