//! Points for reaching a sum in some boxes, such as 50 for 63 in the upper section.

use noppa_engine::{
    Award, AwardRow, AwardStanding, BONUS_RANGE, Bonus, BoxId, Counts, MAX_BONUSES, MAX_TIERS,
    Mechanism, MechanismError, Points, THRESHOLD_RANGE, Tier,
};
use serde_json::{Value, json};
use toml_edit::{Item, Table, value};

use super::{AwardFormat, MechanismErrors, MechanismFormat, error_at};
use crate::rules::values::{id_list, one_or_more, read_ids};
use crate::rules::{Id, RuleSpec, Rulebook};
use crate::support::text::{self, t};
use crate::support::toml_file::{FileError, Node, Reader, Spanned};

/// The value of `counts` for a bonus that counts the boxes that hold points.
const BOXES: &str = "boxes";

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
        // `bonus` has only the lowest tier of the first bonus. `bonuses` is added if there is
        // more to say.
        let first = bonuses.first().map(|bonus| {
            json!({
                "combinations": rulebook.in_card_order(&bonus.boxes),
                "threshold": bonus.tiers[0].threshold,
                "points": bonus.tiers[0].points,
            })
        });
        let mut fields = json!({ "bonus": first });
        let is_unusual = |bonus: &Bonus| bonus.below != 0 || bonus.counts != Counts::Points;
        let tiers = bonuses.iter().flat_map(|bonus| &bonus.tiers);
        if tiers.count() > 1 || bonuses.iter().any(is_unusual) {
            let in_full = |bonus: &Bonus| {
                let boxes = rulebook.in_card_order(&bonus.boxes);
                let mut fields = json!({ "combinations": boxes, "tiers": bonus.tiers });
                if is_unusual(bonus) {
                    fields["below"] = json!(bonus.below);
                    fields["counts"] = json!(bonus.counts);
                }
                fields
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
            MechanismError::BonusWithoutBoxes(index) => (index, t!("rules-bonus-no-boxes")),
            MechanismError::TotalWithoutBonuses => (0, t!("rules-total-no-bonus")),
            MechanismError::TotalWithOtherAwards => (0, t!("rules-total-other-awards")),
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
        let below = (award.below != 0).then_some(award.below);
        let points = award.tiers.iter().map(|tier| tier.points);
        let points = in_brief(below.into_iter().chain(points));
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
    let fields = reader.fields(
        node,
        &["combinations", "threshold", "points", "below", "counts"],
    );
    let boxes = reader
        .required(node, &fields, "combinations")
        .and_then(|node| read_ids(reader, node));
    let [threshold, points] =
        ["threshold", "points"].map(|key| reader.required(node, &fields, key));
    let thresholds = threshold.and_then(|node| reader.numbers(node, THRESHOLD_RANGE, MAX_TIERS));
    let amounts = points.and_then(|node| reader.numbers(node, BONUS_RANGE, MAX_TIERS));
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
    let field = |key| fields.get(key);
    let below = field("below").and_then(|node| reader.number(node, BONUS_RANGE));
    let counts = field("counts").and_then(|node| reader.word(node, &["points", BOXES]));
    Some(threshold.unwrap_or(node).at(Bonus {
        boxes: boxes?,
        tiers: tiers.collect(),
        below: below.unwrap_or(0),
        counts: match counts {
            Some(BOXES) => Counts::Boxes,
            _ => Counts::Points,
        },
    }))
}

fn section(bonus: &Bonus<Id>) -> Table {
    let numbers =
        |number: fn(&Tier) -> Points| one_or_more(bonus.tiers.iter().map(number).map(i64::from));
    let mut section = Table::new();
    section["combinations"] = value(id_list(&bonus.boxes));
    if bonus.counts == Counts::Boxes {
        section["counts"] = value(BOXES);
    }
    section["threshold"] = value(numbers(|tier| tier.threshold));
    section["points"] = value(numbers(|tier| tier.points));
    if bonus.below != 0 {
        section["below"] = value(i64::from(bonus.below));
    }
    section
}

fn explain_bonus(rulebook: &Rulebook, bonus: &Bonus) -> String {
    let Tier { threshold, points } = bonus.tiers[0];
    let boxes = rulebook.names_of(&bonus.boxes);
    let mut sentences = vec![match bonus.counts {
        Counts::Points => t!("explain-bonus", points, threshold, boxes),
        Counts::Boxes => t!("explain-bonus-boxes", points, threshold, boxes),
    }];
    if bonus.tiers.len() > 1 {
        let tiers = describe_tiers(&bonus.tiers[1..], bonus.counts);
        sentences.push(t!("explain-bonus-tiers", tiers));
    }
    if bonus.below != 0 {
        sentences.push(t!("explain-bonus-below", threshold, points = bonus.below));
    }
    sentences.join(" ")
}

/// The tiers in a few words, such as "35 for a sum of 63, 55 for a sum of 71".
pub fn describe_tiers(tiers: &[Tier], counts: Counts) -> String {
    let describe = |&Tier { threshold, points }| match counts {
        Counts::Points => t!("bonus-tier", points, threshold),
        Counts::Boxes => t!("bonus-tier-boxes", points, threshold),
    };
    text::list(tiers.iter().map(describe))
}

/// The label of the card's row for the sum toward a bonus.
pub fn sum_label(rulebook: &Rulebook, award: &AwardRow) -> String {
    let is_whole_column = award.boxes == rulebook.rules.column(0);
    match award.counts() {
        Counts::Points if is_whole_column => t!("card-sum-all", threshold = thresholds(award)),
        Counts::Points if award.tiers[0].threshold <= 0 => {
            t!("card-sum-at-least", threshold = thresholds(award))
        }
        Counts::Points => t!("card-sum", threshold = thresholds(award)),
        Counts::Boxes => t!("card-box-count", threshold = thresholds(award)),
    }
}

/// The same label for a narrow card.
pub fn short_sum_label(award: &AwardRow) -> String {
    t!("card-sum-short", threshold = thresholds(award))
}

/// What each box gives on an even pace toward a bonus's first tier, such as "Fives 15 and Sixes 18".
pub fn even_pace(rulebook: &Rulebook, award: &AwardRow) -> Option<String> {
    let threshold = award.tiers.first()?.threshold;
    let describe = |id: BoxId| {
        let points = award.even_share(&rulebook.rules, id.into(), threshold);
        format!("{} {points}", rulebook.texts(id).name())
    };
    let rows = award.boxes & rulebook.rows();
    (award.counts() == Counts::Points).then(|| text::list_with_and(rows.iter().map(describe)))
}

/// Plain mode's sentence on how far a sum is from the next tier, if there is a next tier.
pub fn progress(rulebook: &Rulebook, award: &AwardRow, standing: AwardStanding) -> Option<String> {
    let (sum, threshold) = (standing.sum, standing.next_tier?.threshold);
    Some(match only_row(rulebook, award) {
        _ if sum >= threshold => t!("plain-bonus-unsure", sum, threshold),
        Some(name) => t!("plain-row-progress", name, sum, threshold),
        None => t!("plain-bonus-progress", sum, threshold),
    })
}

/// The name of the bonus that the counter with this index pays.
pub fn name(rulebook: &Rulebook, counter: usize) -> String {
    let counters = rulebook.rules.counters();
    let earlier = counters[..counter].iter().filter(|other| other.pays());
    let award = &rulebook.rules.award_rows()[earlier.count()];
    let name = match only_row(rulebook, award) {
        Some(name) => t!("bonus-for", name),
        None if neighbours(rulebook, award).is_empty() => t!("column-bonus"),
        None => t!("bonus-at", threshold = thresholds(award)),
    };
    in_column(rulebook, award, &name)
}

/// A bonus's label away from the card, such as "Bonus 50" or "Bonus for Sixes".
pub fn title(rulebook: &Rulebook, award: &AwardRow) -> String {
    let label = match only_row(rulebook, award) {
        Some(name) => t!("bonus-for", name),
        None => Format.row_label(award),
    };
    in_column(rulebook, award, &label)
}

fn in_column(rulebook: &Rulebook, award: &AwardRow, name: &str) -> String {
    rulebook.with_column(name, award.boxes.first().unwrap_or(BoxId::new(0)))
}

/// The other bonuses of the same column.
fn neighbours(rulebook: &Rulebook, award: &AwardRow) -> Vec<AwardRow> {
    let column = |row: &AwardRow| row.boxes.first().map(|id| rulebook.rules[id].column());
    let mut rows = rulebook.rules.award_rows();
    rows.retain(|row| row.source == Award::Bonus && column(row) == column(award) && row != award);
    rows
}

/// The name of the one box that a bonus counts, if that tells it from the other bonuses.
fn only_row<'a>(rulebook: &'a Rulebook, award: &AwardRow) -> Option<&'a str> {
    let id = award.boxes.first()?;
    let others = neighbours(rulebook, award);
    let is_telling = !others.is_empty() && others.iter().all(|other| other.boxes != award.boxes);
    (is_telling && rulebook.rules[id].copies() == award.boxes).then(|| rulebook.texts(id).name())
}

fn thresholds(award: &AwardRow) -> String {
    in_brief(award.tiers.iter().map(|tier| tier.threshold))
}

/// A few numbers with slashes between, such as "63/71", or else the first and the last.
fn in_brief(numbers: impl Iterator<Item = Points>) -> String {
    match &numbers.map(|number| number.to_string()).collect::<Vec<_>>()[..] {
        [first, _, _, .., last] => t!("number-range", first, last),
        few => few.join("/"),
    }
}
