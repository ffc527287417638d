//! The messages that plain mode prints during a game.

use noppa_engine::{Correction, Event, Seat};
use noppa_solver::{Chances, Hint, Race};

use super::error::InputError;
use crate::referee::Undone;
use crate::referee::coach::Objection;

/// A message, before it is formatted as prose or as JSON.
pub enum Message {
    Started,
    Resumed,
    Event(Event),
    /// The player is to throw real dice and type them.
    DiceWanted,
    Undone(Undone),
    Redone,
    /// A correction was made, or `None` if it changed nothing.
    Corrected(Option<Correction>),
    /// A player has a new name. The string is the old name.
    Renamed(Seat, String),
    Rejected(InputError),
    Objected(Objection),
    Hint(Hint),
    Chances(Race, Chances),
    Card,
    Rules,
    Help,
    Quit {
        saved: bool,
    },
}
