//! Writes a rule set as a rule file.

use noppa_engine::Order;
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, Value, value};

use super::{BoxSpec, Boxes, Carried, Points, Spec, parse::VERSION};
use crate::{
    document::At,
    plugins::Combination,
    text::{ENGLISH, Localized},
};

/// Mail programs break longer lines, and TOML does not bear that.
pub const MAIL_WIDTH: usize = 72;

impl Spec {
    /// The text of a rule file that reads back as this rule set.
    pub fn to_toml(&self) -> String {
        let mut file = DocumentMut::new();
        file["version"] = value(i64::from(self.version()));
        file["name"] = value(localized(&self.name));
        for (key, count) in [("dice", &self.dice), ("rolls", &self.rolls)] {
            if let Some(count) = count {
                file[key] = value(i64::from(count.value));
            }
        }
        file["order"] = value(if self.order == Order::Fixed {
            "fixed"
        } else {
            "free"
        });
        match &self.boxes.value {
            Boxes::Listed(boxes) => {
                file["combinations"] = value(one_a_line(boxes.iter().map(score_box).collect()))
            }
            Boxes::AllThatFit { except, with } => {
                file["combinations"] = value("all");
                file["except"] = value(one_a_line(ids(except)));
                if !with.is_empty() {
                    file["with"] = value(one_a_line(with.iter().map(score_box).collect()));
                }
            }
        }
        if let Some(bonus) = &self.bonus {
            let mut table = Table::new();
            table["combinations"] = value(ids(&bonus.boxes));
            table["threshold"] = value(i64::from(bonus.threshold.value));
            table["points"] = value(i64::from(bonus.points));
            file["bonus"] = table.into();
        }
        if let Some(At { value: joker, .. }) = &self.joker {
            let mut table = Table::new();
            table["combination"] = value(&joker.trigger.value);
            table["extra"] = value(i64::from(joker.extra));
            table["first"] = value(ids(&joker.first));
            table["in_full"] = value(ids(&joker.in_full));
            file["joker"] = table.into();
        }
        if !self.tables.is_empty() {
            let tables = self.tables.iter().map(|table| carried(&table.value));
            file["table"] = tables.collect::<ArrayOfTables>().into();
            narrow(&mut file, 0);
        }
        file.to_string()
    }

    /// The earliest version that has all the keys, so that an earlier game reads what it can.
    fn version(&self) -> u32 {
        let is_new = match &self.boxes.value {
            Boxes::Listed(boxes) => boxes.iter().any(|spec| spec.when.is_some()),
            Boxes::AllThatFit { with, .. } => !with.is_empty(),
        };
        if is_new || !self.tables.is_empty() {
            VERSION
        } else {
            1
        }
    }
}

fn carried(carried: &Carried) -> Table {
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
    table["dice"] = value(i64::from(carried.table.dice()));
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
            Some(Value::Array(items)) if items.iter().all(Value::is_str) => {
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

fn localized(text: &Localized) -> Value {
    match text.0.get(ENGLISH) {
        Some(only) if text.0.len() == 1 => only.into(),
        _ => text.0.iter().collect::<InlineTable>().into(),
    }
}

fn ids(ids: &[At<String>]) -> Array {
    ids.iter().map(|id| &id.value).collect()
}

fn score_box(spec: &BoxSpec) -> Value {
    let points = match spec.points {
        Points::Plugin => None,
        Points::Fixed(points) => Some(i64::from(points).into()),
        Points::AllDice => Some("all-dice".into()),
    };
    let fields: [(&str, Option<Value>); 5] = [
        ("id", Some((&spec.id.value).into())),
        ("name", spec.name.as_ref().map(localized)),
        ("when", spec.when.as_ref().map(|when| (&when.text).into())),
        ("points", points),
        (
            "extra",
            (spec.extra > 0).then(|| i64::from(spec.extra).into()),
        ),
    ];
    let table: InlineTable = fields
        .into_iter()
        .filter_map(|(key, value)| Some((key, value?)))
        .collect();
    if table.len() == 1 {
        (&spec.id.value).into()
    } else {
        table.into()
    }
}

fn one_a_line(mut items: Array) -> Array {
    items
        .iter_mut()
        .for_each(|item| item.decor_mut().set_prefix("\n  "));
    items.set_trailing_comma(true);
    items.set_trailing("\n");
    items
}
