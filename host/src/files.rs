//! Reading and writing whole files safely.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use crate::text::{shown, t};

/// Reads a file, but refuses one above a size without reading it all.
pub fn read(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(max_bytes + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > max_bytes {
        let kilobytes = max_bytes / 1024;
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            t!("too-large", kilobytes = kilobytes),
        ));
    }
    Ok(bytes)
}

/// Replaces a file in one step: whatever happens, it holds the old content or the new.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    write_with(path, |file| file.write_all(bytes.as_ref()))
}

/// Like [`write()`], for content that is too large to gather first.
pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // Through a link, the file that it points to is replaced, and the link stays.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    // A device would be replaced, not written to.
    if path.exists() && !path.is_file() {
        return Err(io::Error::other(t!("not-a-file")));
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = AtomicWriteFile::open(path)?;
    fill(&mut file)?;
    file.commit()
}

/// Opens a file that serves only to be locked.
pub fn open_lock(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    File::options()
        .create(true)
        .truncate(false)
        .write(true)
        .open(path)
}

/// What a folder holds, by name and without hidden files; nothing if it cannot be read.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    paths
}

/// Whether two paths lead to one file.
pub fn is_same(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

/// Whether the file's name has this ending, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case(extension))
}

/// Whether Windows takes a file or folder of this name, in lower case, for a device.
pub fn is_device_name(name: &str) -> bool {
    let port = name.strip_prefix("com").or(name.strip_prefix("lpt"));
    ["con", "prn", "aux", "nul"].contains(&name)
        || port.is_some_and(|number| matches!(number.as_bytes(), [b'0'..=b'9']))
}

/// The file's name without its ending, safe to show.
pub fn stem(path: &Path) -> String {
    shown(Path::new(path.file_stem().unwrap_or_default()))
}

/// Says which file could not be read, and why.
pub fn cannot_read(path: &Path, error: impl ToString) -> anyhow::Error {
    anyhow::anyhow!(t!(
        "cannot-read",
        file = shown(path),
        reason = error.to_string()
    ))
}

/// Says which file could not be written, and why.
pub fn cannot_write(path: &Path, error: impl ToString) -> anyhow::Error {
    anyhow::anyhow!(t!(
        "cannot-write",
        file = shown(path),
        reason = error.to_string()
    ))
}
