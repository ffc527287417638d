//! A rule designer's bench: the rules in words, odds, best play and simulations.

use std::io;

use noppa_engine::{BoxSet, Progress};
use noppa_solver::{Control, Position};

use super::{
    seating::choose_level,
    ui::{Ui, attempt, titled},
};
use crate::{
    app::App,
    referee::Hint,
    rulesets::Rulebook,
    solving::MAX_GAMES,
    text::{layout::wrap, t},
    typed_dice,
    view::{advice, odds, rules},
};

const SUGGESTED_GAMES: u32 = 10_000;

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Explain,
    Odds,
    Solve,
    Advise,
    Simulate,
    Back,
}

pub fn run(ui: &Ui, app: &App, rulebook: &Rulebook) -> io::Result<()> {
    let topics = [
        (t!("study-explain"), Topic::Explain),
        (t!("study-odds"), Topic::Odds),
        (t!("study-solve"), Topic::Solve),
        (t!("study-advise"), Topic::Advise),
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
                    |error| advice::unsolved(error, app.config.budget()),
                    |total| advice::solved(rulebook, total),
                );
                ui.page(t!("study-solve"), |width| wrap(&text, width))?;
            }
            Topic::Advise => advise(ui, app, rulebook)?,
            Topic::Simulate => simulate(ui, app, rulebook)?,
            Topic::Back => return Ok(()),
        }
    }
}

fn advise(ui: &Ui, app: &App, rulebook: &Rulebook) -> io::Result<()> {
    let Some(position) = ask_position(ui, rulebook)? else {
        return Ok(());
    };
    let advise = |control: &Control| {
        let oracle = app
            .solver()
            .oracle(&rulebook.rules, position.progress, control);
        Hint::new(&oracle, position, usize::MAX)
    };
    let Some(hint) = ui.work(t!("study-advise"), advise)?.flatten() else {
        return Ok(());
    };
    ui.page(position.dice.to_string(), |width| {
        advice::grid(rulebook, &hint, width)
    })
}

fn ask_position(ui: &Ui, rulebook: &Rulebook) -> io::Result<Option<Position>> {
    let rules = &rulebook.rules;
    let heading = titled(t!("study-advise")).with([t!("ask-dice")]);
    let Some(dice) = ui.ask(&heading, |typed| typed_dice::parse_roll(typed, rules))? else {
        return Ok(None);
    };
    let Some(rolls_left) = ui.choose_number(
        t!("column-rolls-left"),
        (0..rules.rolls()).rev(),
        rules.rolls() - 1,
    )?
    else {
        return Ok(None);
    };
    let boxes: Vec<(String, bool)> = rulebook
        .boxes
        .iter()
        .map(|texts| (texts.name().to_owned(), true))
        .collect();
    let Some(ticked) = ui.tick(&titled(t!("study-open-boxes")), &boxes)? else {
        return Ok(None);
    };
    let open: BoxSet = ticked.into_iter().map(noppa_engine::BoxId::new).collect();
    if open.is_empty() {
        return Ok(attempt(Err(t!("advise-no-boxes"))));
    }

    let mut progress = Progress {
        open,
        ..rules.start()
    };
    if let Some(bonus) = rules
        .bonus()
        .filter(|bonus| !(bonus.boxes - open).is_empty())
    {
        progress.toward_bonus =
            ui.ask_number(titled(t!("study-bonus-progress")), 0..=bonus.threshold, 0)?;
    }
    if let Some(joker) = rules.joker().filter(|joker| !open.contains(joker.trigger)) {
        let answers = [
            (t!("study-joker-zero"), false),
            (t!("study-joker-points"), true),
        ];
        let Some(pays) = ui.choose(&titled(rulebook.box_name(joker.trigger)), &answers, None)?
        else {
            return Ok(None);
        };
        progress.joker_pays = pays;
    }
    Ok(Some(Position {
        progress,
        dice,
        rolls_left,
    }))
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
    let games = ui.ask_number(
        titled(t!("column-games")),
        1..=MAX_GAMES as u32,
        SUGGESTED_GAMES,
    )?;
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
