//! Records which past mistakes have been practised, and when each is due again.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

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
struct LogFile {
    version: u64,
    /// The key is the game's id and the index of the move's action, as in `20260301-b7k2m9xq/17`.
    mistakes: BTreeMap<String, Tries>,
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
        log.file = log.read().map_err(warn_not_saved).ok();
        log
    }

    fn read(&self) -> Result<LogFile> {
        match files::read(&self.path, MAX_BYTES) {
            Ok(bytes) => {
                json::decode(&bytes, VERSION).map_err(|error| anyhow!(error.describe(&self.path)))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(LogFile {
                version: VERSION,
                mistakes: BTreeMap::new(),
            }),
            Err(error) => Err(files::cannot_read(&self.path, error)),
        }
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
        let mut file = self.read()?;
        let tries = file.mistakes.entry(key(game, action_index)).or_default();
        tries.tried = tries.tried.saturating_add(1);
        if is_solved {
            tries.solved_in_a_row = tries.solved_in_a_row.saturating_add(1);
            tries.last_solved = Some(Timestamp::now());
        } else {
            tries.solved_in_a_row = 0;
        }
        let written = json::encode(&file).and_then(|bytes| files::write(&self.path, bytes));
        written.map_err(|error| files::cannot_write(&self.path, error))?;
        Ok(file)
    }
}

fn key(game: &GameId, action_index: usize) -> String {
    format!("{game}/{action_index}")
}

fn warn_not_saved(error: anyhow::Error) {
    report::warn(format!("{error} {}", t!("practice-not-remembered")));
}
