//! Builds a plugin's crate, so that its author can name the crate instead of a library.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use super::search::{library_file, library_name};
use super::tools::{self, Watcher};
use super::{SearchPaths, artifacts};
use crate::support::files;
use crate::support::text::{display_path, t};

/// The library for a path. If the path belongs to a crate, the crate is built. Any other path is
/// taken to be the library itself.
pub fn library_for(search: &SearchPaths, path: &Path, watcher: &dyn Watcher) -> Result<PathBuf> {
    if !(path.is_dir() || path.ends_with("Cargo.toml") || files::has_extension(path, "rs")) {
        return Ok(path.to_owned());
    }
    let path = fs::canonicalize(path).map_err(|error| files::cannot_read(path, error))?;
    let folder =
        crate_folder(&path).with_context(|| t!("plugin-no-crate", folder = display_path(&path)))?;
    let stock_folder = search
        .checkout()
        .and_then(|checkout| fs::canonicalize(checkout.join("plugins")).ok());
    let name = display_path(folder);
    if folder.parent() != stock_folder.as_deref() {
        return build_alone(cargo_in(folder), &name, watcher);
    }
    // A stock plugin is built the way the game was, so that nothing is compiled twice and the game
    // finds the library.
    let mut cargo = cargo_in(folder);
    cargo.args(workspace_arguments(&search.program));
    let built = build(cargo, &name, watcher)?;
    library_file(folder)
        .and_then(|file_name| built.into_iter().find(|file| file.ends_with(&file_name)))
        .with_context(|| t!("plugin-no-cdylib", folder = name))
}

/// Builds a crate that is not part of Noppa's workspace, and returns its library. `cargo` comes
/// from [`cargo_in`], and messages call the crate `name`.
pub(super) fn build_alone(
    mut cargo: Command,
    name: &str,
    watcher: &dyn Watcher,
) -> Result<PathBuf> {
    // Points that have overflowed can look valid, but a panic cannot be missed.
    cargo.args(["--release", "--config=profile.release.overflow-checks=true"]);
    let library = build(cargo, name, watcher)?.pop();
    library.with_context(|| t!("plugin-no-cdylib", folder = name))
}

/// The arguments with which cargo builds the workspace's libraries beside the running game. The
/// game is in `TARGET_DIR/PROFILE/`, or in `TARGET_DIR/TARGET/PROFILE/` if it was built with
/// `--target`.
fn workspace_arguments(program: &Path) -> Vec<&OsStr> {
    let (profile, profile_folder) = if env!("NOPPA_PROFILE") == "debug" {
        ("dev", "debug")
    } else {
        ("release", "release")
    };
    let mut arguments = Vec::from(["--workspace", "--lib", "--profile", profile].map(OsStr::new));
    let mut target_folder = program
        .parent()
        .filter(|folder| folder.ends_with(profile_folder))
        .and_then(Path::parent);
    if target_folder.is_some_and(|folder| folder.ends_with(env!("NOPPA_TARGET"))) {
        arguments.extend(["--target", env!("NOPPA_TARGET")].map(OsStr::new));
        target_folder = target_folder.and_then(Path::parent);
    }
    if let Some(folder) = target_folder {
        arguments.extend([OsStr::new("--target-dir"), folder.as_os_str()]);
    }
    arguments
}

/// The folder of a crate, given that folder, its manifest or one of its source files.
fn crate_folder(path: &Path) -> Option<&Path> {
    let folder = path
        .ancestors()
        .find(|folder| folder.join("Cargo.toml").is_file())?;
    let is_in_crate =
        path == folder || path.ends_with("Cargo.toml") || path.starts_with(folder.join("src"));
    // A bare workspace is not a crate. If the manifest does not parse, cargo will explain why.
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
    let is_workspace = manifest
        .parse()
        .is_ok_and(|manifest| library_name(&manifest).is_none());
    (is_in_crate && !is_workspace).then_some(folder)
}

/// The command `cargo build`, for the crate in a folder.
pub(super) fn cargo_in(folder: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo
        .args(["build", "--color=never", artifacts::MESSAGE_FORMAT])
        .current_dir(folder);
    cargo
}

/// Runs cargo, and returns the dynamic libraries in the order of building.
fn build(mut cargo: Command, name: &str, watcher: &dyn Watcher) -> Result<Vec<PathBuf>> {
    let output = tools::run(&mut cargo, t!("plugin-no-cargo"), watcher)?;
    let output = output.with_context(|| t!("plugin-build-failed", folder = name))?;
    Ok(artifacts::cdylibs(&output))
}
