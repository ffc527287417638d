//! Reads and writes the kinds of value that many keys of a rule file have.

use noppa_plugin_api::MAX_ID_LENGTH;
use toml_edit::{Array, InlineTable, Value};

use crate::support::text::{ENGLISH, Localized, lookup, t};
use crate::support::toml_file::{Node, Reader, Spanned};

/// A box's id, together with its place in the rule file.
pub type Id = Spanned<String>;

pub fn read_id(reader: &mut Reader, node: &Node) -> Option<Id> {
    Some(node.at(lookup::key(&reader.text(node, MAX_ID_LENGTH)?)))
}

/// Reads a list of ids, in which none may be repeated.
pub fn read_ids(reader: &mut Reader, node: &Node) -> Option<Vec<Id>> {
    let mut ids: Vec<Id> = Vec::new();
    for item in reader.list(node)? {
        match read_id(reader, &item) {
            Some(id) if ids.iter().any(|earlier| earlier.value == id.value) => {
                reader.error::<()>(&item, t!("rules-repeated-box", id = id.value));
            }
            id => ids.extend(id),
        }
    }
    Some(ids)
}

pub fn id_list(ids: &[Id]) -> Array {
    ids.iter().map(|id| &id.value).collect()
}

/// Writes a single item by itself, and several as a list.
pub fn one_or_more(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
    let mut list: Array = items.into_iter().collect();
    if list.len() == 1 {
        list.remove(0)
    } else {
        list.into()
    }
}

/// Writes a text that is only in English as a string, and any other as a table of languages.
pub fn localized(text: &Localized) -> Value {
    match text.0.get(ENGLISH) {
        Some(only) if text.0.len() == 1 => only.into(),
        _ => text.0.iter().collect::<InlineTable>().into(),
    }
}
