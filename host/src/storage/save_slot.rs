//! Saves a game that is being played, and keeps track of any changes that could not be saved.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::{fs, io, mem};

use anyhow::{Result, anyhow, bail};

use super::edit_counts::EditCounts;
use super::lineage::Lineage;
use super::save_file::Save;
use super::sync_conflicts::StoredGame;
use super::{Store, last_game};
use crate::game::{Game, GameId};
use crate::support::files::IfHeld;
use crate::support::text::{display_path, t};
use crate::support::{files, locked, report};

/// The games that this process has open, so that they can be saved when a signal ends it.
static OPEN: Mutex<Vec<Weak<Mutex<Writer>>>> = Mutex::new(Vec::new());

/// The changes that were still unsaved when their games were closed.
static LOST: Mutex<Vec<Unsaved>> = Mutex::new(Vec::new());

/// The part of a game that would be lost if the program ended now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsaved {
    /// The number of unsaved marks. If this is 0, some other change is unsaved.
    pub marks: usize,
    /// The message that says which folder could not be written, and why.
    pub cause: String,
}

/// Tries once more to save every open game, and returns all that has been lost since the start.
///
/// The program must exit after this. The games' mutexes stay locked, so that no other thread can
/// make a move that would be lost silently.
pub fn close_all_games() -> Vec<Unsaved> {
    let open = mem::take(&mut *locked(&OPEN));
    for writer in open.iter().filter_map(Weak::upgrade) {
        let mut writer = locked(&writer);
        writer.close();
        mem::forget(writer);
    }
    mem::take(&mut locked(&LOST))
}

/// The handle through which an open game is saved. Dropping it tries once more to save the game.
#[derive(Debug)]
pub struct SaveSlot(Arc<Mutex<Writer>>);

impl SaveSlot {
    /// A slot for a game that has no file yet.
    pub(super) fn new(store: &Store, id: &GameId) -> Self {
        let writer = Arc::new(Mutex::new(Writer {
            store: store.clone(),
            id: id.clone(),
            lock: None,
            session: Lineage::new_session(),
            latest: None,
            inherited: Lineage::default(),
            earlier_files: Vec::new(),
            written: None,
            error: None,
        }));
        let mut open = locked(&OPEN);
        open.retain(|other| other.strong_count() > 0);
        open.push(Arc::downgrade(&writer));
        Self(writer)
    }

    /// Locks a stored game and returns its slot. Fails if another process has the game open.
    pub(super) fn claim(store: &Store, id: &GameId) -> Result<Self> {
        let slot = Self::new(store, id);
        // Any other error is reported by the first save, which needs the lock too.
        if (locked(&slot.0).lock()).is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock) {
            bail!(t!("game-in-use", game = id.to_string()));
        }
        Ok(slot)
    }

    /// Continues from a game that was read after the slot had been claimed.
    pub(super) fn continue_from(&self, StoredGame { latest, outdated }: StoredGame) {
        let mut writer = locked(&self.0);
        for (path, lineage) in outdated {
            writer.inherited.merge(&lineage);
            writer.earlier_files.push(path);
        }
        writer.written = Some(Written {
            path: latest.path,
            bytes: latest.bytes,
            game: latest.save.game.clone(),
        });
        writer.latest = Some(latest.save);
    }

    /// Saves the game. If that fails, the user is warned and the game continues. The next save
    /// tries again, and includes the earlier changes.
    pub fn save(&self, game: &Game) {
        let mut writer = locked(&self.0);
        writer.record_change(game);
        writer.save();
    }

    /// Saves one change to a stored game that nobody is playing. If that fails, the stored game
    /// stays as it was, and nothing is left to try again.
    pub(super) fn save_edit(self, game: &Game) -> Result<()> {
        let mut writer = locked(&self.0);
        writer.record_change(game);
        let mut save = writer.latest.take().expect("the change was just recorded");
        writer.write(&mut save, true)
    }

    pub fn mark_as_last_played(&self) {
        let writer = locked(&self.0);
        last_game::store(&writer.store.home, &writer.id);
    }

    /// Saves the game again if the last save failed, or if its files are gone.
    pub fn ensure_saved(&self) {
        locked(&self.0).save();
    }

    /// The changes that the last save failed to write, if any.
    pub fn unsaved(&self) -> Option<Unsaved> {
        locked(&self.0).unsaved()
    }
}

impl Drop for SaveSlot {
    fn drop(&mut self) {
        locked(&self.0).close();
    }
}

/// A file as it was last read or written.
#[derive(Debug)]
struct Written {
    path: PathBuf,
    bytes: Vec<u8>,
    game: Game,
}

#[derive(Debug)]
struct Writer {
    store: Store,
    /// The name under which the game is written.
    id: GameId,
    /// The system releases this lock however the program ends.
    lock: Option<File>,
    session: String,
    /// The game as the players have it.
    latest: Option<Save>,
    /// The changes in the game's outdated copies. The next change adds them to the game's lineage.
    inherited: Lineage,
    /// Files of this game that can be deleted once the game's own file includes them.
    earlier_files: Vec<PathBuf>,
    written: Option<Written>,
    /// Why the last save failed, if it did.
    error: Option<String>,
}

impl Writer {
    fn record_change(&mut self, game: &Game) {
        let is_new = self.latest.is_none();
        let mut save = self.latest.take().unwrap_or_else(|| Save {
            game: game.clone(),
            rulebook: String::new(),
            lineage: Lineage::default(),
            edits: EditCounts::default(),
        });
        // Only moves count here. After a hint or a new name, this copy must not conflict with one
        // that has been played on elsewhere.
        if is_new || save.game.state.history() != game.state.history() {
            save.lineage.merge(&self.inherited);
            save.lineage.add_change(&self.session);
        }
        save.edits.add_changes(&save.game, game);
        save.game = game.clone();
        self.latest = Some(save);
    }

    /// Writes the latest state of the game, unless the disk has it.
    fn save(&mut self) {
        let Some(mut save) = self.latest.take() else {
            return;
        };
        // The user's folder may be deleted, or a file replaced, in the middle of a game.
        let has_rulebook = self.store.rulebooks.contains(&save.rulebook);
        let is_gone = |file: &mut Written| {
            let has_changed = |bytes: Option<Vec<u8>>| bytes.as_ref() != Some(&file.bytes);
            !has_rulebook || read_if_exists(&file.path).is_ok_and(has_changed)
        };
        let gone = self.written.take_if(is_gone);
        self.earlier_files.extend(gone.map(|file| file.path));
        let is_stored = (self.written.as_ref()).is_some_and(|file| file.game == save.game);
        if is_stored {
            self.error = None;
        } else {
            let result = self.write(&mut save, has_rulebook);
            if let (Err(error), None) = (&result, &self.error) {
                report::warn(format!("{error} {}", t!("unsaved-play-on")));
            }
            self.error = result.err().map(|error| error.to_string());
        }
        self.latest = Some(save);
    }

    fn unsaved(&self) -> Option<Unsaved> {
        let cause = self.error.clone()?;
        let current = &self.latest.as_ref()?.game;
        let stored = self.written.as_ref().map(|file| &file.game);
        if stored.is_some_and(|stored| has_same_players_and_moves(stored, current)) {
            return None;
        }
        let stored_actions = stored.iter().flat_map(|stored| stored.state.history());
        let actions = current.state.history();
        let common = stored_actions.zip(actions).take_while(|(a, b)| a == b);
        let unsaved = actions[common.count()..].iter();
        let marks = unsaved.filter_map(|action| action.marked()).count();
        Some(Unsaved { marks, cause })
    }

    /// Makes the last try to save the game, and records the loss if that fails.
    fn close(&mut self) {
        self.save();
        locked(&LOST).extend(self.unsaved());
        self.latest = None;
        // While there is a save, its lock file must stay. Otherwise two processes could each lock a
        // different file of that name.
        let has_save = self.id.file(&self.store.home.saves, ".json").exists();
        if self.lock.is_some() && !has_save {
            let _ = fs::remove_file(self.lock_path());
        }
    }

    /// All the copies of a game share one lock.
    fn lock_path(&self) -> PathBuf {
        self.id.original().file(&self.store.home.saves, ".lock")
    }

    fn lock(&mut self) -> io::Result<()> {
        if self.lock.is_none() || !self.lock_path().exists() {
            // The old lock is released first, because it may be on the same file after all.
            self.lock = None;
            self.lock = Some(files::lock(&self.lock_path(), IfHeld::Fail)?);
        }
        Ok(())
    }

    /// Writes a finished game to `history/`, and any other to `saves/`. The new file is in place
    /// before the old one is deleted, and its lineage shows which of the two counts.
    fn write(&mut self, save: &mut Save, has_rulebook: bool) -> Result<()> {
        let home = self.store.home.clone();
        let (saves, history) = (home.saves, home.history);
        self.lock().map_err(save_error_in(&saves))?;
        if !has_rulebook {
            let stored = self.store.rulebooks.store(&save.game.rulebook);
            save.rulebook = stored.map_err(save_error_in(&home.rulebooks))?;
        }
        let archived = (save.game.is_finished()).then(|| self.write_into(&history, save));
        if !matches!(archived, Some(Ok(()))) {
            self.write_into(&saves, save)
                .map_err(save_error_in(&saves))?;
        }
        // A finished game that stays among the saves still counts in the records.
        if let Some(Err(error)) = archived {
            let (folder, reason) = (display_path(&history), error.to_string());
            report::warn(t!("cannot-archive", folder, reason));
        }
        Ok(())
    }

    fn write_into(&mut self, folder: &Path, save: &Save) -> io::Result<()> {
        let bytes = save.encode()?;
        // Another computer's moves may have arrived under this name. Both games are then kept.
        while !self.may_replace(&self.id.file(folder, ".json"), save)? {
            self.id = self.id.variant(&rand::random::<u64>().to_le_bytes());
            last_game::store(&self.store.home, &self.id);
        }
        let path = self.id.file(folder, ".json");
        files::write(&path, &bytes)?;

        let mut earlier = mem::take(&mut self.earlier_files);
        earlier.extend(self.written.as_ref().map(|file| file.path.clone()));
        earlier.retain(|other| {
            let is_needless = || self.may_replace(other, save).unwrap_or(false);
            *other != path && !(is_needless() && fs::remove_file(other).is_ok()) && other.exists()
        });
        self.earlier_files = earlier;
        self.written = Some(Written {
            path,
            bytes,
            game: save.game.clone(),
        });
        Ok(())
    }

    /// Whether a file can be replaced, because it is missing or this save includes all its changes.
    fn may_replace(&self, path: &Path, save: &Save) -> io::Result<bool> {
        let Some(bytes) = read_if_exists(path)? else {
            return Ok(true);
        };
        let is_own = (self.written.as_ref()).is_some_and(|file| file.bytes == bytes);
        let decoded = || Save::decode(self.id.clone(), &bytes, &self.store.rulebooks);
        Ok(is_own || decoded().is_ok_and(|other| save.includes(&other)))
    }
}

fn has_same_players_and_moves(one: &Game, other: &Game) -> bool {
    one.players == other.players && one.state.history() == other.state.history()
}

fn read_if_exists(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match files::read(path, super::MAX_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

fn save_error_in(folder: &Path) -> impl FnOnce(io::Error) -> anyhow::Error {
    let folder = display_path(folder);
    |error| anyhow!(t!("cannot-save", folder, reason = error.to_string()))
}
