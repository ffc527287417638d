//! Asking for a rule set's dice, rolls and boxes.

use std::collections::BTreeMap;
use std::io;

use noppa_engine::{DiceSet, Limits, MAX_BOXES, MAX_SIDES, MIN_SIDES};

use super::{RuleEditor, fits};
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::list::{self, aligned};
use crate::plugins::{Catalogue, Combination};
use crate::rules::{BoxSpec, BoxTexts, Boxes, TermLookup, fitting_dice};
use crate::support::text::t;
use crate::support::{report, text};

impl RuleEditor {
    pub fn choose_rolls(&mut self, limits: Limits) -> io::Result<()> {
        if let Some(rolls) = choose_count(t!("setup-rolls"), limits.rolls, self.spec.rolls(limits))?
        {
            self.change(|spec| spec.rolls = Some(rolls.into()));
        }
        Ok(())
    }

    pub fn choose_dice(&mut self, catalogue: &Catalogue, limits: Limits) -> io::Result<()> {
        let current = self.spec.dice_set(limits);
        let max = limits.dice.min(DiceSet::max_count(current.sides));
        if let Some(count) = choose_count(t!("setup-dice"), max, current.count)? {
            self.set_dice(current.with_count(count), catalogue, limits);
        }
        Ok(())
    }

    pub fn choose_sides(&mut self, catalogue: &Catalogue, limits: Limits) -> io::Result<()> {
        let current = self.spec.dice_set(limits);
        if let Some(sides) =
            list::choose_number(t!("house-sides"), MIN_SIDES..=MAX_SIDES, current.sides)?
        {
            let max = DiceSet::max_count(sides);
            if current.count > max {
                report::warn(t!("setup-fewer-dice", sides, most = max));
            }
            let count = current.count.min(max);
            self.set_dice(DiceSet { count, sides }, catalogue, limits);
        }
        Ok(())
    }

    pub fn choose_boxes(&mut self, catalogue: &Catalogue, limits: Limits) -> io::Result<()> {
        let catalogue = catalogue.with_sides(self.spec.sides());
        let card = self.boxes(catalogue, limits);
        let dice = self.spec.counted_dice(limits);
        let term_lookup = TermLookup::new(&self.spec, catalogue, limits);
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
        let heading = titled(t!("setup-combinations")).with(why_not_offered(&unfit));
        while let Some(ticked) = list::tick(&heading, &items)? {
            match ticked.len() {
                0 => report::warn(t!("rules-no-boxes")),
                count if count > self.spec.max_rows() => {
                    report::warn(t!("rules-too-many-boxes", most = MAX_BOXES))
                }
                _ => {
                    let chosen: Vec<_> = ticked
                        .into_iter()
                        .map(|index| offered[index].1.clone())
                        .collect();
                    self.set_boxes(&chosen, catalogue, limits);
                    break;
                }
            }
        }
        Ok(())
    }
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
