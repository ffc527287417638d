//! A throw of all the dice counts as a first roll, on whichever roll of the turn it comes.

use serde_json::{Value, json};
use toml_edit::{Item, value};

use super::MechanismFormat;
use crate::rules::{RuleSpec, Rulebook};
use crate::support::text::t;
use crate::support::toml_file::{Node, Reader};

pub struct Format;

impl MechanismFormat for Format {
    fn key(&self) -> &'static str {
        "served"
    }

    fn read(&self, reader: &mut Reader, node: &Node, spec: &mut RuleSpec) {
        spec.mechanisms.served = reader.flag(node).unwrap_or(false);
    }

    fn write(&self, spec: &RuleSpec) -> Option<Item> {
        spec.mechanisms.served.then(|| value(true))
    }

    fn explain(&self, rulebook: &Rulebook) -> Vec<String> {
        Vec::from_iter(rulebook.rules.serves().then(|| t!("explain-served")))
    }

    fn export(&self, rulebook: &Rulebook) -> Option<Value> {
        let is_served = rulebook.mechanisms().served;
        is_served.then(|| json!({ "served": true }))
    }
}
