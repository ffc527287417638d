//! Stored games, finished or not, and the records that are drawn from them.
//!
//! Each game is one file, replaced whole at every move by the copy of the program that
//! holds its lock. Finished games move to a folder of their own, which start-up never reads.

pub mod evening;
mod first_rulebook;
mod form;
mod json;
mod last_game;
mod last_setup;
mod moves;
mod practice_log;
mod rulebooks;
mod save_file;
mod slot;
pub mod stats;

use std::{
    cell::RefCell,
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, bail};
pub use form::Form;
pub use last_setup::LastSetup;
pub use practice_log::PracticeLog;
pub use slot::{Slot, Unsaved};

use self::{json::MAX_BYTES, rulebooks::Rulebooks};
use crate::{
    contest::{Contest, GameId},
    files,
    paths::Home,
    report,
    text::{self, excerpt, lookup, t},
};

/// The user's games.
#[derive(Clone, Debug)]
pub struct Store {
    home: Home,
    rulebooks: Rulebooks,
    reported: RefCell<HashSet<PathBuf>>,
}

impl Store {
    /// The games in a home.
    pub fn new(home: &Home) -> Self {
        Self {
            home: home.clone(),
            rulebooks: Rulebooks::new(home),
            reported: RefCell::default(),
        }
    }

    /// The games that can be resumed, the one last played first.
    pub fn unfinished(&self) -> Vec<Contest> {
        let mut games = self.read_all(&[self.home.saves()]);
        games.retain(|contest| !contest.is_finished());
        games.reverse();
        games
    }

    /// The finished games, oldest first.
    pub fn finished(&self) -> Vec<Contest> {
        // A game that was killed between its last save and its move is still among the saves.
        let mut games = self.read_all(&[self.home.saves(), self.home.history()]);
        games.retain(Contest::is_finished);
        games
    }

    /// The game that was played last, finished or not.
    pub fn latest(&self) -> Option<Contest> {
        self.read_all(&[self.home.saves(), self.home.history()])
            .pop()
    }

    /// The game that a person means by its id, or by the beginning or end of that.
    pub fn find(&self, typed: &str) -> Result<Contest> {
        let wanted = lookup::key(typed.trim_end_matches(".json"));
        let all: Vec<PathBuf> = [self.home.saves(), self.home.history()]
            .iter()
            .flat_map(|folder| game_files(folder))
            .collect();
        let with_id = |test: &dyn Fn(&str) -> bool| -> Vec<&PathBuf> {
            all.iter()
                .filter(|path| test(&lookup::key(&files::stem(path))))
                .collect()
        };
        let mut found = with_id(&|id| id == wanted);
        if found.is_empty() && !wanted.is_empty() {
            found = with_id(&|id| id.starts_with(&wanted) || id.ends_with(&wanted));
        }
        match found[..] {
            [path] => self.read(path),
            [] => bail!(t!("game-unknown", game = excerpt(typed))),
            _ => {
                let games = text::list(found.iter().take(5).map(|path| files::stem(path)));
                bail!(t!(
                    "game-ambiguous",
                    game = excerpt(typed),
                    count = found.len(),
                    games = games
                ))
            }
        }
    }

    /// A place for a new game. Nothing is written until it is saved.
    pub fn create(&self, id: &GameId) -> Slot {
        Slot::new(&self.home, id)
    }

    /// Takes an unfinished game for this copy of the program alone.
    pub fn open(&self, id: &GameId) -> Result<(Contest, Slot)> {
        let mut slot = Slot::claim(&self.home, id)?;
        let is_among_saves = slot.save_path().exists();
        match is_among_saves
            .then(|| slot.load(|path| self.read(path)))
            .transpose()?
        {
            Some(contest) if !contest.is_finished() => Ok((contest, slot)),
            _ => bail!(t!("game-over-already", game = id.to_string())),
        }
    }

    /// Like [`Store::open`], for a game that may be over.
    pub fn reopen(&self, id: &GameId) -> Result<(Contest, Slot)> {
        let mut slot = Slot::claim(&self.home, id)?;
        Ok((slot.load(|path| self.read(path))?, slot))
    }

    /// Deletes an unfinished game.
    pub fn discard(&self, id: &GameId) -> Result<()> {
        let (_, slot) = self.open(id)?;
        fs::remove_file(slot.save_path())
            .map_err(|error| files::cannot_write(&slot.save_path(), error))
    }

    fn read(&self, path: &Path) -> Result<Contest> {
        let bytes =
            files::read(path, MAX_BYTES).map_err(|error| files::cannot_read(path, error))?;
        save_file::decode(GameId::of_file(path), &bytes, |hash| {
            self.rulebooks.get(hash)
        })
        .map_err(|problem| anyhow!(problem.describe(path)))
    }

    fn read_all(&self, folders: &[PathBuf]) -> Vec<Contest> {
        let mut games = Vec::new();
        for path in folders.iter().flat_map(|folder| game_files(folder)) {
            match self.read(&path) {
                Ok(contest) => games.push(contest),
                // Another copy of the program has just moved it.
                Err(_) if !path.exists() => {}
                Err(error) if self.reported.borrow_mut().insert(path) => report::warn(error),
                Err(_) => {}
            }
        }
        games.sort_by(|a, b| (a.updated, &a.id).cmp(&(b.updated, &b.id)));
        games.dedup_by(|a, b| a.id == b.id);
        let last = last_game::load(&self.home);
        if let Some(place) = (games.iter()).rposition(|game| Some(game.id.to_string()) == last) {
            games[place..].rotate_left(1);
        }
        games
    }
}

fn game_files(folder: &Path) -> Vec<PathBuf> {
    files::list(folder)
        .into_iter()
        .filter(|path| path.extension().is_some_and(|ending| ending == "json"))
        .collect()
}
