//! Adding and updating plugins. A plugin is fetched, built and checked before any installed file is
//! touched, so a failure leaves the installed version as it was.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use super::note::{self, Note};
use super::{
    GitUrl, PluginEntry, SearchPaths, Source, Status, TabulatedPlugin, Tabulator, Watcher, build,
    git, library_for, manage, plugin_name,
};
use crate::support::files::{self, cannot_read, cannot_write};
use crate::support::text::{display_path, t};

pub struct Installer<'a> {
    pub search: &'a SearchPaths,
    pub tabulator: Tabulator,
    pub watcher: &'a dyn Watcher,
}

/// A plugin that has just been installed.
pub struct Installed {
    pub name: String,
    pub file: PathBuf,
    pub plugin: TabulatedPlugin,
    /// Whether it has taken the place of a different library with the same name.
    pub has_replaced: bool,
}

/// How the update of one plugin went.
pub struct Update {
    pub name: String,
    pub old_version: Option<String>,
    /// `None` means that the repository has no new commit, and that the installed library works.
    pub result: Result<Option<Installed>>,
}

impl Installer<'_> {
    /// Installs a library, or a crate on this computer.
    pub fn add_path(&self, path: &Path) -> Result<Installed> {
        ensure!(
            path.exists(),
            t!("plugin-no-such-path", path = display_path(path))
        );
        let library = library_for(self.search, path, self.watcher)?;
        let source = Source::Path(display_path(&path::absolute(path)?));
        self.install(&library, &display_path(path), source)
    }

    /// Installs the crate in a git repository. This runs its author's code.
    pub fn add_url(&self, url: &GitUrl) -> Result<Installed> {
        let (_lock, commit) = self.fetch(url)?;
        let library = self.build_clone(url)?;
        let name = url.to_string();
        let url = url.clone();
        self.install(&library, &name, Source::Git { url, commit })
    }

    /// Installs plugins again from their git repositories. One that fails does not stop the others.
    pub fn update_all(&self, entries: &[&PluginEntry]) -> Vec<Update> {
        let update = |entry: &&PluginEntry| Update {
            name: entry.library.name.clone(),
            old_version: entry.about().version,
            result: self.update(entry),
        };
        let wanted = entries.iter().take_while(|_| !self.watcher.is_stopped());
        wanted.map(update).collect()
    }

    fn update(&self, entry: &PluginEntry) -> Result<Option<Installed>> {
        let name = entry.library.name.as_str();
        let Some(Source::Git { url, commit: old }) = entry.note().source else {
            bail!(t!("plugin-not-from-url", name));
        };
        let (_lock, commit) = self.fetch(&url)?;
        if commit == old && matches!(entry.status, Status::Loaded(_)) {
            return Ok(None);
        }
        let library = self.build_clone(&url)?;
        // Under its new name, it could replace some other plugin.
        let new = plugin_name(&library);
        ensure!(
            new == name,
            t!("plugin-renamed", name, new, url = url.to_string())
        );
        self.install(&library, name, Source::Git { url, commit })
            .map(Some)
    }

    /// Clones a repository, and returns its commit. The lock keeps other copies of Noppa away from
    /// the clone and its build.
    fn fetch(&self, url: &GitUrl) -> Result<(fs::File, String)> {
        let path = self.search.home.plugin_builds.join("lock");
        let lock = files::lock(&path, files::IfHeld::Fail).map_err(|error| match error.kind() {
            std::io::ErrorKind::WouldBlock => anyhow!(t!("plugin-other-build")),
            _ => cannot_write(&path, error),
        })?;
        self.watcher
            .step(t!("plugin-step-clone", url = url.to_string()));
        Ok((lock, git::clone(url, &self.clone_folder(), self.watcher)?))
    }

    fn build_clone(&self, url: &GitUrl) -> Result<PathBuf> {
        self.watcher.step(t!("plugin-step-build"));
        let mut cargo = build::cargo_in(&self.clone_folder());
        // All plugins share this folder, so that the API's dependencies are compiled only once.
        let target = self.search.home.plugin_builds.join("target");
        cargo.env("CARGO_BUILD_TARGET_DIR", target);
        build::build_alone(cargo, &url.to_string(), self.watcher)
    }

    fn clone_folder(&self) -> PathBuf {
        self.search.home.plugin_builds.join("source")
    }

    /// Checks a library, and copies it into the user's folder. Messages call it `given_name`.
    fn install(&self, library: &Path, given_name: &str, source: Source) -> Result<Installed> {
        if matches!(source, Source::Git { .. }) {
            self.watcher.step(t!("plugin-step-check"));
        }
        let plugin = self.tabulator.check(library).map_err(|error| {
            let cause = error.kind.to_string();
            anyhow!(t!("plugin-not-added", file = given_name, cause))
        })?;
        ensure!(!self.watcher.is_stopped(), t!("plugin-stopped"));

        let home = &self.search.home;
        let name = plugin_name(library);
        let read_error = |error| cannot_read(library, error);
        let content = fs::read(library).map_err(read_error)?;
        let checksum = files::checksum(library).map_err(read_error)?;
        Note::new(&plugin, Some(source)).write(&note::path(
            &home.plugin_notes,
            &name,
            Some(checksum),
        ))?;

        let file = home.plugins.join(format!("{DLL_PREFIX}{name}{DLL_SUFFIX}"));
        let mut earlier = manage::files_of(&home.plugins, &name);
        let is_same = |path: &PathBuf| fs::read(path).is_ok_and(|bytes| bytes == content);
        let has_replaced = !earlier.iter().all(is_same);
        // The file that is about to be overwritten is copied and not moved, so that the plugin is
        // still there if the disk refuses the new one.
        if earlier.contains(&file) && !is_same(&file) {
            manage::keep_copy(self.search, &file)?;
        }
        files::write(&file, &content).map_err(|error| cannot_write(&file, error))?;
        earlier.retain(|path| !files::is_same(path, &file));
        manage::set_aside(self.search, &earlier)?;
        Ok(Installed {
            name,
            file,
            plugin,
            has_replaced,
        })
    }
}
