//! The order in which boxes may be marked.

use serde::{Deserialize, Serialize};

use crate::{BoxSet, Queue, ScoreBox, devices::Devices};

/// In which order the boxes of a column may be marked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    /// Any open box may be marked.
    #[default]
    Free,
    /// The boxes are marked from top to bottom.
    Fixed,
    /// The boxes are marked from bottom to top.
    Reverse,
    /// Any open box may be marked on the first roll. To mark a box on a later roll, the player must
    /// announce it after the first.
    Announced,
}

impl Order {
    pub const ALL: [Self; 4] = [Self::Free, Self::Fixed, Self::Reverse, Self::Announced];

    /// The name that rule files use, which must never change.
    pub fn id(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Fixed => "fixed",
            Self::Reverse => "reverse",
            Self::Announced => "announced",
        }
    }

    /// Whether this order leaves only one box to mark next.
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
