//! Several columns of the same boxes, each with its own order and multiplier.

use std::collections::BTreeMap;

use noppa_engine::{Column, MAX_COLUMN_TIMES, MAX_COLUMNS, Order};
use serde_json::{Value, json};
use toml_edit::{ArrayOfTables, Item, Table, value};

use super::{MechanismFormat, order};
use crate::plugins;
use crate::rules::values::{localized, read_id};
use crate::rules::{Id, RuleSpec, Rulebook};
use crate::support::text::{self, Localized, excerpt, t};
use crate::support::toml_file::{Node, Reader};

/// The most characters in the name of a column.
pub const MAX_NAME_LENGTH: usize = 20;

/// The names that a rule set gives its columns, by column id.
pub type ColumnNames = BTreeMap<String, Localized>;

pub struct Format;

impl MechanismFormat for Format {
    fn key(&self) -> &'static str {
        "column"
    }

    fn read(&self, reader: &mut Reader, node: &Node, spec: &mut RuleSpec) {
        // The file's own `order`, which has been read already, becomes the columns' default.
        let default_order = std::mem::take(&mut spec.mechanisms.order);
        for node in reader.one_or_more(node, MAX_COLUMNS).iter().flatten() {
            read_column(reader, node, &default_order, spec);
        }
    }

    fn write(&self, spec: &RuleSpec) -> Option<Item> {
        let columns = &spec.mechanisms.columns;
        let sections = columns
            .iter()
            .map(|column| section(column, &spec.column_names));
        (!columns.is_empty()).then(|| sections.collect::<ArrayOfTables>().into())
    }

    fn explain(&self, rulebook: &Rulebook) -> Vec<String> {
        if rulebook.columns.is_empty() {
            return Vec::new();
        }
        let mut sentences = vec![t!("explain-columns")];
        for (column, name) in rulebook.rules.columns().iter().zip(&rulebook.columns) {
            let summary = summary(column);
            sentences.push(format!("  {} ({}): {summary}.", name.get(), column.id));
            let lists = order::explain_lists(rulebook, &column.order);
            sentences.extend(lists.iter().map(|list| format!("    {list}")));
        }
        if !rulebook.rules.announced_boxes().is_empty() {
            sentences.push(t!("explain-announced"));
        }
        sentences
    }

    fn export(&self, rulebook: &Rulebook) -> Option<Value> {
        let with_name = |(column, name): (&Column, &Localized)| {
            let mut fields = json!(column);
            fields["name"] = json!(name.get());
            fields
        };
        let columns = rulebook.rules.columns().iter().zip(&rulebook.columns);
        let columns: Vec<Value> = columns.map(with_name).collect();
        (!columns.is_empty()).then(|| json!({ "columns": columns }))
    }
}

fn read_column(reader: &mut Reader, node: &Node, default_order: &Order<Id>, spec: &mut RuleSpec) {
    let fields = match node.as_str() {
        Some(_) => [("id", node.clone())].into(),
        None => reader.fields(node, &["id", "name", "times", "order", "rolls"]),
    };
    let field = |key| fields.get(key);
    let name = field("name").and_then(|node| reader.localized(node, MAX_NAME_LENGTH));
    let times = field("times").and_then(|node| reader.number(node, 1..=MAX_COLUMN_TIMES));
    let order = field("order").and_then(|node| order::read(reader, node));
    let rolls = field("rolls").and_then(|node| reader.number(node, 1..=Column::MAX_ROLLS));
    let id_node = reader.required(node, &fields, "id");
    let Some(id) = id_node.and_then(|node| read_id(reader, node)) else {
        return;
    };
    let columns = &mut spec.mechanisms.columns;
    if !plugins::is_id(&id.value) {
        let message = t!("rules-bad-own-id", id = excerpt(&id.value));
        reader.ok_or_record::<()>(Err(id.error(message)));
    } else if columns.iter().any(|earlier| earlier.id == id.value) {
        let message = t!("rules-repeated-box", id = &id.value);
        reader.ok_or_record::<()>(Err(id.error(message)));
    } else {
        spec.column_names
            .extend(name.map(|name| (id.value.clone(), name)));
        columns.push(Column {
            id: id.value,
            times: times.unwrap_or(1),
            order: order.unwrap_or_else(|| default_order.clone()),
            rolls,
        });
    }
}

fn section(column: &Column<Id>, names: &ColumnNames) -> Table {
    let mut section = Table::new();
    section["id"] = value(&column.id);
    if let Some(name) = names.get(&column.id) {
        section["name"] = value(localized(name));
    }
    if !column.order.is_free() {
        section["order"] = order::write(&column.order);
    }
    if column.times != 1 {
        section["times"] = value(i64::from(column.times));
    }
    if let Some(rolls) = column.rolls {
        section["rolls"] = value(i64::from(rolls));
    }
    section
}

/// The rules of a column in a few words, such as "top to bottom, times 2".
pub fn summary<Id>(column: &Column<Id>) -> String {
    let mut parts = vec![order::name(&column.order)];
    if let Some(count) = column.rolls {
        parts.push(t!("column-most-rolls", count));
    }
    if column.times > 1 {
        parts.push(t!("marked-times", times = column.times));
    }
    text::list(parts)
}
