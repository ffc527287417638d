//! Where the user's files are.

use std::path::PathBuf;
use std::{env, path};

use anyhow::{Context, Result};
use etcetera::{AppStrategy, AppStrategyArgs};

use super::text::{display_path, t};

/// The user's folders. They are all inside `NOPPA_HOME` if that is set, and otherwise in the
/// platform's standard locations.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
    cache: PathBuf,
}

impl Home {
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
        Ok(Self {
            config: folders.config_dir(),
            data: folders.data_dir(),
            cache: folders.cache_dir(),
        })
    }

    /// A home that keeps everything inside one folder.
    pub fn at(folder: PathBuf) -> Self {
        Self {
            config: folder.clone(),
            cache: folder.join("cache"),
            data: folder,
        }
    }

    pub fn config_file(&self) -> PathBuf {
        // By default, Notepad adds `.txt` to the name of a new file.
        let proper = self.config.join("config.toml");
        let from_notepad = self.config.join("config.toml.txt");
        if !proper.exists() && from_notepad.exists() {
            from_notepad
        } else {
            proper
        }
    }

    pub fn rules(&self) -> PathBuf {
        self.config.join("rules")
    }

    pub fn plugins(&self) -> PathBuf {
        self.data.join("plugins")
    }

    /// Holds the user's removed plugins, and a marker file for each removed stock plugin.
    pub fn removed_plugins(&self) -> PathBuf {
        self.data.join("removed-plugins")
    }

    /// An installed game unpacks its stock plugins here.
    pub fn stock_plugins(&self) -> PathBuf {
        self.data.join("stock-plugins")
    }

    /// Holds the unfinished games.
    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    /// Holds the finished games.
    pub fn history(&self) -> PathBuf {
        self.data.join("history")
    }

    /// Holds the score tables and texts that stored games refer to.
    pub fn rulebooks(&self) -> PathBuf {
        self.data.join("rulebooks")
    }

    pub fn last_setup_file(&self) -> PathBuf {
        self.data.join("last-setup.json")
    }

    pub fn last_game_file(&self) -> PathBuf {
        self.data.join("last-game.json")
    }

    /// Records which past mistakes have been practised.
    pub fn practice_file(&self) -> PathBuf {
        self.data.join("practice.json")
    }

    pub fn plugin_cache(&self) -> PathBuf {
        self.cache.join("plugins")
    }

    pub fn summaries_file(&self) -> PathBuf {
        self.cache.join("records").join("summaries.json")
    }

    /// The cache folder, which holds the solver's tables. Everything in it can be computed again.
    pub fn cache(&self) -> PathBuf {
        self.cache.clone()
    }
}

/// The path of the settings file, for a message that asks the user to change a setting.
pub fn display_config_file() -> String {
    Home::locate().map_or_else(
        |_| "config.toml".into(),
        |home| display_path(&home.config_file()),
    )
}
