//! What every command works with: the user's folders, settings, plugins and games.

use std::{cell::RefCell, path::PathBuf, rc::Rc};

use anyhow::Result;
use noppa_engine::Limits;

use crate::{
    analysis::{
        Advisor, Cache, Patience, Reviewer, Solutions, Solver,
        practice::{Exercise, Practice},
    },
    game::{Game, GameId},
    plugins::{Catalogue, Search, Tabulator},
    referee::{
        Referee,
        coach::{Coach, Coaching},
    },
    rules::{RuleFile, Rulebook},
    storage::{PracticeLog, SaveSlot, Store},
    support::{
        paths::Home,
        report,
        settings::{Change, Number, Settings},
        text::{shown, t},
    },
};

/// Through what a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontEnd {
    /// The full screen.
    Menus,
    /// Lines of text.
    Plain,
    /// Lines of JSON.
    Json,
}

/// Why a rule file cannot be played. Each variant holds the whole message for the user.
#[derive(Debug, thiserror::Error)]
pub enum RuleFileError {
    /// The file is sound, but no plugin was found.
    #[error("{0}")]
    NoPlugins(String),
    /// The file has errors, which are listed with their places.
    #[error("{0}")]
    Invalid(String),
}

/// The program's surroundings.
pub struct App {
    /// The user's folders.
    pub home: Home,
    /// The user's settings.
    pub settings: Settings,
    /// Where plugins are looked for.
    pub search: Search,
    /// The user's games.
    pub store: Store,
    catalogue: RefCell<Option<Rc<Catalogue>>>,
}

impl App {
    /// Reads the settings. Plugins are not loaded until they are needed.
    pub fn new(only_folder: Option<PathBuf>) -> Result<Self> {
        let home = Home::locate()?;
        // Through a link, the game must still find the plugins that lie beside it.
        let program = std::env::current_exe()?;
        let program = if program.is_symlink() {
            program.canonicalize()?
        } else {
            program
        };
        let settings = Settings::load(&home.config_file())?;
        Ok(Self {
            search: Search {
                program,
                home: home.clone(),
                only_folder,
                extra_files: Vec::new(),
            },
            store: Store::new(&home, settings.get(Number::CACHE) > 0),
            settings,
            home,
            catalogue: RefCell::default(),
        })
    }

    /// Changes a setting. It holds at once, even on a read-only disk.
    pub fn change(&mut self, change: Change) {
        self.settings.apply(change);
        if let Err(error) = Settings::store(&self.home.config_file(), change) {
            report::warn(error);
        }
    }

    /// The most players, dice and rolls in a new game.
    pub fn limits(&self) -> Limits {
        self.settings.limits()
    }

    /// What turns libraries into tables.
    pub fn tabulator(&self) -> Tabulator {
        Tabulator {
            program: self.search.program.clone(),
            most_dice: self.limits().dice,
            deadline: self.settings.deadline(),
            memos: (self.settings.get(Number::CACHE) > 0).then(|| self.home.plugin_answers()),
        }
    }

    /// The combinations as they are now: the libraries are loaded again if any has changed.
    /// There may be none, since a shared game needs none.
    pub fn catalogue(&self) -> Rc<Catalogue> {
        let (libraries, tabulator) = (self.search.libraries(), self.tabulator());
        let mut cached = self.catalogue.borrow_mut();
        cached.take_if(|catalogue| !catalogue.is_from(&libraries, tabulator.most_dice));
        let catalogue = cached.get_or_insert_with(|| {
            let catalogue = Catalogue::load(libraries, &tabulator);
            catalogue.warnings().into_iter().for_each(report::warn);
            Rc::new(catalogue)
        });
        Rc::clone(catalogue)
    }

    /// The rules of a file, with a warning of anything doubtful in them.
    pub fn resolve(&self, file: &RuleFile) -> Result<Rulebook, RuleFileError> {
        let catalogue = self.catalogue();
        match file.resolve(&catalogue, self.limits()) {
            Ok(rulebook) => {
                let doubts = file.doubts(&rulebook, &catalogue, self.limits());
                doubts.into_iter().for_each(report::warn);
                Ok(rulebook)
            }
            Err(_) if catalogue.is_empty() && file.is_well_formed() => {
                Err(RuleFileError::NoPlugins(self.no_plugins()))
            }
            Err(faults) => Err(RuleFileError::Invalid(file.describe(&faults))),
        }
    }

    /// Says where plugins were looked for in vain, and what to do.
    pub fn no_plugins(&self) -> String {
        let folders: String = self
            .search
            .folders()
            .iter()
            .map(|folder| format!("\n  {}", shown(folder)))
            .collect();
        format!("{}{folders}\n{}", t!("no-plugins"), t!("no-plugins-remedy"))
    }

    /// The solver, with the user's budget and cache.
    pub fn solver(&self) -> Solver {
        let max_bytes = u64::from(self.settings.get(Number::CACHE)) << 20;
        Solver {
            budget: self.settings.budget(),
            cache: (max_bytes > 0).then(|| Cache {
                folder: self.home.cache(),
                max_bytes,
            }),
        }
    }

    /// How a stored game is reviewed.
    pub fn reviewer(&self, game: &Game) -> Reviewer {
        Reviewer {
            objective: self.settings.aim,
            target: self.store.target(game),
        }
    }

    /// A sitting with these exercises.
    pub fn practice(
        &self,
        solutions: Solutions,
        exercises: impl IntoIterator<Item = Exercise>,
    ) -> Practice {
        Practice::of(solutions, PracticeLog::open(&self.home), exercises)
    }

    /// Begins a game.
    pub fn begin(&self, game: Game, front_end: FrontEnd) -> Referee {
        let slot = self.store.create(&game.id);
        let mut referee = self.referee(game, slot, front_end);
        referee.save();
        referee
    }

    /// Goes on with a stored game.
    pub fn resume(&self, id: &GameId, front_end: FrontEnd) -> Result<Referee> {
        let (game, slot) = self.store.open(id)?;
        // The file is not written before a move is made, so that a sync program never takes an
        // old copy that was merely opened for a newer one.
        slot.put_first();
        Ok(self.referee(game, slot, front_end))
    }

    /// Goes back to the table of a stored game, finished or not.
    pub fn reopen(&self, id: &GameId, front_end: FrontEnd) -> Result<Referee> {
        let (game, slot) = self.store.reopen(id)?;
        Ok(self.referee(game, slot, front_end))
    }

    fn referee(&self, game: Game, slot: SaveSlot, front_end: FrontEnd) -> Referee {
        let patience = if front_end == FrontEnd::Menus {
            Patience::Estimate
        } else {
            Patience::Wait
        };
        let advisor = Advisor::new(self.solver(), game.state.rules(), patience);
        // What a program is told, and whether its moves are held back, must not hang on a setting.
        let coaching = match front_end {
            FrontEnd::Json => Coaching::default(),
            FrontEnd::Menus | FrontEnd::Plain => Coaching::of(&self.settings),
        };
        let coach = Coach::new(coaching, advisor, self.store.clone());
        Referee::new(game, slot, coach, self.limits())
    }
}
