//! The main menu, and the list of saved games.

use std::io;

use noppa_engine::{Face, SIDES};

use super::setup::GameKind;
use super::{choose_rules, plugins, records, session, settings, setup, study, tutorial};
use crate::app::{App, FrontEnd};
use crate::game::{Game, GameId};
use crate::menus::terminal;
use crate::menus::widgets::heading::{Heading, titled};
use crate::menus::widgets::list;
use crate::menus::widgets::menu::Menu;
use crate::output::view;
use crate::output::view::dice::Die;
use crate::output::view::turn::Size;
use crate::referee::Referee;
use crate::storage::LastSetup;
use crate::support::report::or_warn;
use crate::support::text::{layout, t};

#[derive(Clone, PartialEq)]
enum MenuItem {
    Continue(GameId),
    New(GameKind),
    Tutorial,
    Saves,
    Records,
    Study,
    Plugins,
    Settings,
    Quit,
}

/// Shows the main menu until the user quits.
pub fn run(app: &mut App) -> io::Result<()> {
    let mut selected = None;
    loop {
        let menu = menu(&app.store.unfinished());
        let heading = heading(terminal::size(), menu.item_count());
        let Some(item) = menu.choose_from(&heading, &mut selected)? else {
            // Someone who backs out of several screens often presses Esc once too many.
            selected = Some(MenuItem::Quit);
            continue;
        };
        let referee = match item {
            MenuItem::Quit => return Ok(()),
            MenuItem::Continue(id) => or_warn(app.resume(&id, FrontEnd::Menus)),
            MenuItem::New(kind) => new_game(app, kind)?,
            MenuItem::Tutorial if tutorial::run(app)? => new_game(app, GameKind::AgainstComputer)?,
            MenuItem::Tutorial => None,
            MenuItem::Saves => choose_save(app)?,
            MenuItem::Records => records::run(app).map(|()| None)?,
            MenuItem::Study => choose_study(app).map(|()| None)?,
            MenuItem::Plugins => plugins::run(app).map(|()| None)?,
            MenuItem::Settings => settings::run(app).map(|()| None)?,
        };
        if let Some(referee) = referee {
            selected = None;
            session::run_and_close(app, referee)?;
        }
    }
}

fn new_game(app: &mut App, kind: GameKind) -> io::Result<Option<Referee>> {
    Ok(setup::run(app, kind)?.map(|game| app.start_game(game, FrontEnd::Menus)))
}

/// The title, with a row of dice and a word on the game if the whole menu still fits below them.
fn heading(size: Size, item_count: usize) -> Heading {
    let plain = titled("Noppa");
    let with_text = plain.clone().with([t!("main-about")]);
    let dice = Some(banner()).filter(|lines| layout::widest(lines) <= size.columns);
    let with_dice = plain
        .clone()
        .with(dice.unwrap_or_default())
        .with([t!("main-about")]);
    // An empty line, the line of keys and the cursor take a row each.
    let fits = |heading: &Heading| heading.height(size.columns) + item_count + 3 <= size.rows;
    [with_dice, with_text]
        .into_iter()
        .find(fits)
        .unwrap_or(plain)
}

fn banner() -> Vec<String> {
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
    lines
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
    menu.item(t!("main-tutorial"), MenuItem::Tutorial);
    if !saves.is_empty() {
        menu.item(t!("main-saves", count = saves.len()), MenuItem::Saves);
    }
    menu.item(t!("main-records"), MenuItem::Records);
    menu.item(t!("main-study"), MenuItem::Study);
    menu.item(t!("main-plugins"), MenuItem::Plugins);
    menu.item(t!("main-settings"), MenuItem::Settings);
    menu.item(t!("main-quit"), MenuItem::Quit);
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
                or_warn(app.store.delete(id));
            }
            _ => {}
        }
    }
}

fn choose_study(app: &App) -> io::Result<()> {
    let mut key = LastSetup::load(&app.home).map_or_else(String::new, |last| last.rules);
    while let Some(file) = choose_rules::run(app, t!("study-which-rules"), &mut key)? {
        if let Ok(rulebook) = file.resolve(&app.catalogue(), app.limits()) {
            study::run(app, &rulebook)?;
        }
        key = file.key;
    }
    Ok(())
}
