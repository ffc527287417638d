//! Reads a [`RuleSpec`] from the keys of a rule file.

use noppa_engine::{After, Limits, MAX_BOXES, MAX_POINTS, MAX_SIDES, MIN_SIDES, Points};

use super::condition::MAX_TERMS;
use super::mechanisms::after;
use super::values::{read_id, read_ids};
use super::{
    BasePoints, BoxSpec, Boxes, Case, Id, MAX_TITLE_LENGTH, Payout, RuleSpec, When,
    embedded_tables, mechanisms,
};
use crate::plugins;
use crate::support::text::{Localized, excerpt, t};
use crate::support::toml_file::{Fields, Node, Reader};

/// The latest version of the rule file format. Every key is accepted under any version, because
/// people add new keys to copies of older files.
pub const VERSION: u32 = 3;

const MAX_DESCRIPTION_LENGTH: usize = 100;

/// Reads the valid parts of a rule set even if others have errors, so that all errors can be
/// reported at once. It returns `None` if too little is valid.
pub fn spec(reader: &mut Reader, root: &Node, default_name: &str) -> Option<RuleSpec> {
    let mut keys = vec!["version", "name", "description", "dice", "sides", "rolls"];
    keys.extend(["combinations", "except", "with"]);
    keys.extend(mechanisms::keys());
    keys.push("table");
    let top = reader.fields(root, &keys);
    reader.version(top.get("version"), VERSION);
    let mut text = |key, max_length| reader.localized(top.get(key)?, max_length);
    let name = text("name", MAX_TITLE_LENGTH);
    let description = text("description", MAX_DESCRIPTION_LENGTH);
    let mut number = |key, range| {
        let node = top.get(key)?;
        Some(node.at(reader.number(node, range)?))
    };
    let mut spec = RuleSpec {
        name: name.unwrap_or_else(|| Localized::untranslated(default_name)),
        description,
        dice: number("dice", 1..=Limits::CEILING.dice),
        sides: number("sides", MIN_SIDES..=MAX_SIDES),
        rolls: number("rolls", 1..=Limits::CEILING.rolls),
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
    let boxes = read_boxes(reader, listed, &top, &mut spec.mechanisms.after)?;
    spec.boxes = listed.at(boxes);
    let named = spec.boxes.value.named().iter();
    let conditions = named.filter_map(BoxSpec::own_condition);
    let conditions: Vec<When> = conditions.collect();
    let mut terms = conditions.iter().flat_map(|when| when.condition.terms());
    if let Some(excess) = terms.nth(MAX_TERMS) {
        return reader.ok_or_record(Err(excess.error(t!("when-many-terms", most = MAX_TERMS))));
    }
    Some(spec)
}

/// Reads `combinations`, `except` and `with`. The boxes' `after` keys are added to `waits`.
fn read_boxes(
    reader: &mut Reader,
    listed: &Node,
    top: &Fields,
    waits: &mut Vec<After<Id>>,
) -> Option<Boxes> {
    let (except, with) = (top.get("except"), top.get("with"));
    if listed.is_word("all") {
        let except = except.and_then(|node| read_ids(reader, node));
        let with = with.and_then(|node| read_box_list(reader, node, waits));
        return Some(Boxes::AllThatFit {
            except: except.unwrap_or_default(),
            with: with.unwrap_or_default(),
        });
    }
    if let Some(except) = except {
        reader.error::<()>(except, t!("rules-except-needs-all"));
    }
    if let Some(with) = with {
        reader.error::<()>(with, t!("rules-with-needs-all"));
    }
    read_box_list(reader, listed, waits).map(Boxes::Listed)
}

fn read_box_list(
    reader: &mut Reader,
    node: &Node,
    waits: &mut Vec<After<Id>>,
) -> Option<Vec<BoxSpec>> {
    let items = reader.list(node)?;
    let boxes = items
        .iter()
        .filter_map(|item| read_box(reader, item, waits));
    Some(boxes.collect())
}

fn read_box(reader: &mut Reader, node: &Node, waits: &mut Vec<After<Id>>) -> Option<BoxSpec> {
    if !node.is_table() {
        return Some(BoxSpec {
            id: read_id(reader, node)?,
            ..BoxSpec::default()
        });
    }
    let keys = [
        "id", "name", "when", "points", "extra", "cases", "times", "minus", "copies", "after",
    ];
    let fields = reader.fields(node, &keys);
    let field = |key| fields.get(key);
    let name = field("name").and_then(|node| reader.localized(node, plugins::MAX_NAME_LENGTH));
    let mut pay = read_price(reader, &fields);
    if let Some(times) = field("times").and_then(|node| read_times(reader, node)) {
        pay.times = times;
    }
    let minus = field("minus").and_then(|node| reader.number(node, 0..=MAX_POINTS));
    pay.minus = minus.unwrap_or(0);
    let copies = field("copies").and_then(|node| reader.number(node, 1..=MAX_BOXES as u8));
    let cases = field("cases").map(|node| read_cases(reader, node, &fields));
    // A box with an invalid condition stays on the card, so that a bonus can still count it.
    let when = match &cases {
        Some(cases) => cases.is_empty().then(When::invalid),
        None => field("when").map(|node| read_when(reader, node).unwrap_or_else(When::invalid)),
    };
    let id_node = reader.required(node, &fields, "id")?;
    let id = read_id(reader, id_node)?;
    // Saves and exports hold the id unchanged, so an invented box needs a well-formed one.
    if (when.is_some() || cases.is_some()) && !plugins::is_id(&id.value) {
        reader.error::<()>(id_node, t!("rules-bad-own-id", id = excerpt(&id.value)));
    }
    waits.extend(field("after").and_then(|node| after::read(reader, node, &id)));
    Some(BoxSpec {
        id,
        when,
        cases: cases.unwrap_or_default(),
        name,
        pay,
        copies: copies.unwrap_or(1),
    })
}

/// The keys of a case. A box that has no cases may have them itself.
const CASE_KEYS: [&str; 3] = ["when", "points", "extra"];

/// Reads the valid ones among a box's `cases`.
fn read_cases(reader: &mut Reader, listed: &Node, box_fields: &Fields) -> Vec<Case> {
    for key in CASE_KEYS {
        if let Some(node) = box_fields.get(key) {
            reader.error::<()>(node, t!("rules-key-beside-cases", key));
        }
    }
    let nodes = reader.one_or_more(listed, Case::MAX_COUNT);
    let read_case = |node: &Node| {
        let fields = reader.fields(node, &CASE_KEYS);
        let pay = read_price(reader, &fields);
        let when = reader.required(node, &fields, "when")?;
        let when = read_when(reader, when)?;
        Some(Case { when, pay })
    };
    nodes.iter().flatten().filter_map(read_case).collect()
}

/// Reads the `points` and the `extra` of a box or of a case.
fn read_price(reader: &mut Reader, fields: &Fields) -> Payout {
    let field = |key| fields.get(key);
    let points = field("points").and_then(|node| read_points(reader, node));
    let extra =
        field("extra").and_then(|node| reader.numbers(node, 0..=MAX_POINTS, Payout::MAX_ROLLS));
    let default = Payout::default();
    Payout {
        points: points.unwrap_or(default.points),
        extra: extra.unwrap_or(default.extra),
        ..default
    }
}

/// Reads a box's `times`. As with `points`, some of the rolls may give 0, but not all of them.
fn read_times(reader: &mut Reader, node: &Node) -> Option<Vec<i32>> {
    let items = reader.one_or_more(node, Payout::MAX_ROLLS)?;
    let has_other = items.iter().any(|item| item.as_number() != Some(0));
    let least = i32::from(items.len() == 1 || !has_other);
    reader.numbers(node, least..=MAX_POINTS, Payout::MAX_ROLLS)
}

fn read_when(reader: &mut Reader, node: &Node) -> Option<When> {
    match node.as_str() {
        Some(text) => reader.ok_or_record(When::parse(text, reader.file_offsets(node))),
        None => reader.error(node, t!("when-wants-text")),
    }
}

/// Reads a box's `points`. Some of the rolls may give 0, but not all of them.
fn read_points(reader: &mut Reader, node: &Node) -> Option<Vec<BasePoints>> {
    let entry = |item: &Node| match item.as_number().map(Points::try_from) {
        Some(Ok(points @ 0..=MAX_POINTS)) => Some(BasePoints::Fixed(points)),
        _ => item.is_word("all-dice").then_some(BasePoints::AllDice),
    };
    let items = reader.one_or_more(node, Payout::MAX_ROLLS)?;
    let entries: Option<Vec<BasePoints>> = items.iter().map(entry).collect();
    entries
        .filter(|entries| entries.iter().any(|&entry| entry != BasePoints::Fixed(0)))
        .or_else(|| reader.error(node, t!("rules-bad-points", most = MAX_POINTS)))
}
