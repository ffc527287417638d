//! Editing the bonuses and their tiers.

use noppa_engine::{
    BONUS_RANGE, Bonus, Counts, MAX_BONUSES, MAX_POINTS, MAX_TIERS, Mechanisms, Points,
    THRESHOLD_RANGE, Tier, Total,
};

use super::questions::{BoxPicker, SUGGESTED_POINTS};
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::list;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::question::AskError::{self, Back};
use crate::menus::widgets::question::{ask_number, ask_numbers};
use crate::rules::Id;
use crate::rules::mechanisms::bonus;
use crate::support::text::t;

/// By default, a new tier pays this much more than the tier below it.
const SUGGESTED_STEP: Points = 20;

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    /// The bonus with this index. One past the last is a new bonus.
    Bonus(usize),
    Counts,
    Below,
    Total,
}

pub fn summary(bonuses: &[Bonus<Id>]) -> String {
    if bonuses.is_empty() {
        return t!("house-none");
    }
    bonuses.iter().map(describe).collect::<Vec<_>>().join("; ")
}

fn describe(bonus: &Bonus<Id>) -> String {
    bonus::describe_tiers(&bonus.tiers, bonus.counts)
}

/// Makes one change to the bonuses.
pub fn edit(picker: &BoxPicker, mechanisms: &mut Mechanisms<Id>) -> Result<(), AskError> {
    let Mechanisms { bonuses, total, .. } = mechanisms;
    let mut menu = menu_of(picker, bonuses, MenuItem::Bonus);
    if bonuses.len() < MAX_BONUSES {
        menu.item(t!("house-bonus-another"), MenuItem::Bonus(bonuses.len()));
    }
    if !bonuses.is_empty() {
        menu.item(format!("{}...", t!("house-bonus-counts")), MenuItem::Counts);
        menu.item(format!("{}...", t!("house-bonus-below")), MenuItem::Below);
        menu.item(t!("house-total"), MenuItem::Total)
            .value(match total {
                Total::All => t!("house-total-all"),
                Total::Bonuses => t!("house-total-bonuses"),
            });
    }
    match (menu.choose_unless_single(&titled(t!("house-bonus")))?).ok_or(Back)? {
        MenuItem::Bonus(index) => edit_one(picker, bonuses, index)?,
        MenuItem::Counts => ask_counts(choose_one(picker, bonuses)?)?,
        MenuItem::Below => {
            let bonus = choose_one(picker, bonuses)?;
            let heading = titled(t!("house-bonus-below"));
            bonus.below = ask_number(heading, BONUS_RANGE, bonus.below)?.ok_or(Back)?;
        }
        MenuItem::Total if *total == Total::All => *total = Total::Bonuses,
        MenuItem::Total => *total = Total::All,
    }
    // Match points go with the last bonus, because nothing would be left to count.
    if bonuses.is_empty() {
        *total = Total::All;
    }
    Ok(())
}

fn menu_of<T: Clone + PartialEq>(
    picker: &BoxPicker,
    bonuses: &[Bonus<Id>],
    item: fn(usize) -> T,
) -> Menu<T> {
    let mut menu = Menu::new();
    for (index, bonus) in bonuses.iter().enumerate() {
        menu.item(describe(bonus), item(index))
            .value(picker.names(&bonus.boxes));
    }
    menu
}

fn choose_one<'a>(
    picker: &BoxPicker,
    bonuses: &'a mut [Bonus<Id>],
) -> Result<&'a mut Bonus<Id>, AskError> {
    let menu = menu_of(picker, bonuses, |index| index);
    let index = menu.choose_unless_single(&titled(t!("house-bonus")))?;
    Ok(&mut bonuses[index.ok_or(Back)?])
}

/// Asks what a bonus counts, and then for its tiers, whose thresholds depend on that.
fn ask_counts(bonus: &mut Bonus<Id>) -> Result<(), AskError> {
    let ways = [
        (t!("house-bonus-counts-points"), Counts::Points),
        (t!("house-bonus-counts-boxes"), Counts::Boxes),
    ];
    let heading = titled(t!("house-bonus-counts"));
    bonus.counts = list::choose(&heading, &ways, Some(&bonus.counts))?.ok_or(Back)?;
    bonus.tiers = ask_tiers(bonus)?;
    Ok(())
}

/// Changes, adds or removes the bonus with this index.
fn edit_one(
    picker: &BoxPicker,
    bonuses: &mut Vec<Bonus<Id>>,
    index: usize,
) -> Result<(), AskError> {
    let suggested = Bonus::new(Vec::new(), SUGGESTED_POINTS, SUGGESTED_POINTS);
    let current = bonuses.get(index).unwrap_or(&suggested);
    let boxes = picker.tick(t!("house-bonus"), t!("house-bonus-boxes"), &current.boxes)?;
    let changed = if boxes.is_empty() {
        None
    } else {
        let tiers = ask_tiers(current)?;
        Some(Bonus {
            boxes,
            tiers,
            ..*current
        })
    };
    bonuses.splice(index..bonuses.len().min(index + 1), changed);
    Ok(())
}

fn ask_tiers(bonus: &Bonus<Id>) -> Result<Vec<Tier>, AskError> {
    let current = &bonus.tiers;
    let title = match bonus.counts {
        Counts::Points => t!("house-bonus-threshold"),
        Counts::Boxes => t!("house-bonus-box-count"),
    };
    let heading = titled(title).with([t!("house-bonus-tiers")]);
    let thresholds: Vec<Points> = current.iter().map(|tier| tier.threshold).collect();
    let mut thresholds =
        ask_numbers(heading, THRESHOLD_RANGE, MAX_TIERS, &thresholds)?.ok_or(Back)?;
    thresholds.sort_unstable();
    thresholds.dedup();
    let mut tiers: Vec<Tier> = Vec::new();
    for (index, &threshold) in thresholds.iter().enumerate() {
        // Each tier pays more than the one below it, and must leave room for the ones above it.
        let lower = tiers.last().map(|lower| lower.points);
        let min = lower.map_or(*BONUS_RANGE.start(), |points| points + 1);
        let max = MAX_POINTS - (thresholds.len() - 1 - index) as Points;
        let default = current
            .get(index)
            .map_or(lower.unwrap_or(0) + SUGGESTED_STEP, |tier| tier.points)
            .clamp(min, max);
        let heading = titled(t!("house-bonus-points", threshold));
        let points = ask_number(heading, min..=max, default)?.ok_or(Back)?;
        tiers.push(Tier { threshold, points });
    }
    Ok(tiers)
}
