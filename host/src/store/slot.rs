//! The right to write one game's file.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::PathBuf,
};

use anyhow::{Result, bail};

use super::{rulebooks, save_file};
use crate::contest::{Contest, GameId};
use crate::{
    files,
    paths::Home,
    report,
    text::{shown, t},
};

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
    in_history: bool,
    warned: bool,
    up_to_date: bool,
}

impl Slot {
    pub(super) fn new(home: &Home, id: &GameId) -> Self {
        Self {
            home: home.clone(),
            id: id.clone(),
            lock: None,
            resumed_unlocked: None,
            rulebook_hash: None,
            in_history: false,
            warned: false,
            up_to_date: true,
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
            Err(error) => {
                slot.resumed_unlocked = Some(slot.stored().unwrap_or_default());
                slot.warn_once(&error);
            }
        }
        Ok(slot)
    }

    pub(super) fn save_path(&self) -> PathBuf {
        self.id.file(&self.home.saves(), ".json")
    }

    fn history_path(&self) -> PathBuf {
        self.id.file(&self.home.history(), ".json")
    }

    /// The game's file, in whichever folder it is.
    pub(super) fn locate(&mut self) -> PathBuf {
        self.in_history = !self.save_path().exists();
        if self.in_history {
            self.history_path()
        } else {
            self.save_path()
        }
    }

    fn stored(&self) -> io::Result<Vec<u8>> {
        fs::read(self.save_path()).or_else(|_| fs::read(self.history_path()))
    }

    fn lock_path(&self) -> PathBuf {
        self.id.file(&self.home.saves(), ".lock")
    }

    fn lock(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            let file = files::open_lock(&self.lock_path())?;
            match file.try_lock() {
                // Saving without a lock is better than not saving, where there are none.
                Err(TryLockError::Error(error)) if error.kind() == io::ErrorKind::Unsupported => {}
                locked => locked?,
            }
            self.lock = Some(file);
        }
        Ok(())
    }

    /// Stores the game. If the disk refuses, the user is warned once and the game goes
    /// on; the next save tries again, and catches up.
    pub fn save(&mut self, contest: &Contest) {
        self.up_to_date = self
            .write(contest)
            .inspect_err(|error| self.warn_once(error))
            .is_ok();
    }

    /// Whether the last save succeeded.
    pub fn is_up_to_date(&self) -> bool {
        self.up_to_date
    }

    fn warn_once(&mut self, error: &io::Error) {
        if !std::mem::replace(&mut self.warned, true) {
            report::warn(t!(
                "cannot-save",
                folder = shown(&self.home.saves()),
                reason = error.to_string()
            ));
        }
    }

    /// The game is in exactly one folder at every moment, so it is never lost, and an
    /// undone last move takes it out of the records again.
    fn write(&mut self, contest: &Contest) -> io::Result<()> {
        self.lock()?;
        if self
            .resumed_unlocked
            .as_ref()
            .is_some_and(|then| self.stored().ok().as_ref() != Some(then))
        {
            return Err(io::Error::other(t!(
                "game-in-use",
                game = self.id.to_string()
            )));
        }
        self.resumed_unlocked = None;
        let (save, archive) = (self.save_path(), self.history_path());
        let hash = match &self.rulebook_hash {
            Some(hash) => hash,
            None => self
                .rulebook_hash
                .insert(rulebooks::put(&self.home, &contest.rulebook)?),
        };
        if self.in_history && archive.exists() {
            fs::rename(&archive, &save)?;
        }
        self.in_history = false;
        files::write(&save, save_file::encode(contest, hash)?)?;
        if contest.is_finished() {
            fs::create_dir_all(self.home.history())?;
            fs::rename(&save, &archive)?;
            self.in_history = true;
        }
        Ok(())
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
