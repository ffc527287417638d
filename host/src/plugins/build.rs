//! Builds a plugin's crate, so that its author can name the folder instead of a library.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, bail};

use super::{Search, artifacts};
use crate::{
    files,
    text::{shown, t},
};

/// The library that a path stands for: the file itself, or what the crate in it builds.
pub fn library_for(search: &Search, path: &Path) -> Result<PathBuf> {
    if !path.is_dir() {
        return Ok(path.to_owned());
    }
    let folder = fs::canonicalize(path).map_err(|error| files::cannot_read(path, error))?;
    if !folder.join("Cargo.toml").is_file() {
        bail!(t!("plugin-no-crate", folder = shown(path)));
    }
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
        cargo_build(path, &["--workspace", "--lib", "--profile", profile])?;
        search
            .built_library(&folder)
            .filter(|library| library.exists())
    } else {
        cargo_build(path, &["--release"])?.pop()
    };
    library.with_context(|| t!("plugin-no-cdylib", folder = shown(path)))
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
