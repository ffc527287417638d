//! Builds a plugin's crate, so that its author can name the crate instead of a library.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail};

use super::search::{library_file, library_name};
use super::{SearchPaths, artifacts};
use crate::support::files;
use crate::support::text::{display_path, t};

/// The library for a path. If the path belongs to a crate, the crate is built. Any other path is
/// taken to be the library itself.
pub fn library_for(search: &SearchPaths, path: &Path) -> Result<PathBuf> {
    if !(path.is_dir() || path.ends_with("Cargo.toml") || files::has_extension(path, "rs")) {
        return Ok(path.to_owned());
    }
    let path = fs::canonicalize(path).map_err(|error| files::cannot_read(path, error))?;
    let folder =
        crate_folder(&path).with_context(|| t!("plugin-no-crate", folder = display_path(&path)))?;
    let stock_folder = search
        .checkout()
        .and_then(|checkout| fs::canonicalize(checkout.join("plugins")).ok());
    let library = if folder.parent() == stock_folder.as_deref() {
        // A stock plugin is built the way the game was, so that nothing is compiled twice and the
        // game finds the library.
        let built = cargo_build(folder, &workspace_arguments(&search.program))?;
        library_file(folder).and_then(|name| built.into_iter().find(|file| file.ends_with(&name)))
    } else {
        // Points that have overflowed can look valid, but a panic cannot be missed.
        let checked = "--config=profile.release.overflow-checks=true";
        cargo_build(folder, &["--release", checked].map(OsStr::new))?.pop()
    };
    library.with_context(|| t!("plugin-no-cdylib", folder = display_path(folder)))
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

/// Runs `cargo build` in a folder, and returns the dynamic libraries in the order of building.
fn cargo_build(folder: &Path, arguments: &[&OsStr]) -> Result<Vec<PathBuf>> {
    let output = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
        .args(["build", artifacts::MESSAGE_FORMAT])
        .args(arguments)
        .current_dir(folder)
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| anyhow::anyhow!(t!("plugin-no-cargo", reason = error.to_string())))?;
    if !output.status.success() {
        bail!(t!("plugin-build-failed", folder = display_path(folder)));
    }
    Ok(artifacts::cdylibs(&output.stdout))
}
