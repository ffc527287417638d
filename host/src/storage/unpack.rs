//! Unpacks a backup into a temporary folder, and checks all of it there. No name in the archive is
//! ever used as a path: it only says which of a home's folders a file belongs in.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use tempfile::TempDir;
use zip::ZipArchive;

use super::backup::{COMMENT, MAX_TOTAL_BYTES};
use super::json::DecodeError;
use super::practice_log::LogFile;
use super::save_file::Save;
use super::{MAX_BYTES, Store};
use crate::support::paths::Home;
use crate::support::settings::Settings;
use crate::support::text::{clean, display_path, excerpt, t};
use crate::support::{files, report};

type Archive = ZipArchive<BufReader<File>>;

/// A backup in which every file has been read without an error.
pub struct Unpacked {
    pub store: Store,
    /// The hashes of its games' rulebooks.
    pub rulebooks: BTreeSet<String>,
    pub practice: LogFile,
    /// Dropping this deletes the files.
    _folder: TempDir,
}

impl Unpacked {
    pub fn open(archive: &Path) -> Result<Self> {
        if archive.try_exists().is_ok_and(|exists| !exists) {
            bail!(t!("restore-no-file", file = display_path(archive)));
        }
        files::open_ordinary(archive).map_err(|error| files::cannot_read(archive, error))?;
        let folder = tempfile::tempdir()
            .map_err(|error| files::cannot_write(&std::env::temp_dir(), error))?;
        let store = Store::new(&Home::at(folder.path().to_owned()), false);
        let checked = unpack(archive, &store.home).and_then(|()| store.check_files());
        let (rulebooks, practice) = checked.map_err(|reason| {
            // The user knows the files by their names in the archive.
            let folder = display_path(&folder.path().join(""));
            let reason = reason.to_string().replace(&folder, "");
            anyhow!(t!("restore-refused", file = display_path(archive), reason))
        })?;
        Ok(Self {
            store,
            rulebooks,
            practice,
            _folder: folder,
        })
    }
}

impl Store {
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
}

fn damaged(error: impl ToString) -> anyhow::Error {
    anyhow!(t!("restore-damaged", reason = clean(&error.to_string())))
}

fn too_large() -> anyhow::Error {
    let (total, each) = (MAX_TOTAL_BYTES >> 20, MAX_BYTES >> 20);
    anyhow!(t!("restore-too-large", total, each))
}

/// Unpacks the files that belong in a home. Every name and size is checked before any is unpacked.
fn unpack(path: &Path, home: &Home) -> Result<()> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_TOTAL_BYTES {
        return Err(too_large());
    }
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
    let names = checked_names(&mut archive, &mut File::open(path)?)?;
    for (index, path) in destinations(&names, home)? {
        let entry = archive.by_index(index).map_err(damaged)?;
        // The size is only the archive's claim. Reading to the end also checks the checksum.
        let (size, mut bytes) = (entry.size(), Vec::new());
        if entry
            .take(size + 1)
            .read_to_end(&mut bytes)
            .map_err(damaged)? as u64
            != size
        {
            return Err(damaged(t!("restore-wrong-size")));
        }
        fs::create_dir_all(path.parent().expect("it is in the temporary folder"))?;
        let written = File::create_new(&path).and_then(|mut file| file.write_all(&bytes));
        written.map_err(|error| files::cannot_write(&path, error))?;
    }
    Ok(())
}

/// The names of an archive's files, if they are all safe and their sizes are within the limits.
fn checked_names(archive: &mut Archive, same_file: &mut File) -> Result<Vec<String>> {
    // Other programs may store a name in two encodings.
    let is_own = archive.comment() == COMMENT.as_bytes();
    let mut total = 0;
    let mut names = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(damaged)?;
        total = entry.size().saturating_add(total);
        if entry.size() > MAX_BYTES || total > MAX_TOTAL_BYTES {
            return Err(too_large());
        }
        if entry.is_symlink() || leads_outside(entry.name()) {
            bail!(t!("restore-outside", name = excerpt(entry.name())));
        }
        if is_own && !has_name_at(same_file, entry.header_start(), entry.name_raw()) {
            return Err(damaged(t!("restore-wrong-name")));
        }
        names.push(entry.name().to_owned());
    }
    Ok(names)
}

/// The index and the path of each file that belongs in a home. It warns about any others.
fn destinations(names: &[String], home: &Home) -> Result<Vec<(usize, PathBuf)>> {
    let (mut wanted, mut others) = (Vec::new(), Vec::new());
    for (index, name) in names.iter().enumerate() {
        let mut parts = name.rsplit(['/', '\\']);
        let (file_name, folder) = (parts.next().unwrap_or_default(), parts.next());
        // File managers add entries for folders, and hidden files of their own.
        if !file_name.is_empty() && !file_name.starts_with('.') {
            match destination(home, folder.unwrap_or_default(), file_name) {
                Some(path) => wanted.push((index, path)),
                None => others.push(name),
            }
        }
    }
    match others.first().map(|name| excerpt(name)) {
        Some(name) if wanted.is_empty() => bail!(t!("restore-not-a-backup", name)),
        Some(name) => report::warn(t!("restore-others", name, count = others.len())),
        None => {}
    }
    Ok(wanted)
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
