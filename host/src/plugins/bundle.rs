//! The stock plugins that are embedded in an installed game, and how they are unpacked.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use std::{fs, io};

use noppa_engine::Fingerprint;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::support::paths::Home;
use crate::support::{files, locked, report};

type Libraries<'a> = &'a [(&'a str, &'a [u8])];

/// The file name and the content of each library. A workspace build has none.
const EMBEDDED: Libraries = include!(concat!(env!("OUT_DIR"), "/bundle.rs"));

const MANIFEST_FILE: &str = "unpacked.json";
const MANIFEST_VERSION: u32 = 1;

/// Holds the stock plugins for this run, if the user's folder cannot be written.
static TEMPORARY_FOLDER: Mutex<Option<TempDir>> = Mutex::new(None);

/// The record of what has been unpacked into a folder.
#[derive(Default, Serialize, Deserialize)]
struct Manifest {
    version: u32,
    /// A fingerprint of all the embedded libraries.
    bundle: String,
    /// A file that is named here and missing has been deleted by the user.
    files: BTreeSet<String>,
}

pub fn is_embedded() -> bool {
    cfg!(not(feature = "workspace-build"))
}

/// The folder that holds the stock plugins, brought up to date on the first call.
pub fn unpacked_folder(home: &Home) -> PathBuf {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    let unpack_somewhere = || {
        let folder = home.stock_plugins.clone();
        let Err(error) = unpack(EMBEDDED, &folder) else {
            return folder;
        };
        report::warn(files::cannot_write(&folder, error));
        if folder.join(MANIFEST_FILE).exists() {
            return folder;
        }
        // A full or read-only home must not keep anyone from playing. The temporary folder is new
        // and private, because other users could put libraries in a folder with a known name.
        let Ok(temporary) = tempfile::Builder::new().prefix("noppa-").tempdir() else {
            return folder;
        };
        let path = temporary.path().to_owned();
        *locked(&TEMPORARY_FOLDER) = Some(temporary);
        unpack(EMBEDDED, &path).map_or(folder, |()| path)
    };
    FOLDER.get_or_init(unpack_somewhere).clone()
}

/// Deletes the temporary folder, if any. Call this at exit, because a static is never dropped.
pub fn clean_up() {
    locked(&TEMPORARY_FOLDER).take();
}

/// Unpacks a stock plugin again after its file was deleted. Returns false if no stock plugin has
/// this name.
pub fn restore(home: &Home, name: &str) -> io::Result<bool> {
    let named = EMBEDDED
        .iter()
        .find(|(file, _)| super::plugin_name(Path::new(file)) == name);
    let Some((file, content)) = named else {
        return Ok(false);
    };
    files::write(&home.stock_plugins.join(file), content).map(|()| true)
}

fn unpack(libraries: Libraries, folder: &Path) -> io::Result<()> {
    let hashes = libraries
        .iter()
        .map(|(name, content)| format!("{name} {}", Fingerprint::of(content)));
    let bundle = Fingerprint::of(hashes.collect::<String>().as_bytes()).to_string();
    if read_manifest(folder).bundle == bundle {
        return Ok(());
    }
    let _lock = files::lock(&folder.join(".lock"), files::IfHeld::Wait)?;
    let before = read_manifest(folder);
    if before.bundle == bundle {
        return Ok(());
    }
    for (name, content) in libraries {
        let path = folder.join(name);
        if path.exists() || !before.files.contains(*name) {
            files::write(&path, content)?;
        }
    }
    let names: BTreeSet<String> = libraries.iter().map(|&(name, _)| name.to_owned()).collect();
    for path in files::list(folder) {
        let mut retired = before.files.difference(&names);
        if retired.any(|name| path.ends_with(name)) {
            fs::remove_file(path)?;
        }
    }
    let manifest = Manifest {
        version: MANIFEST_VERSION,
        bundle,
        files: names,
    };
    let bytes = serde_json::to_vec_pretty(&manifest)?;
    files::write(&folder.join(MANIFEST_FILE), bytes)
}

fn read_manifest(folder: &Path) -> Manifest {
    let bytes = fs::read(folder.join(MANIFEST_FILE)).unwrap_or_default();
    serde_json::from_slice(&bytes).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_upgrade_refreshes_adds_and_retires_but_brings_back_nothing_deleted() {
        let folder = tempfile::tempdir().unwrap();
        let content = |name| fs::read_to_string(folder.path().join(name)).ok();
        let old: Libraries = &[("kept", b"1"), ("deleted", b"1"), ("retired", b"1")];
        unpack(old, folder.path()).unwrap();
        fs::remove_file(folder.path().join("deleted")).unwrap();
        fs::write(folder.path().join("own"), "mine").unwrap();

        let new: Libraries = &[("kept", b"2"), ("deleted", b"2"), ("new", b"2")];
        unpack(new, folder.path()).unwrap();
        let found = ["kept", "deleted", "retired", "new", "own"].map(content);
        assert_eq!(
            found.each_ref().map(Option::as_deref),
            [Some("2"), None, None, Some("2"), Some("mine")]
        );
    }
}
