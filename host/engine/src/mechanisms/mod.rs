//! The rules beyond the boxes' own points. Each has a module, which says what it holds,
//! when it makes no sense, and which devices of the machine it comes to.

mod after;
mod bonus;
mod column;
mod difference;
mod error;
mod joker;
mod order;
mod role;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use self::{
    after::After,
    bonus::Bonus,
    column::Column,
    difference::Difference,
    error::MechanismError,
    joker::Joker,
    order::Order,
    role::{Mechanism, Role},
};
use crate::{
    BoxId, BoxSet, MAX_BONUSES, MAX_POINTS, ScoreBox, devices::Devices, score_box::all_boxes,
};

/// The mechanisms of a rule set. `Id` is how they name a box.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, bound(deserialize = "Id: Deserialize<'de>"))]
pub struct Mechanisms<Id = String> {
    /// That of a card with no `columns`.
    pub order: Order,
    pub columns: Vec<Column>,
    /// How many of the dice count, if not all do. The boxes' tables are for so many.
    pub counted: Option<u8>,
    /// The own rolls of each player's last turn, if it differs from the others.
    pub last_turn_rolls: Option<u8>,
    /// Whether a turn has the rolls that the player has left unused before.
    pub saved_rolls: bool,
    /// The box whose condition wins the game on a turn's first roll.
    pub wins: Option<Id>,
    pub after: Vec<After<Id>>,
    pub bonuses: Vec<Bonus<Id>>,
    pub joker: Option<Joker<Id>>,
    pub difference: Option<Difference<Id>>,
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
        }
    }
}

impl<Id> Mechanisms<Id> {
    /// The same, with each box named anew. A box that gets no name is left out, and so is a
    /// mechanism that cannot do without it.
    pub fn map_boxes<New>(&self, mut map: impl FnMut(Role, &Id) -> Option<New>) -> Mechanisms<New> {
        let map = &mut map;
        let bonuses = self.bonuses.iter().enumerate();
        let after = self.after.iter().enumerate();
        Mechanisms {
            order: self.order,
            columns: self.columns.clone(),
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

    /// The order of each column. A card with no `columns` has one.
    pub fn orders(&self) -> Vec<Order> {
        match &self.columns[..] {
            [] => vec![self.order],
            columns => columns.iter().map(|column| column.order).collect(),
        }
    }

    /// Every mention of a box.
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

    /// Puts the lists whose order means nothing in that of some key of their boxes.
    pub(crate) fn sort_by<Key: Ord>(&mut self, key: impl Fn(&Id) -> Key) {
        self.after
            .sort_by_cached_key(|after| (key(&after.waiting), key(&after.awaited)));
        self.bonuses.sort_by_cached_key(|bonus| {
            let boxes: BTreeSet<Key> = bonus.boxes.iter().map(&key).collect();
            (boxes, bonus.tiers.clone())
        });
    }

    /// Takes out what would be set off by a box that is filled before the game begins.
    pub(crate) fn remove_triggered_by(&mut self, id: &Id)
    where
        Id: PartialEq,
    {
        self.joker.take_if(|joker| joker.trigger == *id);
    }
}

impl Mechanisms {
    /// The faults that can be told before there is a card.
    pub(crate) fn column_errors(&self) -> impl Iterator<Item = MechanismError> {
        column::errors(&self.columns)
    }
}

/// Here a box is named by the set of its copies in every column, which is empty if it is not on
/// the card.
impl Mechanisms<BoxSet> {
    /// The boxes of each column, and the mechanisms of a card that has only those.
    fn by_column(&self, card: &[ScoreBox]) -> impl Iterator<Item = (BoxSet, Self)> {
        self.orders()
            .into_iter()
            .enumerate()
            .map(|(column, order)| {
                let is_own = |id: &BoxId| card[id.index()].column() == column;
                let boxes: BoxSet = all_boxes(card).iter().filter(is_own).collect();
                let own = self.map_boxes(|_, &all| Some(all & boxes));
                (boxes, Self { order, ..own })
            })
    }

    pub(crate) fn errors(&self, card: &[ScoreBox]) -> Vec<MechanismError> {
        let mut errors = Vec::new();
        if self.bonuses.len() > MAX_BONUSES {
            errors.push(MechanismError::TooManyBonuses);
        }
        for (_, own) in self.by_column(card) {
            let bonuses = own.bonuses.iter().enumerate();
            let found = bonuses
                .filter_map(|(index, bonus)| bonus.error(index, card))
                .chain(after::errors(&own.after, own.order))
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

    /// A joker goes only with plain boxes in one free column.
    fn joker_errors(&self, card: &[ScoreBox]) -> Vec<MechanismError> {
        let Some(joker) = &self.joker else {
            return Vec::new();
        };
        let is_special = |each: &ScoreBox| each.copies().len() > 1 || each.tables().len() > 1;
        let has_special = card.iter().any(is_special) || !self.after.is_empty();
        let is_one_free_column =
            self.order == Order::Free && self.columns.is_empty() && self.difference.is_none();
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
        for (boxes, own) in self.by_column(card) {
            own.order.add_devices(boxes, card, &mut devices);
            for bonus in &own.bonuses {
                bonus.add_devices(&own.bonuses, &mut devices);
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
        if devices.cells.is_out_of_room {
            return Err(MechanismError::TooManySums);
        }
        Ok(devices)
    }
}
