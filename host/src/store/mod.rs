//! Stored games, finished or not, and the records that are drawn from them.
//!
//! Each game is one file, replaced whole at every move by the copy of the program that
//! holds its lock. Finished games move to a folder of their own, which start-up never reads.

pub mod evening;
mod first_rulebook;
mod form;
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
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, bail};
pub use form::Form;
pub use last_setup::LastSetup;
pub use practice_log::PracticeLog;
use serde::de::DeserializeOwned;
pub use slot::Slot;

use self::rulebooks::Rulebooks;
use crate::{
    contest::{Contest, GameId},
    files,
    paths::Home,
    report,
    text::{self, excerpt, lookup, shown, t},
};

/// The largest stored file that is read; the largest that can be written is far smaller.
const MAX_BYTES: u64 = 16 << 20;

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
        let slot = Slot::claim(&self.home, id)?;
        // Only under the lock is the file sure to be the latest.
        match slot
            .save_path()
            .exists()
            .then(|| self.read(&slot.save_path()))
            .transpose()?
        {
            Some(contest) if !contest.is_finished() => Ok((contest, slot)),
            _ => bail!(t!("game-over-already", game = id.to_string())),
        }
    }

    /// Like [`Store::open`], for a game that may be over.
    pub fn reopen(&self, id: &GameId) -> Result<(Contest, Slot)> {
        let mut slot = Slot::claim(&self.home, id)?;
        let contest = self.read(&slot.locate())?;
        Ok((contest, slot))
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
        games
    }
}

fn game_files(folder: &Path) -> Vec<PathBuf> {
    files::list(folder)
        .into_iter()
        .filter(|path| path.extension().is_some_and(|ending| ending == "json"))
        .collect()
}

/// Why a stored file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Problem {
    Later,
    Damaged(String),
}

impl Problem {
    fn describe(&self, path: &Path) -> String {
        match self {
            Self::Later => t!("stored-later", file = shown(path)),
            Self::Damaged(reason) => t!(
                "stored-damaged",
                file = shown(path),
                reason = text::clean(reason)
            ),
        }
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(text::layout::ellipsize(&error.to_string(), 160))
    }
}

/// Reads a JSON file of some format, looking at its version first: a later one may have
/// changed anything else.
fn from_json<T: DeserializeOwned>(bytes: &[u8], newest: u64) -> Result<T, Problem> {
    if version_of(bytes)? > newest {
        return Err(Problem::Later);
    }
    Ok(serde_json::from_slice(without_mark(bytes))?)
}

fn version_of(bytes: &[u8]) -> Result<u64, Problem> {
    #[derive(serde::Deserialize)]
    struct Header {
        version: std::num::NonZeroU64,
    }
    Ok(serde_json::from_slice::<Header>(without_mark(bytes))?
        .version
        .get())
}

/// Someone may have looked at the file in Notepad, and saved it.
fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

fn to_json(value: &impl serde::Serialize) -> io::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(value)?;
    bytes.push(b'\n');
    Ok(bytes)
}
