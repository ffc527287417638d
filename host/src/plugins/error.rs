//! The errors that make a library unusable, and their messages.

use std::fmt;
use std::process::ExitStatus;

use noppa_engine::MAX_BOXES;
use noppa_plugin_api::{MAX_ID_LENGTH, MAX_NUMBER, MAX_NUMBERS, MAX_POINTS};
use serde::{Deserialize, Serialize};

use super::{MAX_MEGABYTES, MAX_NAME_LENGTH, MAX_TEXT_LENGTH};
use crate::support::text::layout::ellipsize;
use crate::support::text::{clean, excerpt, t};

/// Why a library is skipped. The [`fmt::Display`] text of each variant explains it. A `String` is
/// usually the id of the combination that has the error.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ErrorKind {
    NotBuilt,
    Truncated,
    CannotOpen(String),
    NotAPlugin,
    Incompatible(String),
    Panicked(String),
    StackOverflow,
    Crashed(String),
    Exited(i32),
    TimedOut,
    Flood,
    Memory,
    Garbled,
    Replaced,
    Count(usize),
    BadId(String),
    RepeatedId(String),
    BadExample(String),
    NoEnglish(String),
    ControlCharacters(String),
    TextLength(String),
    Unsteady {
        id: String,
        roll: Vec<u32>,
    },
    Points {
        id: String,
        roll: Vec<u32>,
        points: u32,
    },
    NeverFits(String),
    NeverMet(String),
    Member(String, Box<ErrorKind>),
}

/// The checks of `plugin check`, in the order in which they are made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Check {
    #[default]
    Loads,
    ApiVersion,
    Ids,
    Texts,
    Answers,
    InTime,
    PointsInRange,
    Steady,
    CanBeMet,
    OddNumbers,
}

impl Check {
    /// Every check, with its name.
    pub fn all() -> [(Self, String); 10] {
        [
            (Self::Loads, t!("check-loads")),
            (Self::ApiVersion, t!("check-api")),
            (Self::Ids, t!("check-ids")),
            (Self::Texts, t!("check-texts")),
            (Self::Answers, t!("check-answers")),
            (Self::InTime, t!("check-time")),
            (Self::PointsInRange, t!("check-points")),
            (Self::Steady, t!("check-steady")),
            (Self::CanBeMet, t!("check-met")),
            (Self::OddNumbers, t!("check-numbers")),
        ]
    }
}

/// A request to a plugin to score one roll with one combination.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub id: String,
    pub roll: Vec<u32>,
}

/// An error in a plugin, with the details that its author needs to find it.
#[derive(Clone, Debug)]
pub struct PluginError {
    pub kind: ErrorKind,
    /// The version of the API that the library was built for, if it could be opened.
    pub api_version: Option<String>,
    /// The end of what the plugin printed.
    pub output: String,
    /// The check that the child had reached. The child reports this only when tracing.
    pub(super) stage: Check,
    pub(super) last_question: Option<Box<Question>>,
}

impl From<ErrorKind> for PluginError {
    fn from(kind: ErrorKind) -> Self {
        Self {
            kind,
            api_version: None,
            output: String::new(),
            stage: Check::Loads,
            last_question: None,
        }
    }
}

impl PluginError {
    /// The check that the plugin failed.
    pub fn check(&self) -> Check {
        match self.kind {
            ErrorKind::Incompatible(_) => Check::ApiVersion,
            ErrorKind::TimedOut if self.stage == Check::Answers => Check::InTime,
            ErrorKind::NeverFits(_) | ErrorKind::NeverMet(_) => Check::CanBeMet,
            ErrorKind::Member(..) => Check::OddNumbers,
            _ => self.stage,
        }
    }

    /// The combination and roll on which the plugin stopped answering, if that is known.
    pub fn stopped_at(&self) -> Option<String> {
        let Question { id, roll } = self.last_question.as_deref()?;
        if roll.is_empty() {
            return None;
        }
        let roll = format_roll(roll);
        Some(t!("defect-stopped-at", id = excerpt(id), roll))
    }
}

impl ErrorKind {
    /// Recognises the message of a panic, a stack overflow or a failed allocation in a child's
    /// output.
    pub(super) fn from_output(output: &[u8]) -> Option<Self> {
        let output = String::from_utf8_lossy(output);
        let mut from_panic = output
            .lines()
            .skip_while(|line| !line.contains("panicked at"));
        if output.contains("has overflowed its stack") {
            Some(Self::StackOverflow)
        } else if output.contains("memory allocation of") {
            Some(Self::Memory)
        } else {
            Some(Self::Panicked(from_panic.nth(1)?.to_owned()))
        }
    }

    #[cfg(unix)]
    pub(super) fn from_status(status: ExitStatus, opened: bool) -> Self {
        use std::os::unix::process::ExitStatusExt;

        use rustix::process::Signal;
        match status.signal().and_then(Signal::from_named_raw) {
            // The loader has mapped pages that the file does not have.
            Some(Signal::BUS) if !opened => Self::Truncated,
            Some(Signal::SEGV | Signal::BUS) => Self::Crashed(t!("defect-segfault")),
            Some(Signal::ABORT) => Self::Crashed(t!("defect-abort")),
            _ => status
                .code()
                .map_or_else(|| Self::Crashed(status.to_string()), Self::Exited),
        }
    }

    #[cfg(not(unix))]
    pub(super) fn from_status(status: ExitStatus, _opened: bool) -> Self {
        const ACCESS_VIOLATION: u32 = 0xc000_0005;
        const STACK_OVERFLOW: u32 = 0xc000_00fd;
        const FAST_FAIL: u32 = 0xc000_0409;
        match status.code().map(i32::cast_unsigned) {
            Some(ACCESS_VIOLATION) => Self::Crashed(t!("defect-segfault")),
            Some(STACK_OVERFLOW) => Self::StackOverflow,
            Some(FAST_FAIL) => Self::Crashed(t!("defect-abort")),
            Some(code @ ..0xc000_0000) => Self::Exited(code.cast_signed()),
            _ => Self::Crashed(status.to_string()),
        }
    }
}

fn format_roll(roll: &[u32]) -> String {
    noppa_plugin_api::Dice::new(roll, noppa_engine::MAX_SIDES.into()).to_string()
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self.clone() {
            Self::NotBuilt => t!("defect-not-built"),
            Self::Truncated => t!("defect-truncated"),
            Self::CannotOpen(reason) => t!("defect-cannot-open", reason),
            Self::NotAPlugin => t!("defect-not-plugin"),
            Self::Incompatible(version) => t!("defect-incompatible", version),
            Self::Panicked(message) => {
                t!(
                    "defect-panicked",
                    message = ellipsize(&clean(&message), 120)
                )
            }
            Self::StackOverflow => t!("defect-stack"),
            Self::Crashed(how) => t!("defect-crashed", how),
            Self::Exited(status) => t!("defect-exited", status),
            Self::TimedOut => t!("defect-timed-out"),
            Self::Flood => t!("defect-flood"),
            Self::Memory => t!("defect-memory", megabytes = MAX_MEGABYTES),
            Self::Garbled => t!("defect-garbled"),
            Self::Replaced => t!("defect-replaced"),
            Self::BadExample(id) => {
                t!("defect-example", id, count = MAX_NUMBERS, most = MAX_NUMBER)
            }
            Self::Count(count) => t!("defect-count", count, most = MAX_BOXES),
            Self::BadId(id) => t!("defect-id", id, most = MAX_ID_LENGTH),
            Self::RepeatedId(id) => t!("defect-repeated-id", id),
            Self::NoEnglish(id) => t!("defect-no-english", id),
            Self::ControlCharacters(id) => t!("defect-control", id),
            Self::TextLength(id) => t!(
                "defect-text-length",
                id,
                name = MAX_NAME_LENGTH,
                text = MAX_TEXT_LENGTH
            ),
            Self::Unsteady { id, roll } if roll.is_empty() => t!("defect-unsteady", id),
            Self::Unsteady { id, roll } => {
                t!("defect-unsteady-roll", id, roll = format_roll(&roll))
            }
            Self::Points {
                id,
                roll,
                points: 0,
            } => t!("defect-zero", id, roll = format_roll(&roll)),
            Self::Points { id, roll, points } => {
                t!(
                    "defect-points",
                    id,
                    roll = format_roll(&roll),
                    points,
                    most = MAX_POINTS
                )
            }
            Self::NeverFits(id) => t!("defect-never-fits", id),
            Self::NeverMet(id) => t!("defect-never-met", id),
            Self::Member(term, cause) => {
                t!("defect-member", term, cause = cause.to_string())
            }
        };
        f.write_str(&ellipsize(&clean(&text), 400))
    }
}
