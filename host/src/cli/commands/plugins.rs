//! The commands about plugins: `plugin` and its subcommands, and `--list-combinations`.

use std::path::Path;

use anyhow::{Result, bail};
use serde_json::json;

use crate::app::App;
use crate::cli::args::PluginCommand;
use crate::cli::output::Output;
use crate::output::json::plugins as export;
use crate::output::view::{paragraphs, plugin_check, plugins as view};
use crate::plugins::scaffold::Template;
use crate::plugins::{
    Catalogue, Family, Library, Origin, Status, library_for, manage, plugin_name, scaffold,
};
use crate::rules::general_game;
use crate::support::report::usage_error;
use crate::support::text::{display_path, lookup, t};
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
            let catalogue = load(app);
            let lines = |width| {
                if catalogue.entries().is_empty() {
                    vec![app.no_plugins_message()]
                } else {
                    view::libraries(&catalogue, width)
                }
            };
            out.either(|| export::libraries(&catalogue), lines)
        }
        PluginCommand::Add { path } => match path.to_str() {
            Some(name) if !path.exists() && manage::is_removed(&app.search, name) => {
                restore(app, out, name)
            }
            _ => add(app, out, path),
        },
        PluginCommand::Remove { name } => {
            let name = manage::remove(&app.search, name)?.name;
            let message = t!("plugin-removed", name = name.as_str());
            out.message(json!({ "removed": name }), &message)
        }
        PluginCommand::Restore { name } => restore(app, out, name),
    }
}

/// Loads the plugins without printing their warnings, which these commands report in their own way.
fn load(app: &App) -> Catalogue {
    Catalogue::load(app.search.libraries(), &app.tabulator())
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
    let library = library_for(&app.search, path)?;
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
    for entry in load(app).entries() {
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

fn add(app: &App, out: Output, path: &Path) -> Result<()> {
    let library = library_for(&app.search, path)?;
    let tabulated = match app.tabulator().check(&library) {
        Ok(tabulated) => tabulated,
        Err(failure) => bail!(t!(
            "plugin-not-added",
            file = display_path(&library),
            cause = failure.kind.to_string()
        )),
    };
    let installed = manage::install(&app.search, &library)?;
    let catalogue = load(app);
    catalogue.clashes().iter().for_each(report::warn);
    let general = general_game();
    let ids = tabulated.ids();
    let dice = general.dice(app.limits());
    let card = general.card(&catalogue, app.limits());
    let is_on_card = |id: &&&str| card.iter().any(|spec| spec.id.value == **id);
    let on_card: Vec<&str> = ids.iter().filter(is_on_card).copied().collect();
    let json = json!({
        "file": display_path(&installed),
        "combinations": ids,
        "families": tabulated.family_ids(),
        "on_general_card": on_card,
    });
    let lines = |width| view::added(&tabulated, &installed, &on_card, dice, width);
    out.either(|| json, lines)
}

fn restore(app: &App, out: Output, name: &str) -> Result<()> {
    let name = manage::restore(&app.search, name)?;
    let message = t!("plugin-restored", name = name.as_str());
    out.message(json!({ "restored": name }), &message)
}
