//! Mechanisms are the rules beyond the boxes' own points, such as bonuses and jokers. Each has a
//! module that defines it, validates it and translates it into devices.

mod after;
mod bonus;
mod column;
mod difference;
mod error;
mod joker;
mod order;
mod role;
mod total;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use self::order::Filling;
pub use self::{
    after::After,
    bonus::Bonus,
    column::Column,
    difference::Difference,
    error::MechanismError,
    joker::Joker,
    order::Order,
    role::{Mechanism, Role},
    total::Total,
};
use crate::{
    BoxId, BoxSet, MAX_BONUSES, MAX_POINTS, ScoreBox, devices::Devices, draft::is_default,
    score_box::all_boxes,
};

/// The mechanisms of a rule set. `Id` is the type by which they refer to a box.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, bound(deserialize = "Id: Deserialize<'de>"))]
pub struct Mechanisms<Id = String> {
    /// The order of filling on a card that has no `columns`.
    pub order: Order<Id>,
    pub columns: Vec<Column<Id>>,
    /// How many of the dice count for scoring, if not all do. The boxes' tables are for this many
    /// dice.
    pub counted: Option<u8>,
    /// The number of rolls in each player's last turn, if it differs from the other turns.
    pub last_turn_rolls: Option<u8>,
    /// Whether a player's unused rolls are saved for their later turns.
    pub saved_rolls: bool,
    /// A first roll that meets this box's condition wins the game instantly.
    pub wins: Option<Id>,
    pub after: Vec<After<Id>>,
    pub bonuses: Vec<Bonus<Id>>,
    pub joker: Option<Joker<Id>>,
    pub difference: Option<Difference<Id>>,
    /// In each column, these boxes are filled before any other.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fill_first: Vec<Id>,
    /// Whether a throw of all the dice counts as a first roll, on whichever roll it comes.
    #[serde(skip_serializing_if = "is_default")]
    pub served: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub total: Total,
}

impl<Id> Default for Mechanisms<Id> {
    fn default() -> Self {
        Self {
            order: Order::Free,
            columns: Vec::new(),
            counted: None,
            last_turn_rolls: None,
            difference: None,
            saved_rolls: false,
            wins: None,
            after: Vec::new(),
            bonuses: Vec::new(),
            joker: None,
            fill_first: Vec::new(),
            served: false,
            total: Total::All,
        }
    }
}

impl<Id> Mechanisms<Id> {
    /// Returns these mechanisms with every box id replaced by the result of `map`.
    ///
    /// A box for which `map` returns `None` is left out, and so is any mechanism that cannot do
    /// without that box.
    pub fn map_boxes<New>(&self, mut map: impl FnMut(Role, &Id) -> Option<New>) -> Mechanisms<New> {
        let map = &mut map;
        let bonuses = self.bonuses.iter().enumerate();
        let after = self.after.iter().enumerate();
        Mechanisms {
            order: self.order.map_boxes(0, map),
            columns: (self.columns.iter().enumerate())
                .map(|(index, column)| column.map_boxes(index, map))
                .collect(),
            fill_first: Role::new(Mechanism::FillFirst, 0, "boxes")
                .rename_all(&self.fill_first, map),
            served: self.served,
            total: self.total,
            counted: self.counted,
            last_turn_rolls: self.last_turn_rolls,
            saved_rolls: self.saved_rolls,
            bonuses: bonuses
                .filter_map(|(index, bonus)| bonus.map_boxes(index, map))
                .collect(),
            joker: self.joker.as_ref().and_then(|joker| joker.map_boxes(map)),
            difference: self
                .difference
                .as_ref()
                .and_then(|difference| difference.map_boxes(map)),
            after: after
                .filter_map(|(index, after)| after.map_boxes(index, map))
                .collect(),
            wins: self
                .wins
                .as_ref()
                .and_then(|id| map(Role::new(Mechanism::Wins, 0, "box"), id)),
        }
    }

    /// The order of filling in each column. A card without `columns` counts as one column.
    pub fn orders(&self) -> Vec<&Order<Id>> {
        match &self.columns[..] {
            [] => vec![&self.order],
            columns => columns.iter().map(|column| &column.order).collect(),
        }
    }

    /// Every box that a mechanism names, with the role that it has there.
    pub fn roles(&self) -> Vec<(Role, Id)>
    where
        Id: Clone,
    {
        let mut roles = Vec::new();
        self.map_boxes(|role, id| {
            roles.push((role, id.clone()));
            Some(())
        });
        roles
    }

    /// Sorts the lists whose order has no meaning, by a key of their boxes.
    pub(crate) fn sort_by<Key: Ord>(&mut self, key: impl Fn(&Id) -> Key) {
        self.after
            .sort_by_cached_key(|after| (key(&after.waiting), key(&after.awaited)));
        self.bonuses.sort_by_cached_key(|bonus| {
            let boxes: BTreeSet<Key> = bonus.boxes.iter().map(&key).collect();
            (boxes, bonus.tiers.clone(), bonus.below, bonus.counts)
        });
    }

    /// Removes the mechanisms that filling the box `id` would trigger. This is for games that begin
    /// with the box already filled.
    pub(crate) fn remove_triggered_by(&mut self, id: &Id)
    where
        Id: PartialEq,
    {
        self.joker.take_if(|joker| joker.trigger == *id);
    }
}

impl Mechanisms {
    /// Validates the columns, which can be done before the card is built.
    pub(crate) fn column_errors(&self) -> impl Iterator<Item = MechanismError> {
        column::errors(&self.columns)
    }
}

/// In these methods a box is named by the set of its copies in all columns. The set is empty if the
/// box is not on the card.
impl Mechanisms<BoxSet> {
    /// For each column, returns its order of filling and the mechanisms restricted to its boxes.
    fn by_column(&self, card: &[ScoreBox]) -> impl Iterator<Item = (Filling, Self)> {
        (0..self.columns.len().max(1)).map(|column| {
            let is_own = |id: &BoxId| card[id.index()].column() == column;
            let boxes: BoxSet = all_boxes(card).iter().filter(is_own).collect();
            let own = self.map_boxes(|_, &all| Some(all & boxes));
            let first = own.fill_first.iter().copied().collect();
            (Filling::new(own.orders()[column], first, boxes, card), own)
        })
    }

    pub(crate) fn errors(&self, card: &[ScoreBox]) -> Vec<MechanismError> {
        let mut errors = Vec::new();
        if self.bonuses.len() > MAX_BONUSES {
            errors.push(MechanismError::TooManyBonuses);
        }
        errors.extend(total::error(self));
        for (filling, own) in self.by_column(card) {
            let bonuses = own.bonuses.iter().enumerate();
            let found = bonuses
                .filter_map(|(index, bonus)| bonus.error(index, card))
                .chain(filling.error())
                .chain(after::errors(&own.after, &filling))
                .chain(own.joker_errors(card))
                .chain(
                    own.difference
                        .iter()
                        .filter_map(|difference| difference.error(card)),
                );
            let new: Vec<_> = found.filter(|error| !errors.contains(error)).collect();
            errors.extend(new);
        }
        errors
    }

    /// Validates the joker, which only works with plain boxes in a single column of free order.
    fn joker_errors(&self, card: &[ScoreBox]) -> Vec<MechanismError> {
        let Some(joker) = &self.joker else {
            return Vec::new();
        };
        let is_special = |each: &ScoreBox| {
            each.copies().len() > 1 || each.tables().len() > 1 || each.minus() > 0
        };
        let has_special = card.iter().any(is_special) || !self.after.is_empty();
        let is_one_free_column = self.order.is_free()
            && self.fill_first.is_empty()
            && self.columns.is_empty()
            && self.difference.is_none();
        let errors = [
            (!is_one_free_column).then_some(MechanismError::JokerWithColumns),
            (!(0..=MAX_POINTS).contains(&joker.extra)).then_some(MechanismError::JokerPoints),
            has_special.then_some(MechanismError::JokerWithSpecialBoxes),
        ];
        errors.into_iter().flatten().collect()
    }

    pub(crate) fn to_devices(
        &self,
        card: &[ScoreBox],
        max_saved_rolls: u8,
    ) -> Result<Devices, MechanismError> {
        let mut devices = Devices::default();
        for (filling, own) in self.by_column(card) {
            filling.add_devices(&mut devices);
            for bonus in &own.bonuses {
                bonus.add_devices(&own.bonuses, card, &mut devices);
            }
            if let Some(joker) = &own.joker {
                joker.add_devices(card, &mut devices);
            }
            for after in &own.after {
                after.add_devices(&mut devices);
            }
            if let Some(difference) = &own.difference {
                difference.add_devices(card, &mut devices);
            }
        }
        devices.max_saved_rolls = max_saved_rolls;
        devices.wins = self.wins.and_then(BoxSet::first);
        let first_roll_differs = card.iter().any(|each| each.tables().len() > 1)
            || !devices.announced.is_empty()
            || devices.wins.is_some();
        devices.serves = self.served && first_roll_differs;
        if devices.cells.is_out_of_room {
            return Err(MechanismError::TooManySums);
        }
        Ok(devices)
    }
}
