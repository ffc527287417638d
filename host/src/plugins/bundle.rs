//! The stock plugins that an installed game carries within it, and unpacks for the user.

use std::{
    collections::BTreeSet,
    fs, io,
    path::{Path, PathBuf},
    sync::{Mutex, OnceLock, PoisonError},
};

use noppa_engine::Fingerprint;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::support::{files, paths::Home, report};

type Libraries<'a> = &'a [(&'a str, &'a [u8])];

/// File names and contents; empty in a workspace build.
const EMBEDDED: Libraries = include!(concat!(env!("OUT_DIR"), "/bundle.rs"));

const MANIFEST_FILE: &str = "unpacked.json";
const MANIFEST_VERSION: u32 = 1;

/// Where the stock plugins lie for this run, if the user's folder cannot be written.
static SPARE: Mutex<Option<TempDir>> = Mutex::new(None);

/// What has been unpacked into a folder.
#[derive(Default, Serialize, Deserialize)]
struct Manifest {
    version: u32,
    /// Identifies the content of the bundle.
    bundle: String,
    /// A file that is named here and missing has been deleted by the user.
    files: BTreeSet<String>,
}

pub fn is_embedded() -> bool {
    cfg!(not(feature = "workspace-build"))
}

/// The folder that holds the stock plugins, brought up to date on the first call.
pub fn unpacked(home: &Home) -> PathBuf {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    let unpack_somewhere = || {
        let folder = home.stock_plugins();
        let Err(error) = unpack(EMBEDDED, &folder) else {
            return folder;
        };
        report::warn(files::cannot_write(&folder, error));
        if folder.join(MANIFEST_FILE).exists() {
            return folder;
        }
        // A full or read-only home must not keep anyone from playing. The folder is a new
        // private one, since others could put libraries in one with a known name.
        let Ok(spare) = tempfile::Builder::new().prefix("noppa-").tempdir() else {
            return folder;
        };
        let path = spare.path().to_owned();
        *SPARE.lock().unwrap_or_else(PoisonError::into_inner) = Some(spare);
        unpack(EMBEDDED, &path).map_or(folder, |()| path)
    };
    FOLDER.get_or_init(unpack_somewhere).clone()
}

/// Deletes what was unpacked for this run alone. Call it last: a static is never dropped.
pub fn clean_up() {
    SPARE.lock().unwrap_or_else(PoisonError::into_inner).take();
}

/// Brings back a stock plugin whose file was deleted, and tells whether there is one.
pub fn restore(home: &Home, name: &str) -> io::Result<bool> {
    let named = EMBEDDED
        .iter()
        .find(|(file, _)| super::plugin_name(Path::new(file)) == name);
    let Some((file, content)) = named else {
        return Ok(false);
    };
    files::write(&home.stock_plugins().join(file), content).map(|()| true)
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
    let names: BTreeSet<String> = libraries
        .iter()
        .map(|(name, _)| (*name).to_owned())
        .collect();
    for path in files::list(folder) {
        if before
            .files
            .difference(&names)
            .any(|retired| path.ends_with(retired))
        {
            fs::remove_file(path)?;
        }
    }
    let manifest = Manifest {
        version: MANIFEST_VERSION,
        bundle,
        files: names,
    };
    files::write(
        &folder.join(MANIFEST_FILE),
        serde_json::to_vec_pretty(&manifest)?,
    )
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
        unpack(
            &[("kept", b"1"), ("deleted", b"1"), ("retired", b"1")],
            folder.path(),
        )
        .unwrap();
        fs::remove_file(folder.path().join("deleted")).unwrap();
        fs::write(folder.path().join("own"), "mine").unwrap();

        unpack(
            &[("kept", b"2"), ("deleted", b"2"), ("new", b"2")],
            folder.path(),
        )
        .unwrap();
        let found = ["kept", "deleted", "retired", "new", "own"].map(content);
        assert_eq!(
            found.each_ref().map(Option::as_deref),
            [Some("2"), None, None, Some("2"), Some("mine")]
        );
    }
}
