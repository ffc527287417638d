//! A box whose combination wins the game at once if it comes on a turn's first roll.

use serde_json::{Value, json};
use toml_edit::{Item, value};

use super::{MechanismErrors, MechanismFormat};
use crate::rules::values::read_id;
use crate::rules::{RuleSpec, Rulebook};
use crate::support::text::t;
use crate::support::toml_file::{Node, Reader};

pub struct Format;

impl MechanismFormat for Format {
    fn key(&self) -> &'static str {
        "wins"
    }

    fn read(&self, reader: &mut Reader, node: &Node, spec: &mut RuleSpec) {
        spec.mechanisms.wins = read_id(reader, node);
    }

    fn write(&self, spec: &RuleSpec) -> Option<Item> {
        Some(value(&spec.mechanisms.wins.as_ref()?.value))
    }

    fn explain(&self, rulebook: &Rulebook) -> Vec<String> {
        let ids = rulebook.mechanisms().wins.iter();
        ids.map(|id| t!("explain-wins", name = rulebook.name_of(id)))
            .collect()
    }

    fn export(&self, rulebook: &Rulebook) -> Option<Value> {
        Some(json!({ "wins": rulebook.mechanisms().wins.as_ref()? }))
    }
}

impl MechanismErrors for Format {
    fn missing_boxes(&self, ids: String, count: usize) -> String {
        t!("rules-key-box", key = "wins", ids, count)
    }

    fn dropped(&self) -> String {
        t!("setup-wins-dropped")
    }
}
