//! The joker.

use std::io;

use noppa_engine::{Joker, Mechanisms, Points};

use super::questions::{Questions, ask_points};
use crate::{
    menus::widgets::{heading::titled, list},
    rules::Id,
    support::{report, text::t},
};

const SUGGESTED_EXTRA: Points = 100;

/// `objection` tells why some mechanisms cannot be played on this card.
pub fn edit(
    ask: &Questions,
    mechanisms: &mut Mechanisms<Id>,
    objection: impl Fn(Mechanisms<Id>) -> Option<String>,
) -> io::Result<()> {
    let heading = titled(t!("house-joker")).with([t!("house-joker-trigger")]);
    let mut trigger = mechanisms.joker.as_ref().map(|joker| joker.trigger.clone());
    if !ask.choose_one(&heading, t!("house-no-joker"), &mut trigger)? {
        return Ok(());
    }
    let Some(trigger) = trigger else {
        mechanisms.joker = None;
        return Ok(());
    };
    // The usual joker goes first into the section that counts toward the bonus.
    let counted = mechanisms.bonuses.first().map(|bonus| bonus.boxes.clone());
    let usual = Joker {
        trigger: trigger.clone(),
        extra: SUGGESTED_EXTRA,
        first: counted.unwrap_or_default(),
        in_full: Vec::new(),
        forced: true,
    };
    let present = mechanisms.joker.clone().unwrap_or(usual);
    let joker = Some(present.clone());
    if let Some(reason) = objection(Mechanisms {
        joker,
        ..mechanisms.clone()
    }) {
        report::warn(reason);
        return Ok(());
    }
    let Some(extra) = ask_points(t!("house-joker-extra"), 0, present.extra)? else {
        return Ok(());
    };
    let Some(first) = ask.tick(t!("house-joker"), t!("house-joker-first"), &present.first)? else {
        return Ok(());
    };
    let Some(in_full) = ask.tick(t!("house-joker"), t!("house-joker-full"), &present.in_full)?
    else {
        return Ok(());
    };
    let ways = [
        (t!("house-joker-forced"), true),
        (t!("house-joker-free"), false),
    ];
    let forced = if first.is_empty() {
        Some(present.forced)
    } else {
        list::choose(&titled(t!("house-joker")), &ways, Some(&present.forced))?
    };
    if let Some(forced) = forced {
        mechanisms.joker = Some(Joker {
            trigger,
            extra,
            first,
            in_full,
            forced,
        });
    }
    Ok(())
}
