//! The rules beyond the boxes' own points. Each has a module, which says what it holds,
//! when it makes no sense, and which devices of the machine it comes to.

mod after;
mod bonus;
mod joker;
mod order;
mod role;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use self::{after::After, bonus::Bonus, joker::Joker, order::Order, role::Role};
use crate::{BoxId, BoxSet, MAX_BONUSES, MAX_TURN_ROLLS, Mechanism, ScoreBox, machine::Machine};

/// The mechanisms of a rule set. `Id` is how they name a box.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, bound(deserialize = "Id: Deserialize<'de>"))]
pub struct Mechanisms<Id = String> {
    pub order: Order,
    /// Whether a turn has the rolls that the player has left unused before.
    pub saved_rolls: bool,
    /// The box whose condition wins the game on a turn's first roll.
    pub wins: Option<Id>,
    pub after: Vec<After<Id>>,
    pub bonuses: Vec<Bonus<Id>>,
    pub joker: Option<Joker<Id>>,
}

impl<Id> Default for Mechanisms<Id> {
    fn default() -> Self {
        Self {
            order: Order::Free,
            saved_rolls: false,
            wins: None,
            after: Vec::new(),
            bonuses: Vec::new(),
            joker: None,
        }
    }
}

/// Why some mechanisms make no sense. A number is a place in their list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MechanismFault {
    #[error("there are too many bonuses")]
    TooManyBonuses,
    #[error("the tiers of a bonus are out of range, or do not rise")]
    BonusTiers(usize),
    #[error("a bonus cannot be reached: its boxes give at most {most}")]
    BonusUnreachable { bonus: usize, most: u32 },
    #[error("a box waits for one that cannot hold points before it is marked")]
    WaitsForEver(usize),
    #[error("the joker pays too much")]
    JokerPoints,
    #[error("a joker cannot be played with a fixed order")]
    JokerWithFixedOrder,
    #[error("a joker cannot be played with copies, points by roll or a box that waits")]
    JokerWithSpecialBoxes,
}

impl<Id> Mechanisms<Id> {
    /// The same, with each box named anew. A box that gets no name is left out, and so is a
    /// mechanism that cannot do without it.
    pub fn renamed<New>(&self, mut name: impl FnMut(Role, &Id) -> Option<New>) -> Mechanisms<New> {
        let name = &mut name;
        let (bonuses, after) = (
            self.bonuses.iter().enumerate(),
            self.after.iter().enumerate(),
        );
        Mechanisms {
            order: self.order,
            saved_rolls: self.saved_rolls,
            bonuses: bonuses
                .filter_map(|(place, bonus)| bonus.renamed(place, name))
                .collect(),
            joker: self.joker.as_ref().and_then(|joker| joker.renamed(name)),
            after: after
                .filter_map(|(place, after)| after.renamed(place, name))
                .collect(),
            wins: self
                .wins
                .as_ref()
                .and_then(|id| name(Role::new(Mechanism::Wins, 0, "box"), id)),
        }
    }

    /// Every mention of a box.
    pub fn roles(&self) -> Vec<(Role, Id)>
    where
        Id: Clone,
    {
        let mut roles = Vec::new();
        self.renamed(|role, id| {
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
    pub(crate) fn forget(&mut self, id: &Id)
    where
        Id: PartialEq,
    {
        self.joker.take_if(|joker| joker.trigger == *id);
    }
}

/// Here a box is named by the set of its copies, which is empty if it is not on the card.
impl Mechanisms<BoxSet> {
    pub(crate) fn faults(&self, card: &[ScoreBox]) -> Vec<MechanismFault> {
        let too_many = (self.bonuses.len() > MAX_BONUSES).then_some(MechanismFault::TooManyBonuses);
        let bonuses = self.bonuses.iter().enumerate();
        let joker = self.joker.iter().flat_map(|joker| joker.faults(self, card));
        too_many
            .into_iter()
            .chain(bonuses.filter_map(|(place, bonus)| bonus.fault(place, card)))
            .chain(after::faults(&self.after, self.order))
            .chain(joker)
            .collect()
    }

    pub(crate) fn derive(&self, card: &[ScoreBox], rolls: u8) -> Machine {
        let mut machine = Machine::default();
        order::derive(self.order, card, &mut machine);
        self.bonuses
            .iter()
            .for_each(|bonus| bonus.derive(&mut machine));
        self.joker
            .iter()
            .for_each(|joker| joker.derive(card, &mut machine));
        self.after
            .iter()
            .for_each(|after| after.derive(&mut machine));
        if self.saved_rolls && rolls > 1 {
            machine.most_spare_rolls = MAX_TURN_ROLLS - rolls;
        }
        machine.ending = self.wins.and_then(BoxSet::first);
        machine
    }
}

fn all_boxes(card: &[ScoreBox]) -> BoxSet {
    (0..card.len()).map(BoxId::new).collect()
}
