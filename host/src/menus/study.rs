//! A rule designer's bench: the rules in words, odds, best play and simulations.

use std::io;

use noppa_engine::{BoxId, BoxSet, Counter, Position};
use noppa_solver::Control;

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
    let Some(hint) = ui.work(t!("study-advise"), advise)? else {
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
    let most = rules.rolls() - 1;
    let rolls_left = if rules.hands_on_rolls() {
        let range = 0..=u32::from(rules.rolls_in_turn(rules.spare_after(u8::MAX)) - 1);
        Some(ui.ask_number(titled(t!("column-rolls-left")), range, most.into())? as u8)
    } else {
        ui.choose_number(t!("column-rolls-left"), (0..=most).rev(), most)?
    };
    let Some(rolls_left) = rolls_left else {
        return Ok(None);
    };
    let boxes = Vec::from_iter(
        rules
            .all_boxes()
            .iter()
            .map(|id| (rulebook.box_name(id).to_owned(), true)),
    );
    let Some(ticked) = ui.tick(&titled(t!("study-open-boxes")), &boxes)? else {
        return Ok(None);
    };
    let open: BoxSet = ticked.into_iter().map(BoxId::new).collect();
    let mut sums = Vec::new();
    for counter in rules.counters().iter().filter(|_| !open.is_empty()) {
        let Some(sum) = ask_sum(ui, rulebook, counter, open)? else {
            return Ok(None);
        };
        sums.push(sum);
    }
    let mut sums = sums.into_iter();
    let progress = rules.progress(open, |_| sums.next().unwrap_or(0), 0);
    // The dice and the rolls have been asked for within their bounds.
    Ok(attempt(
        rules
            .position(progress, dice, rolls_left, None)
            .map_err(|_| t!("advise-no-boxes")),
    ))
}

/// What a counter shows when these boxes are open, or `None` for Esc.
fn ask_sum(
    ui: &Ui,
    rulebook: &Rulebook,
    counter: &Counter,
    open: BoxSet,
) -> io::Result<Option<u32>> {
    let filled = counter.boxes() - open;
    if filled.is_empty() {
        Ok(Some(0))
    } else if counter.pays() {
        let heading = titled(t!("study-bonus-progress")).with([rulebook.box_names(filled)]);
        ui.ask_number(heading, 0..=counter.top(), 0).map(Some)
    } else {
        let answers = [(t!("study-holds-zero"), 0), (t!("study-holds-points"), 1)];
        ui.choose(&titled(rulebook.box_names(filled)), &answers, None)
    }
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
