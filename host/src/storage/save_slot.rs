//! Writes the file of a game that is being played, and knows what is not yet on the disk.

use std::{
    fs,
    fs::File,
    io, mem,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use anyhow::{Result, bail};

use super::{Store, copies::StoredGame, last_game, lineage::Lineage, save_file::Save};
use crate::{
    game::{Game, GameId},
    support::{
        files,
        files::IfHeld,
        report,
        text::{shown, t},
    },
};

/// The games that this program has open, so that a signal can have them saved.
static OPEN: Mutex<Vec<Weak<Mutex<Writer>>>> = Mutex::new(Vec::new());

/// What was missing from the disk when each game was closed.
static LOST: Mutex<Vec<Unsaved>> = Mutex::new(Vec::new());

/// The part of a game that would be lost if the program ended now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsaved {
    /// How many marks are not saved. If there are none, some other change is not.
    pub marks: usize,
    /// Which folder refused, and for what reason.
    pub cause: String,
}

/// Tries once more to save every open game, and gives all that has been lost since the start.
///
/// The program must end after this. The games stay locked, so that no other thread can make a
/// move that would be lost without a word.
pub fn close_all_games() -> Vec<Unsaved> {
    let open = mem::take(&mut *locked(&OPEN));
    for writer in open.iter().filter_map(Weak::upgrade) {
        let mut writer = locked(&writer);
        writer.close();
        mem::forget(writer);
    }
    mem::take(&mut locked(&LOST))
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One open game's place in the store. Dropping it tries once more to save the game.
#[derive(Debug)]
pub struct SaveSlot(Arc<Mutex<Writer>>);

impl SaveSlot {
    /// A place for a game that has no file yet.
    pub(super) fn new(store: &Store, id: &GameId) -> Self {
        let writer = Arc::new(Mutex::new(Writer {
            store: store.clone(),
            id: id.clone(),
            lock: None,
            sitting: Lineage::new_sitting(),
            latest: None,
            inherited: Lineage::default(),
            earlier_files: Vec::new(),
            written: None,
            failure: None,
        }));
        let mut open = locked(&OPEN);
        open.retain(|other| other.strong_count() > 0);
        open.push(Arc::downgrade(&writer));
        Self(writer)
    }

    /// The place of a stored game, unless another copy of the program has the game open.
    pub(super) fn claim(store: &Store, id: &GameId) -> Result<Self> {
        let slot = Self::new(store, id);
        // Any other failure is reported by the first save, which needs the lock too.
        if (locked(&slot.0).lock()).is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock) {
            bail!(t!("game-in-use", game = id.to_string()));
        }
        Ok(slot)
    }

    /// Goes on from a game that was read after the place had been claimed.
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

    /// Stores the game. If the disk refuses, the user is warned and the game goes on; the next
    /// save tries again, and catches up.
    pub fn save(&self, game: &Game) {
        let mut writer = locked(&self.0);
        writer.note_change(game);
        writer.save();
    }

    /// Notes that this is the game that was played last.
    pub fn put_first(&self) {
        let writer = locked(&self.0);
        last_game::store(&writer.store.home, &writer.id);
    }

    /// Stores the game again if the last save failed, or if its files are gone.
    pub fn secure(&self) {
        locked(&self.0).save();
    }

    /// What the last save has left out, if anything.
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
    /// The system releases it however the program ends.
    lock: Option<File>,
    sitting: String,
    /// The game as the players have it.
    latest: Option<Save>,
    /// The changes in the game's outdated copies. The next change is made from those too.
    inherited: Lineage,
    /// Files of this game that can be deleted once the game's own file includes them.
    earlier_files: Vec<PathBuf>,
    written: Option<Written>,
    /// Why the last save failed, if it did.
    failure: Option<String>,
}

impl Writer {
    fn note_change(&mut self, game: &Game) {
        let earlier = self.latest.take();
        let has_changed = (earlier.as_ref()).is_none_or(|it| !is_same_play(&it.game, game));
        let (rulebook, mut lineage) = earlier
            .map(|it| (it.rulebook, it.lineage))
            .unwrap_or_default();
        // A hint alone must not make this copy a rival of one that was played on elsewhere.
        if has_changed {
            lineage.merge(&self.inherited);
            lineage.add_change(&self.sitting);
        }
        self.latest = Some(Save {
            game: game.clone(),
            rulebook,
            lineage,
        });
    }

    /// Writes the latest state of the game, unless the disk has it.
    fn save(&mut self) {
        let Some(mut save) = self.latest.take() else {
            return;
        };
        // The user's folder may be deleted, or a file replaced, in the middle of a game.
        let has_rulebook = self.store.rulebooks.has(&save.rulebook);
        let is_gone = |file: &mut Written| {
            let has_changed = |bytes: Option<Vec<u8>>| bytes.as_ref() != Some(&file.bytes);
            !has_rulebook || read_if_there(&file.path).is_ok_and(has_changed)
        };
        let gone = self.written.take_if(is_gone);
        self.earlier_files.extend(gone.map(|file| file.path));
        let is_stored = (self.written.as_ref()).is_some_and(|file| file.game == save.game);
        let failure = match is_stored {
            true => None,
            false => self
                .write(&mut save, has_rulebook)
                .err()
                .map(|error| error.to_string()),
        };
        if let (None, Some(cause)) = (&self.failure, &failure) {
            report::warn(format!("{cause} {}", t!("unsaved-play-on")));
        }
        (self.latest, self.failure) = (Some(save), failure);
    }

    fn unsaved(&self) -> Option<Unsaved> {
        let (cause, now) = (self.failure.clone()?, &self.latest.as_ref()?.game);
        let stored = self.written.as_ref().map(|file| &file.game);
        let stored_actions = stored.iter().flat_map(|stored| stored.state.history());
        let actions = now.state.history();
        let alike = stored_actions.zip(actions).take_while(|(a, b)| a == b);
        let marks = actions[alike.count()..].iter().filter_map(|it| it.marked());
        let marks = marks.count();
        (stored.is_none_or(|stored| !is_same_play(stored, now))).then_some(Unsaved { marks, cause })
    }

    /// Makes the last try to save the game, and records the loss if that fails.
    fn close(&mut self) {
        self.save();
        locked(&LOST).extend(self.unsaved());
        self.latest = None;
        // While there is a save, its lock file must stay: two copies of the program could
        // otherwise each lock a file of that name.
        let has_save = self.id.file(&self.store.home.saves(), ".json").exists();
        if self.lock.is_some() && !has_save {
            let _ = fs::remove_file(self.lock_path());
        }
    }

    /// All the copies of a game share one lock.
    fn lock_path(&self) -> PathBuf {
        self.id.original().file(&self.store.home.saves(), ".lock")
    }

    fn lock(&mut self) -> io::Result<()> {
        if self.lock.is_none() || !self.lock_path().exists() {
            // The old one goes first, since it may be the same file after all.
            self.lock = None;
            self.lock = Some(files::lock(&self.lock_path(), IfHeld::Fail)?);
        }
        Ok(())
    }

    /// Writes a finished game to `history/`, and any other to `saves/`. The new file is in place
    /// before the old one is deleted, and its lineage shows which of the two counts.
    fn write(&mut self, save: &mut Save, has_rulebook: bool) -> Result<(), SaveError> {
        let home = self.store.home.clone();
        let (saves, history) = (home.saves(), home.history());
        self.lock().map_err(refused_in(&saves))?;
        if !has_rulebook {
            let stored = self.store.rulebooks.put(&save.game.rulebook);
            save.rulebook = stored.map_err(refused_in(&home.rulebooks()))?;
        }
        let archived = (save.game.is_finished()).then(|| self.write_into(&history, save));
        if !matches!(archived, Some(Ok(()))) {
            self.write_into(&saves, save).map_err(refused_in(&saves))?;
        }
        // A finished game that stays among the saves counts in the records all the same.
        if let Some(Err(error)) = archived {
            let (folder, reason) = (shown(&history), error.to_string());
            report::warn(t!("cannot-archive", folder = folder, reason = reason));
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

    /// Whether a file has nothing that this save was not made from.
    fn may_replace(&self, path: &Path, save: &Save) -> io::Result<bool> {
        let Some(bytes) = read_if_there(path)? else {
            return Ok(true);
        };
        let is_own = (self.written.as_ref()).is_some_and(|file| file.bytes == bytes);
        let decoded = || Save::decode(self.id.clone(), &bytes, &self.store.rulebooks);
        Ok(is_own || decoded().is_ok_and(|other| save.includes(&other)))
    }
}

/// Whether two states of a game have the same players and the same moves.
fn is_same_play(one: &Game, other: &Game) -> bool {
    one.players == other.players && one.state.history() == other.state.history()
}

fn read_if_there(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match files::read(path, super::MAX_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

/// The disk has refused a write in this folder.
#[derive(Debug, thiserror::Error)]
#[error("{}", t!("cannot-save", folder = shown(folder), reason = source.to_string()))]
struct SaveError {
    folder: PathBuf,
    source: io::Error,
}

fn refused_in(folder: &Path) -> impl FnOnce(io::Error) -> SaveError {
    |source| SaveError {
        folder: folder.to_owned(),
        source,
    }
}
