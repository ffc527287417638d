//! Finds the libraries to load. The working directory is never searched.

use std::collections::HashSet;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};

use super::artifacts::LIBRARY_EXTENSIONS;
use super::bundle;
use crate::support::files::{self, Checksum};
use crate::support::paths::Home;
use crate::support::text::lookup;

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
            unbuilt: false,
        }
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
        libraries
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
        let mut libraries: Vec<Library> = in_folder(&folder, Origin::Stock).collect();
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

fn in_folder(folder: &Path, origin: Origin) -> impl Iterator<Item = Library> + use<> {
    let is_library = |path: &PathBuf| {
        LIBRARY_EXTENSIONS
            .iter()
            .any(|extension| files::has_extension(path, extension))
    };
    files::list(folder)
        .into_iter()
        .filter(is_library)
        .map(move |path| Library::new(path, origin))
}
