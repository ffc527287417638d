//! Which past mistakes have been practised, and how that went.

use std::{collections::BTreeMap, io, path::PathBuf};

use anyhow::{Result, anyhow};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{json, json::MAX_BYTES};
use crate::{
    game::GameId,
    support::{files, paths::Home, report, text::t},
};

const VERSION: u64 = 1;

/// A solved mistake rests for so long, and so many times longer after each solving in a row.
const FIRST_REST: SignedDuration = SignedDuration::from_hours(20);
const GROWTH: i32 = 3;
const MOST_GROWTHS: u32 = 5;

#[derive(Serialize, Deserialize)]
struct LogFile {
    version: u64,
    /// By the game's id and the number of its actions before the move: `20260301-b7k2m9xq/17`.
    mistakes: BTreeMap<String, Tries>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Tries {
    tried: u32,
    solved_in_a_row: u32,
    last_solved: Option<Timestamp>,
}

/// A file that cannot be read is reported and left as it is, and nothing is then remembered.
pub struct PracticeLog {
    path: PathBuf,
    file: Option<LogFile>,
}

impl PracticeLog {
    pub fn open(home: &Home) -> Self {
        let mut log = Self {
            path: home.practice_file(),
            file: None,
        };
        log.file = log.read().map_err(not_remembered).ok();
        log
    }

    fn read(&self) -> Result<LogFile> {
        match files::read(&self.path, MAX_BYTES) {
            Ok(bytes) => {
                json::decode(&bytes, VERSION).map_err(|it| anyhow!(it.describe(&self.path)))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(LogFile {
                version: VERSION,
                mistakes: BTreeMap::new(),
            }),
            Err(error) => Err(files::cannot_read(&self.path, error)),
        }
    }

    fn tries(&self, game: &GameId, moment: usize) -> Tries {
        let known = self
            .file
            .as_ref()
            .and_then(|file| file.mistakes.get(&key(game, moment)));
        known.copied().unwrap_or_default()
    }

    pub fn last_solved(&self, game: &GameId, moment: usize) -> Option<Timestamp> {
        self.tries(game, moment).last_solved
    }

    /// Whether a mistake is unsolved, or has rested for long enough.
    pub fn is_due(&self, game: &GameId, moment: usize, now: Timestamp) -> bool {
        let tries = self.tries(game, moment);
        match (tries.solved_in_a_row.checked_sub(1), tries.last_solved) {
            (Some(growths), Some(solved)) => {
                now.duration_since(solved).abs()
                    >= FIRST_REST * GROWTH.pow(growths.min(MOST_GROWTHS))
            }
            _ => true,
        }
    }

    /// Writes a try to the disk.
    pub fn note(&mut self, game: &GameId, moment: usize, is_solved: bool) {
        if self.file.is_some() {
            self.file = self
                .write(game, moment, is_solved)
                .map_err(not_remembered)
                .ok();
        }
    }

    fn write(&self, game: &GameId, moment: usize, is_solved: bool) -> Result<LogFile> {
        // Another copy of the program may have added to it.
        let mut file = self.read()?;
        let tries = file.mistakes.entry(key(game, moment)).or_default();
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

fn key(game: &GameId, moment: usize) -> String {
    format!("{game}/{moment}")
}

fn not_remembered(error: anyhow::Error) {
    report::warn(format!("{error} {}", t!("practice-not-remembered")));
}
