//! The roles that boxes have in mechanisms.

use serde::Serialize;

/// A kind of mechanism that names boxes. Roles and errors use it to say which one they are about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub enum Mechanism {
    Bonus,
    Joker,
    Difference,
    After,
    Wins,
    Order,
    FillFirst,
}

impl Mechanism {
    /// Every mechanism that names boxes.
    pub const ALL: [Self; 7] = [
        Self::Bonus,
        Self::Joker,
        Self::Difference,
        Self::After,
        Self::Wins,
        Self::Order,
        Self::FillFirst,
    ];
}

/// A field of a mechanism that names a box, such as the `trigger` of the joker.
///
/// Roles are serialised into the rules' fingerprints, so the serialised names must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Role {
    pub mechanism: Mechanism,
    /// Which mechanism of its kind this is, such as 1 for the second bonus.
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

    /// Maps the ids of the boxes in this role, leaving out those that map to `None`.
    pub(super) fn rename_all<Id, New>(
        self,
        ids: &[Id],
        map: &mut impl FnMut(Self, &Id) -> Option<New>,
    ) -> Vec<New> {
        ids.iter().filter_map(|id| map(self, id)).collect()
    }
}
