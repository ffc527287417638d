//! Where the user's files are.

use std::{env, path, path::PathBuf};

use anyhow::{Context, Result};
use etcetera::{AppStrategy, AppStrategyArgs};

use super::text::{shown, t};

/// The user's folders: all within `NOPPA_HOME` if that is set, otherwise the platform's.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
    cache: PathBuf,
}

impl Home {
    /// The folders that the environment names. None of them need exist yet.
    pub fn locate() -> Result<Self> {
        if let Some(home) = env::var_os("NOPPA_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::at(path::absolute(home)?));
        }
        let folders = etcetera::choose_app_strategy(AppStrategyArgs {
            top_level_domain: String::new(),
            author: String::new(),
            app_name: "noppa".to_owned(),
        });
        // A relative home would make plugins load from wherever the user stands.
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

    /// Everything within one folder.
    pub fn at(folder: PathBuf) -> Self {
        Self {
            config: folder.clone(),
            cache: folder.join("cache"),
            data: folder,
        }
    }

    /// The settings.
    pub fn config_file(&self) -> PathBuf {
        // Notepad adds `.txt` to a name unless it is told not to.
        let [proper, notepads] =
            ["config.toml", "config.toml.txt"].map(|name| self.config.join(name));
        if !proper.exists() && notepads.exists() {
            notepads
        } else {
            proper
        }
    }

    /// The user's rule files.
    pub fn rules(&self) -> PathBuf {
        self.config.join("rules")
    }

    /// The user's plugins.
    pub fn plugins(&self) -> PathBuf {
        self.data.join("plugins")
    }

    /// The user's removed plugins, and a marker for each removed stock plugin.
    pub fn removed_plugins(&self) -> PathBuf {
        self.data.join("removed-plugins")
    }

    /// Where an installed game unpacks its stock plugins.
    pub fn stock_plugins(&self) -> PathBuf {
        self.data.join("stock-plugins")
    }

    /// Unfinished games.
    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    /// Finished games.
    pub fn history(&self) -> PathBuf {
        self.data.join("history")
    }

    /// The score tables and texts that stored games refer to.
    pub fn rulebooks(&self) -> PathBuf {
        self.data.join("rulebooks")
    }

    /// The set-up of the last game.
    pub fn last_setup_file(&self) -> PathBuf {
        self.data.join("last-setup.json")
    }

    /// Which game was played last.
    pub fn last_game_file(&self) -> PathBuf {
        self.data.join("last-game.json")
    }

    /// Which past mistakes have been practised.
    pub fn practice_file(&self) -> PathBuf {
        self.data.join("practice.json")
    }

    /// What the plugins have answered, which can always be asked again.
    pub fn plugin_answers(&self) -> PathBuf {
        self.cache.join("plugins")
    }

    /// The summaries of the finished games, which can always be made again.
    pub fn summaries_file(&self) -> PathBuf {
        self.cache.join("records").join("summaries.json")
    }

    /// The solver's tables, which can always be made again.
    pub fn cache(&self) -> PathBuf {
        self.cache.clone()
    }
}

/// Where the settings are, for a message that asks the user to change one.
pub fn shown_config_file() -> String {
    Home::locate().map_or_else(|_| "config.toml".into(), |home| shown(&home.config_file()))
}
