//! The settings menu: all that `config.toml` holds.

use std::{collections::BTreeSet, io};

use super::ui::{Ui, aligned, attempt, titled};
use crate::{
    app::App,
    config::{Change, Config, Number},
    text::{self, shown, t},
    view,
};

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Done,
    Language,
    Symbols,
    Number(Number),
}

/// Each number with its name and what it is for.
fn numbers() -> [(Number, String, String); 10] {
    [
        (Number::TUTOR, t!("setting-tutor"), t!("setting-tutor-text")),
        (Number::PACE, t!("setting-pace"), t!("setting-pace-text")),
        (
            Number::MOTION,
            t!("setting-motion"),
            t!("setting-motion-text"),
        ),
        (
            Number::PLAYERS,
            t!("setting-players"),
            t!("setting-limit-text"),
        ),
        (Number::DICE, t!("setting-dice"), t!("setting-limit-text")),
        (Number::ROLLS, t!("setting-rolls"), t!("setting-limit-text")),
        (
            Number::MEMORY,
            t!("setting-memory"),
            t!("setting-budget-text"),
        ),
        (
            Number::SECONDS,
            t!("setting-seconds"),
            t!("setting-budget-text"),
        ),
        (Number::CACHE, t!("setting-cache"), t!("setting-cache-text")),
        (
            Number::DEADLINE,
            t!("setting-deadline"),
            t!("setting-deadline-text"),
        ),
    ]
}

fn languages() -> Vec<(String, Option<&'static str>)> {
    let named = text::languages()
        .into_iter()
        .map(|code| (text::language_name(code), Some(code)));
    [(t!("setting-auto"), None)]
        .into_iter()
        .chain(named)
        .collect()
}

fn symbols() -> Vec<(String, Option<bool>)> {
    vec![
        (t!("setting-auto"), None),
        ("Unicode".to_owned(), Some(true)),
        ("ASCII".to_owned(), Some(false)),
    ]
}

fn label<T: PartialEq>(choices: Vec<(String, T)>, present: &T) -> String {
    choices
        .into_iter()
        .find(|(_, choice)| choice == present)
        .map(|(label, _)| label)
        .unwrap_or_default()
}

pub fn run(ui: &Ui, app: &mut App) -> io::Result<()> {
    let mut topic = Topic::Done;
    loop {
        let (config, file) = (&app.config, app.home.config_file());
        let mut rows = vec![
            (t!("menu-done"), String::new(), Topic::Done),
            (
                t!("setting-language"),
                label(languages(), &config.language),
                Topic::Language,
            ),
            (
                t!("setting-symbols"),
                label(symbols(), &config.unicode),
                Topic::Symbols,
            ),
        ];
        rows.extend(numbers().map(|(number, name, _)| {
            (name, config.get(number).to_string(), Topic::Number(number))
        }));
        topic = ui
            .choose(
                &titled(t!("main-settings")).with([shown(&file)]),
                &aligned(rows),
                Some(&topic),
            )?
            .unwrap_or(Topic::Done);
        let chosen = match topic {
            Topic::Done => return Ok(()),
            Topic::Language => ui
                .choose(
                    &titled(t!("setting-language")),
                    &languages(),
                    Some(&config.language),
                )?
                .map(Change::Language),
            Topic::Symbols => ui
                .choose(
                    &titled(t!("setting-symbols")),
                    &symbols(),
                    Some(&config.unicode),
                )?
                .map(Change::Unicode),
            Topic::Number(number) => {
                let (_, name, text) = numbers()
                    .into_iter()
                    .find(|entry| entry.0 == number)
                    .expect("it was listed");
                let value = ui.ask_number(
                    titled(name).with([text]),
                    number.range(),
                    config.get(number),
                )?;
                value
                    .filter(|&value| value != config.get(number))
                    .map(|value| Change::Number(number, value))
            }
        };
        if let Some(chosen) = chosen {
            change(app, chosen);
        }
    }
}

/// What is chosen holds at once, even over `--lang` and on a read-only disk.
pub fn change(app: &mut App, change: Change) {
    match change {
        Change::Language(code) => text::set_language(code.unwrap_or_else(text::locale_language)),
        Change::Unicode(unicode) => view::set_unicode(unicode),
        Change::Number(..) => {}
    }
    app.config.apply(change);
    attempt(Config::store(&app.home.config_file(), change));
}

/// What the tutor does, by its number of points.
pub fn tutor_name(points: u32) -> String {
    match points {
        0 => t!("tutor-off"),
        _ => t!("tutor-on", points = points),
    }
}

pub fn choose_tutor(ui: &Ui, app: &mut App) -> io::Result<()> {
    let present = app.config.get(Number::TUTOR);
    let choices = BTreeSet::from([0, 1, 3, 10, present]).into_iter();
    let items = Vec::from_iter(choices.map(|points| (tutor_name(points), points)));
    let heading = titled(t!("setup-tutor")).with([t!("tutor-text")]);
    if let Some(points) = ui
        .choose(&heading, &items, Some(&present))?
        .filter(|&points| points != present)
    {
        change(app, Change::Number(Number::TUTOR, points));
    }
    Ok(())
}
