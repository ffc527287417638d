//! The rolls that a player leaves unused are saved for later turns.

use serde_json::{Value, json};
use toml_edit::{Item, value};

use super::MechanismFormat;
use crate::rules::{RuleSpec, Rulebook};
use crate::support::text::t;
use crate::support::toml_file::{Node, Reader};

pub struct Format;

impl MechanismFormat for Format {
    fn key(&self) -> &'static str {
        "saved_rolls"
    }

    fn read(&self, reader: &mut Reader, node: &Node, spec: &mut RuleSpec) {
        spec.mechanisms.saved_rolls = reader.flag(node).unwrap_or(false);
    }

    fn write(&self, spec: &RuleSpec) -> Option<Item> {
        spec.mechanisms.saved_rolls.then(|| value(true))
    }

    fn explain(&self, rulebook: &Rulebook) -> Vec<String> {
        if rulebook.mechanisms().saved_rolls {
            vec![t!("explain-saved-rolls")]
        } else {
            Vec::new()
        }
    }

    fn export(&self, rulebook: &Rulebook) -> Option<Value> {
        let saves_rolls = rulebook.mechanisms().saved_rolls;
        saves_rolls.then(|| json!({ "saved_rolls": true }))
    }
}
