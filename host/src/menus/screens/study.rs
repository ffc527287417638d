//! The study menu, for someone who designs rules: the rules in words, odds, best play and
//! simulations.

use std::io;
use std::sync::Arc;

use noppa_solver::{Control, Level, Race, SolveError};

use super::seating::choose_level;
use super::{position, practice};
use crate::analysis::{Entrant, MAX_GAMES};
use crate::app::App;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::question::AskError::{self, Back};
use crate::menus::widgets::question::{ask_number, unless_back};
use crate::menus::widgets::{list, pager, progress};
use crate::output::view::{advice, chances, odds, rules};
use crate::rules::Rulebook;
use crate::support::report::or_warn;
use crate::support::text::t;

const SUGGESTED_GAMES: u32 = 10_000;

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Explain,
    Odds,
    Solve,
    Target,
    Duel,
    Advise,
    Practice,
    Simulate,
}

pub fn run(app: &App, rulebook: &Rulebook) -> io::Result<()> {
    let mut menu = Menu::new();
    menu.item(t!("item-rules"), MenuItem::Explain);
    menu.item(t!("study-odds"), MenuItem::Odds);
    menu.item(t!("study-solve"), MenuItem::Solve);
    menu.item(t!("study-target"), MenuItem::Target);
    menu.item(t!("study-duel"), MenuItem::Duel);
    menu.item(t!("study-advise"), MenuItem::Advise);
    menu.item(t!("study-practice"), MenuItem::Practice);
    menu.item(t!("study-simulate"), MenuItem::Simulate);
    menu.back(t!("menu-back"));
    let mut selected = None;
    while let Some(item) = menu.choose_from(&titled(rulebook.title()), &mut selected)? {
        unless_back(study(app, rulebook, item))?;
    }
    Ok(())
}

fn study(app: &App, rulebook: &Rulebook, item: MenuItem) -> Result<(), AskError> {
    let start = rulebook.rules.start();
    let solve_race = |title, race: Race| {
        solve(app, title, |control| {
            let chance = app.solver().chance(&rulebook.rules, &race, control)?;
            Ok(chances::solved(rulebook, &race, chance))
        })
    };
    match item {
        MenuItem::Explain => pager::show(t!("item-rules"), |width| {
            rules::for_players(rulebook, width)
        })?,
        MenuItem::Odds => {
            let work = |control: &Control| app.solver().odds(&rulebook.rules, false, control);
            let figures = progress::wait_for(t!("study-odds"), work)?.ok_or(Back)?;
            pager::show(t!("study-odds"), |width| {
                odds::odds(rulebook, &figures, width)
            })?;
        }
        MenuItem::Solve => solve(app, t!("study-solve"), |control| {
            let total = app.solver().expected_total(&rulebook.rules, control)?;
            Ok(advice::solved(rulebook, total))
        })?,
        MenuItem::Target => solve_race(t!("study-target"), position::ask_target(rulebook, start)?)?,
        MenuItem::Duel => solve_race(t!("study-duel"), Race::duel(start, start, 0))?,
        MenuItem::Practice => {
            practice::run(app, &Arc::new(rulebook.clone()), &app.store.finished())?
        }
        MenuItem::Advise => advise(app, rulebook)?,
        MenuItem::Simulate => simulate(app, rulebook)?,
    }
    Ok(())
}

/// Waits for the solver, and shows the text that `work` returns or the reason why it failed.
fn solve(
    app: &App,
    title: String,
    work: impl FnOnce(&Control) -> Result<String, SolveError>,
) -> Result<(), AskError> {
    let solved = progress::wait_for(title.clone(), work)?.ok_or(Back)?;
    let text = solved.unwrap_or_else(|error| advice::unsolved(error, app.settings.budget()));
    Ok(pager::show_text(title, &text)?)
}

fn advise(app: &App, rulebook: &Rulebook) -> Result<(), AskError> {
    let question = position::ask(rulebook)?;
    let advise = |control: &Control| app.solver().advise(&rulebook.rules, &question, control);
    let hint = progress::wait_for(t!("study-advise"), advise)?.ok_or(Back)?;
    let hint = hint.map_err(|error| advice::not_advised(error, app.settings.budget()));
    let hint = or_warn(hint).ok_or(Back)?;
    let grid = |width| advice::grid(rulebook, &hint, width);
    Ok(pager::show(question.position.dice.to_string(), grid)?)
}

fn simulate(app: &App, rulebook: &Rulebook) -> Result<(), AskError> {
    let counts = 1..=app.limits().players;
    let count = list::choose_number(t!("study-how-many-players"), counts, 1)?.ok_or(Back)?;
    let mut levels = Vec::new();
    for number in 1..=count {
        let title = t!("name-default", number);
        levels.push(choose_level(title, Some(Level::Expert))?.ok_or(Back)?);
    }
    let heading = titled(t!("column-games"));
    let games = ask_number(heading, 1..=MAX_GAMES as u32, SUGGESTED_GAMES)?.ok_or(Back)?;
    let simulate = |control: &Control| {
        let entrants = levels.iter().copied().map(Entrant::Computer).collect();
        app.solver()
            .simulate(&rulebook.rules, entrants, games.into(), None, control)
    };
    let results = progress::wait_for(t!("study-simulate"), simulate)?;
    let results = results.and_then(or_warn).ok_or(Back)?;
    let report = |width| odds::simulation(rulebook, &results, width);
    Ok(pager::show(t!("study-simulate"), report)?)
}
