//! The columns in a rule file: reading them, and writing them back.

use std::collections::BTreeMap;

use noppa_engine::{Column, MAX_COLUMN_TIMES, MAX_COLUMNS, Order};
use toml_edit::{ArrayOfTables, Table, value};

use super::{keys, keys::localized};
use crate::{
    plugins,
    support::{
        text::{Localized, excerpt, t},
        toml_file::{Node, Reader},
    },
};

/// The most characters in the name of a column.
pub const MAX_COLUMN_NAME_LENGTH: usize = 20;

/// The names that a rule set gives its columns, by id.
pub type ColumnNames = BTreeMap<String, Localized>;

/// A column that names no order has `usual`.
pub fn read(reader: &mut Reader, node: &Node, usual: Order) -> (Vec<Column>, ColumnNames) {
    let (mut columns, mut names) = (Vec::<Column>::new(), ColumnNames::new());
    for node in reader.one_or_more(node, MAX_COLUMNS).iter().flatten() {
        let fields = match node.as_str() {
            Some(_) => [("id", node.clone())].into(),
            None => reader.fields(node, &["id", "name", "times", "order", "rolls"]),
        };
        let field = |key| fields.get(key);
        let name = field("name").and_then(|node| reader.localized(node, MAX_COLUMN_NAME_LENGTH));
        let times = field("times").and_then(|node| reader.number(node, 1..=MAX_COLUMN_TIMES));
        let order = field("order").and_then(|node| keys::order(reader, node));
        let rolls = field("rolls").and_then(|node| reader.number(node, 1..=Column::MOST_ROLLS));
        let id = reader.required(node, &fields, "id");
        let Some(id) = id.and_then(|node| keys::id(reader, node)) else {
            continue;
        };
        if !plugins::is_id(&id.value) {
            reader.accept::<()>(Err(
                id.fault(t!("rules-bad-own-id", id = excerpt(&id.value)))
            ));
        } else if columns.iter().any(|earlier| earlier.id == id.value) {
            reader.accept::<()>(Err(
                id.fault(t!("rules-repeated-box", id = id.value.as_str()))
            ));
        } else {
            names.extend(name.map(|name| (id.value.clone(), name)));
            columns.push(Column {
                id: id.value,
                times: times.unwrap_or(1),
                order: order.unwrap_or(usual),
                rolls,
            });
        }
    }
    (columns, names)
}

pub fn write(columns: &[Column], names: &ColumnNames, file: &mut Table) {
    let section = |Column {
                       id,
                       times,
                       order,
                       rolls,
                   }: &Column| {
        let mut section = Table::new();
        section["id"] = value(id);
        if let Some(name) = names.get(id) {
            section["name"] = value(localized(name));
        }
        if *order != Order::Free {
            section["order"] = value(order.id());
        }
        if *times != 1 {
            section["times"] = value(i64::from(*times));
        }
        if let Some(rolls) = rolls {
            section["rolls"] = value(i64::from(*rolls));
        }
        section
    };
    if !columns.is_empty() {
        file["column"] = columns
            .iter()
            .map(section)
            .collect::<ArrayOfTables>()
            .into();
    }
}
