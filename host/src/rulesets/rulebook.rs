//! Rules together with the words for them: all that a game needs once it has begun.

use std::{collections::HashSet, sync::Arc};

use noppa_engine::{BoxId, BoxSet, Rules, SIDES};
use serde::{Deserialize, Serialize};

use super::{BoxSpec, Pay};
use crate::{
    plugins::Combination,
    text::{self, Localized, excerpt, lookup, t},
};

/// Playable rules, and what to call their parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rulebook {
    /// The name of the rule set.
    pub name: Localized,
    pub rules: Arc<Rules>,
    /// The words for each box, in the order of the card. Copies have theirs only once.
    pub boxes: Vec<BoxTexts>,
}

/// The words for one box. Stored games hold these as they are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoxTexts {
    pub(crate) name: Localized,
    pub(crate) condition: Localized,
    pub(crate) scoring: Localized,
    pub(crate) pay: Pay,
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
        &self.boxes[self.rules[id].place()]
    }

    /// The name of a box.
    pub fn box_name(&self, id: BoxId) -> &str {
        self.texts(id).name()
    }

    /// The names of some boxes, with commas between. Copies are named once.
    pub fn box_names(&self, boxes: BoxSet) -> String {
        let distinct = self
            .rules
            .distinct_boxes()
            .iter()
            .filter(|&id| self.rules[id].copies().meets(boxes));
        text::list(distinct.map(|id| self.box_name(id)))
    }

    /// The name of the box with an id that the rules use.
    pub fn name_of<'a>(&'a self, id: &'a str) -> &'a str {
        self.rules.find(id).map_or(id, |id| self.box_name(id))
    }

    /// Likewise for several, in the order of the card.
    pub fn names_of(&self, ids: &[String]) -> String {
        self.box_names(ids.iter().filter_map(|id| self.rules.find(id)).collect())
    }

    /// The id of the box that must hold points before this one pays.
    pub fn awaited_by(&self, id: BoxId) -> Option<&str> {
        let mut waits = self.rules.definition().mechanisms.after.iter();
        Some(
            &waits
                .find(|after| after.waiting == self.rules[id].id())?
                .awaited,
        )
    }

    /// What a box gives, and from when.
    pub fn scoring(&self, id: BoxId) -> String {
        let scoring = self.texts(id).scoring();
        match self.awaited_by(id) {
            Some(other) => t!(
                "scoring-after",
                scoring = scoring,
                other = self.name_of(other)
            ),
            None => scoring,
        }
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

    /// The box that a person means by an id, a shown name, or the beginning of either.
    pub fn find_box(&self, typed: &str) -> Result<BoxId, String> {
        if let Some(id) = self.rules.find(typed.trim()) {
            return Ok(id);
        }
        let boxes = self.rules.distinct_boxes().iter();
        let ids = boxes.clone().map(|id| (self.rules[id].id(), id));
        let named = ids.chain(boxes.clone().map(|id| (self.box_name(id), id)));
        let mut found = lookup::matches(typed, named.clone());
        if found.is_empty() {
            // With `--json` no language is shown, so any will do.
            let translated =
                boxes.flat_map(|id| self.texts(id).name.all().map(move |name| (name, id)));
            found = lookup::matches(typed, translated);
        }
        match &found[..] {
            [only] => Ok(*only),
            [] => Err(lookup::suggest(
                t!("box-unknown", name = excerpt(typed)),
                typed,
                named.map(|(name, _)| name),
            )),
            several => {
                let names: HashSet<&str> = several.iter().map(|&id| self.box_name(id)).collect();
                let ids = text::list(several.iter().map(|&id| self.rules[id].id()));
                let boxes = self.box_names(several.iter().copied().collect());
                Err(if names.len() < several.len() {
                    t!("box-same-name", name = excerpt(typed), ids = ids)
                } else {
                    t!("box-ambiguous", name = excerpt(typed), boxes = boxes)
                })
            }
        }
    }
}
