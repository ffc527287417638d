//! Merges a backup into this computer's folder.
//!
//! The whole archive is first unpacked into a temporary folder and checked there, so a bad archive
//! changes nothing. Its games then arrive as they would from a sync program: beside the files that
//! are here, and `sync_conflicts.rs` decides which copy counts.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use zip::ZipArchive;

use super::backup::{COMMENT, MAX_TOTAL_BYTES};
use super::json::DecodeError;
use super::practice_log::LogFile;
use super::save_file::Save;
use super::{MAX_BYTES, Store, sync_conflicts};
use crate::game::GameId;
use crate::rules::{own_rule_paths, restore_rule_file};
use crate::support::paths::Home;
use crate::support::settings::Settings;
use crate::support::text::{clean, display_path, excerpt, lookup, t};
use crate::support::{files, report};

/// What a backup has added to this computer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Restored {
    /// The new games, without the discarded ones.
    pub games: usize,
    /// The games that were here already, and of which the backup had a later copy.
    pub updated_games: usize,
    pub rule_files: usize,
    pub has_settings: bool,
}

impl Store {
    pub fn restore(&self, archive: &Path) -> Result<Restored> {
        check_is_file(archive).map_err(|error| files::cannot_read(archive, error))?;
        let folder = tempfile::tempdir()
            .map_err(|error| files::cannot_write(&std::env::temp_dir(), error))?;
        let backup = Store::new(&Home::at(folder.path().to_owned()), false);
        let checked = unpack(archive, &backup.home).and_then(|()| backup.check_files());
        let (rulebooks, practice) = checked.map_err(|reason| {
            // The user knows the files by their names in the archive.
            let folder = display_path(&folder.path().join(""));
            let reason = reason.to_string().replace(&folder, "");
            anyhow!(t!("restore-refused", file = display_path(archive), reason))
        })?;

        // A game is never in place before its rulebook.
        for hash in rulebooks {
            let written = fs::read(backup.rulebooks.path(&hash))
                .and_then(|bytes| self.rulebooks.write(&hash, &bytes));
            written.map_err(|error| files::cannot_write(&self.home.rulebooks, error))?;
        }
        let mut restored = Restored::default();
        let own_files = self.files_where(|_| true);
        for (id, paths) in backup.files_where(|_| true) {
            let own_paths = own_files.get(&id).map_or(&[][..], Vec::as_slice);
            self.add_copies(&id, own_paths, (&backup, &paths), &mut restored)?;
        }
        for path in own_rule_paths(&backup.home) {
            restored.rule_files +=
                usize::from(restore_rule_file(&self.home, &path, &fs::read(&path)?)?);
        }
        report::or_warn(practice.add_to(&self.home.practice_file));
        copy_if_missing(&backup.home.last_setup_file, &self.home.last_setup_file)?;
        restored.has_settings =
            copy_if_missing(&backup.home.config_file(), &self.home.config_file())?;
        Ok(restored)
    }

    /// Checks an unpacked backup. It returns the hashes of its games' rulebooks, and its practice.
    fn check_files(&self) -> Result<(BTreeSet<String>, LogFile)> {
        let mut rulebooks = BTreeSet::new();
        for (id, paths) in self.files_where(|_| true) {
            for path in paths {
                let file = display_path(&path);
                match Save::decode(id.clone(), &fs::read(&path)?, &self.rulebooks) {
                    Ok(save) => rulebooks.insert(save.rulebook),
                    Err(DecodeError::NewerVersion) => bail!(t!("restore-later", file)),
                    Err(DecodeError::NoRulebook(_)) => bail!(t!("restore-no-rulebook", file)),
                    Err(DecodeError::Damaged(reason)) => {
                        bail!(t!("restore-bad-file", file, reason = clean(&reason)))
                    }
                };
            }
        }
        Settings::load(&self.home.config_file())?;
        Ok((rulebooks, LogFile::read(&self.home.practice_file)?))
    }

    /// Adds a backup's copies of one game, except those that have no change that is not here.
    fn add_copies(
        &self,
        id: &GameId,
        own_paths: &[PathBuf],
        (backup, paths): (&Store, &[PathBuf]),
        restored: &mut Restored,
    ) -> Result<()> {
        let (own, _) = self.read_copies(id, own_paths);
        let mut all_paths = own_paths.to_vec();
        for copy in backup.read_copies(id, paths).0 {
            if own.iter().any(|own| own.save.includes(&copy.save)) {
                continue;
            }
            let folder = if copy.save.game.is_finished() {
                &self.home.history
            } else {
                &self.home.saves
            };
            let path = |stem: &str| folder.join(format!("{stem}.json"));
            let is_free = |stem: &String| {
                !path(stem).exists() || fs::read(path(stem)).is_ok_and(|own| own == copy.bytes)
            };
            let path = path(&lookup::numbered(&files::stem(&copy.path), " ", is_free));
            if !path.exists() {
                files::write(&path, &copy.bytes)
                    .map_err(|error| files::cannot_write(&path, error))?;
                all_paths.push(path);
            }
        }
        if all_paths.len() > own_paths.len() {
            let before = sync_conflicts::games_among(id, own).len();
            let (after, _) = self.read_games(id, &all_paths);
            let is_from_backup = |path| !own_paths.contains(path);
            let arrived = after
                .iter()
                .filter(|stored| is_from_backup(&stored.latest.path));
            let in_records = arrived.filter(|stored| !stored.game().is_discarded).count();
            restored.games += in_records.min(after.len().saturating_sub(before));
            restored.updated_games += usize::from(after.len() <= before);
        }
        Ok(())
    }
}

/// Opening a pipe could wait for ever.
fn check_is_file(path: &Path) -> io::Result<()> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other(t!("not-a-file")));
    }
    File::open(path).map(drop)
}

fn copy_if_missing(from: &Path, to: &Path) -> Result<bool> {
    let is_wanted = from.exists() && to.symlink_metadata().is_err();
    if is_wanted {
        files::write(to, fs::read(from)?).map_err(|error| files::cannot_write(to, error))?;
    }
    Ok(is_wanted)
}

/// Unpacks the files that belong in a home. Every name and size is checked before any is unpacked.
fn unpack(path: &Path, home: &Home) -> Result<()> {
    let damaged =
        |error: &dyn ToString| anyhow!(t!("restore-damaged", reason = clean(&error.to_string())));
    let too_large = || {
        let (total, each) = (MAX_TOTAL_BYTES >> 20, MAX_BYTES >> 20);
        anyhow!(t!("restore-too-large", total, each))
    };
    let (file, mut same_file) = (File::open(path)?, File::open(path)?);
    if file.metadata()?.len() > MAX_TOTAL_BYTES {
        return Err(too_large());
    }
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(|error| damaged(&error))?;
    // Other programs may store a name in two encodings.
    let is_own = archive.comment() == COMMENT.as_bytes();
    let mut total = 0;
    let mut wanted = Vec::new();
    let mut others = Vec::new();
    for index in 0..archive.len() {
        let entry = archive
            .by_index_raw(index)
            .map_err(|error| damaged(&error))?;
        let name = entry.name();
        total += entry.size().min(MAX_TOTAL_BYTES);
        if entry.size() > MAX_BYTES || total > MAX_TOTAL_BYTES {
            return Err(too_large());
        }
        if entry.is_symlink() || leads_outside(name) {
            bail!(t!("restore-outside", name = excerpt(name)));
        }
        if is_own && !has_name_at(&mut same_file, entry.header_start(), entry.name_raw()) {
            return Err(damaged(&t!("restore-wrong-name")));
        }
        let mut parts = name.rsplit(['/', '\\']);
        let (file_name, folder) = (parts.next().unwrap_or_default(), parts.next());
        // File managers add entries for folders, and hidden files of their own.
        if !file_name.is_empty() && !file_name.starts_with('.') {
            match destination(home, folder.unwrap_or_default(), file_name) {
                Some(path) => wanted.push((index, path)),
                None => others.push(excerpt(name)),
            }
        }
    }
    match others.first() {
        Some(name) if wanted.is_empty() => bail!(t!("restore-not-a-backup", name = name.as_str())),
        Some(name) => report::warn(t!(
            "restore-others",
            name = name.as_str(),
            count = others.len()
        )),
        None => {}
    }
    for (index, path) in wanted {
        let entry = archive.by_index(index).map_err(|error| damaged(&error))?;
        // The size is only the archive's claim. Reading to the end also checks the checksum.
        let (size, mut bytes) = (entry.size(), Vec::new());
        let read = entry.take(size + 1).read_to_end(&mut bytes);
        if read.map_err(|error| damaged(&error))? as u64 != size {
            return Err(damaged(&t!("restore-wrong-size")));
        }
        fs::create_dir_all(path.parent().expect("it is in the temporary folder"))?;
        let written = File::create_new(&path).and_then(|mut file| file.write_all(&bytes));
        written.map_err(|error| files::cannot_write(&path, error))?;
    }
    Ok(())
}

/// Whether a file's own header has the name that the archive's directory gives it. No checksum
/// covers a name, and a damaged one would make a game go missing, or count as another game.
fn has_name_at(archive: &mut File, header_start: u64, name: &[u8]) -> bool {
    const NAME_OFFSET: u64 = 30;
    let mut stored = vec![0; name.len()];
    let read = archive
        .seek(SeekFrom::Start(header_start + NAME_OFFSET))
        .and_then(|_| archive.read_exact(&mut stored));
    read.is_ok() && stored == name
}

/// Whether a name in an archive begins at a root or a drive, or goes up a folder, on any system.
fn leads_outside(name: &str) -> bool {
    name.starts_with(['/', '\\'])
        || name.split(['/', '\\']).any(|part| part == "..")
        || matches!(name.as_bytes(), [drive, b':', ..] if drive.is_ascii_alphabetic())
}

/// Where in a home a file of the archive belongs, if anywhere. Only its own folder is looked at,
/// because an archive that someone has unpacked and packed again has one more folder around it.
fn destination(home: &Home, folder: &str, file_name: &str) -> Option<PathBuf> {
    let is_called = |path: &PathBuf, name: &str| path.file_name().is_some_and(|own| own == name);
    let folders = [&home.saves, &home.history, &home.rulebooks, &home.rules];
    if let Some(folder) = folders.into_iter().find(|path| is_called(path, folder)) {
        return Some(folder.join(portable(file_name)));
    }
    let single_files = [
        home.practice_file.clone(),
        home.last_setup_file.clone(),
        home.config_file(),
    ];
    single_files
        .into_iter()
        .find(|path| is_called(path, file_name))
}

/// A file name that every system accepts as a plain file.
fn portable(name: &str) -> String {
    let is_reserved = |c: char| c.is_control() || r#":*?"<>|"#.contains(c);
    let name = name.replace(is_reserved, "_");
    let stem = name.split('.').next().unwrap_or_default();
    if files::is_device_name(stem.trim().to_lowercase().as_str()) {
        format!("_{name}")
    } else {
        name
    }
}
