//! The state that every command works with: the user's folders, settings, plugins and games.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::Result;
use noppa_engine::Limits;

use crate::analysis::practice::{Exercise, Practice};
use crate::analysis::{Advisor, Cache, Reviewer, Solutions, Solver, WaitPolicy};
use crate::game::{Game, GameId};
use crate::plugins::{Catalogue, Installer, SearchPaths, Tabulator, Watcher};
use crate::referee::coach::{Coach, CoachSettings};
use crate::referee::{PlayMode, Referee};
use crate::rules::{RuleFile, Rulebook};
use crate::storage::{PracticeLog, SaveSlot, Store};
use crate::support::paths::Home;
use crate::support::report;
use crate::support::settings::{Change, NumberSetting, Settings};
use crate::support::text::{display_path, t};

/// The interface through which a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontEnd {
    /// The full-screen menus.
    Menus,
    /// Lines of text.
    Plain,
    /// Lines of JSON.
    Json,
}

/// Why a rule file cannot be played. Each variant holds the whole message for the user.
#[derive(Debug, thiserror::Error)]
pub enum RuleFileError {
    /// The file is well formed, but no plugin was found.
    #[error("{0}")]
    NoPlugins(String),
    /// The file has errors, which the message lists with their lines and columns.
    #[error("{0}")]
    Invalid(String),
}

pub struct App {
    pub home: Home,
    pub settings: Settings,
    pub search: SearchPaths,
    pub store: Store,
    catalogue: RefCell<Option<Rc<Catalogue>>>,
}

impl App {
    /// Reads the settings. Plugins are not loaded until they are needed.
    pub fn new(only_folder: Option<PathBuf>) -> Result<Self> {
        let home = Home::locate()?;
        // If the program was started through a link, its plugins are beside the link's target.
        let program = std::env::current_exe()?;
        let program = if program.is_symlink() {
            program.canonicalize()?
        } else {
            program
        };
        let settings = Settings::load(&home.config_file())?;
        Ok(Self {
            search: SearchPaths {
                program,
                home: home.clone(),
                only_folder,
                extra_files: Vec::new(),
            },
            store: Store::new(&home, settings.get(NumberSetting::CACHE) > 0),
            settings,
            home,
            catalogue: RefCell::default(),
        })
    }

    /// Changes a setting and saves it. The change applies to this run even if it cannot be saved.
    pub fn change_setting(&mut self, change: Change) {
        self.settings.apply(change);
        if let Err(error) = Settings::store(&self.home.config_file(), change) {
            report::warn(error);
        }
    }

    /// The maximum numbers of players, dice and rolls in a new game.
    pub fn limits(&self) -> Limits {
        self.settings.limits()
    }

    pub fn tabulator(&self) -> Tabulator {
        Tabulator {
            program: self.search.program.clone(),
            max_dice: self.limits().dice,
            deadline: self.settings.deadline(),
            cache_folder: (self.settings.get(NumberSetting::CACHE) > 0)
                .then(|| self.home.plugin_cache.clone()),
        }
    }

    /// The current combinations. The libraries are loaded again if any of them has changed. An
    /// empty catalogue is not an error, because a shared game needs no plugins.
    pub fn catalogue(&self) -> Rc<Catalogue> {
        self.catalogue_within(self.limits())
    }

    /// Like [`Self::catalogue`], but for other limits than those of the settings.
    pub fn catalogue_within(&self, limits: Limits) -> Rc<Catalogue> {
        self.load_catalogue(limits, |catalogue| {
            catalogue.warnings().into_iter().for_each(report::warn)
        })
    }

    /// Like [`Self::catalogue`], for a caller that shows the plugins' faults in its own way.
    pub fn catalogue_without_warnings(&self) -> Rc<Catalogue> {
        self.load_catalogue(self.limits(), |_| {})
    }

    fn load_catalogue(&self, limits: Limits, after_loading: fn(&Catalogue)) -> Rc<Catalogue> {
        let libraries = self.search.libraries();
        let tabulator = Tabulator {
            max_dice: limits.dice,
            ..self.tabulator()
        };
        let mut cached = self.catalogue.borrow_mut();
        cached.take_if(|catalogue| !catalogue.is_loaded_from(&libraries, tabulator.max_dice));
        let catalogue = cached.get_or_insert_with(|| {
            let catalogue = Catalogue::load(libraries, &tabulator);
            after_loading(&catalogue);
            Rc::new(catalogue)
        });
        Rc::clone(catalogue)
    }

    pub fn installer<'a>(&'a self, watcher: &'a dyn Watcher) -> Installer<'a> {
        Installer {
            search: &self.search,
            tabulator: self.tabulator(),
            watcher,
        }
    }

    /// Turns a rule file into a rulebook, and shows any warnings about it.
    pub fn resolve(&self, file: &RuleFile) -> Result<Rulebook, RuleFileError> {
        let catalogue = self.catalogue();
        match file.resolve(&catalogue, self.limits()) {
            Ok(rulebook) => {
                let warnings = file.warnings(&rulebook, &catalogue, self.limits());
                warnings.into_iter().for_each(report::warn);
                Ok(rulebook)
            }
            Err(_) if catalogue.is_empty() && file.is_well_formed() => {
                Err(RuleFileError::NoPlugins(self.no_plugins_message()))
            }
            Err(errors) => Err(RuleFileError::Invalid(file.describe(&errors))),
        }
    }

    /// The message that lists the folders in which no plugins were found, and says what to do.
    pub fn no_plugins_message(&self) -> String {
        let folders: String = self
            .search
            .folders()
            .iter()
            .map(|folder| format!("\n  {}", display_path(folder)))
            .collect();
        format!("{}{folders}\n{}", t!("no-plugins"), t!("no-plugins-remedy"))
    }

    /// The solver, with the user's budget and cache.
    pub fn solver(&self) -> Solver {
        let max_bytes = u64::from(self.settings.get(NumberSetting::CACHE)) << 20;
        Solver {
            budget: self.settings.budget(),
            cache: (max_bytes > 0).then(|| Cache {
                folder: self.home.cache.clone(),
                max_bytes,
            }),
        }
    }

    pub fn reviewer(&self, game: &Game) -> Reviewer {
        Reviewer {
            objective: self.settings.aim,
            target: self.store.target(game),
        }
    }

    /// Starts a practice session with these exercises.
    pub fn practice(
        &self,
        solutions: Solutions,
        exercises: impl IntoIterator<Item = Exercise>,
    ) -> Practice {
        Practice::new(solutions, PracticeLog::open(&self.home), exercises)
    }

    /// Starts a new game, and saves it.
    pub fn start_game(&self, game: Game, front_end: FrontEnd) -> Referee {
        let slot = self.store.create(&game.id);
        let mut referee = self.referee(game, slot, front_end);
        referee.save();
        referee
    }

    /// Starts the guided game, which is never saved. The tutor would interrupt its lessons.
    pub fn start_tutorial(&self, game: Game) -> Referee {
        let advisor = Advisor::new(self.solver(), game.state.rules(), WaitPolicy::Block);
        let coach = Coach::new(CoachSettings::default(), advisor, self.store.clone());
        Referee::new(game, PlayMode::Tutorial, coach, self.limits())
    }

    /// Resumes an unfinished game.
    pub fn resume(&self, id: &GameId, front_end: FrontEnd) -> Result<Referee> {
        let (game, slot) = self.store.open(id)?;
        // The file is not written before a move is made, so that a sync program never takes an
        // old copy that was merely opened for a newer one.
        slot.mark_as_last_played();
        Ok(self.referee(game, slot, front_end))
    }

    /// Opens a stored game again, even if it is finished.
    pub fn reopen(&self, id: &GameId, front_end: FrontEnd) -> Result<Referee> {
        let (game, slot) = self.store.reopen(id)?;
        Ok(self.referee(game, slot, front_end))
    }

    fn referee(&self, game: Game, slot: SaveSlot, front_end: FrontEnd) -> Referee {
        let wait_policy = if front_end == FrontEnd::Menus {
            WaitPolicy::Background
        } else {
            WaitPolicy::Block
        };
        let advisor = Advisor::new(self.solver(), game.state.rules(), wait_policy);
        // The user's settings must not change what a program receives, or hold back its moves.
        let coaching = match front_end {
            FrontEnd::Json => CoachSettings::default(),
            FrontEnd::Menus | FrontEnd::Plain => CoachSettings::from_settings(&self.settings),
        };
        let coach = Coach::new(coaching, advisor, self.store.clone());
        Referee::new(game, PlayMode::Saved(slot), coach, self.limits())
    }
}
