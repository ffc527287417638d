//! Finds the libraries to load. The working directory is never searched.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::env::consts::{DLL_EXTENSION, DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};

use super::artifacts::LIBRARY_EXTENSIONS;
use super::{bundle, is_id};
use crate::support::files::{self, Checksum};
use crate::support::paths::Home;
use crate::support::text::{lookup, t};

/// The marker of a combination is not named by its id alone, because Windows allows no file to be
/// called `con`.
const OFF_PREFIX: &str = "off-";

/// Where a library comes from. If two combinations have the same id, the earlier origin wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// A file given with `--plugin`.
    Flag,
    /// The folder given with `--plugins-dir`.
    Folder,
    /// The user's plugin folder.
    User,
    /// The plugins that come with the game.
    Stock,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Library {
    /// The name that [`plugin_name`] gives to the file.
    pub name: String,
    pub path: PathBuf,
    pub origin: Origin,
    /// Whether the user has removed it with `plugin remove`.
    pub removed: bool,
    /// The ids of the combinations that the user has switched off. The library may not have them.
    pub(super) switched_off: BTreeSet<String>,
    /// The folder that may hold a note on it. See [`super::PluginEntry::note`].
    pub(super) notes_folder: Option<PathBuf>,
    /// Whether it is a crate of the checkout that has not been built.
    pub(super) unbuilt: bool,
    /// The library is loaded again when this changes.
    pub(super) checksum: Option<Checksum>,
}

impl Library {
    pub(super) fn new(path: PathBuf, origin: Origin) -> Self {
        Self {
            name: plugin_name(&path),
            checksum: files::checksum(&path).ok(),
            path,
            origin,
            removed: false,
            switched_off: BTreeSet::new(),
            notes_folder: None,
            unbuilt: false,
        }
    }

    /// Whether `plugin remove` can take it out of the game. A library that a flag names stays.
    pub fn is_managed(&self) -> bool {
        matches!(self.origin, Origin::User | Origin::Stock)
    }

    /// Adds to a warning about this library the way to get rid of the library.
    pub fn with_remedy(&self, warning: String) -> String {
        let remedy = match self.origin {
            _ if self.unbuilt => return warning,
            Origin::User | Origin::Stock => t!("plugin-remedy-remove", name = &self.name),
            Origin::Folder => t!("plugin-remedy-delete"),
            Origin::Flag => t!("plugin-remedy-flag"),
        };
        format!("{warning} {remedy}")
    }

    pub fn is_switched_off(&self, id: &str) -> bool {
        self.switched_off.contains(id)
    }
}

/// The places where plugins are looked for.
#[derive(Clone, Debug)]
pub struct SearchPaths {
    /// The game's own executable.
    pub program: PathBuf,
    pub home: Home,
    /// The folder of `--plugins-dir`, which replaces the default folders.
    pub only_folder: Option<PathBuf>,
    /// The libraries of `--plugin`, which are loaded in addition to the others.
    pub extra_files: Vec<PathBuf>,
}

impl SearchPaths {
    /// Every library in order of precedence. The libraries of one folder are sorted by file name.
    pub fn libraries(&self) -> Vec<Library> {
        let mut libraries = Vec::new();
        for path in &self.extra_files {
            libraries.push(Library::new(path.clone(), Origin::Flag));
        }
        let from_flags: HashSet<String> = libraries
            .iter()
            .map(|library| library.name.clone())
            .collect();
        if let Some(folder) = &self.only_folder {
            libraries.extend(in_folder(folder, Origin::Folder));
        } else {
            libraries.extend(in_folder(&self.home.plugins, Origin::User));
            for mut library in self.stock_libraries() {
                library.removed = self.removal_marker(&library.name).exists();
                libraries.push(library);
            }
            for mut library in in_folder(&self.home.removed_plugins, Origin::User) {
                library.removed = true;
                libraries.push(library);
            }
        }
        // A plugin that is given with `--plugin` replaces its installed copy.
        libraries.retain(|library| {
            library.origin != Origin::User || !from_flags.contains(&library.name)
        });
        let mut seen = HashSet::new();
        libraries.retain(|library| {
            let file = fs::canonicalize(&library.path).unwrap_or_else(|_| library.path.clone());
            library.removed || seen.insert(file)
        });
        let switched_off = self.switched_off();
        for library in libraries.iter_mut().filter(|library| library.is_managed()) {
            library.switched_off.clone_from(&switched_off);
            library.notes_folder = Some(self.home.plugin_notes.clone());
        }
        libraries
    }

    /// The user's own and the stock libraries, whatever the command line has asked to load.
    pub fn managed_libraries(&self) -> Vec<Library> {
        let search = Self {
            only_folder: None,
            extra_files: Vec::new(),
            ..self.clone()
        };
        search.libraries()
    }

    pub fn folders(&self) -> Vec<PathBuf> {
        match &self.only_folder {
            Some(folder) => vec![folder.clone()],
            None => vec![self.stock_folder(), self.home.plugins.clone()],
        }
    }

    /// The source checkout in which the game was built, unless the game has been moved out of it.
    pub fn checkout(&self) -> Option<PathBuf> {
        // Cargo leaves these beside a program. Its lock file would not do, because NFS gets none.
        let mut cargo_files = ["deps", "noppa.d"].into_iter();
        if bundle::is_embedded()
            || !cargo_files.any(|name| self.program.with_file_name(name).exists())
        {
            return None;
        }
        // The folder at compile time is needed if the target folder is outside the checkout.
        let at_compile_time = Path::new(env!("CARGO_MANIFEST_DIR")).parent();
        let mut candidates = self.program.ancestors().chain(at_compile_time);
        let checkout = candidates.find(|folder| folder.join("plugin-api/Cargo.toml").is_file())?;
        Some(checkout.to_owned())
    }

    /// The file whose presence says that a stock plugin has been removed. The library
    /// itself stays, since a build or an upgrade would only bring it back.
    pub(super) fn removal_marker(&self, name: &str) -> PathBuf {
        self.home.removed_plugins.join(format!("{name}.removed"))
    }

    /// The file whose presence says that a combination is switched off.
    pub(super) fn off_marker(&self, id: &str) -> PathBuf {
        self.off_markers().join(format!("{OFF_PREFIX}{id}"))
    }

    /// The ids of the combinations that are switched off.
    pub(super) fn switched_off(&self) -> BTreeSet<String> {
        let id = |marker: PathBuf| {
            let id = marker.file_name()?.to_str()?.strip_prefix(OFF_PREFIX)?;
            is_id(id).then(|| id.to_owned())
        };
        let markers = files::list_unsorted(&self.off_markers());
        markers.filter_map(id).collect()
    }

    fn off_markers(&self) -> PathBuf {
        self.home.removed_plugins.join("combinations")
    }

    /// Only one stock folder is ever searched, so that a plugin deleted from it stays gone.
    fn stock_folder(&self) -> PathBuf {
        match self.checkout() {
            Some(checkout) => checkout.join("plugins"),
            None if bundle::is_embedded() => bundle::unpacked_folder(&self.home),
            None => self.program.with_file_name("plugins"),
        }
    }

    fn stock_libraries(&self) -> Vec<Library> {
        let folder = self.stock_folder();
        let mut libraries = in_folder(&folder, Origin::Stock);
        if self.checkout().is_some() {
            // A deleted crate's library stays in the target folder, so the crates are listed.
            for crate_folder in files::list(&folder) {
                if let Some(name) = library_file(&crate_folder) {
                    let mut library =
                        Library::new(self.program.with_file_name(name), Origin::Stock);
                    library.unbuilt = !library.path.exists();
                    libraries.push(library);
                }
            }
        }
        libraries
    }
}

/// The name of a plugin. `libnoppa_plugin_pair_sums.so` and `pair-sums.dll` are both `pair-sums`.
pub fn plugin_name(path: &Path) -> String {
    let stem = lookup::key(&files::stem(path));
    let name = match stem.strip_prefix("lib") {
        Some(rest) if !rest.is_empty() && !files::has_extension(path, "dll") => rest,
        _ => &stem,
    };
    name.strip_prefix("noppa-plugin-")
        .unwrap_or(name)
        .to_owned()
}

/// The file name of the dynamic library that a crate builds.
pub(super) fn library_file(crate_folder: &Path) -> Option<String> {
    let manifest = fs::read_to_string(crate_folder.join("Cargo.toml")).ok()?;
    let name = library_name(&manifest.parse().ok()?)?.replace('-', "_");
    Some(format!("{DLL_PREFIX}{name}{DLL_SUFFIX}"))
}

/// The name of the library in a `Cargo.toml`, or `None` if it only defines a workspace.
pub(super) fn library_name(manifest: &toml_edit::DocumentMut) -> Option<&str> {
    ["lib", "package"]
        .iter()
        .find_map(|table| manifest.get(table)?.get("name")?.as_str())
}

/// The libraries in a folder, whatever system they are for, sorted by file name.
pub(super) fn library_files(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::list(folder);
    paths.retain(|path| {
        let mut extensions = LIBRARY_EXTENSIONS.iter();
        extensions.any(|extension| files::has_extension(path, extension))
    });
    paths
}

/// One library for each plugin in a folder. A plugin can have several files, such as the one that
/// `plugin add` has named and one that was copied from cargo. The latest file for this system wins.
fn in_folder(folder: &Path, origin: Origin) -> Vec<Library> {
    let mut by_plugin = BTreeMap::<String, Vec<PathBuf>>::new();
    for path in library_files(folder) {
        by_plugin.entry(plugin_name(&path)).or_default().push(path);
    }
    let rank = |path: &PathBuf| {
        let modified = path.metadata().and_then(|file| file.modified()).ok();
        (files::has_extension(path, DLL_EXTENSION), modified)
    };
    let winner = |paths: Vec<PathBuf>| paths.into_iter().max_by_key(rank);
    let mut winners: Vec<PathBuf> = by_plugin.into_values().filter_map(winner).collect();
    winners.sort();
    let library = |path| Library::new(path, origin);
    winners.into_iter().map(library).collect()
}
