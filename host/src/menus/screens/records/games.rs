//! A list of finished games, and what can be done with one of them.

use std::io;

use crate::analysis::Solutions;
use crate::app::{App, FrontEnd};
use crate::game::Game;
use crate::menus::screens::{review, session};
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::pager;
use crate::output::view::records;
use crate::support::report::or_warn;
use crate::support::text::t;

/// The list of games is limited, because dialoguer goes through every item at each key.
const MAX_GAMES_LISTED: usize = 500;

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Cards,
    Review,
    Page,
    Reopen,
    SetDiscarded(bool),
}

/// Lets the user look at these games, and returns whether one of them may have changed.
pub fn run(app: &mut App, title: String, games: &[&Game]) -> io::Result<bool> {
    let mut menu = Menu::new();
    for (index, game) in games.iter().enumerate().rev().take(MAX_GAMES_LISTED) {
        menu.item(records::summary(game), index);
    }
    let is_cut = games.len() > MAX_GAMES_LISTED;
    let heading =
        titled(title).with(is_cut.then(|| t!("records-latest", count = MAX_GAMES_LISTED)));
    let mut selected = None;
    while let Some(index) = menu.choose_from(&heading, &mut selected)? {
        if show_game(app, games[index])? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn show_game(app: &mut App, game: &Game) -> io::Result<bool> {
    let mut menu = Menu::new();
    menu.item(t!("item-cards"), MenuItem::Cards);
    if game.has_choices_to_review() {
        menu.item(t!("end-review"), MenuItem::Review);
    }
    menu.item(t!("end-page"), MenuItem::Page);
    if game.is_discarded {
        menu.item(t!("records-bring-back"), MenuItem::SetDiscarded(false));
    } else {
        menu.item(t!("records-reopen"), MenuItem::Reopen);
        menu.item(t!("records-discard"), MenuItem::SetDiscarded(true));
    }
    let summary = records::summary(game);
    while let Some(item) = menu.choose(&titled(&summary))? {
        match item {
            MenuItem::Cards => pager::show(t!("item-cards"), |width| records::game(game, width))?,
            MenuItem::Review => {
                let solutions = Solutions::new(app.solver(), game.state.rules());
                review::run(app, game, solutions, t!("end-review"))?
            }
            MenuItem::Page => session::save_page(game)?,
            MenuItem::Reopen => {
                if let Some(referee) = or_warn(app.reopen(&game.id, FrontEnd::Menus)) {
                    session::run_and_close(app, referee)?;
                    return Ok(true);
                }
            }
            MenuItem::SetDiscarded(is_discarded) => {
                if or_warn(app.store.set_discarded(&game.id, is_discarded)).is_some() {
                    let text = if is_discarded {
                        t!("records-discarded-text")
                    } else {
                        t!("records-brought-back-text")
                    };
                    pager::show_text(summary, &text)?;
                    return Ok(true);
                }
            }
        }
    }
    Ok(false)
}
