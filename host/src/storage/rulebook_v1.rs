//! Version 1 of the stored rulebook format, which is still read but no longer written.

use noppa_engine::{
    Bonus, BoxDraft, DiceSet, Joker, Mechanisms, Order, Points, RulesDraft, ScoreTable,
};
use serde::Deserialize;

use super::rulebooks::{RulebookFile, VERSION};
use crate::rules::{BasePoints, BoxTexts, Payout};
use crate::support::text::Localized;

#[derive(Deserialize)]
pub struct File {
    name: Localized,
    dice: u8,
    rolls: u8,
    fixed_order: bool,
    bonus: Option<StoredBonus>,
    joker: Option<StoredJoker>,
    boxes: Vec<StoredBox>,
}

#[derive(Deserialize)]
struct StoredBox {
    id: String,
    texts: StoredTexts,
    table: Vec<Points>,
}

#[derive(Deserialize)]
struct StoredTexts {
    name: Localized,
    condition: Localized,
    scoring: Localized,
    points: BasePoints,
    extra: Points,
}

#[derive(Deserialize)]
struct StoredBonus {
    boxes: Vec<String>,
    threshold: Points,
    points: Points,
}

#[derive(Deserialize)]
struct StoredJoker {
    trigger: String,
    extra: Points,
    first: Vec<String>,
    in_full: Vec<String>,
}

impl File {
    /// Converts the file to the current format. Returns `None` if a table does not fit the dice.
    pub fn upgrade(self) -> Option<RulebookFile> {
        let dice = DiceSet::from(self.dice);
        let mut boxes = Vec::new();
        let mut texts = Vec::new();
        for old in self.boxes {
            boxes.push(BoxDraft::new(old.id, ScoreTable::new(dice, old.table)?));
            texts.push(BoxTexts {
                name: old.texts.name,
                condition: old.texts.condition,
                scoring: old.texts.scoring,
                pay: Payout {
                    extra: vec![old.texts.extra],
                    ..old.texts.points.into()
                },
                cases: Vec::new(),
            });
        }
        let bonus = self
            .bonus
            .map(|old| Bonus::new(old.boxes, old.threshold, old.points));
        let mechanisms = Mechanisms {
            order: if self.fixed_order {
                Order::Fixed
            } else {
                Order::Free
            },
            bonuses: bonus.into_iter().collect(),
            joker: self.joker.map(|old| Joker {
                trigger: old.trigger,
                extra: old.extra,
                first: old.first,
                in_full: old.in_full,
                forced: true,
                when_struck: true,
            }),
            ..Mechanisms::default()
        };
        Some(RulebookFile {
            version: VERSION,
            name: self.name,
            rules: RulesDraft {
                dice,
                rolls: self.rolls,
                boxes,
                mechanisms,
            },
            texts,
            columns: Vec::new(),
        })
    }
}
