//! Installing, removing and restoring plugins. Nothing here destroys a library.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::{Library, Origin, SearchPaths, bundle, plugin_name};
use crate::support::files::{self, cannot_read, cannot_write};
use crate::support::report::usage_error;
use crate::support::text::{display_path, excerpt, lookup, t};

/// Copies a library into the user's folder. An earlier library with the same name is moved to
/// `removed-plugins/replaced/`.
pub fn install(search: &SearchPaths, library: &Path) -> Result<PathBuf> {
    let name = plugin_name(library);
    let content = fs::read(library).map_err(|error| cannot_read(library, error))?;
    for earlier in installed_by_user(search, &name) {
        let replaced = search.home.removed_plugins.join("replaced");
        move_into(&earlier.path, &replaced)?;
    }
    let file_name = format!("{DLL_PREFIX}{name}{DLL_SUFFIX}");
    let target = search.home.plugins.join(file_name);
    files::write(&target, content).map_err(|error| cannot_write(&target, error))?;
    Ok(target)
}

/// The user's installed copy of this plugin, if its content differs from this library's.
pub fn stale_copy(search: &SearchPaths, library: &Path) -> Option<PathBuf> {
    let installed = installed_by_user(search, &plugin_name(library))
        .next()?
        .path;
    (fs::read(&installed).ok() != fs::read(library).ok()).then_some(installed)
}

/// Removes a plugin in a way that can be undone. If the user's own plugin and a stock plugin have
/// the same name, the user's is removed.
pub fn remove(search: &SearchPaths, typed: &str) -> Result<Library> {
    let library = find(search, typed, false)?;
    if library.origin == Origin::Stock {
        let removal_marker = search.removal_marker(&library.name);
        files::write(&removal_marker, "").map_err(|error| cannot_write(&removal_marker, error))?;
    } else {
        move_into(&library.path, &search.home.removed_plugins)?;
    }
    Ok(library)
}

/// Restores a removed plugin, and returns its name.
pub fn restore(search: &SearchPaths, typed: &str) -> Result<String> {
    let library = match find(search, typed, true) {
        Ok(library) => library,
        Err(error) => {
            let name = lookup::key(typed);
            if !bundle::restore(&search.home, &name)? {
                return Err(error);
            }
            let _ = fs::remove_file(search.removal_marker(&name));
            return Ok(name);
        }
    };
    if library.origin == Origin::Stock {
        let removal_marker = search.removal_marker(&library.name);
        fs::remove_file(&removal_marker).map_err(|error| cannot_write(&removal_marker, error))?;
    } else {
        if let Some(newer) = installed_by_user(search, &library.name).next() {
            bail!(t!(
                "plugin-restore-taken",
                file = display_path(&newer.path),
                removed = display_path(&library.path)
            ));
        }
        move_into(&library.path, &search.home.plugins)?;
    }
    Ok(library.name)
}

/// Whether this names a plugin that has been removed.
pub fn is_removed(search: &SearchPaths, typed: &str) -> bool {
    find(search, typed, true).is_ok()
}

/// The user's own and the stock libraries, whatever the command line has asked to load.
fn managed_libraries(search: &SearchPaths) -> impl Iterator<Item = Library> {
    SearchPaths {
        only_folder: None,
        extra_files: Vec::new(),
        ..search.clone()
    }
    .libraries()
    .into_iter()
}

/// The libraries with this name that are installed in the user's folder.
fn installed_by_user(search: &SearchPaths, name: &str) -> impl Iterator<Item = Library> {
    managed_libraries(search).filter(move |library| {
        library.origin == Origin::User && !library.removed && library.name == name
    })
}

fn find(search: &SearchPaths, typed: &str, removed: bool) -> Result<Library> {
    let libraries: Vec<Library> = managed_libraries(search)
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
            t!("plugin-not-removed", name)
        } else {
            t!("plugin-unknown", name)
        };
        let names = libraries.iter().map(|library| &library.name);
        usage_error(lookup::suggest(message, typed, names))
    })
}

/// Moves a file into a folder. A file of the same name there is first renamed to `NAME.older-1`, or
/// the next free number.
fn move_into(file: &Path, folder: &Path) -> Result<()> {
    let target = folder.join(file.file_name().unwrap_or_default());
    let moved = fs::create_dir_all(folder).and_then(|()| {
        if target.symlink_metadata().is_ok() {
            let mut numbered = (1..).map(|number| target.with_extension(format!("older-{number}")));
            let free = numbered.find(|path| path.symlink_metadata().is_err());
            fs::rename(&target, free.expect("the numbers do not run out"))?;
        }
        fs::rename(file, &target)
    });
    moved.map_err(|error| cannot_write(&target, error))
}
