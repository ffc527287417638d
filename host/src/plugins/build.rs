//! Builds a plugin's crate, so that its author can name the crate instead of a library.

use std::{
    env,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, bail};

use super::{Search, artifacts, search::library_file};
use crate::support::{
    files,
    text::{shown, t},
};

/// The library that a path stands for: the file itself, or what its crate builds.
pub fn library_for(search: &Search, path: &Path) -> Result<PathBuf> {
    if !(path.is_dir() || path.ends_with("Cargo.toml") || files::has_extension(path, "rs")) {
        return Ok(path.to_owned());
    }
    let part = fs::canonicalize(path).map_err(|error| files::cannot_read(path, error))?;
    let folder = crate_of(&part).with_context(|| t!("plugin-no-crate", folder = shown(&part)))?;
    let stock = search
        .checkout()
        .and_then(|checkout| fs::canonicalize(checkout.join("plugins")).ok());
    let library = if folder.parent() == stock.as_deref() {
        // Built the way the game was, nothing is compiled twice, and the game finds it.
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
        let name = manifest.parse().ok().and_then(|it| library_file(&it));
        let built = cargo_build(folder, &like_the_game(&search.program))?;
        (built.into_iter()).find(|library| name.as_ref().is_some_and(|it| library.ends_with(it)))
    } else {
        // Points that have wrapped around can look sound; a panic cannot be missed.
        let checked = "--config=profile.release.overflow-checks=true";
        cargo_build(folder, &["--release", checked].map(OsStr::new))?.pop()
    };
    library.with_context(|| t!("plugin-no-cdylib", folder = shown(folder)))
}

/// The arguments with which cargo builds the workspace's libraries beside the running game.
/// That is in `TARGET_DIR/PROFILE/`, or after `--target` in `TARGET_DIR/TARGET/PROFILE/`.
fn like_the_game(program: &Path) -> Vec<&OsStr> {
    let (profile, profile_folder) = match cfg!(debug_assertions) {
        true => ("dev", "debug"),
        false => ("release", "release"),
    };
    let mut arguments = Vec::from(["--workspace", "--lib", "--profile", profile].map(OsStr::new));
    let built_in = program.parent().filter(|it| it.ends_with(profile_folder));
    let mut target_folder = built_in.and_then(Path::parent);
    if target_folder.is_some_and(|folder| folder.ends_with(env!("NOPPA_TARGET"))) {
        arguments.extend(["--target", env!("NOPPA_TARGET")].map(OsStr::new));
        target_folder = target_folder.and_then(Path::parent);
    }
    if let Some(folder) = target_folder {
        arguments.extend([OsStr::new("--target-dir"), folder.as_os_str()]);
    }
    arguments
}

/// The folder of the crate that this is, or is the manifest or a source of.
fn crate_of(part: &Path) -> Option<&Path> {
    let folder = part
        .ancestors()
        .find(|folder| folder.join("Cargo.toml").is_file())?;
    let is_its_own =
        part == folder || part.ends_with("Cargo.toml") || part.starts_with(folder.join("src"));
    // A manifest that does not parse is left for cargo to explain; a bare workspace is no crate.
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
    let is_workspace = manifest
        .parse()
        .is_ok_and(|manifest| library_file(&manifest).is_none());
    (is_its_own && !is_workspace).then_some(folder)
}

/// Runs `cargo build` in a folder, and gives the dynamic libraries in the order built.
fn cargo_build(folder: &Path, arguments: &[&OsStr]) -> Result<Vec<PathBuf>> {
    let output = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
        .args(["build", artifacts::MESSAGE_FORMAT])
        .args(arguments)
        .current_dir(folder)
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| anyhow::anyhow!(t!("plugin-no-cargo", reason = error.to_string())))?;
    if !output.status.success() {
        bail!(t!("plugin-build-failed", folder = shown(folder)));
    }
    Ok(artifacts::cdylibs(&output.stdout))
}
