//! The bonus mechanism: extra points for a high sum in some boxes.

use serde::{Deserialize, Serialize};

use super::{MechanismError, Role};
use crate::{
    Award, BoxSet, MAX_POINTS, MAX_THRESHOLD, MAX_TIERS, Mechanism, Points, ScoreBox, Tier,
    counter::Counting, devices::Devices,
};

/// Pays the points of the highest tier that its boxes together reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bonus<Id = String> {
    pub boxes: Vec<Id>,
    /// Each tier has a higher threshold and pays more than the one before it.
    pub tiers: Vec<Tier>,
}

impl<Id> Bonus<Id> {
    /// A bonus of one tier.
    pub fn new(boxes: Vec<Id>, threshold: Points, points: Points) -> Self {
        Self {
            boxes,
            tiers: vec![Tier { threshold, points }],
        }
    }

    pub(super) fn map_boxes<New>(
        &self,
        index: usize,
        map: &mut impl FnMut(Role, &Id) -> Option<New>,
    ) -> Option<Bonus<New>> {
        let boxes = Role::new(Mechanism::Bonus, index, "boxes").rename_all(&self.boxes, map);
        let has_lost_all = boxes.is_empty() && !self.boxes.is_empty();
        (!has_lost_all).then(|| Bonus {
            boxes,
            tiers: self.tiers.clone(),
        })
    }
}

impl Bonus<BoxSet> {
    fn counting(&self) -> Counting {
        Counting::points_in(self.boxes.iter().copied().collect())
    }

    pub(super) fn error(&self, index: usize, card: &[ScoreBox]) -> Option<MechanismError> {
        let in_range = |tier: &Tier| {
            (1..=MAX_THRESHOLD).contains(&tier.threshold) && (0..=MAX_POINTS).contains(&tier.points)
        };
        let is_valid = (1..=MAX_TIERS).contains(&self.tiers.len())
            && self.tiers.iter().all(in_range)
            && self.tiers.is_sorted_by(|low, high| {
                low.threshold < high.threshold && low.points < high.points
            });
        if !is_valid {
            return Some(MechanismError::BonusTiers(index));
        }
        let counting = self.counting();
        let most = counting.max_added_by(card, counting.boxes);
        let all_found = !self.boxes.contains(&BoxSet::EMPTY);
        (all_found && self.tiers.iter().any(|tier| tier.threshold > most))
            .then_some(MechanismError::BonusUnreachable { bonus: index, most })
    }

    /// Adds this bonus's counter. `all` must have every bonus of the column.
    pub(super) fn add_devices(&self, all: &[Self], devices: &mut Devices) {
        let alike = all
            .iter()
            .filter(|other| other.counting() == self.counting());
        let tiers = alike.flat_map(|other| &other.tiers);
        let thresholds = tiers.map(|tier| tier.threshold).collect();
        devices.add_paying_counter(
            self.counting(),
            self.tiers.clone(),
            thresholds,
            Award::Bonus,
        );
    }
}
