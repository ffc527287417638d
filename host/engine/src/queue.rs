//! Boxes that are filled one after another.

use crate::{BoxId, BoxSet};

/// Some boxes, and the end that they are filled from.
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

    /// The queue of those of its boxes that are among these.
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

    /// Its open boxes at the start and after each mark, down to none.
    pub fn open_sets(self) -> impl Iterator<Item = BoxSet> {
        std::iter::successors(Some(self.boxes), move |&rest| {
            Some(rest.without(self.restricted_to(rest).head()?))
        })
    }
}
