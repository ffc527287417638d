//! Rule sets, and the points that a roll gives under them, as JSON.

use noppa_engine::{BoxId, Hand, Limits, Rules, SIDES};
use serde::Serialize;
use serde_json::{Value, json};

use super::{joined, without_nulls};
use crate::plugins::Catalogue;
use crate::rules::mechanisms::after;
use crate::rules::{RuleFile, Rulebook, mechanisms};
use crate::support::text::display_path;

#[derive(Serialize)]
pub(super) struct Dice {
    dice: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    sides: Option<u8>,
    rolls: u8,
}

impl Dice {
    pub fn new(rules: &Rules) -> Self {
        Self {
            dice: rules.dice(),
            sides: Some(rules.dice_set().sides).filter(|&sides| sides != SIDES),
            rolls: rules.rolls(),
        }
    }
}

pub fn rule_set(rulebook: &Rulebook) -> Value {
    let rules = &rulebook.rules;
    let describe = |id: BoxId| {
        without_nulls(json!({
            "id": rules[id].id(),
            "name": rulebook.box_name(id),
            "description": rulebook.rule(id),
            "copies": Some(rules[id].copies().len()).filter(|&copies| copies > 1),
            "minus": Some(rules[id].minus()).filter(|&minus| minus > 0),
            "after": after::awaited_by(rulebook, id),
        }))
    };
    let name = json!({ "name": rulebook.name.get() });
    let mut json = joined(name, json!(Dice::new(rules)));
    json["combinations"] = rules.distinct_boxes().iter().map(describe).collect();
    mechanisms::export(rulebook).fold(json, joined)
}

pub fn list(files: &[RuleFile], catalogue: &Catalogue, limits: Limits) -> Value {
    let describe = |file: &RuleFile| {
        let errors = file.resolve(catalogue, limits).err();
        json!({
            "id": file.key,
            "name": file.name(),
            "description": file.description(),
            "file": file.path.as_deref().map(display_path),
            "available": errors.is_none(),
            "reason": errors.map(|errors| file.describe(&errors)),
        })
    };
    files.iter().map(describe).collect()
}

/// The points that the dice give in each box, if they are roll number `roll` of the turn.
pub fn scores(rules: &Rules, dice: Hand, roll: u8) -> Value {
    let score = |id: BoxId| (rules[id].id(), rules[id].points(dice, roll));
    json!({ "scores": Value::from_iter(rules.distinct_boxes().iter().map(score)) })
}
