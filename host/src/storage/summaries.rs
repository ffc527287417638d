//! A short summary of every finished game, kept in the cache.
//!
//! A personal best depends on all earlier games, and a family may have thousands. With the
//! summaries, only the games whose files have changed are read again.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use jiff::Timestamp;
use noppa_engine::{Points, Seat};
use serde::{Deserialize, Serialize};

use super::Store;
use crate::game::{Game, players};
use crate::support::files;

/// Summaries from another release are rebuilt, because that release may compare rules differently.
const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// What the records need to know of one finished game.
#[derive(Serialize, Deserialize)]
struct Summary {
    id: String,
    finished: Timestamp,
    /// The fingerprint of its rules.
    rules: String,
    /// Each person who filled their card, and their total.
    totals: Vec<(String, Points)>,
}

#[derive(Default, Serialize, Deserialize)]
struct CacheFile {
    release: String,
    /// The keys are made by [`stamp`].
    games: HashMap<String, Vec<Summary>>,
}

/// The summaries of all the finished games.
pub struct Summaries(Vec<Summary>);

impl Summaries {
    /// The id of the game that was finished last.
    pub(super) fn latest(&self) -> Option<&str> {
        let latest = self
            .0
            .iter()
            .max_by_key(|summary| (summary.finished, &summary.id));
        Some(&latest?.id)
    }

    /// A person's best total in the games that came before this one and had the same rules.
    fn record(&self, game: &Game, seat: Seat) -> Option<Points> {
        if game.player(seat).computer.is_some() {
            return None;
        }
        let id = game.id.to_string();
        let person = players::identity(game.name(seat));
        let rules = game.rulebook.rules.game_fingerprint().to_string();
        let is_earlier = |summary: &&Summary| {
            summary.rules == rules && summary.id != id && summary.finished <= game.updated
        };
        let earlier = self.0.iter().filter(is_earlier);
        let totals = earlier.flat_map(|summary| &summary.totals);
        let own = totals.filter(|(name, _)| *name == person);
        own.map(|&(_, total)| total).max()
    }

    /// The people who have beaten their record in this game, each with the old record.
    pub fn personal_bests(&self, game: &Game) -> Vec<(Seat, Points)> {
        let beaten = |seat| {
            let record = self.record(game, seat)?;
            (game.has_full_card(seat) && game.total(seat) > record).then_some((seat, record))
        };
        game.state.seats().filter_map(beaten).collect()
    }

    /// The total that would beat the record of a person who plays alone.
    pub fn target(&self, game: &Game) -> Option<Points> {
        if game.players.len() != 1 {
            return None;
        }
        self.record(game, Seat(0))?.checked_add(1)
    }
}

impl Store {
    /// Like [`Summaries::target`], but this reads no files for a game with several players.
    pub fn target(&self, game: &Game) -> Option<Points> {
        if game.players.len() != 1 {
            return None;
        }
        self.summaries().target(game)
    }

    /// The summaries of the finished games. A file that cannot be read is skipped here, and is
    /// reported when the games are listed.
    pub fn summaries(&self) -> Summaries {
        let file = self.has_cache.then_some(&self.home.summaries_file);
        let cached = file.and_then(|file| {
            let cached: CacheFile = serde_json::from_slice(&fs::read(file).ok()?).ok()?;
            (cached.release == RELEASE).then_some(cached.games)
        });
        let mut cached = cached.unwrap_or_default();
        let mut games = HashMap::new();
        let mut uncached = Vec::new();
        let mut has_changed = false;
        // Games share their rulebooks, and hashing one is slower than reading a game.
        let mut fingerprints = HashMap::new();
        for (id, paths) in self.files_where(|_| true) {
            let stamp = stamp(&paths);
            if let Some(known) = cached.remove(&stamp) {
                games.insert(stamp, known);
                continue;
            }
            let (found, errors) = self.read_games(&id, &paths);
            let found = found.iter().map(|stored| stored.game());
            let has_finished = found.clone().any(Game::is_finished);
            let summaries = found.filter(|game| game.is_in_records()).map(|game| {
                let rules = fingerprints
                    .entry(Arc::as_ptr(&game.rulebook))
                    .or_insert_with(|| game.rulebook.rules.game_fingerprint().to_string());
                summarize(game, rules.clone())
            });
            let summaries = summaries.collect::<Vec<_>>();
            // A game whose rulebook is missing can become readable without its file changing.
            if errors.is_empty() && has_finished {
                games.insert(stamp, summaries);
                has_changed = true;
            } else {
                uncached.extend(summaries);
            }
        }
        let cache = CacheFile {
            release: RELEASE.to_owned(),
            games,
        };
        if let Some(file) = file.filter(|_| has_changed) {
            // If the cache cannot be written, the games are read again the next time.
            let _ = serde_json::to_vec(&cache).map(|bytes| files::write(file, bytes));
        }
        uncached.extend(cache.games.into_values().flatten());
        Summaries(uncached)
    }
}

fn summarize(game: &Game, rules: String) -> Summary {
    let counts = |&seat: &Seat| game.has_full_card(seat) && game.player(seat).computer.is_none();
    let total = |seat| (players::identity(game.name(seat)), game.total(seat));
    Summary {
        id: game.id.to_string(),
        finished: game.updated,
        rules,
        totals: game.state.seats().filter(counts).map(total).collect(),
    }
}

/// A text that changes whenever one of a game's files does.
fn stamp(paths: &[PathBuf]) -> String {
    let file_stamp = |path: &PathBuf| {
        let file = path.metadata().ok()?;
        let changed = file.modified().ok()?.duration_since(UNIX_EPOCH);
        let (name, changed) = (path.file_name()?.display(), changed.unwrap_or_default());
        Some(format!("{name} {} {};", file.len(), changed.as_nanos()))
    };
    paths.iter().filter_map(file_stamp).collect()
}
