//! The menus. Only this module knows dialoguer.

mod correction;
mod draft;
mod exchange;
mod game;
mod house_rules;
mod invent;
mod pager;
mod places;
mod records;
mod resize;
mod seating;
mod settings;
mod setup;
mod study;
pub mod terminal;
mod terms;
mod theme;
mod turn;
mod ui;

use std::io;

use noppa_engine::Face;

use self::{
    setup::Occasion,
    ui::{Ui, attempt, titled},
};
use crate::{
    app::{App, Front},
    store::{GameId, Record},
    table::Table,
    text::t,
    view::{self, dice::Die, turn::Size},
};

#[derive(Clone, PartialEq)]
enum Choice {
    Continue(GameId),
    New(Occasion),
    Saves,
    Records,
    Study,
    Settings,
    Quit,
}

/// The main menu, until the user quits.
pub fn run(app: &mut App) -> io::Result<()> {
    let ui = Ui::open()?;
    let mut default = None;
    loop {
        let saves = app.store.unfinished();
        let heading = |size| titled("Noppa").with(banner(size));
        let choice = ui
            .choose_below(heading, &main_items(&saves), default.as_ref())?
            .unwrap_or(Choice::Quit);
        let table = match &choice {
            Choice::Continue(id) => attempt(app.resume(id, Front::Menus)),
            Choice::New(occasion) => {
                setup::run(&ui, app, *occasion)?.map(|record| app.begin(record, Front::Menus))
            }
            Choice::Saves => choose_save(&ui, app)?,
            Choice::Records => records::run(&ui, app).map(|()| None)?,
            Choice::Study => choose_study(&ui, app).map(|()| None)?,
            Choice::Settings => settings::run(&ui, app).map(|()| None)?,
            Choice::Quit => return Ok(()),
        };
        default = table.is_none().then_some(choice);
        if let Some(table) = table {
            game::run(&ui, app, table, None)?;
        }
    }
}

/// Plays a game that is set up already, and gives the table at which the players left.
pub fn play(app: &App, table: Table, notice: Option<String>) -> io::Result<Table> {
    game::run(&Ui::open()?, app, table, notice)
}

/// A row of dice, where there is room for it above the whole menu.
fn banner(size: Size) -> Vec<String> {
    let dice: Vec<Die> = Face::all()
        .map(|face| Die {
            face: Some(face),
            ..Die::default()
        })
        .collect();
    let mut lines = view::dice::large(&dice, view::dice::LARGE_WIDTHS[0]);
    lines.pop();
    let fits = crate::text::layout::widest(&lines) <= size.columns && size.rows >= 20;
    if fits { lines } else { Vec::new() }
}

fn main_items(saves: &[Record]) -> Vec<(String, Choice)> {
    let latest = saves.first().map(|record| {
        (
            t!("main-continue", game = view::records::summary(record)),
            Choice::Continue(record.id.clone()),
        )
    });
    let new = [
        (t!("main-new"), Choice::New(Occasion::AsLastTime)),
        (t!("main-computer"), Choice::New(Occasion::AgainstComputer)),
        (t!("main-real-dice"), Choice::New(Occasion::RealDice)),
    ];
    let saves = (!saves.is_empty()).then(|| (t!("main-saves", count = saves.len()), Choice::Saves));
    let rest = [
        (t!("main-records"), Choice::Records),
        (t!("main-study"), Choice::Study),
        (t!("main-settings"), Choice::Settings),
        (t!("main-quit"), Choice::Quit),
    ];
    latest
        .into_iter()
        .chain(new)
        .chain(saves)
        .chain(rest)
        .collect()
}

fn choose_save(ui: &Ui, app: &App) -> io::Result<Option<Table>> {
    loop {
        let saves = app.store.unfinished();
        let items: Vec<_> = saves
            .iter()
            .enumerate()
            .map(|(index, record)| {
                (
                    format!("{}  {}", record.when(), view::records::summary(record)),
                    index,
                )
            })
            .collect();
        let Some(index) =
            ui.choose(&titled(t!("main-saves", count = saves.len())), &items, None)?
        else {
            return Ok(None);
        };
        let (id, summary) = (&saves[index].id, view::records::summary(&saves[index]));
        match ui.choose(
            &titled(&summary),
            &[(t!("saves-continue"), true), (t!("saves-discard"), false)],
            None,
        )? {
            Some(true) => {
                if let Some(table) = attempt(app.resume(id, Front::Menus)) {
                    return Ok(Some(table));
                }
            }
            Some(false)
                if ui.confirm(t!("ask-discard", game = summary), t!("saves-discard"))? =>
            {
                attempt(app.store.discard(id));
            }
            _ => {}
        }
    }
}

fn choose_study(ui: &Ui, app: &App) -> io::Result<()> {
    let mut key = String::new();
    while let Some(file) = setup::choose_rules(ui, app, &key)? {
        if let Ok(rulebook) = file.resolve(&app.catalogue(), app.limits()) {
            study::run(ui, app, &rulebook)?;
        }
        key = file.key;
    }
    Ok(())
}
