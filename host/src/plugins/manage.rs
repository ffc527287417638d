//! Installing, removing and restoring plugins. Nothing here destroys a library.

use std::{
    env::consts::{DLL_PREFIX, DLL_SUFFIX},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};

use super::{Library, Origin, Search, bundle, plugin_name};
use crate::support::{
    files,
    files::{cannot_read, cannot_write},
    report::wrong_usage,
    text::{excerpt, lookup, shown, t},
};

/// Copies a library into the user's folder. An earlier one of its name is set aside.
pub fn install(search: &Search, library: &Path) -> Result<PathBuf> {
    let name = plugin_name(library);
    let content = fs::read(library).map_err(|error| cannot_read(library, error))?;
    for earlier in users_own(search, &name) {
        move_into(
            &earlier.path,
            &search.home.removed_plugins().join("replaced"),
        )?;
    }
    let target = search
        .home
        .plugins()
        .join(format!("{DLL_PREFIX}{name}{DLL_SUFFIX}"));
    files::write(&target, content).map_err(|error| cannot_write(&target, error))?;
    Ok(target)
}

/// The user's copy of this library's plugin, if that is another build.
pub fn stale_copy(search: &Search, library: &Path) -> Option<PathBuf> {
    let installed = users_own(search, &plugin_name(library)).next()?.path;
    (fs::read(&installed).ok() != fs::read(library).ok()).then_some(installed)
}

/// Sets a plugin aside. Of a user's and a stock plugin with one name, the user's goes.
pub fn remove(search: &Search, typed: &str) -> Result<Library> {
    let library = find(search, typed, false)?;
    if library.origin == Origin::Stock {
        let marker = search.marker(&library.name);
        files::write(&marker, "").map_err(|error| cannot_write(&marker, error))?;
    } else {
        move_into(&library.path, &search.home.removed_plugins())?;
    }
    Ok(library)
}

/// Brings back a removed plugin, and gives its name.
pub fn restore(search: &Search, typed: &str) -> Result<String> {
    let library = match find(search, typed, true) {
        Ok(library) => library,
        Err(error) => {
            let name = lookup::key(typed);
            if !bundle::restore(&search.home, &name)? {
                return Err(error);
            }
            let _ = fs::remove_file(search.marker(&name));
            return Ok(name);
        }
    };
    if library.origin == Origin::Stock {
        let marker = search.marker(&library.name);
        fs::remove_file(&marker).map_err(|error| cannot_write(&marker, error))?;
    } else {
        if let Some(newer) = users_own(search, &library.name).next() {
            bail!(t!(
                "plugin-restore-taken",
                file = shown(&newer.path),
                removed = shown(&library.path)
            ));
        }
        move_into(&library.path, &search.home.plugins())?;
    }
    Ok(library.name)
}

/// Whether this names a plugin that has been removed.
pub fn is_removed(search: &Search, typed: &str) -> bool {
    find(search, typed, true).is_ok()
}

fn managed(search: &Search) -> impl Iterator<Item = Library> {
    Search {
        only_folder: None,
        extra_files: Vec::new(),
        ..search.clone()
    }
    .libraries()
    .into_iter()
}

/// The libraries of this name that are in use in the user's folder.
fn users_own(search: &Search, name: &str) -> impl Iterator<Item = Library> {
    managed(search).filter(move |library| {
        library.origin == Origin::User && !library.removed && library.name == name
    })
}

fn find(search: &Search, typed: &str, removed: bool) -> Result<Library> {
    let libraries: Vec<Library> = managed(search)
        .filter(|library| library.removed == removed)
        .collect();
    let file = Path::new(typed);
    let by_file = libraries
        .iter()
        .find(|library| library.path.ends_with(file) && file.extension().is_some());
    let by_name = || {
        libraries
            .iter()
            .find(|library| library.name == lookup::key(typed))
    };
    by_file.or_else(by_name).cloned().ok_or_else(|| {
        let name = excerpt(typed);
        let message = if removed {
            t!("plugin-not-removed", name = name)
        } else {
            t!("plugin-unknown", name = name)
        };
        wrong_usage(lookup::suggest(
            message,
            typed,
            libraries.iter().map(|library| &library.name),
        ))
    })
}

/// Moves a file. One of the same name that is there already is kept, under a number.
fn move_into(file: &Path, folder: &Path) -> Result<()> {
    let target = folder.join(file.file_name().unwrap_or_default());
    let moved = fs::create_dir_all(folder).and_then(|()| {
        if target.symlink_metadata().is_ok() {
            let numbered = (1..).map(|number| target.with_extension(format!("older-{number}")));
            let free = numbered
                .into_iter()
                .find(|path| path.symlink_metadata().is_err());
            fs::rename(&target, free.expect("the numbers do not run out"))?;
        }
        fs::rename(file, &target)
    });
    moved.map_err(|error| cannot_write(&target, error))
}
