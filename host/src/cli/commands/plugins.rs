//! The commands about plugins: `plugin` and its subcommands, and `--list-combinations`.

use std::io;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use serde_json::json;

use crate::app::App;
use crate::cli::args::PluginCommand;
use crate::cli::output::{Output, ToolMessages};
use crate::output::json::plugins as export;
use crate::output::view::{paragraphs, plugin_check, plugins as view};
use crate::plain::Lines;
use crate::plugins::manage::Subject;
use crate::plugins::scaffold::Template;
use crate::plugins::{
    Catalogue, Family, GitUrl, Library, Origin, PluginEntry, Status, library_for, manage,
    plugin_name, scaffold,
};
use crate::support::report::usage_error;
use crate::support::text::{display_path, excerpt, lookup, t};
use crate::support::{files, report, text};

pub fn list_combinations(app: &App, out: Output, dice: Option<u8>, sides: u8) -> Result<()> {
    if let Some(count) = dice.filter(|&count| count > app.limits().dice) {
        return Err(usage_error(t!(
            "rules-too-many-dice",
            count,
            most = app.limits().dice,
            file = display_path(&app.home.config_file())
        )));
    }
    let catalogue = app.catalogue();
    if catalogue.is_empty() {
        bail!(app.no_plugins_message());
    }
    let catalogue = catalogue.with_sides(sides);
    let listed: Vec<_> = catalogue
        .combinations_with_libraries()
        .filter(|(combination, _)| dice.is_none_or(|dice| combination.tables.contains_key(&dice)))
        .collect();
    // Families are not filtered, because some member may fit any number of dice.
    let families: Vec<_> = catalogue.families().collect();
    out.either(
        || export::combinations(&listed),
        |width| {
            paragraphs([
                view::combinations(&listed, width),
                view::families(&families, width),
            ])
        },
    )
}

pub fn run(app: &App, out: Output, command: &PluginCommand) -> Result<()> {
    match command {
        PluginCommand::New { name, dir, family } => new(app, out, name, dir.as_deref(), *family),
        PluginCommand::Check { path } => check(app, out, path),
        PluginCommand::List => {
            let catalogue = app.catalogue_without_warnings();
            let lines = |width| {
                if catalogue.entries().is_empty() {
                    vec![app.no_plugins_message()]
                } else {
                    view::libraries(&catalogue, width)
                }
            };
            out.either(|| export::libraries(&catalogue), lines)
        }
        PluginCommand::Add { path, yes } => add(app, out, path, *yes),
        PluginCommand::Update { name, yes } => update(app, out, name.as_deref(), *yes),
        PluginCommand::Remove { name } => remove(app, out, name),
        PluginCommand::Restore { name } => restore(app, out, name),
    }
}

fn new(app: &App, out: Output, name: &str, parent: Option<&Path>, family: bool) -> Result<()> {
    let id = lookup::key(name);
    let (template, export) = if family {
        (Template::FAMILY, Family::label_for(&id))
    } else {
        (Template::COMBINATION, id)
    };
    let created = scaffold::create(&app.search, name, parent, &template)?;
    warn_of_id_clashes(app, &[export], |_| false);
    let here = std::env::current_dir().unwrap_or_default();
    let folder = &created.folder;
    let folder = folder.strip_prefix(&here).unwrap_or(folder);
    let argument = argument(folder);
    let steps = match &created.checkout {
        Some(_) => t!("plugin-next-checkout", folder = argument),
        None => t!("plugin-next-alone", folder = argument),
    };
    let file = display_path(&folder.join("src").join("lib.rs"));
    let message = format!("{}\n{steps}", t!("plugin-created", file));
    out.message(json!({ "folder": display_path(&created.folder) }), &message)
}

/// Formats a path as it must be typed in a command, with quotes if it holds a space.
fn argument(path: &Path) -> String {
    match display_path(path) {
        spaced if spaced.contains(' ') => format!("\"{spaced}\""),
        plain => plain,
    }
}

fn check(app: &App, out: Output, path: &Path) -> Result<()> {
    let library = library_for(&app.search, path, &ToolMessages)?;
    let result = app.tabulator().check(&library);
    out.either(
        || export::checked(&result),
        |width| plugin_check::lines(&result, width),
    )?;
    let Ok(tabulated) = result else {
        bail!(t!("plugin-check-failed", file = display_path(&library)))
    };

    if let Some(installed) = manage::stale_copy(&app.search, &library) {
        let file = display_path(&installed);
        report::warn(t!("plugin-stale", file, path = argument(path)));
    }
    warn_of_id_clashes(app, &tabulated.exports(), |other| match other.origin {
        Origin::Stock => files::is_same(&other.path, &library),
        _ => other.name == plugin_name(&library),
    });
    Ok(())
}

/// Warns of other libraries that export some of the same ids. `is_own` recognises builds of the
/// plugin itself.
fn warn_of_id_clashes(app: &App, exports: &[String], is_own: impl Fn(&Library) -> bool) {
    for entry in app.catalogue_without_warnings().entries() {
        let (Status::Loaded(other), false) = (&entry.status, is_own(&entry.library)) else {
            continue;
        };
        let theirs = other.exports();
        let shared: Vec<_> = exports.iter().filter(|id| theirs.contains(id)).collect();
        if !shared.is_empty() {
            let ids = text::list(shared);
            let file = display_path(&entry.library.path);
            report::warn(t!("plugin-id-in-use", ids, file));
        }
    }
}

fn add(app: &App, out: Output, path: &Path, yes: bool) -> Result<()> {
    let typed = path.to_string_lossy();
    let installer = app.installer(&ToolMessages);
    let installed = match GitUrl::try_from(typed.to_string()) {
        _ if path.exists() => installer.add_path(path)?,
        Ok(url) => {
            ask_to_run_code(std::slice::from_ref(&url), yes)?;
            installer.add_url(&url)?
        }
        Err(error) if typed.contains("://") => return Err(usage_error(error)),
        Err(_) if manage::is_removed(&app.search, &typed) => return restore(app, out, &typed),
        Err(_) => installer.add_path(path)?,
    };
    let catalogue = app.catalogue_without_warnings();
    catalogue.clashes().iter().for_each(report::warn);
    out.either(
        || export::added(&installed, &catalogue, app.limits()),
        |width| view::added(&installed, &catalogue, app.limits(), width),
    )
}

fn update(app: &App, out: Output, name: Option<&str>, yes: bool) -> Result<()> {
    let catalogue = managed_catalogue(app);
    let mut entries: Vec<&PluginEntry> = match name {
        Some(name) => vec![manage::find_in_use(&catalogue, name)?],
        None => catalogue.entries().iter().collect(),
    };
    entries.retain(|entry| entry.update_url().is_some());
    if let (Some(name), []) = (name, &entries[..]) {
        bail!(t!("plugin-not-from-url", name = excerpt(name)));
    }
    let urls: Vec<GitUrl> = entries
        .iter()
        .filter_map(|entry| entry.update_url())
        .collect();
    if !urls.is_empty() {
        ask_to_run_code(&urls, yes)?;
    }
    let updates = app.installer(&ToolMessages).update_all(&entries);
    out.either(
        || export::updates(&updates),
        |width| view::updates(&updates, width),
    )?;
    let failures = updates.iter().filter_map(view::update_failure);
    let failures = failures.collect::<Vec<_>>().join("\n");
    ensure!(failures.is_empty(), failures);
    Ok(())
}

/// Says that the code at these URLs is about to run, and asks whether it may.
fn ask_to_run_code(urls: &[GitUrl], yes: bool) -> Result<()> {
    report::note(&view::runs_code(urls));
    if yes {
        return Ok(());
    }
    report::note(&t!("plugin-ask-line"));
    let answer = match Lines::new(io::stdin().lock()).next().transpose()? {
        Some((_, line)) => lookup::key(&line.unwrap_or_default()),
        None => return Err(usage_error(t!("plugin-no-answer"))),
    };
    ensure!(
        ["y", "yes"].contains(&answer.as_str()) || answer == t!("plugin-ask-yes"),
        t!("plugin-stopped")
    );
    Ok(())
}

/// The plugins that can be updated and removed, whatever the flags have asked to load.
fn managed_catalogue(app: &App) -> Catalogue {
    Catalogue::load(app.search.managed_libraries(), &app.tabulator())
}

fn remove(app: &App, out: Output, name: &str) -> Result<()> {
    let (message, name) = match manage::remove_named(&app.search, &managed_catalogue(app), name)? {
        Subject::Plugin(name) => (t!("plugin-removed", name = &name), name),
        Subject::Combination(id) => (t!("plugin-switched-off", id = &id), id),
    };
    out.message(json!({ "removed": name }), &message)
}

fn restore(app: &App, out: Output, name: &str) -> Result<()> {
    let (message, name) = match manage::restore_named(&app.search, name)? {
        Subject::Plugin(name) => (t!("plugin-restored", name = &name), name),
        Subject::Combination(id) => (t!("plugin-switched-on", id = &id), id),
    };
    out.message(json!({ "restored": name }), &message)
}
