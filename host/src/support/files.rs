//! Reading and writing whole files safely.

use std::fs::{File, TryLockError};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::anyhow;

use super::text::{display_path, t};

/// A file is first written as a draft whose name has this prefix, and is then renamed.
const DRAFT_PREFIX: &str = ".noppa-draft-";

/// Reads a file. One that is larger than `max_bytes` is an error, and is not read to its end.
pub fn read(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(max_bytes + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > max_bytes {
        let kilobytes = max_bytes / 1024;
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            t!("too-large", kilobytes),
        ));
    }
    Ok(bytes)
}

/// Opens a file, but refuses a folder, a device or a pipe. Opening a pipe could wait for ever.
pub fn open_ordinary(path: &Path) -> io::Result<File> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other(t!("not-a-file")));
    }
    File::open(path)
}

pub type Checksum = (u64, u32);

/// The length and the CRC-32 of a file. Timestamps cannot show whether a file has changed, because
/// an archive can give every version of it the same ones.
pub fn checksum(path: &Path) -> io::Result<Checksum> {
    let mut file = open_ordinary(path)?;
    let mut buffer = vec![0; 64 << 10];
    let mut length = 0;
    let mut crc = crc32fast::Hasher::new();
    while let count @ 1.. = file.read(&mut buffer)? {
        crc.update(&buffer[..count]);
        length += count as u64;
    }
    Ok((length, crc.finalize()))
}

/// Replaces a file atomically: whatever happens, it has either the old content or the new.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    write_with(path, |file| file.write_all(bytes.as_ref()))
}

/// Like [`write()`], for content that is too large to collect in memory first.
pub fn write_with(
    path: &Path,
    write_content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // If the path is a symbolic link, its target is replaced and the link stays.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = path.metadata().ok();
    // The rename would replace a device such as `/dev/null` instead of writing to it.
    let is_replaceable = old.as_ref().is_none_or(fs::Metadata::is_file);
    let Some(folder) = path.parent().filter(|_| is_replaceable) else {
        return Err(io::Error::other(t!("not-a-file")));
    };
    fs::create_dir_all(folder)?;
    // By default, tempfile creates a file that only its owner can read.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |draft| File::create_new(draft))?;
    let file = draft.as_file_mut();
    // Some file systems have no permissions.
    let _ = old.map(|old| file.set_permissions(old.permissions()));
    write_content(file)?;
    flush(file)?;
    // Unlike tempfile's `persist`, this works on Windows while the old file is being read.
    fs::rename(&draft, &path)?;
    // Some systems cannot flush a folder. That is no error, because the file is in place.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Waits until a file's content is on the disk, where the file system can do that.
fn flush(file: &File) -> io::Result<()> {
    let flushed = file.sync_all();
    // On a Mac, `sync_all` is `F_FULLFSYNC`. A network share may support only plain `fsync`.
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        let unsupported = [
            Errno::NOTSUP,
            Errno::OPNOTSUPP,
            Errno::INVAL,
            Errno::NOTTY,
            Errno::NOSYS,
        ];
        let error = flushed.as_ref().err().and_then(Errno::from_io_error);
        if error.is_some_and(|error| unsupported.contains(&error)) {
            return match rustix::fs::fsync(file) {
                Err(error) if !unsupported.contains(&error) => Err(error.into()),
                _ => Ok(()),
            };
        }
    }
    flushed
}

/// Whether this is a draft, such as a program leaves behind if it is killed while writing.
pub fn is_draft(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(DRAFT_PREFIX.as_bytes())
}

/// What to do about a lock that another program holds.
#[derive(Clone, Copy)]
pub enum IfHeld {
    Wait,
    /// Fail with [`io::ErrorKind::WouldBlock`].
    Fail,
}

/// Opens a lock file, and holds the lock until the file is closed. If the file system has no locks,
/// the file is only opened, because running without a lock is better than not running.
pub fn lock(path: &Path, if_held: IfHeld) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let file = (File::options().create(true).truncate(false).write(true)).open(path)?;
    match (file.try_lock(), if_held) {
        (Err(TryLockError::WouldBlock), IfHeld::Wait) => file.lock()?,
        (Err(held @ TryLockError::WouldBlock), IfHeld::Fail) => return Err(held.into()),
        (Ok(()) | Err(TryLockError::Error(_)), _) => {}
    }
    Ok(file)
}

/// The entries of a folder, sorted by name and without hidden files. The list is empty if the
/// folder cannot be read.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = list_unsorted(folder).collect();
    paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    paths
}

/// Like [`list`], in whatever order the system gives.
pub fn list_unsorted(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    visible.map(|entry| entry.path())
}

/// Whether two paths lead to one file.
pub fn is_same(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

/// Whether the file has this extension, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|actual| actual.eq_ignore_ascii_case(extension))
}

/// Whether Windows reserves this lower-case name for a device, as it does `con` and `lpt1`.
pub fn is_device_name(name: &str) -> bool {
    let port = name.strip_prefix("com").or(name.strip_prefix("lpt"));
    ["con", "prn", "aux", "nul"].contains(&name)
        || port.is_some_and(|number| matches!(number.as_bytes(), [b'0'..=b'9']))
}

/// The file's name without its extension, made safe to print.
pub fn stem(path: &Path) -> String {
    display_path(Path::new(path.file_stem().unwrap_or_default()))
}

pub fn cannot_read(path: &Path, error: impl ToString) -> anyhow::Error {
    let reason = error.to_string();
    anyhow!(t!("cannot-read", file = display_path(path), reason))
}

pub fn cannot_write(path: &Path, error: impl ToString) -> anyhow::Error {
    let reason = error.to_string();
    anyhow!(t!("cannot-write", file = display_path(path), reason))
}
