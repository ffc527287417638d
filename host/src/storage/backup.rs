//! Writes a family's games and settings into one zip archive, which `restore.rs` reads.
//!
//! The archive has the same folders and files as a home that is all in one folder.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::practice_log::LogFile;
use super::sync_conflicts::{self, StoredGame};
use super::unpack::Unpacked;
use super::{LastSetup, MAX_BYTES, Store};
use crate::rules::own_rule_paths;
use crate::support::paths::Home;
use crate::support::text::{display_path, t};
use crate::support::{files, report};

/// The largest size that all the files of a backup may have together. About 200,000 games fit.
pub const MAX_TOTAL_BYTES: u64 = 1 << 30;

/// The archive's comment, which tells a backup from any other zip file.
pub const COMMENT: &str = "Noppa backup";

/// The files that go into a backup.
pub struct Backup {
    /// Each file's name in the archive, and its path.
    files: BTreeSet<(String, PathBuf)>,
    /// How many games the files hold, including unfinished and discarded ones.
    pub games: usize,
}

impl Store {
    /// Lists the files for a backup. A file that cannot be read is left out with a warning, so
    /// that it does not keep the rest from being restored.
    pub fn backup(&self) -> Result<Backup> {
        let (home, names) = (&self.home, Home::at(PathBuf::new()));
        let mut backup = Backup {
            files: BTreeSet::new(),
            games: 0,
        };
        for (id, paths) in self.files_where(|_| true) {
            let (copies, errors) = self.read_copies(&id, &paths);
            errors.into_iter().for_each(warn_left_out);
            for copy in &copies {
                let is_in_history = copy.path.starts_with(&home.history);
                let folder = if is_in_history {
                    &names.history
                } else {
                    &names.saves
                };
                backup.add_to_folder(folder, copy.path.clone());
                backup.add_to_folder(&names.rulebooks, self.rulebooks.path(&copy.save.rulebook));
            }
            backup.games += sync_conflicts::games_among(&id, copies).len();
        }
        for path in own_rule_paths(home) {
            match files::read(&path, MAX_BYTES) {
                Ok(_) => backup.add_to_folder(&names.rules, path),
                Err(error) => warn_left_out(files::cannot_read(&path, error)),
            }
        }
        match LogFile::read(&home.practice_file) {
            Ok(_) => backup.add(&names.practice_file, &home.practice_file),
            Err(error) => warn_left_out(error),
        }
        if LastSetup::load(home).is_some() {
            backup.add(&names.last_setup_file, &home.last_setup_file);
        }
        backup.add(Path::new(Home::CONFIG_NAME), &home.config_file());

        let sizes = backup
            .files
            .iter()
            .filter_map(|(_, path)| path.metadata().ok());
        if sizes.map(|file| file.len()).sum::<u64>() > MAX_TOTAL_BYTES {
            bail!(t!("backup-too-large", megabytes = MAX_TOTAL_BYTES >> 20));
        }
        Ok(backup)
    }

    /// Fails if writing a backup to this path would destroy something: a file that is not a
    /// backup, or a backup with a game or a move that is not here.
    pub fn check_may_replace(&self, path: &Path) -> Result<()> {
        if !path
            .metadata()
            .is_ok_and(|file| file.is_file() && file.len() > 0)
        {
            return Ok(());
        }
        let file = File::open(path).map_err(|error| files::cannot_read(path, error))?;
        let is_backup = ZipArchive::new(BufReader::new(file))
            .is_ok_and(|archive| archive.comment() == COMMENT.as_bytes());
        match is_backup.then(|| Unpacked::open(path)) {
            Some(Ok(earlier)) if self.has_games_of(&earlier.store) => Ok(()),
            Some(Ok(_)) => bail!(t!("backup-has-other-games", file = display_path(path))),
            _ => bail!(t!("backup-file-taken", file = display_path(path))),
        }
    }

    /// Whether every game of a backup is here, with all its changes. An unfinished game may have
    /// been deleted since, if some other game shows that the backup is this family's.
    fn has_games_of(&self, backup: &Self) -> bool {
        let own_files = self.files_where(|_| true);
        let (mut has_any, mut has_deleted) = (false, false);
        for (id, paths) in backup.files_where(|_| true) {
            let own = own_files
                .get(&id)
                .map(|own_paths| self.read_games(&id, own_paths).0);
            for stored in backup.read_games(&id, &paths).0 {
                let save = stored.latest.save;
                let includes_it = |own: &StoredGame| own.latest.save.includes(&save);
                match &own {
                    Some(own) if own.iter().any(includes_it) => has_any = true,
                    None if !save.game.is_finished() => has_deleted = true,
                    _ => return false,
                }
            }
        }
        has_any || !has_deleted
    }
}

fn warn_left_out(error: anyhow::Error) {
    report::warn(format!("{error} {}", t!("backup-left-out")));
}

impl Backup {
    fn add(&mut self, name: &Path, path: &Path) {
        if path.exists() {
            let name = name.to_string_lossy().into_owned();
            self.files.insert((name, path.to_owned()));
        }
    }

    fn add_to_folder(&mut self, folder: &Path, path: PathBuf) {
        let file_name = path.file_name().unwrap_or_default().display();
        let name = format!("{}/{file_name}", folder.display());
        self.files.insert((name, path));
    }

    /// Writes the archive, with one file in memory at a time.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut archive = ZipWriter::new_stream(BufWriter::new(out));
        archive.set_comment(COMMENT)?;
        for (name, path) in &self.files {
            let bytes = files::read(path, MAX_BYTES)
                .map_err(|error| io::Error::other(files::cannot_read(path, error)))?;
            archive.start_file(name, SimpleFileOptions::default())?;
            archive.write_all(&bytes)?;
        }
        archive.finish()?.flush()
    }
}
