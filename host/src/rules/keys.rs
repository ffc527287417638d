//! The keys of the mechanisms in a rule file: reading them, and writing them back.

use std::collections::HashMap;

use noppa_engine::{
    Bonus, Difference, Joker, Limits, MAX_BONUSES, MAX_POINTS, MAX_THRESHOLD, MAX_TIERS, Mechanism,
    Mechanisms, Order, Tier,
};
use noppa_plugin_api::MAX_ID_LENGTH;
use toml_edit::{Array, ArrayOfTables, InlineTable, Item, Table, Value, value};

use crate::support::{
    text::{ENGLISH, Localized, lookup, t},
    toml_file::{Node, Reader, Span, Spanned},
};

/// A box's id, with where a rule file has it.
pub type Id = Spanned<String>;

/// Where in a rule file to point for a fault of each mechanism, by its place among its kind.
pub type Places = HashMap<(Mechanism, usize), Span>;

/// Those at a file's top level. `after` is a key of the box that waits, and `column` has a module.
pub const TOP: [&str; 8] = [
    "order",
    "saved_rolls",
    "last_turn_rolls",
    "counted",
    "wins",
    "bonus",
    "difference",
    "joker",
];

pub fn read(reader: &mut Reader, top: &HashMap<&str, Node>) -> (Mechanisms<Id>, Places) {
    let (mut mechanisms, mut places) = (Mechanisms::default(), Places::new());
    mechanisms.order = top
        .get("order")
        .and_then(|node| order(reader, node))
        .unwrap_or_default();
    mechanisms.counted = top
        .get("counted")
        .and_then(|node| reader.number(node, 1..=Limits::CEILING.dice));
    mechanisms.last_turn_rolls = top
        .get("last_turn_rolls")
        .and_then(|node| reader.number(node, 1..=Limits::CEILING.rolls));
    mechanisms.saved_rolls = top
        .get("saved_rolls")
        .and_then(|node| reader.flag(node))
        .unwrap_or(false);
    mechanisms.wins = top.get("wins").and_then(|node| id(reader, node));
    let bonuses = top
        .get("bonus")
        .and_then(|node| reader.one_or_more(node, MAX_BONUSES));
    for Spanned { value, span } in bonuses
        .iter()
        .flatten()
        .filter_map(|node| bonus(reader, node))
    {
        places.insert((Mechanism::Bonus, mechanisms.bonuses.len()), span);
        mechanisms.bonuses.push(value);
    }
    if let Some(node) = top.get("joker") {
        places.insert((Mechanism::Joker, 0), node.span.clone());
        mechanisms.joker = joker(reader, node);
    }
    if let Some(node) = top.get("difference") {
        places.insert((Mechanism::Difference, 0), node.span.clone());
        mechanisms.difference = difference(reader, node);
    }
    (mechanisms, places)
}

pub fn order(reader: &mut Reader, node: &Node) -> Option<Order> {
    let word = reader.word(node, &Order::ALL.map(Order::id))?;
    Order::ALL.into_iter().find(|order| order.id() == word)
}

fn difference(reader: &mut Reader, node: &Node) -> Option<Difference<Id>> {
    let fields = reader.fields(node, &["high", "low", "times"]);
    let [high, low] = ["high", "low"].map(|key| {
        reader
            .required(node, &fields, key)
            .and_then(|node| id(reader, node))
    });
    let times = fields.get("times").and_then(|node| match node.as_number() {
        Some(_) => reader.refuse(node, t!("rules-difference-times")),
        None => id(reader, node),
    });
    Some(Difference {
        high: high?,
        low: low?,
        times,
    })
}

/// A bonus, placed at its threshold.
fn bonus(reader: &mut Reader, node: &Node) -> Option<Spanned<Bonus<Id>>> {
    let fields = reader.fields(node, &["combinations", "threshold", "points"]);
    let boxes = reader
        .required(node, &fields, "combinations")
        .and_then(|node| ids(reader, node));
    let [threshold, points] =
        ["threshold", "points"].map(|key| reader.required(node, &fields, key));
    let thresholds = threshold.and_then(|node| reader.numbers(node, 1..=MAX_THRESHOLD, MAX_TIERS));
    let amounts = points.and_then(|node| reader.numbers(node, 1..=MAX_POINTS, MAX_TIERS));
    let tiers = match (thresholds, amounts) {
        (Some(thresholds), Some(amounts)) if thresholds.len() == amounts.len() => {
            Some((thresholds, amounts))
        }
        (Some(_), Some(_)) => reader.refuse(points?, t!("rules-bonus-tier-count")),
        (Some(thresholds), None) => Some((thresholds[thresholds.len() - 1..].to_vec(), vec![1])),
        (None, _) => None,
    };
    // A number that is wrong has its fault already; a harmless one lets the boxes be checked.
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

fn joker(reader: &mut Reader, node: &Node) -> Option<Joker<Id>> {
    let fields = reader.fields(
        node,
        &["combination", "extra", "first", "in_full", "forced"],
    );
    let extra = fields
        .get("extra")
        .and_then(|node| reader.number(node, 0..=MAX_POINTS))
        .unwrap_or(0);
    let [first, in_full] = ["first", "in_full"].map(|key| {
        fields
            .get(key)
            .and_then(|node| ids(reader, node))
            .unwrap_or_default()
    });
    let forced = fields
        .get("forced")
        .and_then(|node| reader.flag(node))
        .unwrap_or(true);
    let trigger = reader.required(node, &fields, "combination")?;
    Some(Joker {
        trigger: id(reader, trigger)?,
        extra,
        first,
        in_full,
        forced,
    })
}

pub fn id(reader: &mut Reader, node: &Node) -> Option<Id> {
    Some(node.at(lookup::key(&reader.text(node, MAX_ID_LENGTH)?)))
}

pub fn ids(reader: &mut Reader, node: &Node) -> Option<Vec<Id>> {
    let mut ids: Vec<Id> = Vec::new();
    for item in reader.list(node)? {
        match id(reader, &item) {
            Some(id) if ids.iter().any(|earlier| earlier.value == id.value) => {
                reader.refuse::<()>(&item, t!("rules-repeated-box", id = id.value));
            }
            id => ids.extend(id),
        }
    }
    Some(ids)
}

pub fn write(mechanisms: &Mechanisms<Id>, file: &mut Table) {
    let Mechanisms {
        order,
        columns: _,
        counted,
        last_turn_rolls,
        saved_rolls,
        wins,
        after: _,
        bonuses,
        joker,
        difference,
    } = mechanisms;
    file["order"] = value(order.id());
    for (key, count) in [("counted", counted), ("last_turn_rolls", last_turn_rolls)] {
        if let Some(count) = count {
            file[key] = value(i64::from(*count));
        }
    }
    if *saved_rolls {
        file["saved_rolls"] = value(true);
    }
    if let Some(id) = wins {
        file["wins"] = value(&id.value);
    }
    match &bonuses[..] {
        [] => {}
        [only] => file["bonus"] = bonus_section(only).into(),
        several => {
            file["bonus"] = Item::from(several.iter().map(bonus_section).collect::<ArrayOfTables>())
        }
    }
    if let Some(Difference { high, low, times }) = difference {
        let boxes = [
            ("high", Some(high)),
            ("low", Some(low)),
            ("times", times.as_ref()),
        ];
        let section = boxes
            .into_iter()
            .filter_map(|(key, id)| Some((key, value(&id?.value))));
        file["difference"] = section.collect::<Table>().into();
    }
    if let Some(joker) = joker {
        let mut section = Table::new();
        section["combination"] = value(&joker.trigger.value);
        section["extra"] = value(i64::from(joker.extra));
        section["first"] = value(id_list(&joker.first));
        section["in_full"] = value(id_list(&joker.in_full));
        if !joker.forced {
            section["forced"] = value(false);
        }
        file["joker"] = section.into();
    }
}

fn bonus_section(bonus: &Bonus<Id>) -> Table {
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

pub fn id_list(ids: &[Id]) -> Array {
    ids.iter().map(|id| &id.value).collect()
}

/// A single item by itself, and several as a list.
pub fn one_or_more(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
    let mut list: Array = items.into_iter().collect();
    if list.len() == 1 {
        list.remove(0)
    } else {
        list.into()
    }
}

pub fn localized(text: &Localized) -> Value {
    match text.0.get(ENGLISH) {
        Some(only) if text.0.len() == 1 => only.into(),
        _ => text.0.iter().collect::<InlineTable>().into(),
    }
}
