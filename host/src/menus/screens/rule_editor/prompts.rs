//! Asking for a rule set's dice, rolls and boxes.

use std::{collections::BTreeMap, io};

use noppa_engine::{DiceSet, Limits, MAX_BOXES, MAX_SIDES, MIN_SIDES};

use super::{RuleEditor, fits};
use crate::{
    menus::widgets::{heading::titled, list, list::aligned},
    plugins::{Catalogue, Combination},
    rules::{BoxSpec, BoxTexts, Boxes, TermLookup, fitting_dice},
    support::{report, text, text::t},
};

impl RuleEditor {
    pub fn choose_rolls(&mut self, limits: Limits) -> io::Result<()> {
        if let Some(rolls) = choose_count(t!("setup-rolls"), limits.rolls, self.spec.rolls(limits))?
        {
            self.change(|spec| spec.rolls = Some(rolls.into()));
        }
        Ok(())
    }

    pub fn choose_dice(&mut self, catalogue: &Catalogue, limits: Limits) -> io::Result<()> {
        let present = self.spec.dice_set(limits);
        let most = limits.dice.min(DiceSet::max_count(present.sides));
        if let Some(count) = choose_count(t!("setup-dice"), most, present.count)? {
            self.set_dice(present.with_count(count), catalogue, limits);
        }
        Ok(())
    }

    pub fn choose_sides(&mut self, catalogue: &Catalogue, limits: Limits) -> io::Result<()> {
        let present = self.spec.dice_set(limits);
        if let Some(sides) =
            list::choose_number(t!("house-sides"), MIN_SIDES..=MAX_SIDES, present.sides)?
        {
            let most = DiceSet::max_count(sides);
            if present.count > most {
                report::warn(t!("setup-fewer-dice", sides = sides, most = most));
            }
            self.set_dice(
                DiceSet {
                    count: present.count.min(most),
                    sides,
                },
                catalogue,
                limits,
            );
        }
        Ok(())
    }

    pub fn choose_boxes(&mut self, catalogue: &Catalogue, limits: Limits) -> io::Result<()> {
        let catalogue = catalogue.with_sides(self.spec.sides());
        let (card, dice) = (
            self.boxes(catalogue, limits),
            self.spec.counted_dice(limits).count,
        );
        let term_lookup = TermLookup::new(&self.spec, catalogue, limits);
        let mut offered = card.clone();
        offered.extend(
            self.unticked
                .iter()
                .filter(|spec| fits(spec, self.spec.counted_dice(limits), catalogue))
                .map(|spec| (term_lookup.texts(spec), spec.clone())),
        );
        let (spare, others): (Vec<_>, Vec<_>) = catalogue
            .combinations()
            .filter(|combination| {
                offered
                    .iter()
                    .all(|(_, spec)| spec.id.value != combination.id)
            })
            .partition(|combination| combination.tables.contains_key(&dice));
        let spare = spare
            .into_iter()
            .map(|combination| BoxSpec::plain(&combination.id));
        offered.extend(spare.map(|spec| (term_lookup.texts(&spec), spec)));
        if matches!(self.spec.boxes.value, Boxes::AllThatFit { .. }) {
            let place = |id: &str| catalogue.combinations().position(|known| known.id == id);
            offered.sort_by_key(|(_, spec)| place(&spec.id.value).unwrap_or(usize::MAX));
        }
        let row = |(texts, spec): &(BoxTexts, BoxSpec)| {
            let is_on_card = card
                .iter()
                .any(|(_, other)| other.id.value == spec.id.value);
            (texts.name().to_owned(), texts.rule(), is_on_card)
        };
        let items = aligned(offered.iter().map(row).collect());
        let heading = titled(t!("setup-combinations")).with(misfits(&others));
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

/// A number from 1 up, if the player chooses another than the present one.
fn choose_count(title: String, most: u8, present: u8) -> io::Result<Option<u8>> {
    Ok(list::choose_number(title, 1..=most, present)?.filter(|&count| count != present))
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
