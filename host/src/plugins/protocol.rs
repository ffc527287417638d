//! What the game asks of a child, and what the child tells it.
//!
//! The child's standard output and error are one pipe, which the plugin may print to as
//! well. So each message is a line of JSON behind a marker, and all else is noise.

use std::collections::BTreeMap;

use noppa_engine::{DiceSet, Points};
use serde::{Deserialize, Serialize};

use super::{Check, Defect, Term, error::Question};
use crate::support::text::Localized;

const MARKER: &[u8] = b"\x1enoppa-frame ";

/// The longest line that can be a frame: a combination with tables for the most dice fits.
pub const MAX_LINE_BYTES: u64 = 256 * 1024;

/// The one line of JSON that the game writes to the child.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Request {
    /// The numbers of dice to make tables for.
    pub dice: Vec<u8>,
    pub sides: u8,
    /// Whether to announce every check and question, so that a crash can be pinned on one.
    pub trace: bool,
    /// The members of families to tabulate. With none, the whole library is wanted.
    pub members: Vec<Term>,
}

impl Request {
    /// For a whole library, with up to so many dice, or as many as their sides allow.
    pub fn whole(most: DiceSet) -> Self {
        Self {
            dice: (1..=most.count.min(DiceSet::max_count(most.sides))).collect(),
            sides: most.sides,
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
    /// The process runs, and has not touched the library yet.
    Started,
    /// The library is loaded, and was built for this version of the API.
    Opened(String),
    /// The earlier checks have passed, and this one begins.
    Checking(Check),
    /// The child is alive, and about to ask this.
    Asking(Question),
    /// One of the library's combinations.
    Combination(Answers),
    /// One of its families: the title and the example.
    Family(Localized, Answers),
    /// The next member that was asked for.
    Member(Answers),
    /// Why there is no such member.
    Declined(Localized),
    /// The child gives up.
    Failed(Defect),
    /// Everything has been told.
    Done,
}

/// What a combination says, not yet checked.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Answers {
    pub term: Term,
    pub place: u32,
    pub on_general_card: bool,
    /// The nearest number of sides that it fits, if it is not for those that were asked about.
    pub needs_sides: Option<u8>,
    /// The name, the condition and the scoring.
    pub texts: [Localized; 3],
    /// The points of every roll by number of dice, with 0 for "not met".
    pub tables: BTreeMap<u8, Vec<Points>>,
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
        Some(serde_json::from_slice(json).unwrap_or(Self::Failed(Defect::Garbled)))
    }
}
