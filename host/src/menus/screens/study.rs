//! A rule designer's bench: the rules in words, odds, best play and simulations.

use std::{io, sync::Arc};

use noppa_solver::{Control, Race};

use super::{position, practice, seating::choose_level};
use crate::{
    analysis::MAX_GAMES,
    app::App,
    menus::terminal::ui::{Ui, attempt, titled},
    output::view::{advice, chances, odds, rules},
    rules::Rulebook,
    support::text::{layout::wrap, t},
};

const SUGGESTED_GAMES: u32 = 10_000;

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Explain,
    Odds,
    Solve,
    Target,
    Duel,
    Advise,
    Practice,
    Simulate,
    Back,
}

pub fn run(ui: &Ui, app: &App, rulebook: &Rulebook) -> io::Result<()> {
    let topics = [
        (t!("study-explain"), Topic::Explain),
        (t!("study-odds"), Topic::Odds),
        (t!("study-solve"), Topic::Solve),
        (t!("study-target"), Topic::Target),
        (t!("study-duel"), Topic::Duel),
        (t!("study-advise"), Topic::Advise),
        (t!("study-practice"), Topic::Practice),
        (t!("study-simulate"), Topic::Simulate),
        (t!("menu-back"), Topic::Back),
    ];
    let mut topic = Topic::Explain;
    loop {
        topic = ui
            .choose(&titled(rulebook.title()), &topics, Some(&topic))?
            .unwrap_or(Topic::Back);
        match topic {
            Topic::Explain => {
                ui.page(t!("study-explain"), |width| rules::explain(rulebook, width))?
            }
            Topic::Odds => {
                let work = |control: &Control| app.solver().odds(&rulebook.rules, false, control);
                let Some(figures) = ui.work(t!("study-odds"), work)? else {
                    continue;
                };
                ui.page(t!("study-odds"), |width| {
                    odds::odds(rulebook, &figures, width)
                })?;
            }
            Topic::Solve => {
                let solve =
                    |control: &Control| app.solver().expected_total(&rulebook.rules, control);
                let Some(expected) = ui.work(t!("study-solve"), solve)? else {
                    continue;
                };
                let text = expected.map_or_else(
                    |error| advice::unsolved(error, app.settings.budget()),
                    |total| advice::solved(rulebook, total),
                );
                ui.page(t!("study-solve"), |width| wrap(&text, width))?;
            }
            Topic::Target => {
                if let Some(race) = position::ask_target(ui, rulebook, rulebook.rules.start())? {
                    solve_race(ui, app, rulebook, &race, t!("study-target"))?;
                }
            }
            Topic::Duel => {
                let start = rulebook.rules.start();
                solve_race(
                    ui,
                    app,
                    rulebook,
                    &Race::duel(start, start, 0),
                    t!("study-duel"),
                )?
            }
            Topic::Practice => {
                practice::run(ui, app, &Arc::new(rulebook.clone()), &app.store.finished())?
            }
            Topic::Advise => advise(ui, app, rulebook)?,
            Topic::Simulate => simulate(ui, app, rulebook)?,
            Topic::Back => return Ok(()),
        }
    }
}

fn solve_race(
    ui: &Ui,
    app: &App,
    rulebook: &Rulebook,
    race: &Race,
    title: String,
) -> io::Result<()> {
    let solve = |control: &Control| app.solver().chance(&rulebook.rules, race, control);
    let text = match ui.work(title.clone(), solve)? {
        Some(Ok(chance)) => chances::solved(rulebook, race, chance),
        Some(Err(error)) => advice::unsolved(error, app.settings.budget()),
        None => return Ok(()),
    };
    ui.page(title, |width| wrap(&text, width))
}

fn advise(ui: &Ui, app: &App, rulebook: &Rulebook) -> io::Result<()> {
    let Some(question) = position::ask(ui, rulebook)? else {
        return Ok(());
    };
    let advise = |control: &Control| app.solver().advise(&rulebook.rules, &question, control);
    let Some(hint) = ui.work(t!("study-advise"), advise)? else {
        return Ok(());
    };
    let hint = hint.map_err(|error| advice::not_advised(error, app.settings.budget()));
    let Some(hint) = attempt(hint) else {
        return Ok(());
    };
    ui.page(question.position.dice.to_string(), |width| {
        advice::grid(rulebook, &hint, width)
    })
}

fn simulate(ui: &Ui, app: &App, rulebook: &Rulebook) -> io::Result<()> {
    let Some(count) =
        ui.choose_number(t!("study-how-many-players"), 1..=app.limits().players, 1)?
    else {
        return Ok(());
    };
    let mut levels = Vec::new();
    for number in 1..=count {
        let Some(level) = choose_level(
            ui,
            t!("name-default", number = number),
            Some(noppa_solver::Level::Expert),
        )?
        else {
            return Ok(());
        };
        levels.push(level);
    }
    let Some(games) = ui.ask_number(
        titled(t!("column-games")),
        1..=MAX_GAMES as u32,
        SUGGESTED_GAMES,
    )?
    else {
        return Ok(());
    };
    let simulate = |control: &Control| {
        app.solver()
            .simulate(&rulebook.rules, &levels, games.into(), None, control)
    };
    let Some(results) = ui.work(t!("study-simulate"), simulate)?.and_then(attempt) else {
        return Ok(());
    };
    ui.page(t!("study-simulate"), |width| {
        odds::simulation(rulebook, &results, width)
    })
}
