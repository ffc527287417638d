//! The list of plugins, from which they are added, updated and opened.

mod add;
mod plugin_page;
mod trial;

use std::io;
use std::path::PathBuf;

use crate::app::App;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::progress;
use crate::output::view::plugins as view;
use crate::plugins::{PluginEntry, Status};
use crate::support::report;
use crate::support::text::{display_path, layout, t};

#[derive(Clone, PartialEq)]
enum MenuItem {
    Add,
    UpdateAll,
    LookAgain,
    /// A plugin, by the path of its library.
    Plugin(PathBuf),
}

pub fn run(app: &App) -> io::Result<()> {
    let title = t!("main-plugins");
    let folder = app.search.folders().pop().unwrap_or_default();
    let text = t!("plugins-text", folder = display_path(&folder));
    let mut news = None;
    let mut selected = None;
    loop {
        let heading = titled(&title).with([news.take().unwrap_or_else(|| text.clone())]);
        // The folders are searched each time, so a library that was dropped into one shows up.
        let catalogue = progress::show_busy(&title, || app.catalogue_without_warnings())?;
        let entries = catalogue.entries();
        catalogue.clashes().iter().for_each(report::warn);
        let mut from_urls: Vec<&PluginEntry> = entries.iter().collect();
        from_urls.retain(|entry| entry.update_url().is_some());

        let mut menu = Menu::new();
        menu.item(t!("plugins-add"), MenuItem::Add);
        if !from_urls.is_empty() {
            menu.item(t!("plugins-update-all"), MenuItem::UpdateAll);
        }
        menu.item(t!("plugins-look-again"), MenuItem::LookAgain);
        let origin_width = layout::widest(entries.iter().map(|entry| view::origin(&entry.library)));
        for entry in entries {
            let library = &entry.library;
            let origin = layout::left(&view::origin(library), origin_width);
            let label = view::title(&library.name, entry.about().version.as_ref());
            menu.item(label, MenuItem::Plugin(library.path.clone()))
                .value(format!("{origin}  {}", summary(entry)));
        }
        match menu.choose_from(&heading, &mut selected)? {
            None => return Ok(()),
            Some(MenuItem::Add) => add::run(app)?,
            Some(MenuItem::UpdateAll) => add::update(app, &from_urls)?,
            Some(MenuItem::LookAgain) => {}
            Some(MenuItem::Plugin(path)) => news = plugin_page::run(app, &path)?,
        }
    }
}

/// What the list says about a plugin: why it is not in use, or else its description.
fn summary(entry: &PluginEntry) -> String {
    match &entry.status {
        Status::Removed => t!("plugins-is-removed"),
        Status::Skipped(error) => t!("plugins-is-broken", cause = error.kind.to_string()),
        Status::Loaded(plugin) => {
            let description = plugin.about.description.clone();
            let description =
                description.unwrap_or_else(|| crate::support::text::list(plugin.exports()));
            match entry.switched_off().len() {
                0 => description,
                count => format!("({}) {description}", t!("plugins-some-off", count)),
            }
        }
    }
}
