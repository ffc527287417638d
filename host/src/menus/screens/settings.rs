//! The settings menu, which edits everything in `config.toml`.

use std::io;

use super::coaching;
use crate::app::App;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::{list, question};
use crate::output::view;
use crate::support::settings::{Change, NumberSetting, Settings};
use crate::support::text::{self, display_path, t};

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Language,
    Symbols,
    Coach,
    /// An index into the page's [`Page::numbers`].
    Number(usize),
    Advanced,
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Main,
    /// The settings that a family never needs.
    Advanced,
}

impl Page {
    /// Each numeric setting of the page, with its name and its explanation.
    fn numbers(self) -> Vec<(NumberSetting, String, String)> {
        use NumberSetting as Number;
        let limit_text = || t!("setting-limit-text");
        let budget_text = || t!("setting-budget-text");
        match self {
            Self::Main => vec![
                (Number::PACE, t!("setting-pace"), t!("setting-pace-text")),
                (
                    Number::MOTION,
                    t!("setting-motion"),
                    t!("setting-motion-text"),
                ),
                (Number::PLAYERS, t!("setting-players"), limit_text()),
            ],
            Self::Advanced => vec![
                (Number::DICE, t!("setting-dice"), limit_text()),
                (Number::ROLLS, t!("setting-rolls"), limit_text()),
                (Number::MEMORY, t!("setting-memory"), budget_text()),
                (Number::SECONDS, t!("setting-seconds"), budget_text()),
                (Number::CACHE, t!("setting-cache"), t!("setting-cache-text")),
                (
                    Number::DEADLINE,
                    t!("setting-deadline"),
                    t!("setting-deadline-text"),
                ),
            ],
        }
    }

    fn menu(self, settings: &Settings) -> Menu<MenuItem> {
        let mut menu = Menu::new();
        menu.back(t!("menu-done"));
        if self == Self::Main {
            menu.item(t!("setting-language"), MenuItem::Language)
                .value(label(languages(), &settings.language));
            menu.item(t!("setup-coach"), MenuItem::Coach)
                .value(coaching::summary(settings));
        } else {
            menu.item(t!("setting-symbols"), MenuItem::Symbols)
                .value(label(symbols(), &settings.unicode));
        }
        for (index, (number, name, _)) in self.numbers().into_iter().enumerate() {
            menu.item(name, MenuItem::Number(index))
                .value(settings.get(number));
        }
        if self == Self::Main {
            menu.item(format!("{}...", t!("setting-advanced")), MenuItem::Advanced);
        }
        menu
    }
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
    show(app, Page::Main)
}

fn show(app: &mut App, page: Page) -> io::Result<()> {
    let mut selected = None;
    loop {
        let settings = &app.settings;
        let file = display_path(&app.home.config_file());
        let heading = match page {
            Page::Main => titled(t!("main-settings")),
            Page::Advanced => titled(t!("setting-advanced")).with([t!("setting-file", file)]),
        };
        match page.menu(settings).choose_from(&heading, &mut selected)? {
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
            Some(MenuItem::Advanced) => show(app, Page::Advanced)?,
            Some(MenuItem::Coach) => coaching::run(app)?,
            Some(MenuItem::Number(index)) => {
                let (number, name, text) = page.numbers().swap_remove(index);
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
