//! The messages between the game and its child process.
//!
//! The child's standard output and standard error share one pipe, to which the plugin may print as
//! well. So each message, called a *frame*, is a line of JSON that begins with a marker. Any other
//! line was printed by the plugin.

use std::collections::BTreeMap;

use noppa_engine::{DiceSet, Points};
use serde::{Deserialize, Serialize};

use super::error::Question;
use super::{About, Check, ErrorKind, Term};
use crate::support::text::Localized;

const MARKER: &[u8] = b"\x1enoppa-frame ";

/// The length limit of a frame. A combination with tables for every number of dice fits in it.
pub const MAX_LINE_BYTES: u64 = 256 * 1024;

/// The one line of JSON that the game writes to the child.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Request {
    /// The numbers of dice to make tables for.
    pub dice: Vec<u8>,
    pub sides: u8,
    /// Whether to announce every check and question, to find out which one causes a crash.
    pub trace: bool,
    /// The family members to tabulate. If there are none, the whole library is tabulated.
    pub members: Vec<Term>,
}

impl Request {
    /// A request for a whole library, with 1 to `max_count` dice, or as many as such dice allow.
    pub fn whole_library(max_count: u8, sides: u8) -> Self {
        Self {
            dice: (1..=max_count.min(DiceSet::max_count(sides))).collect(),
            sides,
            ..Self::default()
        }
    }

    pub fn dice_sets(&self) -> impl Iterator<Item = DiceSet> {
        self.dice.iter().map(|&count| DiceSet {
            count,
            sides: self.sides,
        })
    }
}

/// One message from the child.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Frame {
    /// The process is running, and has not touched the library yet.
    Started,
    /// The library is loaded, and was built for this version of the API.
    Opened(String),
    /// What the library says about itself.
    About(About),
    /// The earlier checks have passed, and this one begins.
    Checking(Check),
    /// The child is alive, and is about to ask this question.
    Asking(Question),
    /// One of the library's combinations.
    Combination(Answers),
    /// One of the library's families, with its title and its example member.
    Family(Localized, Answers),
    /// The next member that was asked for.
    Member(Answers),
    /// The family has no such member, for this reason.
    Declined(Localized),
    /// The child has stopped because of this error.
    Failed(ErrorKind),
    /// All the answers have been sent.
    Done,
}

/// The answers of one combination, which the game has not checked yet.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Answers {
    pub term: Term,
    pub place: u32,
    pub on_general_card: bool,
    /// If it does not fit the requested number of sides, the nearest number that it does fit.
    pub needs_sides: Option<u8>,
    /// The name, the condition and the scoring.
    pub texts: [Localized; 3],
    /// The points of every roll by number of dice, with 0 for "not met".
    pub tables: BTreeMap<u8, Vec<Points>>,
}

impl Frame {
    /// The bytes to send. They begin with a line break, in case the plugin has left a line
    /// unfinished.
    pub fn encode(&self) -> Vec<u8> {
        let json = serde_json::to_vec(self).expect("a frame is plain data");
        [b"\n", MARKER, &json, b"\n"].concat()
    }

    /// The frame in a line of the child's output, or `None` if the plugin printed the line.
    pub fn decode(line: &[u8]) -> Option<Self> {
        let json = line.strip_prefix(MARKER)?;
        Some(serde_json::from_slice(json).unwrap_or(Self::Failed(ErrorKind::Garbled)))
    }
}
