//! A rule set that is being changed in the menus: its dice, rolls and boxes.

use std::{collections::BTreeMap, io};

use noppa_engine::{Limits, MAX_BOXES};

use super::ui::{Ui, aligned, titled};
use crate::{
    plugins::{Catalogue, Combination},
    report,
    rulesets::{BoxSpec, BoxTexts, Boxes, Lexicon, RuleFile, Spec, fitting_dice},
    text::{self, t},
};

/// A rule set, and whether it still is as its file has it.
pub struct Draft {
    /// The name of the rule set that it started from.
    pub key: String,
    pub spec: Spec,
    pub changed: bool,
}

impl Draft {
    pub fn of(file: RuleFile) -> Option<Self> {
        Some(Self {
            key: file.key,
            spec: file.spec?,
            changed: false,
        })
    }

    /// Changes the rule set, and notes it if that made any difference.
    pub fn change(&mut self, change: impl FnOnce(&mut Spec)) {
        let before = self.spec.to_toml();
        change(&mut self.spec);
        self.changed |= self.spec.to_toml() != before;
    }

    pub fn choose_rolls(&mut self, ui: &Ui, limits: Limits) -> io::Result<()> {
        if let Some(rolls) =
            choose_count(ui, t!("setup-rolls"), limits.rolls, self.spec.rolls(limits))?
        {
            self.change(|spec| spec.rolls = Some(rolls.into()));
        }
        Ok(())
    }

    /// Each box of the card that can be looked up, with its combination.
    pub fn boxes(&self, catalogue: &Catalogue, limits: Limits) -> Vec<(BoxSpec, Combination)> {
        let lexicon = Lexicon::new(&self.spec, catalogue, limits);
        let card = self.spec.card(catalogue, limits).into_iter();
        card.filter_map(|spec| {
            lexicon
                .of_box(&spec)
                .ok()
                .map(|combination| (spec, combination))
        })
        .collect()
    }

    pub fn choose_dice(
        &mut self,
        ui: &Ui,
        catalogue: &Catalogue,
        limits: Limits,
    ) -> io::Result<()> {
        if let Some(dice) = choose_count(ui, t!("setup-dice"), limits.dice, self.spec.dice(limits))?
        {
            self.set_dice(dice, catalogue, limits);
        }
        Ok(())
    }

    /// Changes the number of dice, and drops the combinations that no longer fit. An
    /// invented box stays, since it could not be ticked again.
    pub fn set_dice(&mut self, dice: u8, catalogue: &Catalogue, limits: Limits) {
        if dice == self.spec.dice(limits) {
            return;
        }
        self.change(|spec| spec.dice = Some(dice.into()));
        let mut dropped = self.boxes(catalogue, limits);
        dropped.retain(|(_, combination)| !combination.tables.contains_key(&dice));
        if !dropped.is_empty() {
            let names = dropped
                .iter()
                .map(|(_, combination)| combination.name.get());
            report::warn(t!("setup-dropped", boxes = text::list(names)));
            let card = self.spec.card(catalogue, limits);
            let ids = card.iter().map(|spec| spec.id.value.as_str());
            let kept: Vec<&str> = ids
                .filter(|&id| dropped.iter().all(|(spec, _)| spec.id.value != id))
                .collect();
            self.set_boxes(&kept, catalogue, limits);
        }
    }

    pub fn choose_boxes(
        &mut self,
        ui: &Ui,
        catalogue: &Catalogue,
        limits: Limits,
    ) -> io::Result<()> {
        let (card, dice) = (self.boxes(catalogue, limits), self.spec.dice(limits));
        let is_on_card = |id: &str| card.iter().any(|(spec, _)| spec.id.value == id);
        let (spare, others): (Vec<_>, Vec<_>) = catalogue
            .combinations()
            .filter(|combination| !is_on_card(&combination.id))
            .partition(|combination| combination.tables.contains_key(&dice));
        let spare = spare
            .into_iter()
            .map(|combination| (BoxSpec::plain(&combination.id), combination.clone()));
        let mut offered: Vec<_> = card.iter().cloned().chain(spare).collect();
        if matches!(self.spec.boxes.value, Boxes::AllThatFit { .. }) {
            let place = |id: &str| catalogue.combinations().position(|known| known.id == id);
            offered.sort_by_key(|(spec, _)| place(&spec.id.value).unwrap_or(usize::MAX));
        }
        let row = |(spec, combination): &(BoxSpec, Combination)| {
            let texts = BoxTexts::new(combination, spec);
            (
                texts.name().to_owned(),
                texts.rule(),
                is_on_card(&spec.id.value),
            )
        };
        let items = aligned(offered.iter().map(row).collect());
        let heading = titled(t!("setup-combinations")).with(misfits(&others));
        while let Some(ticked) = ui.tick(&heading, &items)? {
            match ticked.len() {
                0 => report::warn(t!("rules-no-boxes")),
                count if count > MAX_BOXES => {
                    report::warn(t!("rules-too-many-boxes", most = MAX_BOXES))
                }
                _ => {
                    let ids = ticked
                        .into_iter()
                        .map(|index| offered[index].0.id.value.as_str());
                    self.set_boxes(&ids.collect::<Vec<_>>(), catalogue, limits);
                    break;
                }
            }
        }
        Ok(())
    }

    fn set_boxes(&mut self, ids: &[&str], catalogue: &Catalogue, limits: Limits) {
        let had = (self.spec.bonus.is_some(), self.spec.joker.is_some());
        self.change(|spec| spec.keep_boxes(ids, catalogue, limits));
        if had.0 && self.spec.bonus.is_none() {
            report::warn(t!("setup-bonus-dropped"));
        }
        if had.1 && self.spec.joker.is_none() {
            report::warn(t!("setup-joker-dropped"));
        }
    }
}

/// A number from 1 up, if the player chooses another than the present one.
fn choose_count(ui: &Ui, title: String, most: u8, present: u8) -> io::Result<Option<u8>> {
    Ok(ui
        .choose_number(title, 1..=most, present)?
        .filter(|&count| count != present))
}

/// Why some combinations are not offered: a line for each number of dice that they need.
fn misfits(combinations: &[&Combination]) -> Vec<String> {
    let mut by_need = BTreeMap::<(bool, String), Vec<&str>>::new();
    for combination in combinations {
        by_need
            .entry((combination.tables.is_empty(), fitting_dice(combination)))
            .or_default()
            .push(combination.name.get());
    }
    let line = |((never, dice), names): ((bool, String), Vec<&str>)| {
        let boxes = text::list(names);
        if never {
            t!("setup-never-fits", boxes = boxes)
        } else {
            t!("setup-needs-dice", dice = dice, boxes = boxes)
        }
    };
    by_need.into_iter().map(line).collect()
}
