//! The bonuses and their tiers.

use std::io;

use noppa_engine::{Bonus, MAX_BONUSES, MAX_POINTS, MAX_THRESHOLD, MAX_TIERS, Points, Tier};

use super::questions::{Questions, SUGGESTED_POINTS};
use crate::{
    menus::widgets::{heading::titled, list, list::aligned, question},
    rules::{Id, mechanisms::bonus},
    support::{text, text::t},
};

/// How much more than the one below a new tier is suggested to pay.
const SUGGESTED_STEP: Points = 20;

pub fn summary(bonuses: &[Bonus<Id>]) -> String {
    match bonuses {
        [] => t!("house-none"),
        _ => Vec::from_iter(
            bonuses
                .iter()
                .map(|bonus| bonus::describe_tiers(&bonus.tiers)),
        )
        .join("; "),
    }
}

/// Changes, adds or removes one bonus.
pub fn edit(ask: &Questions, bonuses: &mut Vec<Bonus<Id>>) -> io::Result<()> {
    let row = |(bonus, place): (&Bonus<Id>, usize)| {
        let names = bonus.boxes.iter().map(|id| ask.name(Some(id)));
        (
            bonus::describe_tiers(&bonus.tiers),
            text::list(names),
            place,
        )
    };
    let another = (bonuses.len() < MAX_BONUSES)
        .then(|| (t!("house-bonus-another"), String::new(), bonuses.len()));
    let items = aligned(bonuses.iter().zip(0..).map(row).chain(another).collect());
    let place = match bonuses[..] {
        [] => Some(0),
        _ => list::choose(&titled(t!("house-bonus")), &items, None)?,
    };
    let Some(place) = place else {
        return Ok(());
    };
    let suggested = Bonus::new(Vec::new(), SUGGESTED_POINTS, SUGGESTED_POINTS);
    let present = bonuses.get(place).unwrap_or(&suggested);
    let Some(boxes) = ask.tick(t!("house-bonus"), t!("house-bonus-boxes"), &present.boxes)? else {
        return Ok(());
    };
    let changed = if boxes.is_empty() {
        None
    } else {
        let Some(tiers) = ask_tiers(&present.tiers)? else {
            return Ok(());
        };
        Some(Bonus { boxes, tiers })
    };
    bonuses.splice(place..bonuses.len().min(place + 1), changed);
    Ok(())
}

fn ask_tiers(present: &[Tier]) -> io::Result<Option<Vec<Tier>>> {
    let heading = titled(t!("house-bonus-threshold")).with([t!("house-bonus-tiers")]);
    let thresholds = Vec::from_iter(present.iter().map(|tier| tier.threshold));
    let Some(mut thresholds) =
        question::ask_numbers(heading, 1..=MAX_THRESHOLD, MAX_TIERS, &thresholds)?
    else {
        return Ok(None);
    };
    thresholds.sort_unstable();
    thresholds.dedup();
    let mut tiers: Vec<Tier> = Vec::new();
    for (place, &threshold) in thresholds.iter().enumerate() {
        // Each pays more than the one below, and leaves room for those above.
        let least = tiers.last().map_or(1, |below| below.points + 1);
        let most = MAX_POINTS - (thresholds.len() - 1 - place) as Points;
        let usual = present
            .get(place)
            .map_or(least - 1 + SUGGESTED_STEP, |tier| tier.points)
            .clamp(least, most);
        let heading = titled(t!("house-bonus-points", threshold = threshold));
        let Some(points) = question::ask_number(heading, least..=most, usual)? else {
            return Ok(None);
        };
        tiers.push(Tier { threshold, points });
    }
    Ok(Some(tiers))
}
