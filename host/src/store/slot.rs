//! The right to write one game's file, and the truth about what is in it.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use noppa_engine::Action;

use super::{last_game, rulebooks, save_file};
use crate::{
    contest::{Contest, GameId},
    files::{self, IfHeld},
    paths::Home,
    players::Player,
    report,
    text::{shown, t},
};

/// What of a game is not on the disk, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsaved {
    /// How many of its marks. With none, it is some other change.
    pub marks: usize,
    /// Which folder refused, and for what reason.
    pub cause: String,
}

/// What players would miss of a game.
#[derive(Debug, PartialEq)]
struct Substance {
    players: Vec<Player>,
    actions: Vec<Action>,
}

impl Substance {
    fn of(contest: &Contest) -> Self {
        Self {
            players: contest.players.clone(),
            actions: contest.game.history().to_vec(),
        }
    }
}

/// One game's place in the store. The system releases its lock however the program ends.
#[derive(Debug)]
pub struct Slot {
    home: Home,
    id: GameId,
    lock: Option<File>,
    /// The file as it was, if the game was resumed although it could not be locked. Another
    /// copy may have taken it since, and then this one must not write over its moves.
    resumed_unlocked: Option<Vec<u8>>,
    rulebook_hash: Option<String>,
    /// The game as it would resume.
    stored: Option<Substance>,
    /// Whether its file is among the finished games.
    is_archived: bool,
    /// Why the last save failed, if it did.
    failure: Option<String>,
}

impl Slot {
    pub(super) fn new(home: &Home, id: &GameId) -> Self {
        Self {
            home: home.clone(),
            id: id.clone(),
            lock: None,
            resumed_unlocked: None,
            rulebook_hash: None,
            stored: None,
            is_archived: false,
            failure: None,
        }
    }

    /// Takes the slot of a stored game, unless another copy of the program has it.
    pub(super) fn claim(home: &Home, id: &GameId) -> Result<Self> {
        let mut slot = Self::new(home, id);
        match slot.lock() {
            Ok(()) => {}
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                bail!(t!("game-in-use", game = id.to_string()))
            }
            Err(_) => slot.resumed_unlocked = Some(fs::read(slot.path()).unwrap_or_default()),
        }
        Ok(slot)
    }

    /// Reads the game, from whichever folder it is in. Only under the lock is the file sure to
    /// be the latest.
    pub(super) fn load(&mut self, read: impl FnOnce(&Path) -> Result<Contest>) -> Result<Contest> {
        let path = self.path();
        let contest = read(&path)?;
        self.stored = Some(Substance::of(&contest));
        self.is_archived = path != self.save_path();
        Ok(contest)
    }

    fn path(&self) -> PathBuf {
        Some(self.save_path())
            .filter(|path| path.exists())
            .unwrap_or_else(|| self.history_path())
    }

    pub(super) fn save_path(&self) -> PathBuf {
        self.id.file(&self.home.saves(), ".json")
    }

    fn history_path(&self) -> PathBuf {
        self.id.file(&self.home.history(), ".json")
    }

    fn lock_path(&self) -> PathBuf {
        self.id.file(&self.home.saves(), ".lock")
    }

    fn lock(&mut self) -> io::Result<()> {
        if self.lock.is_none() || !self.lock_path().exists() {
            // The old one goes first, since it may be the same file after all.
            self.lock = None;
            self.lock = Some(files::lock(&self.lock_path(), IfHeld::Fail)?);
        }
        Ok(())
    }

    /// Stores the game. If the disk refuses, the user is warned and the game goes on; the next
    /// save tries again, and catches up.
    pub fn save(&mut self, contest: &Contest) {
        self.forget_what_is_gone();
        match self.write(contest) {
            Ok(()) => {
                self.failure = None;
                self.stored = Some(Substance::of(contest));
                if contest.is_finished() {
                    self.archive();
                }
            }
            Err(cause) => {
                if self.failure.is_none() {
                    report::warn(format!("{cause} {}", t!("unsaved-play-on")));
                }
                self.failure = Some(cause);
            }
        }
    }

    /// Notes that this is the game that was played last.
    pub fn put_first(&self) {
        last_game::store(&self.home, &self.id);
    }

    /// Stores the game, unless it is all there still.
    pub fn secure(&mut self, contest: &Contest) {
        self.forget_what_is_gone();
        if self.stored != Some(Substance::of(contest)) || self.failure.is_some() {
            self.save(contest);
        }
    }

    /// What the last save has left out, if anything.
    pub fn unsaved(&self, contest: &Contest) -> Option<Unsaved> {
        let cause = self.failure.clone()?;
        let now = Substance::of(contest);
        let stored = self.stored.iter().flat_map(|stored| &stored.actions);
        let alike = stored.zip(&now.actions).take_while(|(a, b)| a == b).count();
        let marks = now.actions[alike..].iter().filter_map(|each| each.marked());
        let marks = marks.count();
        (self.stored != Some(now)).then_some(Unsaved { marks, cause })
    }

    /// Someone may delete the user's folder in the middle of a game.
    fn forget_what_is_gone(&mut self) {
        let is_gone = |hash: &mut String| !rulebooks::is_there(&self.home, hash);
        if self.rulebook_hash.take_if(is_gone).is_some() || !self.path().exists() {
            self.stored = None;
        }
    }

    /// The game is in exactly one folder at every moment, so it is never lost, and an
    /// undone last move takes it out of the records again.
    fn write(&mut self, contest: &Contest) -> Result<(), String> {
        let saves = self.home.saves();
        self.lock().map_err(refused_in(&saves))?;
        if let Some(then) = &self.resumed_unlocked
            && fs::read(self.path()).is_ok_and(|now| now != *then)
        {
            self.stored = None;
            return Err(t!("game-in-use", game = self.id.to_string()));
        }
        self.resumed_unlocked = None;
        let hash = match self.rulebook_hash.take() {
            Some(hash) => hash,
            None => rulebooks::put(&self.home, &contest.rulebook)
                .map_err(refused_in(&self.home.rulebooks()))?,
        };
        let bytes = save_file::encode(contest, self.rulebook_hash.insert(hash));
        let save = self.save_path();
        if self.is_archived {
            match fs::rename(self.history_path(), &save) {
                Err(gone) if gone.kind() == io::ErrorKind::NotFound => {}
                moved => moved.map_err(refused_in(&self.home.history()))?,
            }
            self.is_archived = false;
        }
        (bytes.and_then(|bytes| files::write(&save, bytes))).map_err(refused_in(&saves))
    }

    /// A finished game that cannot be moved is saved all the same, and counts in the records.
    fn archive(&mut self) {
        let history = self.home.history();
        let moved = fs::create_dir_all(&history)
            .and_then(|()| fs::rename(self.save_path(), self.history_path()));
        self.is_archived = moved.is_ok();
        if let Err(error) = moved {
            let (folder, reason) = (shown(&history), error.to_string());
            report::warn(t!("cannot-archive", folder = folder, reason = reason));
        }
    }
}

fn refused_in(folder: &Path) -> impl FnOnce(io::Error) -> String {
    |error| {
        let (folder, reason) = (shown(folder), error.to_string());
        t!("cannot-save", folder = folder, reason = reason)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        // While there is a save, its lock file must stay: two copies could otherwise each
        // lock a file of that name.
        if self.lock.is_some() && !self.save_path().exists() {
            let _ = fs::remove_file(self.lock_path());
        }
    }
}
