//! The places in which mechanisms name boxes.

use serde::Serialize;

/// A kind of mechanism that names boxes. Roles and errors use it to say which one they are about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub enum Mechanism {
    Bonus,
    Joker,
    Difference,
    After,
    Wins,
}

impl Mechanism {
    /// Every mechanism that names boxes.
    pub const ALL: [Self; 5] = [
        Self::Bonus,
        Self::Joker,
        Self::Difference,
        Self::After,
        Self::Wins,
    ];
}

/// What a box is to a mechanism.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Role {
    pub mechanism: Mechanism,
    /// Which one of its kind it is.
    #[serde(rename = "place")]
    pub index: usize,
    field: &'static str,
}

impl Role {
    pub(super) fn new(mechanism: Mechanism, index: usize, field: &'static str) -> Self {
        Self {
            mechanism,
            index,
            field,
        }
    }

    /// The new names of those boxes in this role that get one.
    pub(super) fn rename_all<Id, New>(
        self,
        ids: &[Id],
        map: &mut impl FnMut(Self, &Id) -> Option<New>,
    ) -> Vec<New> {
        ids.iter().filter_map(|id| map(self, id)).collect()
    }
}
