//! All the boxes once more, under rules of their own.

use serde::{Deserialize, Serialize};

use super::{MechanismError, Order};
use crate::{Limits, MAX_COLUMN_TIMES, MAX_COLUMNS};

/// A column has every box, and its own of every mechanism that names boxes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Column {
    /// It stands before a dot in the ids of its boxes.
    pub id: String,
    /// Multiplies all that it earns.
    pub times: u8,
    pub order: Order,
    /// Its boxes give 0 once a turn has had more rolls.
    pub rolls: Option<u8>,
}

impl Column {
    /// The highest limit on rolls that can make a difference.
    pub const MAX_ROLLS: u8 = Limits::CEILING.rolls - 1;

    /// A column with no rule of its own.
    pub fn new(id: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            times: 1,
            order: Order::Free,
            rolls: None,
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
