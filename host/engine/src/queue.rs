//! Boxes that are filled one after another.

use crate::{BoxId, BoxSet};

/// Boxes that must be filled in order, either from the top down or from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Queue {
    boxes: BoxSet,
    is_upward: bool,
}

impl Queue {
    pub(crate) fn downward(boxes: BoxSet) -> Self {
        Self {
            boxes,
            is_upward: false,
        }
    }

    pub(crate) fn upward(boxes: BoxSet) -> Self {
        Self {
            boxes,
            is_upward: true,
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
        if self.is_upward {
            self.boxes.last()
        } else {
            self.boxes.first()
        }
    }

    /// The queue's open boxes at the start and after each mark, ending with the empty set.
    pub fn open_sets(self) -> impl Iterator<Item = BoxSet> {
        std::iter::successors(Some(self.boxes), move |&rest| {
            Some(rest.without(self.restricted_to(rest).head()?))
        })
    }
}
