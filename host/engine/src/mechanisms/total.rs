//! What makes a player's total.

use serde::{Deserialize, Serialize};

use super::{MechanismError, Mechanisms};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Total {
    /// The boxes and all the awards.
    #[default]
    All,
    /// Only the bonuses, which are then match points. Every box gets the weight 0.
    Bonuses,
}

pub(super) fn error<Id>(mechanisms: &Mechanisms<Id>) -> Option<MechanismError> {
    if mechanisms.total == Total::All {
        None
    } else if mechanisms.bonuses.is_empty() {
        Some(MechanismError::TotalWithoutBonuses)
    } else {
        let has_others = mechanisms.joker.is_some() || mechanisms.difference.is_some();
        has_others.then_some(MechanismError::TotalWithOtherAwards)
    }
}
