//! Editing the bonuses and their tiers.

use noppa_engine::{Bonus, MAX_BONUSES, MAX_POINTS, MAX_THRESHOLD, MAX_TIERS, Points, Tier};

use super::questions::{BoxPicker, SUGGESTED_POINTS};
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::question::AskError::{self, Back};
use crate::menus::widgets::question::{ask_number, ask_numbers};
use crate::rules::Id;
use crate::rules::mechanisms::bonus;
use crate::support::text::{self, t};

/// By default, a new tier pays this much more than the tier below it.
const SUGGESTED_STEP: Points = 20;

pub fn summary(bonuses: &[Bonus<Id>]) -> String {
    if bonuses.is_empty() {
        return t!("house-none");
    }
    let describe = |bonus: &Bonus<Id>| bonus::describe_tiers(&bonus.tiers);
    bonuses.iter().map(describe).collect::<Vec<_>>().join("; ")
}

/// Changes, adds or removes one bonus.
pub fn edit(picker: &BoxPicker, bonuses: &mut Vec<Bonus<Id>>) -> Result<(), AskError> {
    let mut menu = Menu::new();
    for (index, bonus) in bonuses.iter().enumerate() {
        let names = text::list(bonus.boxes.iter().map(|id| picker.name(Some(id))));
        menu.item(bonus::describe_tiers(&bonus.tiers), index)
            .value(names);
    }
    if bonuses.len() < MAX_BONUSES {
        menu.item(t!("house-bonus-another"), bonuses.len());
    }
    let index = menu.choose_unless_single(&titled(t!("house-bonus")))?;
    let index = index.ok_or(Back)?;
    let suggested = Bonus::new(Vec::new(), SUGGESTED_POINTS, SUGGESTED_POINTS);
    let current = bonuses.get(index).unwrap_or(&suggested);
    let boxes = picker.tick(t!("house-bonus"), t!("house-bonus-boxes"), &current.boxes)?;
    let changed = if boxes.is_empty() {
        None
    } else {
        let tiers = ask_tiers(&current.tiers)?;
        Some(Bonus { boxes, tiers })
    };
    bonuses.splice(index..bonuses.len().min(index + 1), changed);
    Ok(())
}

fn ask_tiers(current: &[Tier]) -> Result<Vec<Tier>, AskError> {
    let heading = titled(t!("house-bonus-threshold")).with([t!("house-bonus-tiers")]);
    let thresholds: Vec<Points> = current.iter().map(|tier| tier.threshold).collect();
    let mut thresholds =
        ask_numbers(heading, 1..=MAX_THRESHOLD, MAX_TIERS, &thresholds)?.ok_or(Back)?;
    thresholds.sort_unstable();
    thresholds.dedup();
    let mut tiers: Vec<Tier> = Vec::new();
    for (index, &threshold) in thresholds.iter().enumerate() {
        // Each tier pays more than the one below it, and must leave room for the ones above it.
        let min = tiers.last().map_or(1, |below| below.points + 1);
        let max = MAX_POINTS - (thresholds.len() - 1 - index) as Points;
        let default = current
            .get(index)
            .map_or(min - 1 + SUGGESTED_STEP, |tier| tier.points)
            .clamp(min, max);
        let heading = titled(t!("house-bonus-points", threshold));
        let points = ask_number(heading, min..=max, default)?.ok_or(Back)?;
        tiers.push(Tier { threshold, points });
    }
    Ok(tiers)
}
