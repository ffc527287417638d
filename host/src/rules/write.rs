//! Writes a rule set as a rule file.

use toml_edit::{
    Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, TomlError, Value, value,
};

use super::embedded_tables::DEFAULT_SIDES;
use super::mechanisms::after;
use super::read::VERSION;
use super::values::{id_list, localized, one_or_more};
use super::{BasePoints, BoxSpec, Boxes, Case, EmbeddedTable, Payout, RuleSpec, When, mechanisms};
use crate::support::text::ENGLISH;
use crate::support::toml_file::spelling_of;

/// Mail programs break lines that are longer than this, which would make the TOML invalid.
pub const MAIL_WIDTH: usize = 72;

impl RuleSpec {
    /// Writes the text of a rule file that parses back into this rule set.
    pub fn to_toml(&self) -> String {
        let mut file = DocumentMut::new();
        file["version"] = value(i64::from(VERSION));
        file["name"] = value(localized(&self.name));
        if let Some(description) = &self.description {
            file["description"] = value(localized(description));
        }
        for (key, count) in [
            ("dice", &self.dice),
            ("sides", &self.sides),
            ("rolls", &self.rolls),
        ] {
            if let Some(count) = count {
                file[key] = value(i64::from(count.value));
            }
        }
        mechanisms::write(self, &mut file);
        let box_list = |boxes: &[BoxSpec]| {
            let items = boxes.iter().map(|box_spec| write_box(self, box_spec));
            value(one_per_line(items.collect()))
        };
        match &self.boxes.value {
            Boxes::Listed(boxes) => file["combinations"] = box_list(boxes),
            Boxes::AllThatFit { except, with } => {
                file["combinations"] = value("all");
                file["except"] = value(one_per_line(id_list(except)));
                if !with.is_empty() {
                    file["with"] = box_list(with);
                }
            }
        }
        if !self.tables.is_empty() {
            let tables = self.tables.iter().map(|table| write_table(&table.value));
            file["table"] = tables.collect::<ArrayOfTables>().into();
            fit_mail_width(&mut file, 0);
        }
        file.to_string()
    }
}

/// Changes the text of a rule file from holding `before` to holding `after`. Only the top-level keys
/// that differ are written anew, so the author's other comments and layout stay.
pub(super) fn with_changes(
    text: &str,
    before: &RuleSpec,
    after: &RuleSpec,
) -> Result<String, TomlError> {
    let mut file: DocumentMut = text.parse()?;
    let before: DocumentMut = before.to_toml().parse()?;
    let after: DocumentMut = after.to_toml().parse()?;
    let written = |document: &DocumentMut, key: &str| {
        let mut alone = document.clone();
        alone.retain(|other, _| other == key);
        alone.to_string().trim().to_owned()
    };
    for (key, _) in before.iter().filter(|(key, _)| !after.contains_key(key)) {
        let key = spelling_of(file.as_table(), key);
        file.remove(&key);
    }
    for (key, item) in after.iter() {
        if written(&before, key) == written(&after, key) {
            continue;
        }
        let key = spelling_of(file.as_table(), key);
        let mut item = item.clone();
        match (file.get(&key), &mut item) {
            (Some(Item::Value(old)), Item::Value(new)) => *new.decor_mut() = old.decor().clone(),
            (Some(Item::Table(old)), Item::Table(new)) if !old.is_dotted() => {
                *new.decor_mut() = old.decor().clone();
                new.set_position(old.position());
            }
            // A key that was written in another form must not keep that form's spacing.
            _ => drop(file.remove(&key)),
        }
        file[&key] = item;
    }
    Ok(file.to_string())
}

/// Writes a box as an inline table, or as its bare id if it has no other keys.
fn write_box(spec: &RuleSpec, box_spec: &BoxSpec) -> Value {
    let id = &box_spec.id.value;
    let pay = &box_spec.pay;
    let unless = |default: i32, number: i32| (number != default).then(|| i64::from(number).into());
    let case = |case: &Case| inline_table(case_fields(Some(&case.when), &case.pay));
    let cases: Array = box_spec.cases.iter().map(case).collect();
    let mut fields = vec![
        ("id", Some(id.into())),
        ("name", box_spec.name.as_ref().map(localized)),
    ];
    fields.extend(case_fields(box_spec.when.as_ref(), pay));
    fields.extend([
        ("cases", (!cases.is_empty()).then(|| cases.into())),
        ("times", numbers_unless(1, &pay.times)),
        ("minus", unless(0, pay.minus)),
        ("copies", unless(1, box_spec.copies.into())),
        ("after", after::write(spec, id)),
    ]);
    let table = inline_table(fields);
    if table.len() == 1 {
        id.into()
    } else {
        table.into()
    }
}

/// A key of an inline table, with its value unless that is the default.
type Field = (&'static str, Option<Value>);

/// The keys that a box has in common with a case.
fn case_fields(when: Option<&When>, pay: &Payout) -> Vec<Field> {
    let points = pay.points.iter().map(|points| match *points {
        BasePoints::Plugin => None,
        BasePoints::Fixed(points) => Some(Value::from(i64::from(points))),
        BasePoints::AllDice => Some("all-dice".into()),
    });
    let points: Option<Vec<Value>> = points.collect();
    vec![
        ("when", when.map(|when| (&when.text).into())),
        ("points", points.map(one_or_more)),
        ("extra", numbers_unless(0, &pay.extra)),
    ]
}

fn numbers_unless(default: i32, numbers: &[i32]) -> Option<Value> {
    (numbers != [default]).then(|| one_or_more(numbers.iter().copied().map(i64::from)))
}

fn inline_table(fields: Vec<Field>) -> InlineTable {
    let given = fields.into_iter();
    given
        .filter_map(|(key, value)| Some((key, value?)))
        .collect()
}

fn write_table(embedded: &EmbeddedTable) -> Table {
    let mut table = Table::new();
    table["term"] = value(embedded.term.to_string());
    for (key, text) in [
        ("name", &embedded.combination.name),
        ("condition", &embedded.combination.condition),
        ("scoring", &embedded.combination.scoring),
    ] {
        // Many plugins answer in English for every language. English is the fallback anyway.
        let mut differing = text.clone();
        differing
            .0
            .retain(|code, words| code == ENGLISH || words != text.english());
        table[key] = value(localized(&differing));
    }
    let dice = embedded.table.dice();
    table["dice"] = value(i64::from(dice.count));
    if dice.sides != DEFAULT_SIDES {
        table["sides"] = value(i64::from(dice.sides));
    }
    table["points"] = value(embedded.rolls());
    table
}

/// Spreads every value that is wider than [`MAIL_WIDTH`] over several lines, without changing its
/// meaning. `margin` is the width of the earlier parts of a dotted key.
fn fit_mail_width(table: &mut Table, margin: usize) {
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
                let wrapped = textwrap::fill(text.value().trim_end(), options);
                Some(value(wrapped + "\n"))
            }
            Some(Value::InlineTable(inline)) => {
                let mut dotted = inline.clone().into_table();
                dotted.set_dotted(true);
                Some(dotted.into())
            }
            Some(Value::Array(items)) if !items.iter().any(Value::is_inline_table) => {
                Some(value(one_per_line(items.clone())))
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
            Item::Table(inner) if inner.is_dotted() => fit_mail_width(inner, margin + 1),
            Item::Table(inner) => fit_mail_width(inner, 0),
            Item::ArrayOfTables(inner) => {
                inner.iter_mut().for_each(|inner| fit_mail_width(inner, 0))
            }
            _ => {}
        }
    }
}

/// Turns a box in a list into a table under a heading of its own.
fn section(item: &Value) -> Table {
    match item.as_inline_table() {
        Some(inline) => inline.clone().into_table(),
        None => InlineTable::from_iter([("id", item.clone())]).into_table(),
    }
}

fn one_per_line(mut items: Array) -> Array {
    for item in items.iter_mut() {
        if let Value::Array(inner) = item {
            *inner = one_per_line(inner.clone());
        }
        item.decor_mut().set_prefix("\n  ");
    }
    items.set_trailing_comma(true);
    items.set_trailing("\n");
    items
}
