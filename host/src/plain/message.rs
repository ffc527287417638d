//! What plain mode tells.

use noppa_engine::{Event, PastTurn, Seat};
use noppa_solver::{Chances, Hint, Race};

use super::error::Rejection;
use crate::referee::{Undone, coach::Objection};

/// All that plain mode has to say, to be put as prose or as JSON.
pub enum News {
    Started,
    Resumed,
    Happened(Event),
    /// The player is to throw real dice and type them.
    DiceWanted,
    Undone(Undone),
    Redone,
    Corrected(PastTurn),
    /// With the name that the player had.
    Renamed(Seat, String),
    Rejected(Rejection),
    Objected(Objection),
    Hint(Hint),
    Chances(Race, Chances),
    Card,
    Rules,
    Help,
    Left {
        saved: bool,
    },
}
