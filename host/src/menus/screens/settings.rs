//! The settings menu: all that `config.toml` holds.

use std::io;

use super::coaching::{choose_coaching, coaching_name};
use crate::{
    app::App,
    menus::widgets::{heading::titled, list, list::aligned, question},
    output::view,
    support::{
        settings::{Change, NumberSetting},
        text,
        text::{display_path, t},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Done,
    Language,
    Symbols,
    Coach,
    Number(NumberSetting),
}

/// Each number with its name and what it is for.
fn numbers() -> [(NumberSetting, String, String); 9] {
    [
        (
            NumberSetting::PACE,
            t!("setting-pace"),
            t!("setting-pace-text"),
        ),
        (
            NumberSetting::MOTION,
            t!("setting-motion"),
            t!("setting-motion-text"),
        ),
        (
            NumberSetting::PLAYERS,
            t!("setting-players"),
            t!("setting-limit-text"),
        ),
        (
            NumberSetting::DICE,
            t!("setting-dice"),
            t!("setting-limit-text"),
        ),
        (
            NumberSetting::ROLLS,
            t!("setting-rolls"),
            t!("setting-limit-text"),
        ),
        (
            NumberSetting::MEMORY,
            t!("setting-memory"),
            t!("setting-budget-text"),
        ),
        (
            NumberSetting::SECONDS,
            t!("setting-seconds"),
            t!("setting-budget-text"),
        ),
        (
            NumberSetting::CACHE,
            t!("setting-cache"),
            t!("setting-cache-text"),
        ),
        (
            NumberSetting::DEADLINE,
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

pub fn run(app: &mut App) -> io::Result<()> {
    let mut topic = Topic::Done;
    loop {
        let (settings, file) = (&app.settings, app.home.config_file());
        let mut rows = vec![
            (t!("menu-done"), String::new(), Topic::Done),
            (
                t!("setting-language"),
                label(languages(), &settings.language),
                Topic::Language,
            ),
            (
                t!("setting-symbols"),
                label(symbols(), &settings.unicode),
                Topic::Symbols,
            ),
            (t!("setup-coach"), coaching_name(settings), Topic::Coach),
        ];
        rows.extend(numbers().map(|(number, name, _)| {
            (
                name,
                settings.get(number).to_string(),
                Topic::Number(number),
            )
        }));
        topic = list::choose(
            &titled(t!("main-settings")).with([display_path(&file)]),
            &aligned(rows),
            Some(&topic),
        )?
        .unwrap_or(Topic::Done);
        let chosen = match topic {
            Topic::Done => return Ok(()),
            Topic::Language => list::choose(
                &titled(t!("setting-language")),
                &languages(),
                Some(&settings.language),
            )?
            .map(Change::Language),
            Topic::Symbols => list::choose(
                &titled(t!("setting-symbols")),
                &symbols(),
                Some(&settings.unicode),
            )?
            .map(Change::Unicode),
            Topic::Coach => choose_coaching(app).map(|()| None)?,
            Topic::Number(number) => {
                let (_, name, text) = numbers()
                    .into_iter()
                    .find(|entry| entry.0 == number)
                    .expect("it was listed");
                let value = question::ask_number(
                    titled(name).with([text]),
                    number.range(),
                    settings.get(number),
                )?;
                value
                    .filter(|&value| value != settings.get(number))
                    .map(|value| Change::Number(number, value))
            }
        };
        if let Some(chosen) = chosen {
            match chosen {
                Change::Language(code) => {
                    text::set_language(code.unwrap_or_else(text::locale_language))
                }
                Change::Unicode(unicode) => view::set_unicode(unicode),
                _ => {}
            }
            app.change_setting(chosen);
        }
    }
}
