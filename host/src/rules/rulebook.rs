//! Rules together with the words for them: all that a game needs once it has begun.

use std::sync::Arc;

use noppa_engine::{BoxId, BoxSet, Mechanisms, Rules, SIDES};
use serde::{Deserialize, Serialize};

use super::{BoxSpec, Payout, mechanisms::after};
use crate::{
    plugins::Combination,
    support::{
        text,
        text::{Localized, t},
    },
};

/// Playable rules, and what to call their parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rulebook {
    /// The name of the rule set.
    pub name: Localized,
    pub rules: Arc<Rules>,
    /// The words for each box from top to bottom. Copies and columns have theirs only once.
    pub boxes: Vec<BoxTexts>,
    /// The names of the columns, if there are any.
    pub columns: Vec<Localized>,
}

/// The words for one box. Stored games hold these as they are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoxTexts {
    pub(crate) name: Localized,
    pub(crate) condition: Localized,
    pub(crate) scoring: Localized,
    pub(crate) pay: Payout,
}

impl BoxTexts {
    /// The plugin's words, as a rule set changes them.
    pub fn new(combination: &Combination, spec: &BoxSpec) -> Self {
        Self {
            name: spec
                .name
                .clone()
                .unwrap_or_else(|| combination.name.clone()),
            condition: combination.condition.clone(),
            scoring: combination.scoring.clone(),
            pay: spec.pay.clone(),
        }
    }

    /// The name on the card.
    pub fn name(&self) -> &str {
        self.name.get()
    }

    /// When it is met.
    pub fn condition(&self) -> &str {
        self.condition.get()
    }

    /// What it would give without the rule set's own points.
    pub fn usual_scoring(&self) -> &str {
        self.scoring.get()
    }

    /// What it then gives.
    pub fn scoring(&self) -> String {
        self.pay.describe(self.scoring.get())
    }

    /// The condition and the points in one line.
    pub fn rule(&self) -> String {
        t!(
            "box-rule",
            condition = self.condition(),
            scoring = self.scoring()
        )
    }

    /// Whether every text is safe to show.
    pub fn is_clean(&self) -> bool {
        [&self.name, &self.condition, &self.scoring]
            .iter()
            .all(|text| text.all().all(text::is_clean))
    }
}

impl Rulebook {
    /// The words for a box.
    pub fn texts(&self, id: BoxId) -> &BoxTexts {
        &self.boxes[self.rules[id].definition_index()]
    }

    /// The boxes of the first column, which stand for their rows. Copies are there once.
    pub fn rows(&self) -> BoxSet {
        self.rules.distinct_boxes() & self.rules.column(0)
    }

    /// The id of a box without its column's.
    pub fn row_id(&self, id: BoxId) -> &str {
        &self.rules.definition().boxes[self.rules[id].definition_index()].id
    }

    /// A name, with that of a box's column if it has one.
    pub fn with_column(&self, name: &str, id: BoxId) -> String {
        match self.columns.get(self.rules[id].column()) {
            Some(column) => format!("{name} ({})", column.get()),
            None => name.to_owned(),
        }
    }

    /// "Sixes", or "Sixes (Down)".
    pub fn box_name(&self, id: BoxId) -> String {
        self.with_column(self.texts(id).name(), id)
    }

    /// The name of a box that is announced, which needs no column if only one has announcing.
    pub fn announced_name(&self, id: BoxId) -> String {
        if self.rules.announced_boxes() == self.rules.column(self.rules[id].column()) {
            self.texts(id).name().to_owned()
        } else {
            self.box_name(id)
        }
    }

    /// The names of some boxes, with commas between. Copies are named once.
    pub fn box_names(&self, boxes: BoxSet) -> String {
        let distinct = self
            .rules
            .distinct_boxes()
            .iter()
            .filter(|&id| self.rules[id].copies().intersects(boxes));
        text::list(distinct.map(|id| self.box_name(id)))
    }

    /// The name of the box with an id that the rules' definition uses.
    pub fn name_of<'a>(&'a self, id: &'a str) -> &'a str {
        let row = self.rows().iter().find(|&row| self.row_id(row) == id);
        row.map_or(id, |row| self.texts(row).name())
    }

    /// The names of the boxes with these ids, in the order of the card and with commas between.
    pub fn names_of(&self, ids: &[String]) -> String {
        text::list(
            self.in_card_order(ids)
                .into_iter()
                .map(|id| self.name_of(id)),
        )
    }

    /// The same ids, in the order of the card.
    pub fn in_card_order(&self, ids: &[String]) -> Vec<&str> {
        let on_card = self.rows().iter().map(|row| self.row_id(row));
        on_card
            .filter(|id| ids.iter().any(|other| other == id))
            .collect()
    }

    pub fn mechanisms(&self) -> &Mechanisms {
        &self.rules.definition().mechanisms
    }

    /// The words for the points that a box gives, and for the box that it waits for, if any.
    pub fn scoring(&self, id: BoxId) -> String {
        after::explain(self, id, self.texts(id).scoring())
    }

    /// The condition and the points of a box in one line.
    pub fn rule(&self, id: BoxId) -> String {
        t!(
            "box-rule",
            condition = self.texts(id).condition(),
            scoring = self.scoring(id)
        )
    }

    /// The dice, rolls and boxes in a few words.
    pub fn shape(&self) -> String {
        let dice = self.rules.dice_set();
        let shape = t!(
            "rules-shape",
            dice = dice.count,
            rolls = self.rules.rolls(),
            boxes = self.rules.boxes().len()
        );
        if dice.sides == SIDES {
            shape
        } else {
            t!("rules-shape-sides", shape = shape, sides = dice.sides)
        }
    }

    /// The name and the shape, which tells changed rule sets of one name apart.
    pub fn title(&self) -> String {
        format!("{} ({})", self.name.get(), self.shape())
    }
}
