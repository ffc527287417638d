//! The menus. Only this module knows dialoguer.

mod screens;
pub mod terminal;
mod turn;
mod widgets;

use std::io;

use noppa_engine::{Face, SIDES};

pub use self::widgets::progress::stop_work;
use self::{
    screens::{game, practice, records, settings, setup, setup::GameKind, study},
    terminal::ui::{Ui, attempt, titled},
};
use crate::{
    analysis::practice::Practice,
    app::{App, FrontEnd},
    game::{Game, GameId},
    output::view::{self, dice::Die, turn::Size},
    referee::Referee,
    support::text::t,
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
    let ui = Ui::open()?;
    let mut default = None;
    loop {
        let saves = app.store.unfinished();
        let heading = |size| titled("Noppa").with(banner(size));
        let item = ui
            .choose_below(heading, &main_items(&saves), default.as_ref(), &[])?
            .unwrap_or(MenuItem::Quit);
        let referee = match &item {
            MenuItem::Continue(id) => attempt(app.resume(id, FrontEnd::Menus)),
            MenuItem::New(kind) => {
                setup::run(&ui, app, *kind)?.map(|game| app.begin(game, FrontEnd::Menus))
            }
            MenuItem::Saves => choose_save(&ui, app)?,
            MenuItem::Records => records::run(&ui, app).map(|()| None)?,
            MenuItem::Study => choose_study(&ui, app).map(|()| None)?,
            MenuItem::Settings => settings::run(&ui, app).map(|()| None)?,
            MenuItem::Quit => return Ok(()),
        };
        default = referee.is_none().then_some(item);
        if let Some(referee) = referee {
            game::run(&ui, app, referee, None)?;
        }
    }
}

/// Plays a game that is set up already, and gives the table at which the players left.
pub fn play(app: &mut App, referee: Referee, notice: Option<String>) -> io::Result<Referee> {
    game::run(&Ui::open()?, app, referee, notice)
}

/// Sets at most `count` exercises.
pub fn practise(practice: &mut Practice, count: usize) -> io::Result<()> {
    practice::sit(&Ui::open()?, practice, count)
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

fn choose_save(ui: &Ui, app: &App) -> io::Result<Option<Referee>> {
    loop {
        let saves = app.store.unfinished();
        let items: Vec<_> = saves
            .iter()
            .enumerate()
            .map(|(index, game)| {
                (
                    format!("{}  {}", game.when(), view::records::summary(game)),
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
                if let Some(referee) = attempt(app.resume(id, FrontEnd::Menus)) {
                    return Ok(Some(referee));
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
    while let Some(file) = setup::choose_rules(ui, app, t!("setup-rules"), &key)? {
        if let Ok(rulebook) = file.resolve(&app.catalogue(), app.limits()) {
            study::run(ui, app, &rulebook)?;
        }
        key = file.key;
    }
    Ok(())
}
