//! Asking for a rule set's dice, rolls and boxes.

use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use noppa_engine::{DiceSet, MAX_BOXES, MAX_SIDES, MIN_SIDES};

use super::{RuleEditor, fits};
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::list::{self, aligned};
use crate::menus::widgets::menu::Menu;
use crate::plugins::Combination;
use crate::rules::{BoxSpec, BoxTexts, Boxes, TermLookup, fitting_dice};
use crate::support::text::t;
use crate::support::{report, text};

impl RuleEditor {
    pub fn choose_rolls(&mut self) -> io::Result<()> {
        let current = self.spec.rolls(self.limits);
        if let Some(rolls) = choose_count(t!("setup-rolls"), self.limits.rolls, current)? {
            self.change(|spec| spec.rolls = Some(rolls.into()));
        }
        Ok(())
    }

    pub fn choose_dice(&mut self) -> io::Result<()> {
        let current = self.spec.dice_set(self.limits);
        let max = self.limits.dice.min(DiceSet::max_count(current.sides));
        if let Some(count) = choose_count(t!("setup-dice"), max, current.count)? {
            self.set_dice(current.with_count(count));
        }
        Ok(())
    }

    pub fn choose_sides(&mut self) -> io::Result<()> {
        let current = self.spec.dice_set(self.limits);
        if let Some(sides) =
            list::choose_number(t!("house-sides"), MIN_SIDES..=MAX_SIDES, current.sides)?
        {
            let max = DiceSet::max_count(sides);
            if current.count > max {
                report::warn(t!("setup-fewer-dice", sides, most = max));
            }
            let count = current.count.min(max);
            self.set_dice(DiceSet { count, sides });
        }
        Ok(())
    }

    pub fn choose_boxes(&mut self) -> io::Result<()> {
        let plugins = Rc::clone(&self.catalogue);
        let catalogue = plugins.with_sides(self.spec.sides());
        let card = self.boxes();
        let dice = self.spec.counted_dice(self.limits);
        let term_lookup = TermLookup::new(&self.spec, catalogue, self.limits);
        let mut offered = card.clone();
        for spec in &self.unticked {
            if fits(spec, dice, catalogue) {
                offered.push((term_lookup.texts(spec), spec.clone()));
            }
        }
        let is_offered = |id: &str| offered.iter().any(|(_, spec)| spec.id.value == id);
        let (fitting, unfit): (Vec<_>, Vec<_>) = catalogue
            .combinations()
            .filter(|combination| !is_offered(&combination.id))
            .partition(|combination| combination.tables.contains_key(&dice.count));
        for combination in fitting {
            let spec = BoxSpec::plain(&combination.id);
            offered.push((term_lookup.texts(&spec), spec));
        }
        if matches!(self.spec.boxes.value, Boxes::AllThatFit { .. }) {
            let index_of = |id: &str| catalogue.combinations().position(|known| known.id == id);
            offered.sort_by_key(|(_, spec)| index_of(&spec.id.value).unwrap_or(usize::MAX));
        }
        let row = |(texts, spec): &(BoxTexts, BoxSpec)| {
            let is_on_card = card
                .iter()
                .any(|(_, other)| other.id.value == spec.id.value);
            (texts.name().to_owned(), texts.rule(), is_on_card)
        };
        let items = aligned(offered.iter().map(row).collect());
        let Some(ticked) = tick_boxes(items, why_not_offered(&unfit), self.spec.max_rows())? else {
            return Ok(());
        };
        let chosen: Vec<_> = ticked
            .into_iter()
            .map(|index| offered[index].1.clone())
            .collect();
        self.set_boxes(&chosen);
        Ok(())
    }
}

/// Asks whether to start from the present ticks, from all or from none, and then shows the tick
/// list. That list may have several pages, so it cannot show by itself how many are ticked.
fn tick_boxes(
    items: Vec<(String, bool)>,
    notes: Vec<String>,
    max: usize,
) -> io::Result<Option<Vec<usize>>> {
    let title = titled(t!("setup-combinations"));
    let ticked = items.iter().filter(|(_, is_ticked)| *is_ticked).count();
    let count = items.len();
    let mut menu = Menu::new();
    menu.item(t!("ticks-as-now", ticked), None);
    menu.item(t!("ticks-all", count), Some(true));
    menu.item(t!("ticks-none"), Some(false));
    let first_heading = title
        .clone()
        .with([t!("ticks-count", ticked, count)])
        .with(notes);
    let list_heading = title.with([t!("ticks-text")]);
    let mut selected = None;
    while let Some(start) = menu.choose_from(&first_heading, &mut selected)? {
        let mut items = items.clone();
        for (_, is_ticked) in &mut items {
            *is_ticked = start.unwrap_or(*is_ticked);
        }
        while let Some(ticked) = list::tick(&list_heading, &items)? {
            match ticked.len() {
                0 => report::warn(t!("rules-no-boxes")),
                count if count > max => report::warn(t!("rules-too-many-boxes", most = MAX_BOXES)),
                _ => return Ok(Some(ticked)),
            }
            for (index, (_, is_ticked)) in items.iter_mut().enumerate() {
                *is_ticked = ticked.contains(&index);
            }
        }
    }
    Ok(None)
}

/// Asks for a number from 1 to `max`. It returns `None` unless the player chooses a new one.
fn choose_count(title: String, max: u8, current: u8) -> io::Result<Option<u8>> {
    Ok(list::choose_number(title, 1..=max, current)?.filter(|&count| count != current))
}

/// Says why these combinations are not offered, with a line for each number of dice that they need.
fn why_not_offered(combinations: &[&Combination]) -> Vec<String> {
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
            t!("setup-never-fits", boxes)
        } else {
            t!("setup-needs-dice", dice, boxes)
        }
    };
    by_need.into_iter().map(line).collect()
}
