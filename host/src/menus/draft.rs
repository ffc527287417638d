//! A rule set that is being changed in the menus: its dice, rolls and boxes, and saving it.

use std::{collections::BTreeMap, io};

use noppa_engine::{Limits, MAX_BOXES};

use super::ui::{Ui, aligned, attempt, titled};
use crate::{
    app::App,
    plugins::{Catalogue, Combination},
    report,
    rulesets::{
        BoxSpec, BoxTexts, Boxes, RuleFile, Spec, fitting_dice, path_for_name, save_rule_file,
    },
    text::{self, Localized, lookup, shown, t},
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

    /// Changes the number of dice, and drops the listed boxes that no longer fit.
    pub fn choose_dice(
        &mut self,
        ui: &Ui,
        catalogue: &Catalogue,
        limits: Limits,
    ) -> io::Result<()> {
        let Some(dice) = choose_count(ui, t!("setup-dice"), limits.dice, self.spec.dice(limits))?
        else {
            return Ok(());
        };
        self.change(|spec| spec.dice = Some(dice.into()));
        let card = self.spec.card(catalogue, limits);
        let combinations = card.iter().filter_map(|spec| catalogue.get(&spec.id.value));
        let (fitting, dropped): (Vec<_>, Vec<_>) =
            combinations.partition(|combination| combination.tables.contains_key(&dice));
        if !dropped.is_empty() {
            report::warn(t!(
                "setup-dropped",
                boxes = text::list(dropped.iter().map(|combination| combination.name.get()))
            ));
            self.set_boxes(&fitting, catalogue, limits);
        }
        Ok(())
    }

    pub fn choose_boxes(
        &mut self,
        ui: &Ui,
        catalogue: &Catalogue,
        limits: Limits,
    ) -> io::Result<()> {
        let (card, dice) = (self.spec.card(catalogue, limits), self.spec.dice(limits));
        let place = |combination: &Combination| {
            card.iter().position(|spec| spec.id.value == combination.id)
        };
        let (mut fitting, others): (Vec<_>, Vec<_>) = catalogue
            .combinations()
            .partition(|combination| combination.tables.contains_key(&dice));
        if matches!(self.spec.boxes.value, Boxes::Listed(_)) {
            fitting.sort_by_key(|combination| place(combination).unwrap_or(usize::MAX));
        }
        let row = |combination: &&Combination| {
            let texts = BoxTexts::new(
                combination,
                place(combination).map_or(&BoxSpec::default(), |index| &card[index]),
            );
            (
                texts.name().to_owned(),
                texts.rule(),
                place(combination).is_some(),
            )
        };
        let items = aligned(fitting.iter().map(row).collect());
        let heading = titled(t!("setup-combinations")).with(misfits(&others));
        while let Some(ticked) = ui.tick(&heading, &items)? {
            match ticked.len() {
                0 => report::warn(t!("rules-no-boxes")),
                count if count > MAX_BOXES => {
                    report::warn(t!("rules-too-many-boxes", most = MAX_BOXES))
                }
                _ => {
                    self.set_boxes(
                        &ticked
                            .into_iter()
                            .map(|index| fitting[index])
                            .collect::<Vec<_>>(),
                        catalogue,
                        limits,
                    );
                    break;
                }
            }
        }
        Ok(())
    }

    fn set_boxes(&mut self, chosen: &[&Combination], catalogue: &Catalogue, limits: Limits) {
        let ids: Vec<&str> = chosen
            .iter()
            .map(|combination| combination.id.as_str())
            .collect();
        let had = (self.spec.bonus.is_some(), self.spec.joker.is_some());
        self.change(|spec| spec.keep_boxes(&ids, catalogue, limits));
        if had.0 && self.spec.bonus.is_none() {
            report::warn(t!("setup-bonus-dropped"));
        }
        if had.1 && self.spec.joker.is_none() {
            report::warn(t!("setup-joker-dropped"));
        }
    }

    /// Asks for a name, and writes the rule set into the user's folder.
    pub fn save(&mut self, ui: &Ui, app: &App) -> io::Result<()> {
        let heading = titled(t!("setup-save")).with([t!("ask-rules-name")]);
        let read = |name: &str| {
            path_for_name(&app.home, name)
                .map(|path| (name.to_owned(), path))
                .map_err(|error| error.to_string())
        };
        let Some((name, path)) = ui.ask(&heading, read)? else {
            return Ok(());
        };
        if path.exists()
            && !ui.confirm(t!("ask-replace", file = shown(&path)), t!("menu-replace"))?
        {
            return Ok(());
        }
        let spec = Spec {
            name: Localized::everywhere(name),
            ..self.spec.clone()
        };
        if attempt(save_rule_file(&spec, &path)).is_some() {
            *self = Self {
                key: lookup::key(&crate::files::stem(&path)),
                spec,
                changed: false,
            };
            ui.page(t!("setup-save"), |width| {
                text::layout::wrap(&t!("saved-in", file = shown(&path)), width)
            })?;
        }
        Ok(())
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
