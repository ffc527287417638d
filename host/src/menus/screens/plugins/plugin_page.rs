//! One plugin: what it says about itself, its combinations, and the ways to update or remove it.

use std::io;
use std::path::Path;

use super::{add, trial};
use crate::app::App;
use crate::menus::widgets::heading::{Heading, titled};
use crate::menus::widgets::menu::Menu;
use crate::output::view::plugins as view;
use crate::plugins::{PluginEntry, Status, manage};
use crate::support::report::or_warn;
use crate::support::text::{display_path, t};

#[derive(Clone, PartialEq)]
enum MenuItem {
    /// A combination or the example of a family, by its id.
    Combination(String),
    Update,
    Remove,
    Restore,
}

/// Shows the plugin whose library has this path, until the user leaves, removes it or restores it.
/// It returns a sentence that says so, if the plugin has been removed or restored.
pub fn run(app: &App, path: &Path) -> io::Result<Option<String>> {
    let mut selected = None;
    loop {
        let catalogue = app.catalogue_without_warnings();
        let Some(entry) = catalogue.entry(path) else {
            return Ok(None);
        };
        let name = &entry.library.name;
        let result = match menu(entry).choose_from(&heading(entry), &mut selected)? {
            None => return Ok(None),
            Some(MenuItem::Combination(id)) => {
                trial::run(app, path, &id)?;
                continue;
            }
            Some(MenuItem::Update) => {
                add::update(app, &[entry])?;
                continue;
            }
            Some(MenuItem::Remove) => {
                manage::remove(&app.search, entry).map(|_| t!("plugins-now-removed", name))
            }
            Some(MenuItem::Restore) => manage::restore(&app.search, &entry.library)
                .map(|_| t!("plugins-now-restored", name)),
        };
        if let Some(news) = or_warn(result) {
            return Ok(Some(news));
        }
    }
}

fn heading(entry: &PluginEntry) -> Heading {
    let library = &entry.library;
    let title = view::title(&library.name, entry.about().version.as_ref());
    let status = match &entry.status {
        Status::Loaded(_) => Vec::new(),
        Status::Removed => vec![t!("plugins-removed-text")],
        Status::Skipped(error) => vec![
            t!("plugins-broken-text", cause = error.kind.to_string()),
            t!("plugins-broken-remedy"),
        ],
    };
    titled(format!("{title} ({})", view::origin(library)))
        .with(status)
        .with(view::facts(entry))
        .with([t!("plugins-file", file = display_path(&library.path))])
}

fn menu(entry: &PluginEntry) -> Menu<MenuItem> {
    let mut menu = Menu::new();
    if let Some(plugin) = entry.plugin() {
        for combination in &plugin.combinations {
            let (id, name) = (&combination.id, combination.name.get());
            let value = if entry.library.is_switched_off(id) {
                t!("plugins-is-off")
            } else {
                view::rule(combination)
            };
            menu.item(name, MenuItem::Combination(id.clone()))
                .value(value);
        }
        for family in &plugin.families {
            let example = &family.example;
            menu.item(
                family.title.get(),
                MenuItem::Combination(example.id.clone()),
            )
            .value(t!("plugins-is-family", example = example.condition.get()));
        }
    }
    if entry.update_url().is_some() {
        menu.item(t!("plugins-update"), MenuItem::Update);
    }
    if entry.library.removed {
        menu.item(t!("plugins-restore"), MenuItem::Restore);
    } else if entry.library.is_managed() {
        menu.item(t!("plugins-remove"), MenuItem::Remove);
    }
    menu.back(t!("menu-back"));
    menu
}
