//! The list of players: each one's page, and renaming or merging them.

use std::io;

use crate::analysis::stats::{self, PlayerStats};
use crate::app::App;
use crate::game::players::Player;
use crate::game::{Game, players};
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::{list, pager, progress, question};
use crate::output::view::{player_page, records};
use crate::support::report::or_warn;
use crate::support::text::t;

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Page,
    Rename,
    Merge,
}

/// Lists the players of the `selected` games, and returns whether one of them has been renamed.
pub fn run(app: &App, selected: &[&Game], all: &[Game]) -> io::Result<bool> {
    let players = stats::by_player(selected.iter().copied());
    let mut menu = Menu::new();
    for (index, player) in players.iter().enumerate() {
        menu.item(player.name(), index)
            .value(t!("records-player-games", games = player.games()));
    }
    let mut chosen = None;
    while let Some(index) = menu.choose_from(&titled(t!("setup-players")), &mut chosen)? {
        if show_player(app, &players[index], &players, all)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn show_player(
    app: &App,
    player: &PlayerStats,
    everyone: &[PlayerStats],
    all: &[Game],
) -> io::Result<bool> {
    let name = player.name();
    let show_page = || {
        pager::show(name.to_owned(), |width| {
            player_page::page(player, everyone, width)
        })
    };
    if player.computer().is_some() {
        return show_page().map(|()| false);
    }
    let mut others = stats::by_player(all);
    others.retain(|other| other.computer().is_none() && other.key() != player.key());
    let mut menu = Menu::new();
    menu.item(t!("records-player-page"), MenuItem::Page);
    menu.item(t!("records-rename"), MenuItem::Rename);
    if !others.is_empty() {
        menu.item(t!("records-merge"), MenuItem::Merge);
    }
    let mut selected = None;
    while let Some(item) = menu.choose_from(&titled(name), &mut selected)? {
        let new = match item {
            MenuItem::Page => show_page().map(|()| None)?,
            MenuItem::Rename => {
                let heading = titled(name).with([t!("records-rename-text", player = name)]);
                question::ask(&heading, |typed| Player::person(typed, &[]))?
            }
            MenuItem::Merge => choose_other(name, &others)?,
        };
        if let Some(new) = new
            && rename(app, name, &new, &others)?
        {
            return Ok(true);
        }
    }
    Ok(false)
}

fn choose_other(name: &str, others: &[PlayerStats]) -> io::Result<Option<Player>> {
    let mut menu = Menu::new();
    for other in others {
        menu.item(other.name(), other.name());
    }
    let other = menu.choose(&titled(name).with([t!("records-merge-text", player = name)]))?;
    Ok(other.and_then(|other| or_warn(Player::person(other, &[]))))
}

/// Returns whether any game may have changed. Two players who have become one cannot be told apart
/// again, so that is asked about first.
fn rename(app: &App, old: &str, new: &Player, others: &[PlayerStats]) -> io::Result<bool> {
    let is_merge = others
        .iter()
        .any(|other| players::is_same(other.name(), &new.name));
    if is_merge && !list::confirm(t!("ask-merge", old, new = &new.name), t!("ask-merge-yes"))? {
        return Ok(false);
    }
    let title = new.name.clone();
    let renamed = progress::show_busy(&title, || app.store.rename(old, new))?;
    if let Some(games) = or_warn(renamed) {
        pager::show_text(title, &records::renamed(old, &new.name, games))?;
    }
    Ok(true)
}
