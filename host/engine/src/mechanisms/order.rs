//! Boxes that are filled one after another.

use serde::{Deserialize, Serialize};

use super::all_boxes;
use crate::{ScoreBox, machine::Machine};

/// In which order boxes may be marked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    /// Any open box.
    #[default]
    Free,
    /// Strictly from top to bottom.
    Fixed,
}

pub(super) fn derive(order: Order, card: &[ScoreBox], machine: &mut Machine) {
    match order {
        Order::Free => card.iter().for_each(|each| machine.queue(each.copies())),
        Order::Fixed => machine.queue(all_boxes(card)),
    }
}
