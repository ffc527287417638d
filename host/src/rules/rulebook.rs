//! The engine's rules together with their names and descriptions. A game that has begun needs
//! nothing else.

use std::sync::Arc;

use noppa_engine::{BoxId, BoxSet, Mechanisms, Rules, SIDES};
use serde::{Deserialize, Serialize};

use super::mechanisms::after;
use super::{BoxSpec, Payout};
use crate::plugins::Combination;
use crate::support::text::{self, Localized, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rulebook {
    pub name: Localized,
    pub rules: Arc<Rules>,
    /// The texts of each row from top to bottom. Copies and columns share one entry.
    pub boxes: Vec<BoxTexts>,
    /// The names of the columns. It is empty for an ordinary card.
    pub columns: Vec<Localized>,
}

/// The name and the descriptions of one box. Stored games hold this struct as it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoxTexts {
    pub(crate) name: Localized,
    pub(crate) condition: Localized,
    pub(crate) scoring: Localized,
    pub(crate) pay: Payout,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) cases: Vec<CaseTexts>,
}

/// The descriptions and the price of one of a box's cases.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CaseTexts {
    condition: Localized,
    scoring: Localized,
    pay: Payout,
}

impl CaseTexts {
    /// Describes the points of the case's condition itself, before its price is applied.
    pub fn default_scoring(&self) -> &str {
        self.scoring.get()
    }

    /// The price and the condition, such as `35 points for "1 2 3 4 5"`.
    pub fn rule(&self) -> String {
        let scoring = self.pay.describe(self.default_scoring());
        t!("scoring-case", scoring, condition = self.condition.get())
    }
}

impl BoxTexts {
    /// Takes the texts of the box's combination and of its cases, and the name and the payout that
    /// the rule set gives the box.
    pub fn new(combination: &Combination, cases: &[(Combination, Payout)], spec: &BoxSpec) -> Self {
        let name = spec.name.as_ref().unwrap_or(&combination.name);
        let case_texts = |(combination, pay): &(Combination, Payout)| CaseTexts {
            condition: combination.condition.clone(),
            scoring: combination.scoring.clone(),
            pay: pay.clone(),
        };
        Self {
            name: name.clone(),
            condition: combination.condition.clone(),
            scoring: combination.scoring.clone(),
            pay: spec.pay.clone(),
            cases: cases.iter().map(case_texts).collect(),
        }
    }

    pub fn name(&self) -> &str {
        self.name.get()
    }

    /// Describes which dice meet the box.
    pub fn condition(&self) -> &str {
        self.condition.get()
    }

    /// Describes the points of the combination itself, before the rule set changes them.
    pub fn default_scoring(&self) -> &str {
        self.scoring.get()
    }

    /// Describes the points that the box gives.
    pub fn scoring(&self) -> String {
        if self.cases.is_empty() {
            return self.pay.describe(self.default_scoring());
        }
        let cases: Vec<String> = self.cases.iter().map(CaseTexts::rule).collect();
        self.pay
            .describe(&t!("scoring-cases", cases = cases.join("; ")))
    }

    fn payouts(&self) -> impl Iterator<Item = &Payout> {
        self.cases.iter().map(|case| &case.pay).chain([&self.pay])
    }

    pub fn depends_on_roll(&self) -> bool {
        self.payouts().any(Payout::depends_on_roll)
    }

    /// The condition and the points in one line.
    pub fn rule(&self) -> String {
        t!(
            "box-rule",
            condition = self.condition(),
            scoring = self.scoring()
        )
    }

    /// Whether every text is safe to show, and every number is one that a rule file may have.
    pub fn is_valid(&self) -> bool {
        let of_cases = self.cases.iter();
        let of_cases = of_cases.flat_map(|case| [&case.condition, &case.scoring]);
        let mut texts = of_cases.chain([&self.name, &self.condition, &self.scoring]);
        texts.all(|text| text.all().all(text::is_clean)) && self.payouts().all(Payout::is_in_range)
    }
}

impl Rulebook {
    pub fn texts(&self, id: BoxId) -> &BoxTexts {
        &self.boxes[self.rules[id].definition_index()]
    }

    /// One box for each row: the boxes of the first column, without their copies.
    pub fn rows(&self) -> BoxSet {
        self.rules.distinct_boxes() & self.rules.column(0)
    }

    /// The id of a box without the id of its column.
    pub fn row_id(&self, id: BoxId) -> &str {
        &self.rules.definition().boxes[self.rules[id].definition_index()].id
    }

    /// Adds the name of a box's column to `name`, if the card has columns.
    pub fn with_column(&self, name: &str, id: BoxId) -> String {
        match self.columns.get(self.rules[id].column()) {
            Some(column) => format!("{name} ({})", column.get()),
            None => name.to_owned(),
        }
    }

    /// The name of a box, such as "Sixes" or "Sixes (Down)".
    pub fn box_name(&self, id: BoxId) -> String {
        self.with_column(self.texts(id).name(), id)
    }

    /// The name of an announced box. The column is left out if no other column has announcing.
    pub fn announced_name(&self, id: BoxId) -> String {
        if self.rules.announced_boxes() == self.rules.column(self.rules[id].column()) {
            self.texts(id).name().to_owned()
        } else {
            self.box_name(id)
        }
    }

    /// The names of some boxes, with commas between. Copies are named once.
    pub fn box_names(&self, boxes: BoxSet) -> String {
        let distinct = self.rules.distinct_boxes().iter();
        let distinct = distinct.filter(|&id| self.rules[id].copies().intersects(boxes));
        text::list(distinct.map(|id| self.box_name(id)))
    }

    /// The name of the row with this id, or the id itself if there is no such row.
    pub fn name_of<'a>(&'a self, id: &'a str) -> &'a str {
        let row = self.rows().iter().find(|&row| self.row_id(row) == id);
        row.map_or(id, |row| self.texts(row).name())
    }

    /// The names of the boxes with these ids, in the order of the card and with commas between.
    pub fn names_of(&self, ids: &[String]) -> String {
        let ids = self.in_card_order(ids);
        text::list(ids.into_iter().map(|id| self.name_of(id)))
    }

    pub fn in_card_order(&self, ids: &[String]) -> Vec<&str> {
        let on_card = self.rows().iter().map(|row| self.row_id(row));
        on_card
            .filter(|id| ids.iter().any(|other| other == id))
            .collect()
    }

    pub fn mechanisms(&self) -> &Mechanisms {
        &self.rules.definition().mechanisms
    }

    /// Describes the points that a box gives, and the box that it waits for, if any.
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

    /// The numbers of dice, rolls and boxes in a few words.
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
            t!("rules-shape-sides", shape, sides = dice.sides)
        }
    }

    /// The name and the shape. The shape tells apart variants that have the same name.
    pub fn title(&self) -> String {
        format!("{} ({})", self.name.get(), self.shape())
    }
}
