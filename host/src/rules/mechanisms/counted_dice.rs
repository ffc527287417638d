//! Only some of the dice count, and each box takes the ones that suit it best.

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
        "counted"
    }

    fn read(&self, reader: &mut Reader, node: &Node, spec: &mut RuleSpec) {
        spec.mechanisms.counted = reader.number(node, 1..=Limits::CEILING.dice);
    }

    fn write(&self, spec: &RuleSpec) -> Option<Item> {
        Some(value(i64::from(spec.mechanisms.counted?)))
    }

    fn explain(&self, rulebook: &Rulebook) -> Vec<String> {
        match rulebook.mechanisms().counted {
            Some(count) => vec![t!("explain-counted", count)],
            None => Vec::new(),
        }
    }

    fn export(&self, rulebook: &Rulebook) -> Option<Value> {
        Some(json!({ "counted": rulebook.mechanisms().counted? }))
    }
}
