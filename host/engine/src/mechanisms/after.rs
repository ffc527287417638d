//! The `after` mechanism: a box that only scores once another box holds points.

use serde::{Deserialize, Serialize};

use super::{MechanismError, Role, order::Filling};
use crate::{BoxSet, Gate, Mechanism, devices::Devices};

/// The box `waiting` gives 0 until `awaited`, or any copy of it, holds points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct After<Id = String> {
    pub waiting: Id,
    pub awaited: Id,
}

impl<Id> After<Id> {
    pub(super) fn map_boxes<New>(
        &self,
        index: usize,
        map: &mut impl FnMut(Role, &Id) -> Option<New>,
    ) -> Option<After<New>> {
        let role = |field| Role::new(Mechanism::After, index, field);
        Some(After {
            waiting: map(role("waiting"), &self.waiting)?,
            awaited: map(role("awaited"), &self.awaited)?,
        })
    }
}

impl After<BoxSet> {
    pub(super) fn add_devices(&self, devices: &mut Devices) {
        let counter = devices.add_watching_counter(self.awaited, self.waiting);
        devices.gates.push(Gate {
            boxes: self.waiting,
            counter,
        });
    }
}

/// Reports each box that could never score: one that waits for itself, directly or through other
/// boxes, or one that waits for a box which the order of filling puts later.
pub(super) fn errors(
    all: &[After<BoxSet>],
    filling: &Filling,
) -> impl Iterator<Item = MechanismError> {
    let waits_for_ever = move |after: &After<BoxSet>| {
        let needed = all.iter().fold(after.awaited, |needed, _| {
            let further = all.iter().filter(|other| other.waiting.intersects(needed));
            needed | further.map(|other| other.awaited).collect()
        });
        needed.intersects(after.waiting) || filling.puts_before(after.waiting, after.awaited)
    };
    let indexed = all
        .iter()
        .enumerate()
        .filter(move |(_, after)| waits_for_ever(after));
    indexed.map(|(index, _)| MechanismError::WaitsForEver(index))
}
