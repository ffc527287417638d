//! The record book: its menu, the league table and the high scores.

mod games;
mod players;
mod selection;
mod transfer;

use std::io;

use noppa_solver::Control;

use super::setup::GameKind;
use super::{practice, session, setup};
use crate::analysis::selection::Selection;
use crate::analysis::stats;
use crate::app::{App, FrontEnd};
use crate::game::Game;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::{pager, progress};
use crate::output::view::{league, records};
use crate::support::text::layout::wrap;
use crate::support::text::t;

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    League,
    Players,
    HighScores,
    Games,
    Period,
    Rules,
    PaperCard,
    Practice,
    PointsLost,
    Discarded,
    Transfer,
}

/// The finished games, as they were when they were last read.
struct RecordBook {
    games: Vec<Game>,
    discarded: Vec<Game>,
}

impl RecordBook {
    fn read(app: &App) -> Self {
        let all = app.store.all().into_iter();
        let (discarded, mut games): (Vec<_>, Vec<_>) = all.partition(|game| game.is_discarded);
        games.retain(Game::is_finished);
        Self { games, discarded }
    }
}

pub fn run(app: &mut App) -> io::Result<()> {
    let mut book = RecordBook::read(app);
    let mut selection = Selection::default();
    let mut selected = None;
    loop {
        let games = selection.apply(&book.games);
        let count = match book.games.len() {
            0 => t!("no-finished-games"),
            all if all == games.len() => t!("records-count", games = all),
            all => t!("records-count-selected", games = games.len(), all),
        };
        let heading = titled(t!("main-records")).with([count]);
        let menu = menu(&book, &selection, !games.is_empty());
        let Some(item) = menu.choose_from(&heading, &mut selected)? else {
            return Ok(());
        };
        let mut has_changed = false;
        match item {
            MenuItem::League => show_league(&games)?,
            MenuItem::Players => has_changed = players::run(app, &games, &book.games)?,
            MenuItem::HighScores => show_high_scores(app, &games, false)?,
            MenuItem::PointsLost => show_high_scores(app, &games, true)?,
            MenuItem::Games => has_changed = games::run(app, t!("records-games"), &games)?,
            MenuItem::Discarded => {
                let discarded = Vec::from_iter(&book.discarded);
                has_changed = games::run(app, t!("records-discarded"), &discarded)?;
            }
            MenuItem::Period => selection::choose_period(&mut selection, &book.games)?,
            MenuItem::Rules => selection::choose_rules(&mut selection, &book.games)?,
            MenuItem::PaperCard => {
                if let Some(game) = setup::run(app, GameKind::PaperCard)? {
                    let referee = app.start_game(game, FrontEnd::Menus);
                    session::run_and_close(app, referee)?;
                    has_changed = true;
                }
            }
            MenuItem::Practice => practice::choose_rules(app, &book.games)?,
            MenuItem::Transfer => has_changed = transfer::run(app, &book.games)?,
        }
        if has_changed {
            book = RecordBook::read(app);
        }
    }
}

/// An item is left out if it would have nothing to show.
fn menu(book: &RecordBook, selection: &Selection, has_selected: bool) -> Menu<MenuItem> {
    let mut menu = Menu::new();
    if has_selected {
        menu.item(t!("records-league"), MenuItem::League);
        menu.item(t!("records-players"), MenuItem::Players);
        menu.item(t!("records-stats"), MenuItem::HighScores);
        menu.item(t!("records-games"), MenuItem::Games);
    }
    if !book.games.is_empty() {
        menu.item(t!("records-period"), MenuItem::Period)
            .value(league::period(selection));
        menu.item(t!("records-rules"), MenuItem::Rules)
            .value(selection::rules_name(selection, &book.games));
        menu.item(t!("records-practice"), MenuItem::Practice);
    }
    if has_selected {
        menu.item(t!("records-points-lost"), MenuItem::PointsLost);
    }
    menu.item(t!("records-paper-card"), MenuItem::PaperCard);
    if !book.discarded.is_empty() {
        let label = format!("{} ({})", t!("records-discarded"), book.discarded.len());
        menu.item(label, MenuItem::Discarded);
    }
    menu.item(t!("records-transfer"), MenuItem::Transfer);
    menu.back(t!("menu-back"));
    menu
}

fn show_league(games: &[&Game]) -> io::Result<()> {
    let players = stats::by_player(games.iter().copied());
    pager::show(t!("records-league"), |width| {
        Some(league::table(&players, width))
            .filter(|table| !table.is_empty())
            .unwrap_or_else(|| wrap(&t!("league-empty"), width))
    })
}

fn show_high_scores(app: &App, games: &[&Game], reviews_all: bool) -> io::Result<()> {
    let mut by_rules = stats::by_rules(games.iter().copied());
    let review = |control: &Control| {
        app.solver()
            .review_records(&mut by_rules, reviews_all, control)
    };
    if let Some(Ok(())) = progress::wait_for(t!("records-stats"), review)? {
        pager::show(t!("records-stats"), |width| {
            records::stats(&by_rules, width)
        })?;
    }
    Ok(())
}
