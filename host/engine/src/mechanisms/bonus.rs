//! The bonus mechanism: extra points for a high sum in some boxes.

use serde::{Deserialize, Serialize};

use super::{MechanismError, Role};
use crate::{
    Award, BONUS_RANGE, BoxSet, Counts, MAX_TIERS, Mechanism, Points, ScoreBox, THRESHOLD_RANGE,
    Tier, counter::Counting, devices::Devices, draft::is_default,
};

/// Pays the points of the highest tier that its boxes together reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bonus<Id = String> {
    pub boxes: Vec<Id>,
    /// Each tier has a higher threshold and pays more than the one before it. The thresholds go by
    /// the points as the card shows them.
    pub tiers: Vec<Tier>,
    /// What the bonus pays if the first threshold is missed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub below: Points,
    #[serde(default, skip_serializing_if = "is_default")]
    pub counts: Counts,
}

impl<Id> Bonus<Id> {
    /// A bonus of one tier.
    pub fn new(boxes: Vec<Id>, threshold: Points, points: Points) -> Self {
        Self {
            boxes,
            tiers: vec![Tier { threshold, points }],
            below: 0,
            counts: Counts::Points,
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
            below: self.below,
            counts: self.counts,
        })
    }
}

impl Bonus<BoxSet> {
    fn counting(&self) -> Counting {
        Counting {
            boxes: self.boxes.iter().copied().collect(),
            counts: self.counts,
        }
    }

    pub(super) fn error(&self, index: usize, card: &[ScoreBox]) -> Option<MechanismError> {
        let in_range = |tier: &Tier| {
            THRESHOLD_RANGE.contains(&tier.threshold) && BONUS_RANGE.contains(&tier.points)
        };
        let is_valid = (1..=MAX_TIERS).contains(&self.tiers.len())
            && self.tiers.iter().all(in_range)
            && BONUS_RANGE.contains(&self.below)
            && self.tiers.is_sorted_by(|low, high| {
                low.threshold < high.threshold && low.points < high.points
            });
        if !is_valid {
            return Some(MechanismError::BonusTiers(index));
        }
        let counting = self.counting();
        let most =
            counting.max_added_by(card, counting.boxes) - counting.minus_in(card, counting.boxes);
        let all_found = !self.boxes.contains(&BoxSet::EMPTY);
        if all_found && self.tiers.iter().any(|tier| tier.threshold > most) {
            return Some(MechanismError::BonusUnreachable { bonus: index, most });
        }
        (self.boxes.is_empty()).then_some(MechanismError::BonusWithoutBoxes(index))
    }

    /// Adds this bonus's counter. `all` must have every bonus of the column.
    pub(super) fn add_devices(&self, all: &[Self], card: &[ScoreBox], devices: &mut Devices) {
        let counting = self.counting();
        let minus = counting.minus_in(card, counting.boxes);
        let alike = all.iter().filter(|other| other.counting() == counting);
        let tiers = alike.flat_map(|other| &other.tiers);
        let thresholds = tiers.map(|tier| tier.threshold + minus).collect();
        let prize = (Tier::raised(&self.tiers, minus), self.below);
        devices.add_paying_counter(counting, prize, thresholds, Award::Bonus);
    }
}
