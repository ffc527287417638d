//! The order in which boxes may be marked: a column's `order`, and the boxes to fill first.

use serde::{Deserialize, Serialize};

use super::{MechanismError, Role};
use crate::{
    BoxId, BoxSet, MAX_BOXES, Mechanism, ScoreBox,
    devices::{Devices, Precedence},
};

/// In which order the boxes of a column may be marked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order<Id = String> {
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
    /// Each list is filled in its own order, and a box in no list is free.
    #[serde(untagged)]
    Lists(Vec<Vec<Id>>),
}

impl<Id> Order<Id> {
    /// The orders that one word names.
    pub const WORDS: [Self; 4] = [Self::Free, Self::Fixed, Self::Reverse, Self::Announced];

    /// The word that rule files use, which must never change. Lists have none.
    pub fn word(&self) -> Option<&'static str> {
        match self {
            Self::Free => Some("free"),
            Self::Fixed => Some("fixed"),
            Self::Reverse => Some("reverse"),
            Self::Announced => Some("announced"),
            Self::Lists(_) => None,
        }
    }

    /// The order of these lists, without the empty ones. It is free if none is left.
    pub fn of_lists(mut lists: Vec<Vec<Id>>) -> Self {
        lists.retain(|list| !list.is_empty());
        if lists.is_empty() {
            Self::Free
        } else {
            Self::Lists(lists)
        }
    }

    /// The lists of boxes. An order that a word names has none.
    pub fn lists(&self) -> &[Vec<Id>] {
        match self {
            Self::Lists(lists) => lists,
            _ => &[],
        }
    }

    /// Whether this order follows the rows of the card, and so leaves only one box to mark next.
    pub fn is_strict(&self) -> bool {
        matches!(self, Self::Fixed | Self::Reverse)
    }

    pub fn is_free(&self) -> bool {
        matches!(self, Self::Free)
    }

    /// Each place in a list of each column is a role of its own, because the places matter.
    pub(super) fn map_boxes<New>(
        &self,
        column: usize,
        map: &mut impl FnMut(Role, &Id) -> Option<New>,
    ) -> Order<New> {
        let mut places = column * MAX_BOXES..;
        let mut map_one = |id| map(Role::new(Mechanism::Order, places.next()?, "lists"), id);
        match self {
            Self::Free => Order::Free,
            Self::Fixed => Order::Fixed,
            Self::Reverse => Order::Reverse,
            Self::Announced => Order::Announced,
            Self::Lists(lists) => {
                let mapped = lists.iter();
                let mapped = mapped.map(|list| list.iter().filter_map(&mut map_one).collect());
                Order::of_lists(mapped.collect())
            }
        }
    }
}

/// All that decides which boxes of one column come before which.
pub(super) struct Filling {
    /// Lists of boxes in the order of filling. Every box of the column is in one.
    queues: Vec<Vec<BoxId>>,
    precedence: Precedence,
    announced: BoxSet,
}

impl Filling {
    pub fn new(order: &Order<BoxSet>, first: BoxSet, column: BoxSet, card: &[ScoreBox]) -> Self {
        let down: Vec<BoxId> = column.iter().collect();
        let with_copies = |list: &Vec<BoxSet>| list.iter().flat_map(|boxes| boxes.iter()).collect();
        let mut queues: Vec<Vec<BoxId>> = match order {
            Order::Fixed => vec![down],
            Order::Reverse => vec![down.into_iter().rev().collect()],
            Order::Lists(lists) => lists.iter().map(with_copies).collect(),
            Order::Free | Order::Announced => Vec::new(),
        };
        let mut rest = column - queues.iter().flatten().copied().collect();
        while let Some(id) = rest.first() {
            let copies = card[id.index()].copies();
            queues.push(copies.iter().collect());
            rest = rest - copies;
        }
        let split = |queue: Vec<BoxId>| -> [Vec<BoxId>; 2] {
            let (early, late) = queue.into_iter().partition(|&id| first.contains(id));
            [early, late]
        };
        Self {
            queues: queues.into_iter().flat_map(split).collect(),
            precedence: Precedence {
                first,
                later: column - first,
            },
            announced: if *order == Order::Announced {
                column
            } else {
                BoxSet::EMPTY
            },
        }
    }

    /// Reports a box that stands in more than one place.
    pub fn error(&self) -> Option<MechanismError> {
        let places = self.queues.iter().flatten().copied();
        let boxes: BoxSet = places.clone().collect();
        (places.count() > boxes.len()).then_some(MechanismError::ListedTwice)
    }

    /// Whether the box `early` must be filled before the box `late`. Each is given with its copies.
    pub fn puts_before(&self, early: BoxSet, late: BoxSet) -> bool {
        let Precedence { first, later } = self.precedence;
        let is_earlier_in = |queue: &Vec<BoxId>| {
            let place = |boxes: BoxSet| queue.iter().position(|&id| boxes.contains(id));
            matches!((place(early), place(late)), (Some(early), Some(late)) if early < late)
        };
        (first.intersects(early) && later.intersects(late)) || self.queues.iter().any(is_earlier_in)
    }

    pub fn add_devices(self, devices: &mut Devices) {
        for queue in self.queues {
            devices.add_queue(queue);
        }
        if !self.precedence.first.is_empty() {
            devices.precedences.push(self.precedence);
        }
        devices.announced = devices.announced | self.announced;
    }
}
