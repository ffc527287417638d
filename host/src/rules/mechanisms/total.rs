//! Whether everything makes the total, or only the bonuses, which are then match points.

use noppa_engine::Total;
use serde_json::{Value, json};
use toml_edit::{Item, value};

use super::MechanismFormat;
use crate::rules::{RuleSpec, Rulebook};
use crate::support::text::t;
use crate::support::toml_file::{Node, Reader};

const BONUSES: &str = "bonuses";

pub struct Format;

impl MechanismFormat for Format {
    fn key(&self) -> &'static str {
        "total"
    }

    fn read(&self, reader: &mut Reader, node: &Node, spec: &mut RuleSpec) {
        if reader.word(node, &["all", BONUSES]) == Some(BONUSES) {
            spec.mechanisms.total = Total::Bonuses;
        }
    }

    fn write(&self, spec: &RuleSpec) -> Option<Item> {
        (spec.mechanisms.total == Total::Bonuses).then(|| value(BONUSES))
    }

    fn explain(&self, rulebook: &Rulebook) -> Vec<String> {
        Vec::from_iter((!rulebook.rules.adds_up_boxes()).then(|| t!("explain-match-points")))
    }

    fn export(&self, rulebook: &Rulebook) -> Option<Value> {
        (!rulebook.rules.adds_up_boxes()).then(|| json!({ "total": BONUSES }))
    }
}
