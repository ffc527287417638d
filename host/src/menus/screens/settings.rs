//! The settings menu, which edits everything in `config.toml`.

use std::io;

use super::coaching;
use crate::app::App;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::{list, question};
use crate::output::view;
use crate::support::settings::{Change, NumberSetting};
use crate::support::text::{self, display_path, t};

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Language,
    Symbols,
    Coach,
    /// An index into [`numbers`].
    Number(usize),
}

/// Each numeric setting, with its name and its explanation.
fn numbers() -> [(NumberSetting, String, String); 9] {
    let motion_text = t!("setting-motion-text");
    let limit_text = || t!("setting-limit-text");
    let budget_text = || t!("setting-budget-text");
    let deadline_text = t!("setting-deadline-text");
    [
        (
            NumberSetting::PACE,
            t!("setting-pace"),
            t!("setting-pace-text"),
        ),
        (NumberSetting::MOTION, t!("setting-motion"), motion_text),
        (NumberSetting::PLAYERS, t!("setting-players"), limit_text()),
        (NumberSetting::DICE, t!("setting-dice"), limit_text()),
        (NumberSetting::ROLLS, t!("setting-rolls"), limit_text()),
        (NumberSetting::MEMORY, t!("setting-memory"), budget_text()),
        (NumberSetting::SECONDS, t!("setting-seconds"), budget_text()),
        (
            NumberSetting::CACHE,
            t!("setting-cache"),
            t!("setting-cache-text"),
        ),
        (
            NumberSetting::DEADLINE,
            t!("setting-deadline"),
            deadline_text,
        ),
    ]
}

fn languages() -> Vec<(String, Option<&'static str>)> {
    let mut items = vec![(t!("setting-auto"), None)];
    for code in text::languages() {
        items.push((text::language_name(code), Some(code)));
    }
    items
}

fn symbols() -> Vec<(String, Option<bool>)> {
    vec![
        (t!("setting-auto"), None),
        ("Unicode".to_owned(), Some(true)),
        ("ASCII".to_owned(), Some(false)),
    ]
}

fn label<T: PartialEq>(choices: Vec<(String, T)>, current: &T) -> String {
    let found = choices.into_iter().find(|(_, choice)| choice == current);
    found.map(|(label, _)| label).unwrap_or_default()
}

pub fn run(app: &mut App) -> io::Result<()> {
    let mut selected = None;
    loop {
        let settings = &app.settings;
        let mut menu = Menu::new();
        menu.back(t!("menu-done"));
        menu.item(t!("setting-language"), MenuItem::Language)
            .value(label(languages(), &settings.language));
        menu.item(t!("setting-symbols"), MenuItem::Symbols)
            .value(label(symbols(), &settings.unicode));
        menu.item(t!("setup-coach"), MenuItem::Coach)
            .value(coaching::summary(settings));
        for (index, (number, name, _)) in numbers().into_iter().enumerate() {
            menu.item(name, MenuItem::Number(index))
                .value(settings.get(number));
        }
        let heading = titled(t!("main-settings")).with([display_path(&app.home.config_file())]);
        match menu.choose_from(&heading, &mut selected)? {
            None => return Ok(()),
            Some(MenuItem::Language) => {
                let heading = titled(t!("setting-language"));
                if let Some(code) = list::choose(&heading, &languages(), Some(&settings.language))?
                {
                    text::set_language(code.unwrap_or_else(text::locale_language));
                    app.change_setting(Change::Language(code));
                }
            }
            Some(MenuItem::Symbols) => {
                let heading = titled(t!("setting-symbols"));
                if let Some(unicode) = list::choose(&heading, &symbols(), Some(&settings.unicode))?
                {
                    view::set_unicode(unicode);
                    app.change_setting(Change::Unicode(unicode));
                }
            }
            Some(MenuItem::Coach) => coaching::run(app)?,
            Some(MenuItem::Number(index)) => {
                let (number, name, text) = numbers()[index].clone();
                let current = settings.get(number);
                let value =
                    question::ask_number(titled(name).with([text]), number.range(), current)?;
                if let Some(value) = value.filter(|&value| value != current) {
                    app.change_setting(Change::Number(number, value));
                }
            }
        }
    }
}
