//! Records which past mistakes have been practised, and when each is due again.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::json::{self, MAX_BYTES};
use crate::game::GameId;
use crate::support::paths::Home;
use crate::support::text::t;
use crate::support::{files, report};

const VERSION: u64 = 1;

/// A solved mistake is due again after `FIRST_INTERVAL`. Each further time in a row that it is
/// solved multiplies the interval by `GROWTH`, up to `MAX_GROWTHS` times.
const FIRST_INTERVAL: SignedDuration = SignedDuration::from_hours(20);
const GROWTH: i32 = 3;
const MAX_GROWTHS: u32 = 5;

#[derive(Serialize, Deserialize)]
pub(super) struct LogFile {
    version: u64,
    /// The key is the game's id and the index of the move's action, as in `20260301-b7k2m9xq/17`.
    mistakes: BTreeMap<String, Tries>,
}

impl LogFile {
    /// A missing file is an empty log.
    pub(super) fn read(path: &Path) -> Result<Self> {
        match files::read(path, MAX_BYTES) {
            Ok(bytes) => {
                json::decode(&bytes, VERSION).map_err(|error| anyhow!(error.describe(path)))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self {
                version: VERSION,
                mistakes: BTreeMap::new(),
            }),
            Err(error) => Err(files::cannot_read(path, error)),
        }
    }

    fn write(&self, path: &Path) -> Result<()> {
        let written = json::encode(self).and_then(|bytes| files::write(path, bytes));
        written.map_err(|error| files::cannot_write(path, error))
    }

    /// Adds this log's mistakes to the log at a path, except those that it has already.
    pub(super) fn add_to(mut self, path: &Path) -> Result<()> {
        let mut own = Self::read(path)?;
        self.mistakes
            .retain(|key, _| !own.mistakes.contains_key(key));
        if self.mistakes.is_empty() {
            return Ok(());
        }
        own.mistakes.append(&mut self.mistakes);
        own.write(path)
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Tries {
    tried: u32,
    solved_in_a_row: u32,
    last_solved: Option<Timestamp>,
}

/// If the file cannot be read or written, the user is warned once and nothing more is recorded.
pub struct PracticeLog {
    path: PathBuf,
    file: Option<LogFile>,
}

impl PracticeLog {
    pub fn open(home: &Home) -> Self {
        let mut log = Self {
            path: home.practice_file.clone(),
            file: None,
        };
        log.file = LogFile::read(&log.path).map_err(warn_not_saved).ok();
        log
    }

    fn tries(&self, game: &GameId, action_index: usize) -> Tries {
        let known = self
            .file
            .as_ref()
            .and_then(|file| file.mistakes.get(&key(game, action_index)));
        known.copied().unwrap_or_default()
    }

    pub fn last_solved(&self, game: &GameId, action_index: usize) -> Option<Timestamp> {
        self.tries(game, action_index).last_solved
    }

    /// Whether a mistake is unsolved, or was solved long enough ago.
    pub fn is_due(&self, game: &GameId, action_index: usize, now: Timestamp) -> bool {
        let tries = self.tries(game, action_index);
        match (tries.solved_in_a_row.checked_sub(1), tries.last_solved) {
            (Some(growths), Some(solved)) => {
                now.duration_since(solved).abs()
                    >= FIRST_INTERVAL * GROWTH.pow(growths.min(MAX_GROWTHS))
            }
            _ => true,
        }
    }

    /// Saves the result of one try.
    pub fn record_try(&mut self, game: &GameId, action_index: usize, is_solved: bool) {
        if self.file.is_some() {
            self.file = self
                .write(game, action_index, is_solved)
                .map_err(warn_not_saved)
                .ok();
        }
    }

    fn write(&self, game: &GameId, action_index: usize, is_solved: bool) -> Result<LogFile> {
        // The file is read again, because another process may have added to it.
        let mut file = LogFile::read(&self.path)?;
        let tries = file.mistakes.entry(key(game, action_index)).or_default();
        tries.tried = tries.tried.saturating_add(1);
        if is_solved {
            tries.solved_in_a_row = tries.solved_in_a_row.saturating_add(1);
            tries.last_solved = Some(Timestamp::now());
        } else {
            tries.solved_in_a_row = 0;
        }
        file.write(&self.path)?;
        Ok(file)
    }
}

fn key(game: &GameId, action_index: usize) -> String {
    format!("{game}/{action_index}")
}

fn warn_not_saved(error: anyhow::Error) {
    report::warn(format!("{error} {}", t!("practice-not-remembered")));
}
