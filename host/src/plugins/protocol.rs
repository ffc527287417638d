//! What the child tells the game.
//!
//! The child's standard output and error are one pipe, which the plugin may print to as
//! well. So each message is a line of JSON behind a marker, and all else is noise.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Fault;

const MARKER: &[u8] = b"\x1enoppa-frame ";

/// The longest line that can be a frame: a combination with tables for ten dice fits.
pub const MAX_LINE_BYTES: u64 = 256 * 1024;

/// One message from the child.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Frame {
    /// The process runs, and has not touched the library yet.
    Started,
    /// The library is loaded, and was built for this version of the API.
    Opened(String),
    /// The child is alive, and about to ask this.
    Asking(Question),
    /// All the answers of one combination.
    Answers(Answers),
    /// The child gives up.
    Failed(Fault),
    /// Every combination has been told.
    Done,
}

/// A call into a plugin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// The combination.
    pub id: String,
    /// The roll.
    pub roll: Vec<u32>,
}

/// What a combination says, not yet checked.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Answers {
    pub id: String,
    pub place: u32,
    /// The name, condition and scoring by language.
    pub texts: BTreeMap<String, [String; 3]>,
    /// The points of every roll by number of dice, with 0 for "not met".
    pub tables: BTreeMap<u8, Vec<u16>>,
}

impl Frame {
    /// The bytes to send. They begin a new line, in case the plugin has left one open.
    pub fn encode(&self) -> Vec<u8> {
        let json = serde_json::to_vec(self).expect("a frame is plain data");
        [b"\n", MARKER, &json, b"\n"].concat()
    }

    /// The frame in a line of the child's output, or `None` if the line is noise.
    pub fn decode(line: &[u8]) -> Option<Self> {
        let json = line.strip_prefix(MARKER)?;
        Some(serde_json::from_slice(json).unwrap_or(Self::Failed(Fault::Garbled)))
    }
}
