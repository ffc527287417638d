//! Columns, which repeat all the boxes with their own order, multiplier and limit on rolls.

use serde::{Deserialize, Serialize};

use super::{MechanismError, Order, Role};
use crate::{Limits, MAX_COLUMN_TIMES, MAX_COLUMNS};

/// A column has every box, and its own instance of every mechanism that names boxes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Column<Id = String> {
    /// The prefix of the ids of the column's boxes, such as `down` in `down.ones`.
    pub id: String,
    /// Multiplies all the points and awards that are earned in the column.
    pub times: u8,
    pub order: Order<Id>,
    /// The column's boxes give 0 if the turn has had more rolls than this.
    pub rolls: Option<u8>,
}

impl Column {
    /// The highest useful value of `rolls`.
    pub const MAX_ROLLS: u8 = Limits::CEILING.rolls - 1;
}

impl<Id> Column<Id> {
    /// Makes a column with free order, no multiplier and no limit on rolls.
    pub fn new(id: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            times: 1,
            order: Order::Free,
            rolls: None,
        }
    }

    pub(super) fn map_boxes<New>(
        &self,
        index: usize,
        map: &mut impl FnMut(Role, &Id) -> Option<New>,
    ) -> Column<New> {
        Column {
            id: self.id.clone(),
            times: self.times,
            order: self.order.map_boxes(index, map),
            rolls: self.rolls,
        }
    }
}

pub(super) fn errors(all: &[Column]) -> impl Iterator<Item = MechanismError> {
    let too_many = (all.len() > MAX_COLUMNS).then_some(MechanismError::TooManyColumns);
    let is_invalid = |(index, column): &(usize, &Column)| {
        let rolls = column.rolls.unwrap_or(1);
        !(1..=MAX_COLUMN_TIMES).contains(&column.times)
            || !(1..=Column::MAX_ROLLS).contains(&rolls)
            || all[..*index].iter().any(|earlier| earlier.id == column.id)
    };
    let invalid = all.iter().enumerate().filter(is_invalid);
    too_many
        .into_iter()
        .chain(invalid.map(|(index, _)| MechanismError::Column(index)))
}
