//! Where the user's files are.

use std::path::{Path, PathBuf};
use std::{env, path};

use anyhow::{Context, Result};
use etcetera::{AppStrategy, AppStrategyArgs};

use super::text::{display_path, t};

/// The user's folders. They are all inside `NOPPA_HOME` if that is set, and otherwise in the
/// platform's standard locations.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    pub rules: PathBuf,
    pub plugins: PathBuf,
    /// Holds the user's removed plugins, and a marker file for each removed stock plugin.
    pub removed_plugins: PathBuf,
    /// Holds a note on each plugin that was added or removed, such as where it came from.
    pub plugin_notes: PathBuf,
    /// An installed game unpacks its stock plugins here.
    pub stock_plugins: PathBuf,
    /// Holds the unfinished games.
    pub saves: PathBuf,
    /// Holds the finished games.
    pub history: PathBuf,
    /// Holds the score tables and texts that stored games refer to.
    pub rulebooks: PathBuf,
    pub last_setup_file: PathBuf,
    pub last_game_file: PathBuf,
    /// Records which past mistakes have been practised.
    pub practice_file: PathBuf,
    pub plugin_cache: PathBuf,
    /// Plugins from git URLs are cloned and built here.
    pub plugin_builds: PathBuf,
    pub summaries_file: PathBuf,
    /// The cache folder, which holds the solver's tables. Everything in it can be computed again.
    pub cache: PathBuf,
}

impl Home {
    pub const CONFIG_NAME: &str = "config.toml";

    /// Finds the folders from the environment. They do not have to exist yet.
    pub fn locate() -> Result<Self> {
        if let Some(home) = env::var_os("NOPPA_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::at(path::absolute(home)?));
        }
        let folders = etcetera::choose_app_strategy(AppStrategyArgs {
            top_level_domain: String::new(),
            author: String::new(),
            app_name: "noppa".to_owned(),
        });
        // A relative path would make plugins load from the working directory.
        let folders = folders
            .ok()
            .filter(|folders| folders.data_dir().is_absolute());
        let folders = folders.with_context(|| t!("no-home"))?;
        Ok(Self::new(
            folders.config_dir(),
            &folders.data_dir(),
            folders.cache_dir(),
        ))
    }

    /// A home that keeps everything inside one folder.
    pub fn at(folder: PathBuf) -> Self {
        Self::new(folder.clone(), &folder, folder.join("cache"))
    }

    fn new(config: PathBuf, data: &Path, cache: PathBuf) -> Self {
        Self {
            rules: config.join("rules"),
            plugins: data.join("plugins"),
            removed_plugins: data.join("removed-plugins"),
            plugin_notes: data.join("plugin-notes"),
            stock_plugins: data.join("stock-plugins"),
            saves: data.join("saves"),
            history: data.join("history"),
            rulebooks: data.join("rulebooks"),
            last_setup_file: data.join("last-setup.json"),
            last_game_file: data.join("last-game.json"),
            practice_file: data.join("practice.json"),
            plugin_cache: cache.join("plugins"),
            plugin_builds: cache.join("plugin-builds"),
            summaries_file: cache.join("records").join("summaries.json"),
            cache,
            config,
        }
    }

    pub fn config_file(&self) -> PathBuf {
        // By default, Notepad adds `.txt` to the name of a new file.
        let proper = self.config.join(Self::CONFIG_NAME);
        let from_notepad = self.config.join("config.toml.txt");
        if !proper.exists() && from_notepad.exists() {
            from_notepad
        } else {
            proper
        }
    }
}

/// The path of the settings file, for a message that asks the user to change a setting.
pub fn display_config_file() -> String {
    Home::locate().map_or_else(
        |_| Home::CONFIG_NAME.into(),
        |home| display_path(&home.config_file()),
    )
}
