//! Writes a rule set as a rule file.

use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, Value, value};

use super::{
    BasePoints, BoxSpec, Boxes, EmbeddedTable, Payout, RuleSpec,
    embedded_tables::UNSTATED_SIDES,
    mechanisms,
    mechanisms::after,
    read::VERSION,
    values::{id_list, localized, one_or_more},
};
use crate::{plugins::Combination, support::text::ENGLISH};

/// Mail programs break longer lines, and TOML does not bear that.
pub const MAIL_WIDTH: usize = 72;

/// The text of a rule file that reads back as this rule set.
pub fn to_toml(spec: &RuleSpec) -> String {
    let mut file = DocumentMut::new();
    file["version"] = value(i64::from(VERSION));
    file["name"] = value(localized(&spec.name));
    if let Some(description) = &spec.description {
        file["description"] = value(localized(description));
    }
    for (key, count) in [
        ("dice", &spec.dice),
        ("sides", &spec.sides),
        ("rolls", &spec.rolls),
    ] {
        if let Some(count) = count {
            file[key] = value(i64::from(count.value));
        }
    }
    mechanisms::write(spec, &mut file);
    let score_box = |box_spec| score_box(spec, box_spec);
    match &spec.boxes.value {
        Boxes::Listed(boxes) => {
            file["combinations"] = value(one_a_line(boxes.iter().map(score_box).collect()))
        }
        Boxes::AllThatFit { except, with } => {
            file["combinations"] = value("all");
            file["except"] = value(one_a_line(id_list(except)));
            if !with.is_empty() {
                file["with"] = value(one_a_line(with.iter().map(score_box).collect()));
            }
        }
    }
    if !spec.tables.is_empty() {
        let tables = spec.tables.iter().map(|table| carried(&table.value));
        file["table"] = tables.collect::<ArrayOfTables>().into();
        narrow(&mut file, 0);
    }
    file.to_string()
}

fn score_box(spec: &RuleSpec, box_spec: &BoxSpec) -> Value {
    let Payout {
        points,
        extra,
        times,
    } = &box_spec.pay;
    let points = points.iter().map(|points| match *points {
        BasePoints::Plugin => None,
        BasePoints::Fixed(points) => Some(Value::from(i64::from(points))),
        BasePoints::AllDice => Some("all-dice".into()),
    });
    let unless_one = |number: i32| (number != 1).then(|| i64::from(number).into());
    let fields: [(&str, Option<Value>); 8] = [
        ("id", Some((&box_spec.id.value).into())),
        ("name", box_spec.name.as_ref().map(localized)),
        (
            "when",
            box_spec.when.as_ref().map(|when| (&when.text).into()),
        ),
        (
            "points",
            points.collect::<Option<Vec<_>>>().map(one_or_more),
        ),
        (
            "extra",
            (extra[..] != [0]).then(|| one_or_more(extra.iter().copied().map(i64::from))),
        ),
        ("times", unless_one(*times)),
        ("copies", unless_one(box_spec.copies.into())),
        ("after", after::write(spec, &box_spec.id.value)),
    ];
    let table: InlineTable = fields
        .into_iter()
        .filter_map(|(key, value)| Some((key, value?)))
        .collect();
    if table.len() == 1 {
        (&box_spec.id.value).into()
    } else {
        table.into()
    }
}

fn carried(carried: &EmbeddedTable) -> Table {
    let mut table = Table::new();
    table["term"] = value(carried.term.to_string());
    let Combination {
        name,
        condition,
        scoring,
        ..
    } = &carried.combination;
    for (key, text) in [
        ("name", name),
        ("condition", condition),
        ("scoring", scoring),
    ] {
        // Many a plugin answers every language in English, which stands in anyway.
        let mut differing = text.clone();
        differing
            .0
            .retain(|code, words| code == ENGLISH || words != text.english());
        table[key] = value(localized(&differing));
    }
    let dice = carried.table.dice();
    table["dice"] = value(i64::from(dice.count));
    if dice.sides != UNSTATED_SIDES {
        table["sides"] = value(i64::from(dice.sides));
    }
    table["points"] = value(carried.rolls());
    table
}

/// Writes whatever is wider than [`MAIL_WIDTH`] on several lines, to the same effect.
/// `margin` is taken by the beginning of a dotted key.
fn narrow(table: &mut Table, margin: usize) {
    for (key, item) in table.iter_mut() {
        let margin = margin + key.len();
        let is_wide = |item: &Value| {
            let written = format!("{:margin$} = {item}", "");
            written.lines().any(|line| line.len() > MAIL_WIDTH)
        };
        let narrowed = match item.as_value().filter(|value| is_wide(value)) {
            Some(Value::String(text)) => {
                let options = textwrap::Options::new(MAIL_WIDTH)
                    .break_words(false)
                    .word_splitter(textwrap::WordSplitter::NoHyphenation);
                Some(value(
                    textwrap::fill(text.value().trim_end(), options) + "\n",
                ))
            }
            Some(Value::InlineTable(inline)) => {
                let mut dotted = inline.clone().into_table();
                dotted.set_dotted(true);
                Some(dotted.into())
            }
            Some(Value::Array(items)) if !items.iter().any(Value::is_inline_table) => {
                Some(value(one_a_line(items.clone())))
            }
            Some(Value::Array(boxes)) => {
                Some(boxes.iter().map(section).collect::<ArrayOfTables>().into())
            }
            _ => None,
        };
        if let Some(narrowed) = narrowed {
            *item = narrowed;
        }
        match item {
            Item::Table(inner) if inner.is_dotted() => narrow(inner, margin + 1),
            Item::Table(inner) => narrow(inner, 0),
            Item::ArrayOfTables(inner) => inner.iter_mut().for_each(|inner| narrow(inner, 0)),
            _ => {}
        }
    }
}

/// A box of a list, as a table under a heading of its own.
fn section(score_box: &Value) -> Table {
    let by_id = || InlineTable::from_iter([("id", score_box.clone())]);
    score_box
        .as_inline_table()
        .cloned()
        .unwrap_or_else(by_id)
        .into_table()
}

fn one_a_line(mut items: Array) -> Array {
    items
        .iter_mut()
        .for_each(|item| item.decor_mut().set_prefix("\n  "));
    items.set_trailing_comma(true);
    items.set_trailing("\n");
    items
}
