//! The boxes that are filled before any other in their column.

use serde_json::{Value, json};
use toml_edit::{Item, value};

use super::{MechanismErrors, MechanismFormat};
use crate::rules::values::{id_list, read_ids};
use crate::rules::{RuleSpec, Rulebook};
use crate::support::text::t;
use crate::support::toml_file::{Node, Reader};

pub struct Format;

impl MechanismFormat for Format {
    fn key(&self) -> &'static str {
        "fill_first"
    }

    fn read(&self, reader: &mut Reader, node: &Node, spec: &mut RuleSpec) {
        spec.mechanisms.fill_first = read_ids(reader, node).unwrap_or_default();
    }

    fn write(&self, spec: &RuleSpec) -> Option<Item> {
        let ids = &spec.mechanisms.fill_first;
        (!ids.is_empty()).then(|| value(id_list(ids)))
    }

    fn explain(&self, rulebook: &Rulebook) -> Vec<String> {
        match rulebook.names_of(&rulebook.mechanisms().fill_first) {
            boxes if boxes.is_empty() => Vec::new(),
            boxes if rulebook.columns.is_empty() => vec![t!("explain-fill-first", boxes)],
            boxes => vec![t!("explain-fill-first-columns", boxes)],
        }
    }

    fn export(&self, rulebook: &Rulebook) -> Option<Value> {
        let ids = rulebook.in_card_order(&rulebook.mechanisms().fill_first);
        (!ids.is_empty()).then(|| json!({ "fill_first": ids }))
    }
}

impl MechanismErrors for Format {
    fn missing_boxes(&self, ids: String, count: usize) -> String {
        t!("rules-key-box", key = self.key(), ids, count)
    }

    fn dropped(&self) -> String {
        t!("setup-fill-first-dropped")
    }
}
