//! Version 1 of a stored rulebook, which is only read.

use noppa_engine::{
    Bonus, BoxDraft, DiceSet, Joker, Mechanisms, Order, Points, RulesDraft, ScoreTable,
};
use serde::Deserialize;

use crate::{
    rules::{BasePoints, BoxTexts, Payout},
    support::text::Localized,
};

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
    /// The name, the rules and the boxes' words, if every table fits the dice.
    pub fn into_parts(self) -> Option<(Localized, RulesDraft, Vec<BoxTexts>)> {
        let dice = DiceSet {
            count: self.dice,
            sides: 6,
        };
        let boxes = self
            .boxes
            .into_iter()
            .map(|StoredBox { id, texts, table }| {
                let StoredTexts {
                    name,
                    condition,
                    scoring,
                    points,
                    extra,
                } = texts;
                let pay = Payout {
                    extra: vec![extra],
                    ..points.into()
                };
                Some((
                    BoxDraft::new(id, ScoreTable::new(dice, table)?),
                    BoxTexts {
                        name,
                        condition,
                        scoring,
                        pay,
                    },
                ))
            });
        let (boxes, texts) = boxes.collect::<Option<_>>()?;
        let mechanisms = Mechanisms {
            order: if self.fixed_order {
                Order::Fixed
            } else {
                Order::Free
            },
            bonuses: Vec::from_iter(
                self.bonus
                    .map(|old| Bonus::new(old.boxes, old.threshold, old.points)),
            ),
            joker: self.joker.map(|old| Joker {
                trigger: old.trigger,
                extra: old.extra,
                first: old.first,
                in_full: old.in_full,
                forced: true,
            }),
            ..Mechanisms::default()
        };
        Some((
            self.name,
            RulesDraft {
                dice,
                rolls: self.rolls,
                boxes,
                mechanisms,
            },
            texts,
        ))
    }
}
