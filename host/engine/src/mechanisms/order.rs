//! When a box may be marked.

use serde::{Deserialize, Serialize};

use crate::{BoxSet, Queue, ScoreBox, devices::Devices};

/// In which order the boxes of a column may be marked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    /// Any open box.
    #[default]
    Free,
    /// Strictly from top to bottom.
    Fixed,
    /// Strictly from bottom to top.
    Reverse,
    /// Any open box, but after a second roll only the one that was announced after the first.
    Announced,
}

impl Order {
    pub const ALL: [Self; 4] = [Self::Free, Self::Fixed, Self::Reverse, Self::Announced];

    /// The stable name, as in rule files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Fixed => "fixed",
            Self::Reverse => "reverse",
            Self::Announced => "announced",
        }
    }

    /// Whether it leaves only one box to mark next.
    pub fn is_strict(self) -> bool {
        matches!(self, Self::Fixed | Self::Reverse)
    }

    pub(super) fn add_devices(self, column: BoxSet, card: &[ScoreBox], devices: &mut Devices) {
        match self {
            Self::Fixed => devices.add_queue(Queue::downward(column)),
            Self::Reverse => devices.add_queue(Queue::upward(column)),
            Self::Free | Self::Announced => {
                for id in column.iter() {
                    devices.add_queue(Queue::downward(card[id.index()].copies()));
                }
            }
        }
        if self == Self::Announced {
            devices.announced = devices.announced | column;
        }
    }
}
