//! What the stored files have in common: JSON with a version.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde::de::DeserializeOwned;

use crate::support::{
    text,
    text::{shown, t},
};

/// The largest stored file that is read; the largest that can be written is far smaller.
pub const MAX_BYTES: u64 = 16 << 20;

/// Why a stored file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Later,
    Damaged(String),
    /// The file is a game, and there is no file with its rules at this path.
    NoRulebook(PathBuf),
}

impl Problem {
    pub fn describe(&self, path: &Path) -> String {
        match self {
            Self::Later => t!("stored-later", file = shown(path)),
            // This names no game, so that many games with the same rules give one warning.
            Self::NoRulebook(rulebook) => t!("stored-no-rulebook", file = shown(rulebook)),
            Self::Damaged(reason) => t!(
                "stored-damaged",
                file = shown(path),
                reason = text::clean(reason)
            ),
        }
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(text::layout::ellipsize(&error.to_string(), 160))
    }
}

/// Reads a JSON file of some format, looking at its version first: a later one may have
/// changed anything else.
pub fn decode<T: DeserializeOwned>(bytes: &[u8], newest: u64) -> Result<T, Problem> {
    if version_of(bytes)? > newest {
        return Err(Problem::Later);
    }
    Ok(serde_json::from_slice(without_mark(bytes))?)
}

pub fn version_of(bytes: &[u8]) -> Result<u64, Problem> {
    #[derive(serde::Deserialize)]
    struct Header {
        version: std::num::NonZeroU64,
    }
    Ok(serde_json::from_slice::<Header>(without_mark(bytes))?
        .version
        .get())
}

/// Someone may have looked at the file in Notepad, and saved it.
fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

pub fn encode(value: &impl serde::Serialize) -> io::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(value)?;
    bytes.push(b'\n');
    Ok(bytes)
}
