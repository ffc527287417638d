//! The notes that Noppa keeps on plugins: where each one came from, and what it had when it was last
//! loaded. They describe a removed or broken plugin without running its code.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{About, GitUrl, Library, Origin, TabulatedPlugin};
use crate::support::files::{self, Checksum, cannot_write};
use crate::support::text::{clean, lookup};

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 1 << 20;

/// Where `plugin add` took a plugin from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Git {
        url: GitUrl,
        commit: String,
    },
    /// A library or the folder of a crate.
    Path(String),
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Git { url, .. } => url.fmt(f),
            Self::Path(path) => f.write_str(&clean(path)),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Note {
    version: u32,
    /// A library that was copied into a folder by hand has no source.
    pub source: Option<Source>,
    pub about: About,
    /// See [`TabulatedPlugin::exports`].
    pub exports: Vec<String>,
}

impl Note {
    pub(super) fn new(plugin: &TabulatedPlugin, source: Option<Source>) -> Self {
        Self {
            version: VERSION,
            source,
            about: plugin.about.clone(),
            exports: plugin.exports(),
        }
    }

    /// The note on a library. It is empty if there is none, or none that can be read.
    pub(super) fn read(folder: &Path, library: &Library) -> Self {
        let bytes = files::read(&path_of(folder, library), MAX_BYTES).unwrap_or_default();
        let note: Self = serde_json::from_slice(&bytes).unwrap_or_default();
        Self {
            about: note.about.cleaned(),
            ..note
        }
    }

    pub(super) fn write(&self, path: &Path) -> Result<()> {
        files::write(path, serde_json::to_vec_pretty(self)?)
            .map_err(|error| cannot_write(path, error))
    }
}

/// The path of the note on a library. A stock library keeps its note when an upgrade rebuilds it.
pub(super) fn path_of(folder: &Path, library: &Library) -> PathBuf {
    let checksum = library.checksum.filter(|_| library.origin != Origin::Stock);
    path(folder, &library.name, checksum)
}

/// A note is named after the library's content. So it follows a library that is removed and
/// restored, and does not describe another file that is put in the library's place.
pub(super) fn path(folder: &Path, name: &str, checksum: Option<Checksum>) -> PathBuf {
    let content = checksum.map_or("stock".to_owned(), |(_, crc)| format!("{crc:08x}"));
    folder.join(format!("{}-{content}.json", lookup::file_key(name)))
}
