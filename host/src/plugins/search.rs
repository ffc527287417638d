//! Which libraries to load. The working directory is never searched.

use std::{
    collections::HashSet,
    env::consts::{DLL_PREFIX, DLL_SUFFIX},
    fs,
    path::{Path, PathBuf},
};

use super::{artifacts::LIBRARY_ENDINGS, bundle, plugin_name};
use crate::support::{files, paths::Home};

/// Where a library comes from. Of two combinations with one id, the earlier origin wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// `--plugin`.
    Flag,
    /// `--plugins-dir`.
    Folder,
    /// The user's plugin folder.
    User,
    /// The stock place.
    Stock,
}

/// A library to load.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Library {
    /// The plugin's name, from the file's.
    pub name: String,
    /// The file.
    pub path: PathBuf,
    /// Where it comes from.
    pub origin: Origin,
    /// Whether `plugin remove` has set it aside.
    pub removed: bool,
    /// Whether it is a crate of the checkout that has not been built.
    pub(super) unbuilt: bool,
    /// The file's checksum, which tells when it must be loaded again.
    checksum: Option<(u64, u32)>,
}

impl Library {
    pub(super) fn new(path: PathBuf, origin: Origin) -> Self {
        Self {
            name: plugin_name(&path),
            checksum: files::checksum(&path).ok(),
            path,
            origin,
            removed: false,
            unbuilt: false,
        }
    }
}

/// The places where plugins are looked for.
#[derive(Clone, Debug)]
pub struct Search {
    /// The game's own executable.
    pub program: PathBuf,
    /// The user's folders.
    pub home: Home,
    /// The one folder to load from instead of the usual ones.
    pub only_folder: Option<PathBuf>,
    /// Libraries to load as well.
    pub extra_files: Vec<PathBuf>,
}

impl Search {
    /// Every library, in order of precedence, and within a place by file name.
    pub fn libraries(&self) -> Vec<Library> {
        let extra = self
            .extra_files
            .iter()
            .map(|path| Library::new(path.clone(), Origin::Flag));
        let mut libraries: Vec<Library> = extra.collect();
        if let Some(folder) = &self.only_folder {
            libraries.extend(in_folder(folder, Origin::Folder));
        } else {
            libraries.extend(in_folder(&self.home.plugins(), Origin::User));
            libraries.extend(self.stock().map(|library| Library {
                removed: self.marker(&library.name).exists(),
                ..library
            }));
            let removed = in_folder(&self.home.removed_plugins(), Origin::User);
            libraries.extend(removed.map(|library| Library {
                removed: true,
                ..library
            }));
        }
        // A plugin that is being tried stands in for its installed copy.
        let tried: HashSet<String> = self
            .extra_files
            .iter()
            .map(|path| plugin_name(path))
            .collect();
        libraries
            .retain(|library| library.origin != Origin::User || !tried.contains(&library.name));
        let mut seen = HashSet::new();
        libraries.retain(|library| {
            library.removed
                || seen.insert(
                    fs::canonicalize(&library.path).unwrap_or_else(|_| library.path.clone()),
                )
        });
        libraries
    }

    /// The folders that are searched.
    pub fn folders(&self) -> Vec<PathBuf> {
        match &self.only_folder {
            Some(folder) => vec![folder.clone()],
            None => vec![self.stock_folder(), self.home.plugins()],
        }
    }

    /// The checkout in which the running game was built, unless it has been taken from there.
    pub fn checkout(&self) -> Option<PathBuf> {
        // What cargo leaves beside a program. Its lock file would not do: NFS gets none.
        let mut traces = ["deps", "noppa.d"].into_iter();
        if bundle::is_embedded() || !traces.any(|name| self.program.with_file_name(name).exists()) {
            return None;
        }
        // The second is for a target folder outside the checkout.
        let candidates = self
            .program
            .ancestors()
            .chain(Path::new(env!("CARGO_MANIFEST_DIR")).parent());
        candidates
            .map(Path::to_owned)
            .find(|folder| folder.join("plugin-api/Cargo.toml").is_file())
    }

    /// The file whose presence says that a stock plugin has been removed. The library
    /// itself stays, since a build or an upgrade would only bring it back.
    pub(super) fn marker(&self, name: &str) -> PathBuf {
        self.home.removed_plugins().join(format!("{name}.removed"))
    }

    /// There is only ever one stock place, so that what is deleted from it stays gone.
    fn stock_folder(&self) -> PathBuf {
        match self.checkout() {
            Some(checkout) => checkout.join("plugins"),
            None if bundle::is_embedded() => bundle::unpacked(&self.home),
            None => self.program.with_file_name("plugins"),
        }
    }

    fn stock(&self) -> impl Iterator<Item = Library> {
        let folder = self.stock_folder();
        // A deleted crate's library stays in the target folder, so the crates are listed.
        let crates = if self.checkout().is_some() {
            files::list(&folder)
        } else {
            Vec::new()
        };
        let built = crates
            .into_iter()
            .filter_map(|folder| self.built_library(&folder))
            .map(|path| Library {
                unbuilt: !path.exists(),
                ..Library::new(path, Origin::Stock)
            });
        in_folder(&folder, Origin::Stock).chain(built)
    }

    /// Where a workspace build puts the library of a crate.
    fn built_library(&self, crate_folder: &Path) -> Option<PathBuf> {
        let manifest = fs::read_to_string(crate_folder.join("Cargo.toml")).ok()?;
        Some(
            self.program
                .with_file_name(library_file(&manifest.parse().ok()?)?),
        )
    }
}

/// The name of the dynamic library that a crate builds.
pub(super) fn library_file(manifest: &toml_edit::DocumentMut) -> Option<String> {
    let name = ["lib", "package"]
        .iter()
        .find_map(|table| manifest.get(table)?.get("name")?.as_str())?;
    Some(format!(
        "{DLL_PREFIX}{}{DLL_SUFFIX}",
        name.replace('-', "_")
    ))
}

fn in_folder(folder: &Path, origin: Origin) -> impl Iterator<Item = Library> + use<> {
    let is_library = |path: &PathBuf| {
        LIBRARY_ENDINGS
            .iter()
            .any(|ending| files::has_extension(path, ending))
    };
    files::list(folder)
        .into_iter()
        .filter(is_library)
        .map(move |path| Library::new(path, origin))
}
