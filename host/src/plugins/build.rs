//! Builds a plugin's crate, so that its author can name the crate instead of a library.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, bail};

use super::{Search, artifacts, locate::library_file};
use crate::{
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
        let profile = if cfg!(debug_assertions) {
            "dev"
        } else {
            "release"
        };
        cargo_build(folder, &["--workspace", "--lib", "--profile", profile])?;
        search
            .built_library(folder)
            .filter(|library| library.exists())
    } else {
        // Points that have wrapped around can look sound; a panic cannot be missed.
        let checked = "--config=profile.release.overflow-checks=true";
        cargo_build(folder, &["--release", checked])?.pop()
    };
    library.with_context(|| t!("plugin-no-cdylib", folder = shown(folder)))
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
fn cargo_build(folder: &Path, arguments: &[&str]) -> Result<Vec<PathBuf>> {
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
