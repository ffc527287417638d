//! A box that pays only once another does.

use serde::{Deserialize, Serialize};

use super::{MechanismError, Order, Role};
use crate::{BoxSet, Gate, Mechanism, devices::Machine};

/// The box `waiting` gives 0 until `awaited`, or any copy of it, holds points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct After<Id = String> {
    pub waiting: Id,
    pub awaited: Id,
}

impl<Id> After<Id> {
    pub(super) fn renamed<New>(
        &self,
        place: usize,
        name: &mut impl FnMut(Role, &Id) -> Option<New>,
    ) -> Option<After<New>> {
        let role = |field| Role::new(Mechanism::After, place, field);
        Some(After {
            waiting: name(role("waiting"), &self.waiting)?,
            awaited: name(role("awaited"), &self.awaited)?,
        })
    }
}

impl After<BoxSet> {
    pub(super) fn derive(&self, machine: &mut Machine) {
        let counter = machine.watch(self.awaited, self.waiting);
        machine.gates.push(Gate {
            boxes: self.waiting,
            counter,
        });
    }
}

/// A fault for each box that waits for itself, by way of others or not, or for one that
/// the order puts later.
pub(super) fn errors(all: &[After<BoxSet>], order: Order) -> impl Iterator<Item = MechanismError> {
    let waits_for_ever = move |after: &After<BoxSet>| {
        let needed = all.iter().fold(after.awaited, |needed, _| {
            let further = all.iter().filter(|other| other.waiting.meets(needed));
            needed | further.map(|other| other.awaited).collect()
        });
        let comes_too_late = match order {
            Order::Fixed => after.awaited.first() > after.waiting.first(),
            Order::Reverse => after.awaited.first() < after.waiting.first(),
            Order::Free | Order::Announced => false,
        };
        needed.meets(after.waiting) || comes_too_late
    };
    let places = all
        .iter()
        .enumerate()
        .filter(move |(_, after)| waits_for_ever(after));
    places.map(|(place, _)| MechanismError::WaitsForEver(place))
}
