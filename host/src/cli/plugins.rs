//! The commands for plugins' authors and owners.

use std::path::Path;

use anyhow::{Result, bail};
use serde_json::json;

use super::{args::PluginCommand, output::Output};
use crate::{
    app::App,
    plugins::{Catalogue, Library, Origin, Status, library_for, manage, plugin_name, scaffold},
    report::{self, wrong_usage},
    text::{self, lookup, shown, t},
    view::plugins as view,
};

pub fn list_combinations(app: &App, out: Output, dice: Option<u8>) -> Result<()> {
    if let Some(count) = dice.filter(|&count| count > app.limits().dice) {
        return Err(wrong_usage(t!(
            "rules-too-many-dice",
            count = count,
            most = app.limits().dice
        )));
    }
    let catalogue = app.catalogue()?;
    let listed: Vec<_> = catalogue
        .with_libraries()
        .filter(|(combination, _)| dice.is_none_or(|dice| combination.tables.contains_key(&dice)))
        .collect();
    out.either(
        || view::combinations_json(&listed),
        |width| view::combinations(&listed, width),
    )
}

pub fn run(app: &App, out: Output, command: &PluginCommand) -> Result<()> {
    match command {
        PluginCommand::New { name, dir } => new(app, out, name, dir.as_deref()),
        PluginCommand::Check { path } => check(app, out, path),
        PluginCommand::List => {
            let catalogue = load(app);
            let lines = |width| {
                if catalogue.entries().is_empty() {
                    vec![app.no_plugins()]
                } else {
                    view::libraries(&catalogue, width)
                }
            };
            out.either(|| view::libraries_json(&catalogue), lines)
        }
        PluginCommand::Add { path } => match path
            .to_str()
            .filter(|name| !path.exists() && manage::is_removed(&app.search, name))
        {
            Some(name) => restore(app, out, name),
            None => add(app, out, path),
        },
        PluginCommand::Remove { name } => {
            let name = manage::remove(&app.search, name)?.name;
            out.message(
                json!({ "removed": name }),
                &t!("plugin-removed", name = name.as_str()),
            )
        }
        PluginCommand::Restore { name } => restore(app, out, name),
    }
}

/// The libraries, without the warnings: these commands tell of them in their own way.
fn load(app: &App) -> Catalogue {
    Catalogue::load(app.search.libraries(), &app.tabulator())
}

fn new(app: &App, out: Output, name: &str, parent: Option<&Path>) -> Result<()> {
    let created = scaffold::create(&app.search, name, parent)?;
    warn_of_rivals(app, &[&lookup::key(name)], |_| false);
    let here = std::env::current_dir().unwrap_or_default();
    let folder = created
        .folder
        .strip_prefix(&here)
        .unwrap_or(&created.folder);
    let argument = if shown(folder).contains(' ') {
        format!("\"{}\"", shown(folder))
    } else {
        shown(folder)
    };
    let steps = match &created.checkout {
        Some(_) => t!("plugin-next-checkout", folder = argument),
        None => t!("plugin-next-alone", folder = argument),
    };
    let message = format!(
        "{}\n{steps}",
        t!(
            "plugin-created",
            file = shown(&folder.join("src").join("lib.rs"))
        )
    );
    out.message(json!({ "folder": shown(&created.folder) }), &message)
}

fn check(app: &App, out: Output, path: &Path) -> Result<()> {
    let library = library_for(&app.search, path)?;
    let result = app.tabulator().check(&library);
    out.either(
        || view::check_json(&result),
        |width| view::check(&result, width),
    )?;
    let Ok(tabulated) = result else {
        bail!(t!("plugin-check-failed", file = shown(&library)))
    };

    warn_of_rivals(app, &tabulated.ids(), |other| match other.origin {
        Origin::Stock => is_same_file(&other.path, &library),
        _ => other.name == plugin_name(&library),
    });
    Ok(())
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().ok() == other.canonicalize().ok()
}

/// Names the libraries that have some of these ids, but for builds of the plugin itself.
fn warn_of_rivals(app: &App, ids: &[&str], is_own: impl Fn(&Library) -> bool) {
    for entry in load(app).entries() {
        let (Status::Loaded(other), false) = (&entry.status, is_own(&entry.library)) else {
            continue;
        };
        let theirs = other.ids();
        let shared: Vec<_> = ids.iter().filter(|id| theirs.contains(id)).collect();
        if !shared.is_empty() {
            report::warn(t!(
                "plugin-id-in-use",
                ids = text::list(shared),
                file = shown(&entry.library.path)
            ));
        }
    }
}

fn add(app: &App, out: Output, path: &Path) -> Result<()> {
    let library = library_for(&app.search, path)?;
    let tabulated = match app.tabulator().check(&library) {
        Ok(tabulated) => tabulated,
        Err(failure) => bail!(t!(
            "plugin-not-added",
            file = shown(&library),
            cause = failure.fault.to_string()
        )),
    };
    let installed = manage::install(&app.search, &library)?;
    load(app).clashes().iter().for_each(report::warn);
    let ids = tabulated.ids();
    out.message(
        json!({ "file": shown(&installed), "combinations": ids }),
        &t!(
            "plugin-added",
            ids = text::list(&ids),
            file = shown(&installed)
        ),
    )
}

fn restore(app: &App, out: Output, name: &str) -> Result<()> {
    let name = manage::restore(&app.search, name)?;
    out.message(
        json!({ "restored": name }),
        &t!("plugin-restored", name = name.as_str()),
    )
}
