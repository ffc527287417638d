//! The study menu, for someone who designs rules: the rules in words, odds, best play and
//! simulations.

use std::io;
use std::sync::Arc;

use noppa_solver::{Control, Level, Race};

use super::menu::Menu;
use super::seating::choose_level;
use super::{position, practice};
use crate::analysis::MAX_GAMES;
use crate::app::App;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::{list, pager, progress, question};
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
    menu.item(t!("study-explain"), MenuItem::Explain);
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
        match item {
            MenuItem::Explain => {
                pager::show(t!("study-explain"), |width| rules::explain(rulebook, width))?
            }
            MenuItem::Odds => {
                let work = |control: &Control| app.solver().odds(&rulebook.rules, false, control);
                let Some(figures) = progress::wait_for(t!("study-odds"), work)? else {
                    continue;
                };
                pager::show(t!("study-odds"), |width| {
                    odds::odds(rulebook, &figures, width)
                })?;
            }
            MenuItem::Solve => {
                let solve =
                    |control: &Control| app.solver().expected_total(&rulebook.rules, control);
                let text = match progress::wait_for(t!("study-solve"), solve)? {
                    Some(Ok(total)) => advice::solved(rulebook, total),
                    Some(Err(error)) => advice::unsolved(error, app.settings.budget()),
                    None => continue,
                };
                pager::show_text(t!("study-solve"), &text)?;
            }
            MenuItem::Target => {
                if let Some(race) = position::ask_target(rulebook, rulebook.rules.start())? {
                    solve_race(app, rulebook, &race, t!("study-target"))?;
                }
            }
            MenuItem::Duel => {
                let start = rulebook.rules.start();
                let race = Race::duel(start, start, 0);
                solve_race(app, rulebook, &race, t!("study-duel"))?
            }
            MenuItem::Practice => {
                practice::run(app, &Arc::new(rulebook.clone()), &app.store.finished())?
            }
            MenuItem::Advise => advise(app, rulebook)?,
            MenuItem::Simulate => simulate(app, rulebook)?,
        }
    }
    Ok(())
}

fn solve_race(app: &App, rulebook: &Rulebook, race: &Race, title: String) -> io::Result<()> {
    let solve = |control: &Control| app.solver().chance(&rulebook.rules, race, control);
    let text = match progress::wait_for(title.clone(), solve)? {
        Some(Ok(chance)) => chances::solved(rulebook, race, chance),
        Some(Err(error)) => advice::unsolved(error, app.settings.budget()),
        None => return Ok(()),
    };
    pager::show_text(title, &text)
}

fn advise(app: &App, rulebook: &Rulebook) -> io::Result<()> {
    let Some(question) = position::ask(rulebook)? else {
        return Ok(());
    };
    let advise = |control: &Control| app.solver().advise(&rulebook.rules, &question, control);
    let Some(hint) = progress::wait_for(t!("study-advise"), advise)? else {
        return Ok(());
    };
    let hint = hint.map_err(|error| advice::not_advised(error, app.settings.budget()));
    let Some(hint) = or_warn(hint) else {
        return Ok(());
    };
    pager::show(question.position.dice.to_string(), |width| {
        advice::grid(rulebook, &hint, width)
    })
}

fn simulate(app: &App, rulebook: &Rulebook) -> io::Result<()> {
    let counts = 1..=app.limits().players;
    let Some(count) = list::choose_number(t!("study-how-many-players"), counts, 1)? else {
        return Ok(());
    };
    let mut levels = Vec::new();
    for number in 1..=count {
        let title = t!("name-default", number);
        let Some(level) = choose_level(title, Some(Level::Expert))? else {
            return Ok(());
        };
        levels.push(level);
    }
    let heading = titled(t!("column-games"));
    let Some(games) = question::ask_number(heading, 1..=MAX_GAMES as u32, SUGGESTED_GAMES)? else {
        return Ok(());
    };
    let simulate = |control: &Control| {
        app.solver()
            .simulate(&rulebook.rules, &levels, games.into(), None, control)
    };
    let Some(results) = progress::wait_for(t!("study-simulate"), simulate)?.and_then(or_warn)
    else {
        return Ok(());
    };
    pager::show(t!("study-simulate"), |width| {
        odds::simulation(rulebook, &results, width)
    })
}
