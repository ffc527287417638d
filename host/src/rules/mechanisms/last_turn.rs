//! Each player's last turn has another number of rolls than the other turns.

use noppa_engine::Limits;
use serde_json::{Value, json};
use toml_edit::{Item, value};

use super::MechanismFormat;
use crate::rules::{RuleSpec, Rulebook};
use crate::support::text::t;
use crate::support::toml_file::{Node, Reader};

pub struct Format;

impl MechanismFormat for Format {
    fn key(&self) -> &'static str {
        "last_turn_rolls"
    }

    fn read(&self, reader: &mut Reader, node: &Node, spec: &mut RuleSpec) {
        spec.mechanisms.last_turn_rolls = reader.number(node, 1..=Limits::CEILING.rolls);
    }

    fn write(&self, spec: &RuleSpec) -> Option<Item> {
        Some(value(i64::from(spec.mechanisms.last_turn_rolls?)))
    }

    fn explain(&self, rulebook: &Rulebook) -> Vec<String> {
        match rulebook.mechanisms().last_turn_rolls {
            Some(count) => vec![t!("explain-last-turn", count)],
            None => Vec::new(),
        }
    }

    fn export(&self, rulebook: &Rulebook) -> Option<Value> {
        Some(json!({ "last_turn_rolls": rulebook.mechanisms().last_turn_rolls? }))
    }
}
