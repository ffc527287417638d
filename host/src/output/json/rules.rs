//! Rule sets, and the points that a roll gives under them, as JSON.

use noppa_engine::{BoxId, Hand, Limits, Points, Rules, SIDES};
use serde::Serialize;

use super::Object;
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

#[derive(Serialize)]
pub struct RuleSet<'a> {
    name: &'a str,
    #[serde(flatten)]
    dice: Dice,
    combinations: Vec<ScoreBox<'a>>,
    #[serde(flatten)]
    mechanisms: mechanisms::Json,
}

#[derive(Serialize)]
struct ScoreBox<'a> {
    id: &'a str,
    name: String,
    description: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    copies: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<&'a str>,
}

impl<'a> RuleSet<'a> {
    pub fn new(rulebook: &'a Rulebook) -> Self {
        let rules = &rulebook.rules;
        let describe = |id: BoxId| ScoreBox {
            id: rules[id].id(),
            name: rulebook.box_name(id),
            description: rulebook.rule(id),
            copies: Some(rules[id].copies().len()).filter(|&copies| copies > 1),
            after: after::awaited_by(rulebook, id),
        };
        Self {
            name: rulebook.name.get(),
            dice: Dice::new(rules),
            combinations: rules.distinct_boxes().iter().map(describe).collect(),
            mechanisms: mechanisms::export(rulebook),
        }
    }
}

#[derive(Serialize)]
pub struct Listed<'a> {
    id: &'a str,
    name: &'a str,
    description: Option<&'a str>,
    file: Option<String>,
    available: bool,
    reason: Option<String>,
}

pub fn list<'a>(files: &'a [RuleFile], catalogue: &Catalogue, limits: Limits) -> Vec<Listed<'a>> {
    let describe = |file: &'a RuleFile| {
        let errors = file.resolve(catalogue, limits).err();
        Listed {
            id: &file.key,
            name: file.name(),
            description: file.description(),
            file: file.path.as_deref().map(display_path),
            available: errors.is_none(),
            reason: errors.map(|errors| file.describe(&errors)),
        }
    };
    files.iter().map(describe).collect()
}

#[derive(Serialize)]
pub struct Added<'a> {
    pub added: &'a str,
    pub file: Option<String>,
}

#[derive(Serialize)]
pub struct Scores<'a> {
    scores: Object<'a, Points>,
}

/// The points that the dice give in each box, if they are roll number `roll` of the turn.
pub fn scores(rules: &Rules, dice: Hand, roll: u8) -> Scores<'_> {
    let boxes = rules.distinct_boxes().iter().map(|id| &rules[id]);
    Scores {
        scores: boxes
            .map(|score_box| (score_box.id(), score_box.table_after(roll).get(dice)))
            .collect(),
    }
}
