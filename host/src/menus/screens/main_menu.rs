//! The main menu, and the list of saved games.

use std::io;

use noppa_engine::{Face, SIDES};

use super::setup::GameKind;
use super::{records, session, settings, setup, study};
use crate::app::{App, FrontEnd};
use crate::game::{Game, GameId};
use crate::menus::terminal;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::list;
use crate::menus::widgets::menu::Menu;
use crate::output::view;
use crate::output::view::dice::Die;
use crate::output::view::turn::Size;
use crate::referee::Referee;
use crate::support::report::or_warn;
use crate::support::text::{layout, t};

#[derive(Clone, PartialEq)]
enum MenuItem {
    Continue(GameId),
    New(GameKind),
    Saves,
    Records,
    Study,
    Settings,
}

/// Shows the main menu until the user quits.
pub fn run(app: &mut App) -> io::Result<()> {
    let mut selected = None;
    loop {
        let menu = menu(&app.store.unfinished());
        let heading = titled("Noppa").with(banner(terminal::size(), menu.item_count()));
        let Some(item) = menu.choose_from(&heading, &mut selected)? else {
            return Ok(());
        };
        let referee = match item {
            MenuItem::Continue(id) => or_warn(app.resume(&id, FrontEnd::Menus)),
            MenuItem::New(kind) => {
                setup::run(app, kind)?.map(|game| app.start_game(game, FrontEnd::Menus))
            }
            MenuItem::Saves => choose_save(app)?,
            MenuItem::Records => records::run(app).map(|()| None)?,
            MenuItem::Study => choose_study(app).map(|()| None)?,
            MenuItem::Settings => settings::run(app).map(|()| None)?,
        };
        if let Some(referee) = referee {
            selected = None;
            session::run(app, referee, None)?;
        }
    }
}

/// A row of dice, if the window has room for it above the whole menu.
fn banner(size: Size, item_count: usize) -> Vec<String> {
    let dice: Vec<Die> = Face::up_to(SIDES)
        .map(|face| Die {
            face: Some(face),
            ..Die::default()
        })
        .collect();
    let mut lines = view::dice::large(
        &dice,
        SIDES,
        view::dice::DEFAULT_SIZE,
        &console::Style::new(),
    );
    lines.pop();
    // The title, an empty line, the line of keys and the cursor take a row each.
    let rows_needed = lines.len() + item_count + 4;
    let fits = layout::widest(&lines) <= size.columns && rows_needed <= size.rows;
    if fits { lines } else { Vec::new() }
}

fn menu(saves: &[Game]) -> Menu<MenuItem> {
    use GameKind::{AgainstComputer, AsLastTime, RealDice};
    let mut menu = Menu::new();
    if let Some(game) = saves.first() {
        let label = t!("main-continue", game = view::records::summary(game));
        menu.item(label, MenuItem::Continue(game.id.clone()));
    }
    menu.item(t!("main-new"), MenuItem::New(AsLastTime));
    menu.item(t!("main-computer"), MenuItem::New(AgainstComputer));
    menu.item(t!("main-real-dice"), MenuItem::New(RealDice));
    if !saves.is_empty() {
        menu.item(t!("main-saves", count = saves.len()), MenuItem::Saves);
    }
    menu.item(t!("main-records"), MenuItem::Records);
    menu.item(t!("main-study"), MenuItem::Study);
    menu.item(t!("main-settings"), MenuItem::Settings);
    menu.back(t!("main-quit"));
    menu
}

fn choose_save(app: &App) -> io::Result<Option<Referee>> {
    loop {
        let saves = app.store.unfinished();
        let mut menu = Menu::new();
        for game in &saves {
            let summary = view::records::summary(game);
            menu.item(
                format!("{}  {summary}", game.formatted_date()),
                (&game.id, summary),
            );
        }
        let heading = titled(t!("main-saves", count = saves.len()));
        let Some((id, summary)) = menu.choose(&heading)? else {
            return Ok(None);
        };
        let answers = [(t!("saves-continue"), true), (t!("saves-discard"), false)];
        match list::choose(&titled(&summary), &answers, None)? {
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
