//! The records: finished games and their reviews, high scores, and export.

use std::io;
use std::path::Path;

use noppa_solver::Control;

use super::{practice, review, session};
use crate::analysis::{Solutions, stats};
use crate::app::{App, FrontEnd};
use crate::game::Game;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::{file_prompt, list, pager, progress};
use crate::output::view::records;
use crate::output::{csv, json};
use crate::referee::Referee;
use crate::support::report::{self, or_warn};
use crate::support::text::t;

/// The list of games is limited, because dialoguer goes through every item at each key.
const MAX_GAMES_LISTED: usize = 500;

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Stats,
    Games,
    Practice,
    PointsLost,
    Csv,
    Json,
}

#[derive(Clone, Copy, PartialEq)]
enum GameItem {
    Cards,
    Review,
    Page,
    Reopen,
}

pub fn run(app: &mut App) -> io::Result<()> {
    let games = app.store.finished();
    if games.is_empty() {
        report::warn(t!("no-finished-games"));
        return Ok(());
    }
    let mut menu = Menu::new();
    menu.item(t!("records-stats"), MenuItem::Stats);
    menu.item(t!("records-games"), MenuItem::Games);
    menu.item(t!("records-practice"), MenuItem::Practice);
    menu.item(t!("records-points-lost"), MenuItem::PointsLost);
    menu.item(t!("records-export", format = "CSV"), MenuItem::Csv);
    menu.item(t!("records-export", format = "JSON"), MenuItem::Json);
    menu.back(t!("menu-back"));
    let mut selected = None;
    while let Some(item) = menu.choose_from(&titled(t!("main-records")), &mut selected)? {
        match item {
            MenuItem::Stats | MenuItem::PointsLost => {
                let mut by_rules = stats::by_rules(&games);
                let overall = stats::by_player(&games);
                let all = item == MenuItem::PointsLost;
                let review =
                    |control: &Control| app.solver().review_records(&mut by_rules, all, control);
                let Some(Ok(())) = progress::wait_for(t!("records-stats"), review)? else {
                    continue;
                };
                pager::show(t!("records-stats"), |width| {
                    records::stats(&by_rules, &overall, width)
                })?;
            }
            MenuItem::Practice => practice::choose_rules(app, &games)?,
            MenuItem::Games => {
                if let Some(referee) = browse(app, &games)? {
                    session::run(app, referee, None)?;
                    return Ok(());
                }
            }
            MenuItem::Csv => save("csv", |file| {
                // Without the byte order mark, Excel reads the file in an old code page.
                file.write_all("\u{feff}".as_bytes())?;
                // Where the decimal mark is a comma, Excel splits cells at semicolons.
                let separator = if t!("decimal-mark") == "," { ';' } else { ',' };
                csv::write_csv(&games, separator, file)
            })?,
            MenuItem::Json => save("json", |file| json::games::write_json(&games, file))?,
        }
    }
    Ok(())
}

/// Lets the user look at finished games. If they reopen one, it returns that game's referee.
fn browse(app: &App, games: &[Game]) -> io::Result<Option<Referee>> {
    let mut menu = Menu::new();
    for (index, game) in games.iter().enumerate().rev().take(MAX_GAMES_LISTED) {
        menu.item(records::summary(game), index);
    }
    let heading = titled(t!("records-games")).with(
        (games.len() > MAX_GAMES_LISTED).then(|| t!("records-latest", count = MAX_GAMES_LISTED)),
    );
    let mut selected = None;
    while let Some(index) = menu.choose_from(&heading, &mut selected)? {
        let game = &games[index];
        let mut views = vec![
            (t!("item-cards"), GameItem::Cards),
            (t!("end-review"), GameItem::Review),
            (t!("end-page"), GameItem::Page),
            (t!("records-reopen"), GameItem::Reopen),
        ];
        views.retain(|(_, item)| *item != GameItem::Review || game.has_choices_to_review());
        while let Some(view) = list::choose(&titled(records::summary(game)), &views, None)? {
            match view {
                GameItem::Cards => {
                    pager::show(t!("item-cards"), |width| records::game(game, width))?
                }
                GameItem::Review => {
                    let solutions = Solutions::new(app.solver(), game.state.rules());
                    review::run(app, game, solutions, t!("end-review"))?
                }
                GameItem::Page => session::save_page(game)?,
                GameItem::Reopen => return Ok(or_warn(app.reopen(&game.id, FrontEnd::Menus))),
            }
        }
    }
    Ok(None)
}

fn save(
    extension: &str,
    write: impl FnOnce(&mut dyn io::Write) -> io::Result<()>,
) -> io::Result<()> {
    file_prompt::export(
        t!("records-export", format = extension.to_uppercase()),
        Path::new(&format!("noppa-history.{extension}")),
        write,
        |file| t!("saved-in", file),
    )
}
