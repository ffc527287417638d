//! Reads the keys of a rule file.

use noppa_engine::{Limits, MAX_POINTS, MAX_THRESHOLD, Order};
use noppa_plugin_api::MAX_ID_LENGTH;

use super::{
    BonusSpec, BoxSpec, Boxes, JokerSpec, MAX_TITLE_LENGTH, Points, Spec, When, carried,
    condition::MAX_TERMS,
};
use crate::{
    document::{At, Node, Reader},
    plugins,
    text::{Localized, excerpt, lookup, t},
};

/// The latest version of the rule file format. Its keys are read under any version, since
/// people add them to copies of older files.
pub const VERSION: u32 = 2;

/// Reads as much of a rule set as is sound, so that its other faults can be found too.
/// It gives `None` when too little is.
pub fn spec(reader: &mut Reader, root: &Node, default_name: &str) -> Option<Spec> {
    let keys = [
        "version",
        "name",
        "dice",
        "rolls",
        "order",
        "combinations",
        "except",
        "with",
        "bonus",
        "joker",
        "table",
    ];
    let top = reader.fields(root, &keys);
    reader.version(top.get("version"), VERSION);
    let name = top
        .get("name")
        .and_then(|node| reader.localized(node, MAX_TITLE_LENGTH));
    let mut count = |key, most| {
        let node = top.get(key)?;
        Some(node.at(reader.number(node, 1..=most)?))
    };
    let (dice, rolls) = (
        count("dice", Limits::CEILING.dice),
        count("rolls", Limits::CEILING.rolls),
    );
    let order = match top
        .get("order")
        .and_then(|node| reader.word(node, &["free", "fixed"]))
    {
        Some("fixed") => Order::Fixed,
        _ => Order::Free,
    };
    let bonus = top.get("bonus").and_then(|node| bonus(reader, node));
    let joker = top
        .get("joker")
        .and_then(|node| Some(node.at(joker(reader, node)?)));
    let tables = top.get("table").map(|node| carried::read_all(reader, node));
    if let (Some(with), None) = (top.get("with"), top.get("combinations")) {
        return reader.refuse(with, t!("rules-with-needs-all"));
    }
    let listed = reader.required(root, &top, "combinations")?;
    let boxes = listed.at(boxes(reader, listed, top.get("except"), top.get("with"))?);
    let conditions = boxes
        .value
        .named()
        .iter()
        .filter_map(|spec| spec.when.as_ref());
    if let Some(excess) = conditions
        .flat_map(|when| when.condition.terms())
        .nth(MAX_TERMS)
    {
        return reader.accept(Err(excess.fault(t!("when-many-terms", most = MAX_TERMS))));
    }
    let name = name.unwrap_or_else(|| Localized::everywhere(default_name));
    Some(Spec {
        name,
        dice,
        rolls,
        order,
        boxes,
        bonus,
        joker,
        tables: tables.unwrap_or_default(),
    })
}

fn boxes(
    reader: &mut Reader,
    listed: &Node,
    except: Option<&Node>,
    with: Option<&Node>,
) -> Option<Boxes> {
    if listed.is_word("all") {
        return Some(Boxes::AllThatFit {
            except: except
                .and_then(|node| ids(reader, node))
                .unwrap_or_default(),
            with: with
                .and_then(|node| score_boxes(reader, node))
                .unwrap_or_default(),
        });
    }
    if let Some(except) = except {
        reader.refuse::<()>(except, t!("rules-except-needs-all"));
    }
    if let Some(with) = with {
        reader.refuse::<()>(with, t!("rules-with-needs-all"));
    }
    score_boxes(reader, listed).map(Boxes::Listed)
}

fn score_boxes(reader: &mut Reader, node: &Node) -> Option<Vec<BoxSpec>> {
    let items = reader.list(node)?;
    Some(
        items
            .iter()
            .filter_map(|item| score_box(reader, item))
            .collect(),
    )
}

fn score_box(reader: &mut Reader, node: &Node) -> Option<BoxSpec> {
    if !node.is_table() {
        return Some(BoxSpec {
            id: id(reader, node)?,
            ..BoxSpec::default()
        });
    }
    let fields = reader.fields(node, &["id", "name", "when", "points", "extra"]);
    let name = fields
        .get("name")
        .and_then(|node| reader.localized(node, plugins::MAX_NAME_LENGTH));
    let points = fields
        .get("points")
        .and_then(|node| points(reader, node))
        .unwrap_or_default();
    let extra = fields
        .get("extra")
        .and_then(|node| reader.number(node, 0..=MAX_POINTS))
        .unwrap_or(0);
    let when = fields.get("when").map(|node| when(reader, node));
    let id_node = reader.required(node, &fields, "id")?;
    let id = id(reader, id_node)?;
    // Saves and exports hold a box's id as it is.
    if when.is_some() && !plugins::is_id(&id.value) {
        reader.refuse::<()>(id_node, t!("rules-bad-own-id", id = excerpt(&id.value)));
    }
    Some(BoxSpec {
        id,
        // A faulty condition keeps its box on the card, so that the bonus can still count it.
        when: when.map(|when| when.unwrap_or_else(When::unread)),
        name,
        points,
        extra,
    })
}

fn when(reader: &mut Reader, node: &Node) -> Option<When> {
    match node.as_str() {
        Some(text) => reader.accept(When::parse(text, reader.places(node))),
        None => reader.refuse(node, t!("when-wants-text")),
    }
}

fn points(reader: &mut Reader, node: &Node) -> Option<Points> {
    match node
        .as_number()
        .and_then(|points| u16::try_from(points).ok())
    {
        Some(points @ 1..=MAX_POINTS) => Some(Points::Fixed(points)),
        _ if node.is_word("all-dice") => Some(Points::AllDice),
        _ => reader.refuse(node, t!("rules-bad-points", most = MAX_POINTS)),
    }
}

fn bonus(reader: &mut Reader, node: &Node) -> Option<BonusSpec> {
    let fields = reader.fields(node, &["combinations", "threshold", "points"]);
    let boxes = reader
        .required(node, &fields, "combinations")
        .and_then(|node| ids(reader, node));
    let threshold = reader.required(node, &fields, "threshold");
    let threshold =
        threshold.and_then(|node| Some(node.at(reader.number(node, 1..=MAX_THRESHOLD)?)));
    let points = reader
        .required(node, &fields, "points")
        .and_then(|node| reader.number(node, 1..=MAX_POINTS));
    // A number that is wrong has its fault already; a harmless one lets the boxes be checked.
    Some(BonusSpec {
        boxes: boxes?,
        threshold: threshold.unwrap_or(1.into()),
        points: points.unwrap_or(1),
    })
}

fn joker(reader: &mut Reader, node: &Node) -> Option<JokerSpec> {
    let fields = reader.fields(node, &["combination", "extra", "first", "in_full"]);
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
    let trigger = reader.required(node, &fields, "combination")?;
    Some(JokerSpec {
        trigger: id(reader, trigger)?,
        extra,
        first,
        in_full,
    })
}

fn id(reader: &mut Reader, node: &Node) -> Option<At<String>> {
    Some(node.at(lookup::key(&reader.text(node, MAX_ID_LENGTH)?)))
}

fn ids(reader: &mut Reader, node: &Node) -> Option<Vec<At<String>>> {
    let mut ids: Vec<At<String>> = Vec::new();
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::{junk, rulesets::RuleFile, text::is_clean};

    proptest! {
        #![proptest_config(junk::seeded(1000))]

        #[test]
        fn a_damaged_rule_file_gives_harmless_faults(bytes in junk::damaged(include_bytes!("../../rules/yahtzee.toml").to_vec())) {
            let file = RuleFile::from_text("junk", &String::from_utf8_lossy(&bytes));
            // No plugin is loaded, so every file has some fault.
            let faults = file.resolve(&Default::default(), noppa_engine::Limits::DEFAULT).unwrap_err();
            prop_assert!(!faults.is_empty() && file.describe(&faults).lines().all(is_clean));
        }
    }
}
