//! Boxes that are filled one after another.

use crate::{BoxId, BoxSet};

/// Boxes that must be filled in a certain order.
#[derive(Clone, Copy, Debug)]
pub struct Queue<'a> {
    boxes: BoxSet,
    direction: Direction<'a>,
}

/// The first two could be lists too, but their next box is found without a search.
#[derive(Clone, Copy, Debug)]
enum Direction<'a> {
    Down,
    Up,
    Listed(&'a [BoxId]),
}

/// The form in which the rules own a [`Queue`].
#[derive(Clone, Debug)]
pub(crate) struct StoredQueue {
    boxes: BoxSet,
    order: Vec<BoxId>,
    /// The direction, unless it must be read from `order`.
    straight: Option<Direction<'static>>,
}

impl StoredQueue {
    pub fn new(order: Vec<BoxId>) -> Self {
        let down = order.is_sorted().then_some(Direction::Down);
        let up = order.iter().rev().is_sorted().then_some(Direction::Up);
        Self {
            boxes: order.iter().copied().collect(),
            straight: down.or(up),
            order,
        }
    }

    #[inline]
    pub fn queue(&self) -> Queue<'_> {
        Queue {
            boxes: self.boxes,
            direction: self.straight.unwrap_or(Direction::Listed(&self.order)),
        }
    }
}

impl Queue<'_> {
    /// The queue of a box that waits for no other.
    pub(crate) fn of_one(id: BoxId) -> Self {
        Self {
            boxes: id.into(),
            direction: Direction::Down,
        }
    }

    #[inline]
    pub fn boxes(self) -> BoxSet {
        self.boxes
    }

    /// Returns this queue with only the boxes that are also in `boxes`.
    #[must_use]
    #[inline]
    pub fn restricted_to(self, boxes: BoxSet) -> Self {
        Self {
            boxes: self.boxes & boxes,
            ..self
        }
    }

    /// The box to fill next.
    #[inline]
    pub fn head(self) -> Option<BoxId> {
        match self.direction {
            Direction::Down => self.boxes.first(),
            Direction::Up => self.boxes.last(),
            Direction::Listed(order) => order.iter().copied().find(|&id| self.boxes.contains(id)),
        }
    }

    /// The queue's open boxes at the start and after each mark, ending with the empty set.
    pub fn open_sets(self) -> impl Iterator<Item = BoxSet> {
        std::iter::successors(Some(self.boxes), move |&rest| {
            Some(rest.without(self.restricted_to(rest).head()?))
        })
    }
}
