//! Editing the joker rule.

use noppa_engine::{Joker, Mechanisms, Points};

use super::questions::{BoxPicker, ask_points};
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::list;
use crate::menus::widgets::question::AskError::{self, Back};
use crate::rules::Id;
use crate::support::report;
use crate::support::text::t;

const SUGGESTED_EXTRA: Points = 100;

/// `find_error` says why the card cannot be played with the given mechanisms, if it cannot.
pub fn edit(
    picker: &BoxPicker,
    mechanisms: &mut Mechanisms<Id>,
    find_error: impl Fn(Mechanisms<Id>) -> Option<String>,
) -> Result<(), AskError> {
    let heading = titled(t!("house-joker")).with([t!("house-joker-trigger")]);
    let trigger = mechanisms.joker.as_ref().map(|joker| &joker.trigger);
    let Some(trigger) = picker.choose_one(&heading, t!("house-no-joker"), trigger)? else {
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
        when_struck: true,
    };
    let current = mechanisms.joker.clone().unwrap_or(default);
    let mut with_joker = mechanisms.clone();
    with_joker.joker = Some(current.clone());
    if let Some(error) = find_error(with_joker) {
        report::warn(error);
        return Ok(());
    }
    let extra = ask_points(t!("house-joker-extra"), 0, current.extra)?.ok_or(Back)?;
    let first = picker.tick(t!("house-joker"), t!("house-joker-first"), &current.first)?;
    let in_full = picker.tick(t!("house-joker"), t!("house-joker-full"), &current.in_full)?;
    let ways = [
        (t!("house-joker-forced"), true),
        (t!("house-joker-free"), false),
    ];
    let forced = if first.is_empty() {
        current.forced
    } else {
        list::choose(&titled(t!("house-joker")), &ways, Some(&current.forced))?.ok_or(Back)?
    };
    let ways = [
        (t!("house-joker-struck-yes"), true),
        (t!("house-joker-struck-no"), false),
    ];
    let heading = titled(picker.name(Some(&trigger))).with([t!("house-joker-struck")]);
    let when_struck = list::choose(&heading, &ways, Some(&current.when_struck))?.ok_or(Back)?;
    mechanisms.joker = Some(Joker {
        trigger,
        extra,
        first,
        in_full,
        forced,
        when_struck,
    });
    Ok(())
}
