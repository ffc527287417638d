//! Editing the joker rule.

use std::io;

use noppa_engine::{Joker, Mechanisms, Points};

use super::questions::{BoxPicker, ask_points};
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::list;
use crate::rules::Id;
use crate::support::report;
use crate::support::text::t;

const SUGGESTED_EXTRA: Points = 100;

/// `find_error` says why the card cannot be played with the given mechanisms, if it cannot.
pub fn edit(
    picker: &BoxPicker,
    mechanisms: &mut Mechanisms<Id>,
    find_error: impl Fn(Mechanisms<Id>) -> Option<String>,
) -> io::Result<()> {
    let heading = titled(t!("house-joker")).with([t!("house-joker-trigger")]);
    let mut trigger = mechanisms.joker.as_ref().map(|joker| joker.trigger.clone());
    if !picker.choose_one(&heading, t!("house-no-joker"), &mut trigger)? {
        return Ok(());
    }
    let Some(trigger) = trigger else {
        mechanisms.joker = None;
        return Ok(());
    };
    // By default, a joker must first go in the boxes that count toward the bonus.
    let counted = mechanisms.bonuses.first().map(|bonus| bonus.boxes.clone());
    let default = Joker {
        trigger: trigger.clone(),
        extra: SUGGESTED_EXTRA,
        first: counted.unwrap_or_default(),
        in_full: Vec::new(),
        forced: true,
    };
    let current = mechanisms.joker.clone().unwrap_or(default);
    let mut with_joker = mechanisms.clone();
    with_joker.joker = Some(current.clone());
    if let Some(error) = find_error(with_joker) {
        report::warn(error);
        return Ok(());
    }
    let Some(extra) = ask_points(t!("house-joker-extra"), 0, current.extra)? else {
        return Ok(());
    };
    let Some(first) = picker.tick(t!("house-joker"), t!("house-joker-first"), &current.first)?
    else {
        return Ok(());
    };
    let Some(in_full) = picker.tick(t!("house-joker"), t!("house-joker-full"), &current.in_full)?
    else {
        return Ok(());
    };
    let ways = [
        (t!("house-joker-forced"), true),
        (t!("house-joker-free"), false),
    ];
    let forced = if first.is_empty() {
        Some(current.forced)
    } else {
        list::choose(&titled(t!("house-joker")), &ways, Some(&current.forced))?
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
