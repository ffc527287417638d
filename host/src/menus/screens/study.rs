//! A rule designer's bench: the rules in words, odds, best play and simulations.

use std::{io, sync::Arc};

use noppa_solver::{Control, Race};

use super::{position, practice, seating::choose_level};
use crate::{
    analysis::MAX_GAMES,
    app::App,
    menus::widgets::{heading::titled, list, pager, progress, question},
    output::view::{advice, chances, odds, rules},
    rules::Rulebook,
    support::{report::or_warn, text::t},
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

pub fn run(app: &App, rulebook: &Rulebook) -> io::Result<()> {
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
        topic =
            list::choose(&titled(rulebook.title()), &topics, Some(&topic))?.unwrap_or(Topic::Back);
        match topic {
            Topic::Explain => {
                pager::show(t!("study-explain"), |width| rules::explain(rulebook, width))?
            }
            Topic::Odds => {
                let work = |control: &Control| app.solver().odds(&rulebook.rules, false, control);
                let Some(figures) = progress::wait_for(t!("study-odds"), work)? else {
                    continue;
                };
                pager::show(t!("study-odds"), |width| {
                    odds::odds(rulebook, &figures, width)
                })?;
            }
            Topic::Solve => {
                let solve =
                    |control: &Control| app.solver().expected_total(&rulebook.rules, control);
                let Some(expected) = progress::wait_for(t!("study-solve"), solve)? else {
                    continue;
                };
                let text = expected.map_or_else(
                    |error| advice::unsolved(error, app.settings.budget()),
                    |total| advice::solved(rulebook, total),
                );
                pager::show_text(t!("study-solve"), &text)?;
            }
            Topic::Target => {
                if let Some(race) = position::ask_target(rulebook, rulebook.rules.start())? {
                    solve_race(app, rulebook, &race, t!("study-target"))?;
                }
            }
            Topic::Duel => {
                let start = rulebook.rules.start();
                solve_race(
                    app,
                    rulebook,
                    &Race::duel(start, start, 0),
                    t!("study-duel"),
                )?
            }
            Topic::Practice => {
                practice::run(app, &Arc::new(rulebook.clone()), &app.store.finished())?
            }
            Topic::Advise => advise(app, rulebook)?,
            Topic::Simulate => simulate(app, rulebook)?,
            Topic::Back => return Ok(()),
        }
    }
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
    let Some(count) =
        list::choose_number(t!("study-how-many-players"), 1..=app.limits().players, 1)?
    else {
        return Ok(());
    };
    let mut levels = Vec::new();
    for number in 1..=count {
        let Some(level) = choose_level(
            t!("name-default", number = number),
            Some(noppa_solver::Level::Expert),
        )?
        else {
            return Ok(());
        };
        levels.push(level);
    }
    let Some(games) = question::ask_number(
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
    let Some(results) = progress::wait_for(t!("study-simulate"), simulate)?.and_then(or_warn)
    else {
        return Ok(());
    };
    pager::show(t!("study-simulate"), |width| {
        odds::simulation(rulebook, &results, width)
    })
}
