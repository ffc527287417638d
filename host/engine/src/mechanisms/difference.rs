//! The difference mechanism: points for scoring high in one box and low in another.

use serde::{Deserialize, Serialize};

use super::{MechanismError, Role};
use crate::{Award, BoxId, BoxSet, MAX_POINTS, Mechanism, ScoreBox, devices::Devices};

/// Pays (`high` − `low`) × `times` once all of those boxes are filled. It pays nothing if the
/// result is negative or `low` holds 0. The points in `high` and `low` are not added to the total
/// themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difference<Id = String> {
    pub high: Id,
    pub low: Id,
    pub times: Option<Id>,
}

impl<Id> Difference<Id> {
    pub(super) fn map_boxes<New>(
        &self,
        map: &mut impl FnMut(Role, &Id) -> Option<New>,
    ) -> Option<Difference<New>> {
        let role = |field| Role::new(Mechanism::Difference, 0, field);
        Some(Difference {
            high: map(role("high"), &self.high)?,
            low: map(role("low"), &self.low)?,
            times: self.times.as_ref().and_then(|id| map(role("times"), id)),
        })
    }
}

impl Difference<BoxSet> {
    /// The high, low and multiplier boxes, or `None` if one of them is not on the card.
    fn boxes(&self) -> Option<(BoxId, BoxId, Option<BoxId>)> {
        let times = match self.times {
            Some(times) => Some(times.first()?),
            None => None,
        };
        Some((self.high.first()?, self.low.first()?, times))
    }

    pub(super) fn error(&self, card: &[ScoreBox]) -> Option<MechanismError> {
        let (high, low, times) = self.boxes()?;
        let all = self.high | self.low | self.times.unwrap_or_default();
        if all.len() != 2 + usize::from(times.is_some())
            || [high, low].map(Some).contains(&times)
            || high == low
        {
            return Some(MechanismError::DifferenceBoxes);
        }
        if all.iter().any(|id| card[id.index()].minus() > 0) {
            return Some(MechanismError::DifferenceWithMinus);
        }
        let widest = card[low.index()].min_above_zero().map_or(0, |least| {
            card[high.index()].max().saturating_sub(least).max(0)
        });
        let most = widest.saturating_mul(times.map_or(1, |id| card[id.index()].max()));
        (!(1..=MAX_POINTS).contains(&most)).then_some(MechanismError::DifferencePoints { most })
    }

    pub(super) fn add_devices(&self, card: &[ScoreBox], devices: &mut Devices) {
        let (high, low, times) = self.boxes().expect("its boxes are on the card");
        devices.add_difference(card, (high, low, times), Award::Difference);
    }
}
