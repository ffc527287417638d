//! Reads the keys of a rule file.

use noppa_engine::{After, Limits, MAX_BOXES, MAX_POINTS, MAX_SIDES, MIN_SIDES, Points};

use super::{
    BasePoints, BoxSpec, Boxes, Id, MAX_TITLE_LENGTH, Payout, RuleSpec, When,
    condition::MAX_TERMS,
    embedded_tables, mechanisms,
    mechanisms::after,
    values::{read_id, read_ids},
};
use crate::{
    plugins,
    support::{
        text::{Localized, excerpt, t},
        toml_file::{Node, Reader},
    },
};

/// The latest version of the rule file format. Its keys are read under any version, since
/// people add them to copies of older files.
pub const VERSION: u32 = 2;

const MAX_DESCRIPTION_LENGTH: usize = 100;

/// Reads as much of a rule set as is sound, so that its other faults can be found too.
/// It gives `None` when too little is.
pub fn spec(reader: &mut Reader, root: &Node, default_name: &str) -> Option<RuleSpec> {
    let own = [
        "version",
        "name",
        "description",
        "dice",
        "sides",
        "rolls",
        "combinations",
        "except",
        "with",
    ];
    let keys: Vec<&str> = own
        .into_iter()
        .chain(mechanisms::keys())
        .chain(["table"])
        .collect();
    let top = reader.fields(root, &keys);
    reader.version(top.get("version"), VERSION);
    let name = top
        .get("name")
        .and_then(|node| reader.localized(node, MAX_TITLE_LENGTH));
    let description = top
        .get("description")
        .and_then(|node| reader.localized(node, MAX_DESCRIPTION_LENGTH));
    let [dice, sides, rolls] = [
        ("dice", 1..=Limits::CEILING.dice),
        ("sides", MIN_SIDES..=MAX_SIDES),
        ("rolls", 1..=Limits::CEILING.rolls),
    ]
    .map(|(key, range)| {
        let node = top.get(key)?;
        Some(node.at(reader.number(node, range)?))
    });
    let mut spec = RuleSpec {
        name: name.unwrap_or_else(|| Localized::untranslated(default_name)),
        description,
        dice,
        sides,
        rolls,
        ..RuleSpec::default()
    };
    mechanisms::read(reader, &top, &mut spec);
    if let Some(node) = top.get("table") {
        spec.tables = embedded_tables::read_all(reader, node);
    }
    if let (Some(with), None) = (top.get("with"), top.get("combinations")) {
        return reader.error(with, t!("rules-with-needs-all"));
    }
    let listed = reader.required(root, &top, "combinations")?;
    spec.boxes = listed.at(boxes(
        reader,
        listed,
        top.get("except"),
        top.get("with"),
        &mut spec.mechanisms.after,
    )?);
    let conditions = spec
        .boxes
        .value
        .named()
        .iter()
        .filter_map(|spec| spec.when.as_ref());
    if let Some(excess) = conditions
        .flat_map(|when| when.condition.terms())
        .nth(MAX_TERMS)
    {
        return reader.ok_or_record(Err(excess.error(t!("when-many-terms", most = MAX_TERMS))));
    }
    Some(spec)
}

fn boxes(
    reader: &mut Reader,
    listed: &Node,
    except: Option<&Node>,
    with: Option<&Node>,
    waits: &mut Vec<After<Id>>,
) -> Option<Boxes> {
    if listed.is_word("all") {
        return Some(Boxes::AllThatFit {
            except: except
                .and_then(|node| read_ids(reader, node))
                .unwrap_or_default(),
            with: with
                .and_then(|node| score_boxes(reader, node, waits))
                .unwrap_or_default(),
        });
    }
    if let Some(except) = except {
        reader.error::<()>(except, t!("rules-except-needs-all"));
    }
    if let Some(with) = with {
        reader.error::<()>(with, t!("rules-with-needs-all"));
    }
    score_boxes(reader, listed, waits).map(Boxes::Listed)
}

fn score_boxes(
    reader: &mut Reader,
    node: &Node,
    waits: &mut Vec<After<Id>>,
) -> Option<Vec<BoxSpec>> {
    let items = reader.list(node)?;
    Some(
        items
            .iter()
            .filter_map(|item| score_box(reader, item, waits))
            .collect(),
    )
}

fn score_box(reader: &mut Reader, node: &Node, waits: &mut Vec<After<Id>>) -> Option<BoxSpec> {
    if !node.is_table() {
        return Some(BoxSpec {
            id: read_id(reader, node)?,
            ..BoxSpec::default()
        });
    }
    let fields = reader.fields(
        node,
        &[
            "id", "name", "when", "points", "extra", "times", "copies", "after",
        ],
    );
    let name = fields
        .get("name")
        .and_then(|node| reader.localized(node, plugins::MAX_NAME_LENGTH));
    let usual = Payout::default();
    let pay = Payout {
        points: fields
            .get("points")
            .and_then(|node| points(reader, node))
            .unwrap_or(usual.points),
        extra: fields
            .get("extra")
            .and_then(|node| reader.numbers(node, 0..=MAX_POINTS, Payout::MOST_ROLLS))
            .unwrap_or(usual.extra),
        times: fields
            .get("times")
            .and_then(|node| reader.number(node, 1..=MAX_POINTS))
            .unwrap_or(usual.times),
    };
    let copies = fields
        .get("copies")
        .and_then(|node| reader.number(node, 1..=MAX_BOXES as u8));
    let when = fields.get("when").map(|node| when(reader, node));
    let id_node = reader.required(node, &fields, "id")?;
    let id = read_id(reader, id_node)?;
    // Saves and exports hold a box's id as it is.
    if when.is_some() && !plugins::is_id(&id.value) {
        reader.error::<()>(id_node, t!("rules-bad-own-id", id = excerpt(&id.value)));
    }
    waits.extend(
        fields
            .get("after")
            .and_then(|node| after::read(reader, node, &id)),
    );
    Some(BoxSpec {
        id,
        // A faulty condition keeps its box on the card, so that the bonus can still count it.
        when: when.map(|when| when.unwrap_or_else(When::unread)),
        name,
        pay,
        copies: copies.unwrap_or(1),
    })
}

fn when(reader: &mut Reader, node: &Node) -> Option<When> {
    match node.as_str() {
        Some(text) => reader.ok_or_record(When::parse(text, reader.file_offsets(node))),
        None => reader.error(node, t!("when-wants-text")),
    }
}

/// Some rolls may give 0, but not all.
fn points(reader: &mut Reader, node: &Node) -> Option<Vec<BasePoints>> {
    let entry = |item: &Node| match item.as_number().map(Points::try_from) {
        Some(Ok(points @ 0..=MAX_POINTS)) => Some(BasePoints::Fixed(points)),
        _ => item.is_word("all-dice").then_some(BasePoints::AllDice),
    };
    let entries: Option<Vec<BasePoints>> = reader
        .one_or_more(node, Payout::MOST_ROLLS)?
        .iter()
        .map(entry)
        .collect();
    entries
        .filter(|entries| entries.iter().any(|&entry| entry != BasePoints::Fixed(0)))
        .or_else(|| reader.error(node, t!("rules-bad-points", most = MAX_POINTS)))
}
