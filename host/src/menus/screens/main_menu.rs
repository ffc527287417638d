//! The main menu, and the list of saved games.

use std::io;

use noppa_engine::{Face, SIDES};

use super::{records, session, settings, setup, setup::GameKind, study};
use crate::{
    app::{App, FrontEnd},
    game::{Game, GameId},
    menus::{
        terminal,
        widgets::{heading::titled, list},
    },
    output::{
        view,
        view::{dice::Die, turn::Size},
    },
    referee::Referee,
    support::{report::or_warn, text::t},
};

#[derive(Clone, PartialEq)]
enum MenuItem {
    Continue(GameId),
    New(GameKind),
    Saves,
    Records,
    Study,
    Settings,
    Quit,
}

/// The main menu, until the user quits.
pub fn run(app: &mut App) -> io::Result<()> {
    let mut default = None;
    loop {
        let saves = app.store.unfinished();
        let heading = titled("Noppa").with(banner(terminal::size()));
        let item = list::choose(&heading, &main_items(&saves), default.as_ref())?
            .unwrap_or(MenuItem::Quit);
        let referee = match &item {
            MenuItem::Continue(id) => or_warn(app.resume(id, FrontEnd::Menus)),
            MenuItem::New(kind) => {
                setup::run(app, *kind)?.map(|game| app.start_game(game, FrontEnd::Menus))
            }
            MenuItem::Saves => choose_save(app)?,
            MenuItem::Records => records::run(app).map(|()| None)?,
            MenuItem::Study => choose_study(app).map(|()| None)?,
            MenuItem::Settings => settings::run(app).map(|()| None)?,
            MenuItem::Quit => return Ok(()),
        };
        default = referee.is_none().then_some(item);
        if let Some(referee) = referee {
            session::run(app, referee, None)?;
        }
    }
}

/// A row of dice, where there is room for it above the whole menu.
fn banner(size: Size) -> Vec<String> {
    let dice: Vec<Die> = Face::up_to(SIDES)
        .map(|face| Die {
            face: Some(face),
            ..Die::default()
        })
        .collect();
    let mut lines = view::dice::large(&dice, SIDES, view::dice::USUAL, &console::Style::new());
    lines.pop();
    let fits = crate::support::text::layout::widest(&lines) <= size.columns && size.rows >= 20;
    if fits { lines } else { Vec::new() }
}

fn main_items(saves: &[Game]) -> Vec<(String, MenuItem)> {
    let latest = saves.first().map(|game| {
        (
            t!("main-continue", game = view::records::summary(game)),
            MenuItem::Continue(game.id.clone()),
        )
    });
    let new = [
        (t!("main-new"), MenuItem::New(GameKind::AsLastTime)),
        (
            t!("main-computer"),
            MenuItem::New(GameKind::AgainstComputer),
        ),
        (t!("main-real-dice"), MenuItem::New(GameKind::RealDice)),
    ];
    let saves =
        (!saves.is_empty()).then(|| (t!("main-saves", count = saves.len()), MenuItem::Saves));
    let rest = [
        (t!("main-records"), MenuItem::Records),
        (t!("main-study"), MenuItem::Study),
        (t!("main-settings"), MenuItem::Settings),
        (t!("main-quit"), MenuItem::Quit),
    ];
    latest
        .into_iter()
        .chain(new)
        .chain(saves)
        .chain(rest)
        .collect()
}

fn choose_save(app: &App) -> io::Result<Option<Referee>> {
    loop {
        let saves = app.store.unfinished();
        let items: Vec<_> = saves
            .iter()
            .enumerate()
            .map(|(index, game)| {
                (
                    format!(
                        "{}  {}",
                        game.formatted_date(),
                        view::records::summary(game)
                    ),
                    index,
                )
            })
            .collect();
        let Some(index) =
            list::choose(&titled(t!("main-saves", count = saves.len())), &items, None)?
        else {
            return Ok(None);
        };
        let (id, summary) = (&saves[index].id, view::records::summary(&saves[index]));
        match list::choose(
            &titled(&summary),
            &[(t!("saves-continue"), true), (t!("saves-discard"), false)],
            None,
        )? {
            Some(true) => {
                if let Some(referee) = or_warn(app.resume(id, FrontEnd::Menus)) {
                    return Ok(Some(referee));
                }
            }
            Some(false)
                if list::confirm(t!("ask-discard", game = summary), t!("saves-discard"))? =>
            {
                or_warn(app.store.discard(id));
            }
            _ => {}
        }
    }
}

fn choose_study(app: &App) -> io::Result<()> {
    let mut key = String::new();
    while let Some(file) = setup::choose_rules(app, t!("setup-rules"), &key)? {
        if let Ok(rulebook) = file.resolve(&app.catalogue(), app.limits()) {
            study::run(app, &rulebook)?;
        }
        key = file.key;
    }
    Ok(())
}
