//! Merges a backup into this computer's folder.
//!
//! The whole archive is first unpacked and checked elsewhere, so a bad archive changes nothing. Its
//! games then arrive as they would from a sync program: beside the files that are here, and
//! `sync_conflicts.rs` decides which copy counts.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Store;
use super::sync_conflicts::{self, SavedCopy};
use super::unpack::Unpacked;
use crate::game::GameId;
use crate::rules::{own_rule_paths, restore_rule_file};
use crate::support::text::lookup;
use crate::support::{files, report};

/// What a backup has added to this computer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Restored {
    /// The new games, without the discarded ones.
    pub games: usize,
    /// How many of the new games are not finished.
    pub unfinished_games: usize,
    /// The games that were here already, and of which the backup had a later copy.
    pub updated_games: usize,
    pub rule_files: usize,
    pub has_settings: bool,
}

impl Store {
    pub fn restore(&self, archive: &Path) -> Result<Restored> {
        let unpacked = Unpacked::open(archive)?;
        let backup = &unpacked.store;
        // A game is never in place before its rulebook.
        for hash in &unpacked.rulebooks {
            let written = fs::read(backup.rulebooks.path(hash))
                .and_then(|bytes| self.rulebooks.write(hash, &bytes));
            written.map_err(|error| files::cannot_write(&self.home.rulebooks, error))?;
        }
        let mut restored = Restored::default();
        let own_files = self.files_where(|_| true);
        for (id, paths) in backup.files_where(|_| true) {
            let own_paths = own_files.get(&id).map_or(&[][..], Vec::as_slice);
            self.add_copies(
                &id,
                own_paths,
                backup.read_copies(&id, &paths).0,
                &mut restored,
            )?;
        }
        for path in own_rule_paths(&backup.home) {
            let is_new = restore_rule_file(&self.home, &path, &fs::read(&path)?)?;
            restored.rule_files += usize::from(is_new);
        }
        report::or_warn(unpacked.practice.add_to(&self.home.practice_file));
        copy_if_missing(&backup.home.last_setup_file, &self.home.last_setup_file)?;
        restored.has_settings =
            copy_if_missing(&backup.home.config_file(), &self.home.config_file())?;
        Ok(restored)
    }

    /// Adds a backup's copies of one game. A copy is left out if this home already has every
    /// change that was made in it.
    fn add_copies(
        &self,
        id: &GameId,
        own_paths: &[PathBuf],
        mut copies: Vec<SavedCopy>,
        restored: &mut Restored,
    ) -> Result<()> {
        let (own, _) = self.read_copies(id, own_paths);
        copies.retain(|copy| !own.iter().any(|own| own.save.includes(&copy.save)));
        let mut new_paths = Vec::new();
        for copy in &copies {
            new_paths.extend(self.write_beside_others(copy)?);
        }
        if new_paths.is_empty() {
            return Ok(());
        }
        // A copy only makes one more game if it does not replace a game that is here.
        let before = sync_conflicts::games_among(id, own).len();
        let (mut after, _) = self.read_games(id, &[own_paths, &new_paths].concat());
        let more_games = after.len().saturating_sub(before);
        after.retain(|stored| {
            new_paths.contains(&stored.latest.path) && !stored.game().is_discarded
        });
        for stored in after.iter().take(more_games) {
            restored.games += 1;
            restored.unfinished_games += usize::from(!stored.game().is_finished());
        }
        restored.updated_games += usize::from(more_games == 0);
        Ok(())
    }

    /// Writes a copy under a name that is free, and returns that. If the copy is there already, it
    /// returns `None`.
    fn write_beside_others(&self, copy: &SavedCopy) -> Result<Option<PathBuf>> {
        let folder = if copy.save.game.is_finished() {
            &self.home.history
        } else {
            &self.home.saves
        };
        let path = |stem: &str| folder.join(format!("{stem}.json"));
        let is_usable = |stem: &String| {
            !path(stem).exists() || fs::read(path(stem)).is_ok_and(|own| own == copy.bytes)
        };
        let path = path(&lookup::numbered(&files::stem(&copy.path), " ", is_usable));
        if path.exists() {
            return Ok(None);
        }
        files::write(&path, &copy.bytes).map_err(|error| files::cannot_write(&path, error))?;
        Ok(Some(path))
    }
}

fn copy_if_missing(from: &Path, to: &Path) -> Result<bool> {
    let is_wanted = from.exists() && to.symlink_metadata().is_err();
    if is_wanted {
        files::write(to, fs::read(from)?).map_err(|error| files::cannot_write(to, error))?;
    }
    Ok(is_wanted)
}
