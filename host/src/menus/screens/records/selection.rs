//! Choosing the period and the rule set that the records are limited to.

use std::collections::BTreeSet;
use std::io;

use jiff::civil::{Date, date};

use crate::analysis::selection::{SelectedRules, Selection};
use crate::analysis::stats;
use crate::game::Game;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::question;
use crate::support::text::t;
use crate::support::{dates, report};

#[derive(Clone, Copy, PartialEq)]
enum Period {
    Days(Option<Date>, Option<Date>),
    Typed,
}

/// Offers all time, each year that has games, and any two days.
pub fn choose_period(selection: &mut Selection, games: &[Game]) -> io::Result<()> {
    let mut menu = Menu::new();
    menu.item(t!("period-all"), Period::Days(None, None));
    menu.item(t!("period-typed"), Period::Typed);
    let years: BTreeSet<i16> = games.iter().map(|game| game.day().year()).collect();
    for &year in years.iter().rev() {
        let days = Period::Days(Some(date(year, 1, 1)), Some(date(year, 12, 31)));
        menu.item(year.to_string(), days);
    }
    let mut selected = Some(Period::Days(selection.since, selection.until));
    while let Some(period) = menu.choose_from(&titled(t!("records-period")), &mut selected)? {
        let days = match period {
            Period::Days(since, until) => Some((since, until)),
            Period::Typed => ask_days()?.map(|(since, until)| (Some(since), Some(until))),
        };
        if let Some(days) = days {
            (selection.since, selection.until) = days;
            break;
        }
    }
    Ok(())
}

fn ask_days() -> io::Result<Option<(Date, Date)>> {
    let heading = |text| titled(t!("records-period")).with([text]);
    while let Some(since) = question::ask_day(&heading(t!("period-first-day")), None, dates::parse)?
    {
        let today = Some(dates::today());
        match question::ask_day(&heading(t!("period-last-day")), today, dates::parse)? {
            Some(until) if since <= until => return Ok(Some((since, until))),
            Some(_) => report::warn(t!("period-backward")),
            None => {}
        }
    }
    Ok(None)
}

/// Offers the rule sets that have been played.
pub fn choose_rules(selection: &mut Selection, games: &[Game]) -> io::Result<()> {
    let mut menu = Menu::new();
    menu.item(t!("records-all-rules"), None);
    for stats in stats::by_rules(games) {
        let rules = SelectedRules {
            fingerprint: Some(stats.rulebook.rules.game_fingerprint()),
            names: Vec::new(),
        };
        menu.item(stats.rulebook.title(), Some(rules))
            .value(t!("records-player-games", games = stats.games));
    }
    let mut selected = Some(selection.rules.clone());
    if let Some(rules) = menu.choose_from(&titled(t!("records-rules")), &mut selected)? {
        selection.rules = rules;
    }
    Ok(())
}

/// The name that the selected rule set had in its latest game.
pub fn rules_name(selection: &Selection, games: &[Game]) -> String {
    if selection.rules.is_none() {
        return t!("records-all-rules");
    }
    let of_all_time = Selection {
        rules: selection.rules.clone(),
        ..Selection::default()
    };
    let latest = of_all_time.apply(games).pop();
    latest.map(|game| game.rulebook.title()).unwrap_or_default()
}
