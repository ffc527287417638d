//! Adding a plugin from a file, a folder or a git URL, and updating plugins.

use std::io;

use anyhow::Result;

use crate::app::App;
use crate::menus::widgets::build_log::{self, BuildLog};
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::{file_prompt, list, pager, question};
use crate::output::view::{paragraphs, plugins as view};
use crate::plugins::{GitUrl, Installed, Installer, PluginEntry};
use crate::support::text::layout::wrap;
use crate::support::text::t;

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Url,
    File,
    Folder,
}

pub fn run(app: &App) -> io::Result<()> {
    let mut menu = Menu::new();
    menu.item(t!("plugins-from-url"), MenuItem::Url)
        .value(t!("plugins-from-url-text"));
    menu.item(t!("plugins-from-file"), MenuItem::File).value(t!(
        "plugins-from-file-text",
        ending = std::env::consts::DLL_SUFFIX
    ));
    menu.item(t!("plugins-from-folder"), MenuItem::Folder)
        .value(t!("plugins-from-folder-text"));
    menu.back(t!("menu-back"));
    let title = t!("plugins-add-title");
    let heading = titled(&title).with([t!("plugin-trust")]);
    let mut selected = None;
    while let Some(item) = menu.choose_from(&heading, &mut selected)? {
        let path = match item {
            MenuItem::Url if add_from_url(app)? => return Ok(()),
            MenuItem::Url => None,
            MenuItem::File => file_prompt::choose_file(&title, std::env::consts::DLL_EXTENSION)?,
            MenuItem::Folder => file_prompt::ask_path_with(&title, t!("plugins-ask-folder"))?,
        };
        if let Some(path) = path
            && add(app, |installer| installer.add_path(&path))?
        {
            return Ok(());
        }
    }
    Ok(())
}

/// Returns whether a plugin has been added.
fn add_from_url(app: &App) -> io::Result<bool> {
    let heading = titled(t!("plugins-add-title")).with([t!("plugins-ask-url")]);
    let Some(url) = question::ask(&heading, |typed| GitUrl::try_from(typed.to_owned()))? else {
        return Ok(false);
    };
    let warning = view::runs_code(std::slice::from_ref(&url));
    Ok(list::confirm(warning, t!("plugins-install"))?
        && add(app, |installer| installer.add_url(&url))?)
}

/// Shows the progress of an installation, and then its result. Returns whether it has succeeded.
fn add(app: &App, install: impl FnOnce(&Installer) -> Result<Installed>) -> io::Result<bool> {
    let title = t!("plugins-add-title");
    let (result, log) = build_log::follow(&title, |log| install(&app.installer(log)))?;
    match &result {
        Ok(installed) => {
            let catalogue = app.catalogue_without_warnings();
            pager::show(title, |width| {
                view::added(installed, &catalogue, app.limits(), width)
            })?
        }
        Err(_) if log.was_stopped() => pager::show_text(title, &t!("plugin-stopped"))?,
        Err(error) => pager::show(title, |width| {
            paragraphs([wrap(&error.to_string(), width), tool_messages(&log)])
        })?,
    }
    Ok(result.is_ok())
}

/// Asks, and then updates these plugins from their git URLs.
pub fn update(app: &App, entries: &[&PluginEntry]) -> io::Result<()> {
    let urls: Vec<GitUrl> = entries
        .iter()
        .filter_map(|entry| entry.update_url())
        .collect();
    if !list::confirm(view::runs_code(&urls), t!("plugins-update-now"))? {
        return Ok(());
    }
    let title = t!("plugins-update-title");
    let (mut updates, log) =
        build_log::follow(&title, |log| app.installer(log).update_all(entries))?;
    let stopped = log.was_stopped().then(|| t!("plugins-update-stopped"));
    if stopped.is_some() {
        updates.pop_if(|update| update.result.is_err());
    }
    let failures: Vec<String> = updates.iter().filter_map(view::update_failure).collect();
    pager::show(title, |width| {
        let mut blocks = Vec::new();
        if !updates.is_empty() {
            blocks.push(view::updates(&updates, width));
        }
        blocks.extend(
            failures
                .iter()
                .chain(&stopped)
                .map(|text| wrap(text, width)),
        );
        if !failures.is_empty() {
            blocks.push(tool_messages(&log));
        }
        paragraphs(blocks)
    })
}

fn tool_messages(log: &BuildLog) -> Vec<String> {
    let mut lines = log.tool_lines();
    if !lines.is_empty() {
        lines.insert(0, t!("plugins-tool-messages"));
    }
    lines
}
