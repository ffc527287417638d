//! Removing and restoring plugins, and switching single combinations off and on. Nothing here
//! destroys a library.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::note::{self, Note};
use super::search::library_files;
use super::{Catalogue, Library, Origin, PluginEntry, SearchPaths, bundle, plugin_name};
use crate::support::files::{self, cannot_write};
use crate::support::report::usage_error;
use crate::support::text::{display_path, excerpt, lookup, t};

/// What `plugin remove` or `plugin restore` has acted on.
pub enum Subject {
    /// A plugin, by its name.
    Plugin(String),
    /// A combination, by its id.
    Combination(String),
}

/// Removes the plugin that has this name, or else switches off the combination that has this id.
/// If the user's own plugin and a stock plugin have the same name, the user's is removed.
pub fn remove_named(search: &SearchPaths, catalogue: &Catalogue, typed: &str) -> Result<Subject> {
    if let Ok(entry) = find_in_use(catalogue, typed) {
        remove(search, entry)?;
        return Ok(Subject::Plugin(entry.library.name.clone()));
    }
    let id = lookup::key(typed);
    let entries = catalogue.entries().iter();
    let in_use = entries.filter(|entry| !entry.library.removed);
    let plugins = in_use.clone().filter_map(PluginEntry::plugin);
    let ids: Vec<&str> = plugins.flat_map(|plugin| plugin.ids()).collect();
    if ids.contains(&id.as_str()) {
        switch(search, &id, false)?;
        return Ok(Subject::Combination(id));
    }
    let message = t!("plugin-or-id-unknown", name = excerpt(typed));
    let names = in_use.map(|entry| entry.library.name.as_str()).chain(ids);
    Err(usage_error(lookup::suggest(message, typed, names)))
}

/// Restores the removed plugin that has this name, or else switches on the combination that has
/// this id.
pub fn restore_named(search: &SearchPaths, typed: &str) -> Result<Subject> {
    let removed = removed_libraries(search);
    if let Some(library) = removed.iter().find(|library| is_named(library, typed)) {
        restore(search, library)?;
        return Ok(Subject::Plugin(library.name.clone()));
    }
    let (name, switched_off) = (lookup::key(typed), search.switched_off());
    if switched_off.contains(&name) {
        switch(search, &name, true)?;
        return Ok(Subject::Combination(name));
    }
    if bundle::restore(&search.home, &name)? {
        let _ = fs::remove_file(search.removal_marker(&name));
        return Ok(Subject::Plugin(name));
    }
    let message = t!("plugin-not-removed", name = excerpt(typed));
    let names = removed.iter().map(|library| &library.name);
    let names = names.chain(&switched_off);
    Err(usage_error(lookup::suggest(message, typed, names)))
}

/// The plugin that has this name, unless it has been removed.
pub fn find_in_use<'a>(catalogue: &'a Catalogue, typed: &str) -> Result<&'a PluginEntry> {
    let entries = catalogue.entries().iter();
    let in_use = entries.filter(|entry| !entry.library.removed);
    let found = in_use.clone().find(|entry| is_named(&entry.library, typed));
    found.ok_or_else(|| {
        let message = t!("plugin-unknown", name = excerpt(typed));
        let names = in_use.map(|entry| &entry.library.name);
        usage_error(lookup::suggest(message, typed, names))
    })
}

/// Whether this names a plugin that has been removed.
pub fn is_removed(search: &SearchPaths, typed: &str) -> bool {
    let removed = removed_libraries(search);
    removed.iter().any(|library| is_named(library, typed))
}

/// Takes a plugin out of the game in a way that can be undone.
pub fn remove(search: &SearchPaths, entry: &PluginEntry) -> Result<()> {
    let (home, library) = (&search.home, &entry.library);
    if let Some(plugin) = entry.plugin() {
        Note::new(plugin, entry.note().source)
            .write(&note::path_of(&home.plugin_notes, library))?;
    }
    if library.origin == Origin::Stock {
        let marker = search.removal_marker(&library.name);
        return files::write(&marker, "").map_err(|error| cannot_write(&marker, error));
    }
    // Restoring must bring back this version, and not one that was removed earlier.
    set_aside(search, &files_of(&home.removed_plugins, &library.name))?;
    let files = files_of(&home.plugins, &library.name);
    move_into(&files, &home.removed_plugins)
}

/// Brings back a removed plugin.
pub fn restore(search: &SearchPaths, library: &Library) -> Result<()> {
    let home = &search.home;
    if library.origin == Origin::Stock {
        let marker = search.removal_marker(&library.name);
        return fs::remove_file(&marker).map_err(|error| cannot_write(&marker, error));
    }
    if let Some(newer) = files_of(&home.plugins, &library.name).first() {
        bail!(t!(
            "plugin-restore-taken",
            file = display_path(newer),
            removed = display_path(&library.path)
        ));
    }
    let files = files_of(&home.removed_plugins, &library.name);
    move_into(&files, &home.plugins)
}

/// Switches a combination on or off.
pub fn switch(search: &SearchPaths, id: &str, is_on: bool) -> Result<()> {
    let marker = search.off_marker(id);
    let result = if is_on {
        fs::remove_file(&marker)
    } else {
        files::write(&marker, "")
    };
    result.map_err(|error| cannot_write(&marker, error))
}

/// The user's installed copy of this plugin, if its content differs from this library's.
pub fn stale_copy(search: &SearchPaths, library: &Path) -> Option<PathBuf> {
    let name = plugin_name(library);
    let is_copy =
        |other: &Library| other.origin == Origin::User && !other.removed && other.name == name;
    let installed = search.managed_libraries().into_iter().find(is_copy)?.path;
    (fs::read(&installed).ok() != fs::read(library).ok()).then_some(installed)
}

fn removed_libraries(search: &SearchPaths) -> Vec<Library> {
    let mut libraries = search.managed_libraries();
    libraries.retain(|library| library.removed);
    libraries
}

/// Whether this is the plugin's name, or the name of its file.
fn is_named(library: &Library, typed: &str) -> bool {
    let file = Path::new(typed);
    library.name == lookup::key(typed)
        || (file.extension().is_some() && library.path.ends_with(file))
}

/// All the files of one plugin in a folder.
pub(super) fn files_of(folder: &Path, name: &str) -> Vec<PathBuf> {
    let mut files = library_files(folder);
    files.retain(|file| plugin_name(file) == name);
    files
}

/// Moves libraries to where the replaced ones are kept.
pub(super) fn set_aside(search: &SearchPaths, files: &[PathBuf]) -> Result<()> {
    move_into(files, &replaced_folder(search))
}

/// Copies a library to where the replaced ones are kept.
pub(super) fn keep_copy(search: &SearchPaths, file: &Path) -> Result<()> {
    put_into(file, &replaced_folder(search), |from, to| {
        fs::copy(from, to).map(drop)
    })
}

fn replaced_folder(search: &SearchPaths) -> PathBuf {
    search.home.removed_plugins.join("replaced")
}

fn move_into(files: &[PathBuf], folder: &Path) -> Result<()> {
    let move_one = |file: &PathBuf| put_into(file, folder, |from, to| fs::rename(from, to));
    files.iter().try_for_each(move_one)
}

/// Moves or copies a file into a folder. A file of the same name there is first renamed to
/// `NAME.older-1`, or the next free number.
fn put_into(file: &Path, folder: &Path, put: fn(&Path, &Path) -> io::Result<()>) -> Result<()> {
    let target = folder.join(file.file_name().unwrap_or_default());
    let result = fs::create_dir_all(folder).and_then(|()| {
        if target.symlink_metadata().is_ok() {
            let mut numbered = (1..).map(|number| target.with_extension(format!("older-{number}")));
            let free = numbered.find(|path| path.symlink_metadata().is_err());
            fs::rename(&target, free.expect("the numbers do not run out"))?;
        }
        put(file, &target)
    });
    result.map_err(|error| cannot_write(&target, error))
}
