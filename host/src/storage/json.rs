//! Reads and writes the format of all the stored files, which is JSON with a version number.

use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

use crate::support::text::{display_path, t};
use crate::support::{files, text};

/// The size limit for reading a stored file. The files that Noppa writes are far smaller.
pub const MAX_BYTES: u64 = 16 << 20;

/// Why a stored file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DecodeError {
    NewerVersion,
    Damaged(String),
    /// The file is a game whose rulebook should be at this path, but is missing.
    NoRulebook(PathBuf),
}

impl DecodeError {
    pub fn describe(&self, path: &Path) -> String {
        match self {
            Self::NewerVersion => t!("stored-later", file = display_path(path)),
            // The message does not name the game, so that games with the same rules give one
            // warning.
            Self::NoRulebook(rulebook) => t!("stored-no-rulebook", file = display_path(rulebook)),
            Self::Damaged(reason) => t!(
                "stored-damaged",
                file = display_path(path),
                reason = text::clean(reason)
            ),
        }
    }
}

impl From<serde_json::Error> for DecodeError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(text::layout::ellipsize(&error.to_string(), 160))
    }
}

/// Parses a file whose format has versions up to `newest`. The version is checked first, because a
/// newer format may have changed anything else.
pub fn decode<T: DeserializeOwned>(bytes: &[u8], newest: u64) -> Result<T, DecodeError> {
    if version_of(bytes)? > newest {
        return Err(DecodeError::NewerVersion);
    }
    Ok(serde_json::from_slice(strip_bom(bytes))?)
}

pub fn version_of(bytes: &[u8]) -> Result<u64, DecodeError> {
    #[derive(serde::Deserialize)]
    struct Header {
        version: std::num::NonZeroU64,
    }
    let header: Header = serde_json::from_slice(strip_bom(bytes))?;
    Ok(header.version.get())
}

/// Removes the byte order mark that Notepad adds when someone saves the file there.
fn strip_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

pub fn encode(value: &impl serde::Serialize) -> io::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(value)?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// Reads a file that the program can do without. Returns `None` on any error.
pub fn load<T: DeserializeOwned>(path: &Path, newest: u64) -> Option<T> {
    decode(&files::read(path, MAX_BYTES).ok()?, newest).ok()
}

/// Writes a file that the program can do without, and ignores any error. A file that a newer
/// release has written is left as it is.
pub fn store(path: &Path, newest: u64, value: &impl serde::Serialize) {
    let old = files::read(path, MAX_BYTES).unwrap_or_default();
    if !version_of(&old).is_ok_and(|version| version > newest) {
        let _ = encode(value).and_then(|bytes| files::write(path, bytes));
    }
}
