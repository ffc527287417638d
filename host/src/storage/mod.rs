//! Stored games, finished or not, and the other files that the program keeps between runs.
//!
//! Each game is one file, which the process that holds its lock replaces whole at every move.
//! Finished games move to a folder of their own. A folder that is synced between computers can have
//! several files for one game, and `sync_conflicts.rs` decides which of them count.

mod backup;
mod edit_counts;
mod json;
mod last_game;
mod last_setup;
mod lineage;
mod moves;
mod practice_log;
mod renaming;
mod restore;
mod rulebook_v1;
mod rulebooks;
mod save_file;
mod save_slot;
mod summaries;
mod sync_conflicts;
mod unpack;

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

pub use self::backup::Backup;
use self::json::MAX_BYTES;
pub use self::last_setup::LastSetup;
pub use self::practice_log::PracticeLog;
pub use self::restore::Restored;
use self::rulebooks::Rulebooks;
use self::save_file::Save;
pub use self::save_slot::{SaveSlot, Unsaved, close_all_games};
pub use self::summaries::Summaries;
use self::sync_conflicts::{SavedCopy, StoredGame};
use crate::game::{Game, GameId};
use crate::support::paths::Home;
use crate::support::text::{excerpt, lookup, t};
use crate::support::{files, report, text};

/// The files of each game, under the id that their names have in common.
type GameFiles = HashMap<GameId, Vec<PathBuf>>;

/// The user's games.
#[derive(Clone, Debug)]
pub struct Store {
    home: Home,
    has_cache: bool,
    rulebooks: Rulebooks,
    /// The warnings that have been shown already.
    reported: RefCell<HashSet<String>>,
}

impl Store {
    /// The games in a home. With `has_cache`, their summaries are kept in its cache.
    pub fn new(home: &Home, has_cache: bool) -> Self {
        Self {
            home: home.clone(),
            has_cache,
            rulebooks: Rulebooks::new(home),
            reported: RefCell::default(),
        }
    }

    /// The games that can be resumed, with the most recently played first.
    pub fn unfinished(&self) -> Vec<Game> {
        let saved: HashSet<GameId> = game_files(&self.home.saves).map(|(id, _)| id).collect();
        if saved.is_empty() {
            return Vec::new();
        }
        // A save may be an old copy of a finished game, so its files in the history are read too.
        let mut games = self.read_all(self.files_where(|id| saved.contains(id)));
        games.retain(|game| !game.is_finished() && !game.is_discarded);
        games.reverse();
        let last = last_game::load(&self.home);
        games.sort_by_key(|game| Some(game.id.to_string()) != last);
        games
    }

    /// The finished games that count in the records, oldest first.
    pub fn finished(&self) -> Vec<Game> {
        let mut games = self.all();
        games.retain(Game::is_in_records);
        games
    }

    /// The games that have been taken out of the records, oldest first.
    pub fn discarded(&self) -> Vec<Game> {
        let mut games = self.all();
        games.retain(|game| game.is_discarded);
        games
    }

    /// Every game, oldest first.
    pub fn all(&self) -> Vec<Game> {
        self.read_all(self.files_where(|_| true))
    }

    /// The chain of finished games of which this one is a rematch, oldest first.
    pub fn games_before(&self, game: &Game) -> Vec<Game> {
        let mut games: Vec<Game> = Vec::new();
        while let Some(id) = &games.first().unwrap_or(game).rematch_of
            && let Ok(earlier) = self.find(id)
            && earlier.is_finished()
            && games.iter().chain([game]).all(|seen| seen.id != earlier.id)
        {
            games.insert(0, earlier);
        }
        games.retain(|earlier| !earlier.is_discarded);
        games
    }

    /// The game that was played last, finished or not.
    pub fn latest(&self) -> Option<Game> {
        self.recorded_last_game().or_else(|| {
            let games = self.unfinished().into_iter().chain(self.last_finished());
            games.max_by_key(|game| game.updated)
        })
    }

    /// The finished game that was played last.
    pub fn last_finished(&self) -> Option<Game> {
        (self.recorded_last_game().filter(Game::is_finished))
            .or_else(|| self.find(self.summaries().latest()?).ok())
            // Listing all the games also warns about the files that cannot be read.
            .or_else(|| self.finished().pop())
    }

    fn recorded_last_game(&self) -> Option<Game> {
        let game = self.find(&last_game::load(&self.home)?).ok();
        game.filter(|game| !game.is_discarded)
    }

    /// The game that a person means by its id, or by the beginning or end of that.
    pub fn find(&self, typed: &str) -> Result<Game> {
        let wanted = lookup::key(typed.trim_end_matches(".json"));
        let whole_id = GameId::find_in(&wanted);
        let files = self.files_where(|id| whole_id.as_ref().is_none_or(|whole| whole == id));
        let mut ids = Vec::new();
        for (id, paths) in &files {
            // Only a game with several files can have become several games.
            let games = (paths.len() > 1).then(|| self.read_games(id, paths).0);
            let variants = games.iter().flatten().map(|stored| &stored.game().id);
            ids.extend(variants.filter(|&variant| variant != id).cloned());
            ids.push(id.clone());
        }
        let with_id = |test: &dyn Fn(&str) -> bool| -> Vec<&GameId> {
            let passes = |id: &&GameId| test(&lookup::key(&id.to_string()));
            ids.iter().filter(passes).collect()
        };
        let mut found = with_id(&|id| id == wanted);
        if found.is_empty() && !wanted.is_empty() {
            found = with_id(&|id| id.starts_with(&wanted) || id.ends_with(&wanted));
        }
        found.sort();
        match found[..] {
            [id] => Ok(self.read_one(id, &files)?.into_game()),
            [] => bail!(t!("game-unknown", game = excerpt(typed))),
            _ => bail!(t!(
                "game-ambiguous",
                game = excerpt(typed),
                count = found.len(),
                games = text::list(found.iter().take(5))
            )),
        }
    }

    /// A save slot for a new game. Nothing is written until the game is saved.
    pub fn create(&self, id: &GameId) -> SaveSlot {
        SaveSlot::new(self, id)
    }

    /// Opens an unfinished game, and locks it so that no other process can play it.
    pub fn open(&self, id: &GameId) -> Result<(Game, SaveSlot)> {
        let (game, slot) = self.reopen(id)?;
        check_unfinished(&game)?;
        Ok((game, slot))
    }

    /// Like [`Store::open`], for a game that may be over.
    pub fn reopen(&self, id: &GameId) -> Result<(Game, SaveSlot)> {
        let (stored, slot) = self.claim(id)?;
        let game = stored.game().clone();
        if game.is_discarded {
            bail!(t!("game-discarded", game = id.to_string()));
        }
        slot.continue_from(stored);
        Ok((game, slot))
    }

    /// Takes a finished game out of the records, or brings it back. The game's own file counts
    /// these changes, so no older copy of that file can reverse one.
    pub fn set_discarded(&self, id: &GameId, is_discarded: bool) -> Result<()> {
        let (stored, slot) = self.claim(id)?;
        let mut game = stored.game().clone();
        match (game.is_discarded, is_discarded) {
            (true, true) => bail!(t!("game-discarded", game = id.to_string())),
            (false, false) => bail!(t!("game-not-discarded", game = id.to_string())),
            (false, true) if !game.is_finished() => {
                bail!(t!("game-not-finished", game = id.to_string()))
            }
            _ => game.is_discarded = is_discarded,
        }
        slot.continue_from(stored);
        slot.save_edit(&game)
    }

    /// Deletes an unfinished game.
    pub fn delete(&self, id: &GameId) -> Result<()> {
        let (stored, _slot) = self.claim(id)?;
        if stored.game().is_discarded {
            bail!(t!("game-discarded", game = id.to_string()));
        }
        if stored.game().is_finished() {
            bail!(t!("game-finished-to-discard", game = id.to_string()));
        }
        // The outdated copies are deleted first, so that none of them is left to count as the game.
        let outdated = stored.outdated.iter().map(|(path, _)| path);
        for path in outdated.chain([&stored.latest.path]) {
            fs::remove_file(path).map_err(|error| files::cannot_write(path, error))?;
        }
        Ok(())
    }

    /// Locks a game and then reads it. Without the lock, another process could still change the
    /// file.
    fn claim(&self, id: &GameId) -> Result<(StoredGame, SaveSlot)> {
        let slot = SaveSlot::claim(self, id)?;
        let original = id.original();
        let stored = self.read_one(id, &self.files_where(|other| *other == original))?;
        Ok((stored, slot))
    }

    fn files_where(&self, is_wanted: impl Fn(&GameId) -> bool) -> GameFiles {
        let mut files = GameFiles::new();
        for folder in [&self.home.saves, &self.home.history] {
            for (id, path) in game_files(folder).filter(|(id, _)| is_wanted(id)) {
                files.entry(id).or_default().push(path);
            }
        }
        files.values_mut().for_each(|paths| paths.sort());
        files
    }

    /// The games in the files that share an id, and an error for each file that cannot be read.
    fn read_games(&self, id: &GameId, paths: &[PathBuf]) -> (Vec<StoredGame>, Vec<anyhow::Error>) {
        let (copies, errors) = self.read_copies(id, paths);
        (sync_conflicts::games_among(id, copies), errors)
    }

    fn read_copies(&self, id: &GameId, paths: &[PathBuf]) -> (Vec<SavedCopy>, Vec<anyhow::Error>) {
        let (mut copies, mut errors) = (Vec::new(), Vec::new());
        for path in paths {
            match self.read_copy(id, path) {
                Ok(copy) => copies.push(copy),
                // Another process has just moved the file.
                Err(_) if path.try_exists().is_ok_and(|exists| !exists) => {}
                Err(error) => errors.push(error),
            }
        }
        (copies, errors)
    }

    fn read_copy(&self, id: &GameId, path: &Path) -> Result<SavedCopy> {
        let bytes =
            files::read(path, MAX_BYTES).map_err(|error| files::cannot_read(path, error))?;
        let save = Save::decode(id.clone(), &bytes, &self.rulebooks)
            .map_err(|error| anyhow!(error.describe(path)))?;
        let path = path.to_owned();
        Ok(SavedCopy { path, bytes, save })
    }

    fn read_one(&self, id: &GameId, files: &GameFiles) -> Result<StoredGame> {
        let original = id.original();
        let paths = files.get(&original).map_or(&[][..], Vec::as_slice);
        let (games, mut errors) = self.read_games(&original, paths);
        let Some(stored) = games.into_iter().find(|stored| stored.game().id == *id) else {
            let gone = || anyhow!(t!("game-over-already", game = id.to_string()));
            return Err(errors.pop().unwrap_or_else(gone));
        };
        self.warn_once(errors);
        Ok(stored)
    }

    /// The games in these files, oldest first.
    fn read_all(&self, files: GameFiles) -> Vec<Game> {
        let (mut games, mut errors) = (Vec::new(), Vec::new());
        for (id, paths) in files {
            let (found, new_errors) = self.read_games(&id, &paths);
            games.extend(found.into_iter().map(StoredGame::into_game));
            errors.extend(new_errors);
        }
        errors.sort_by_cached_key(ToString::to_string);
        self.warn_once(errors);
        games.sort_by(|a, b| (a.updated, &a.id).cmp(&(b.updated, &b.id)));
        games
    }

    /// Shows each error as a warning, unless it has been shown before.
    fn warn_once(&self, errors: Vec<anyhow::Error>) {
        let is_new = |message: &String| self.reported.borrow_mut().insert(message.clone());
        let messages = errors.iter().map(ToString::to_string);
        messages.filter(is_new).for_each(report::warn);
    }
}

fn check_unfinished(game: &Game) -> Result<()> {
    if game.is_finished() {
        bail!(t!("game-over-already", game = game.id.to_string()));
    }
    Ok(())
}

/// The games' files in a folder, each with the id of the game that it is a copy of.
fn game_files(folder: &Path) -> impl Iterator<Item = (GameId, PathBuf)> + use<> {
    let is_game = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // rclone renames both sides of a conflict, as in `ID.json.conflict1`.
        name.ends_with(".json") || name.contains(".json.conflict")
    };
    let paths = files::list_unsorted(folder).filter(is_game);
    paths.map(|path| (GameId::from_file(&path).original(), path))
}
