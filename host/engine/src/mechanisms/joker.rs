//! A roll that meets a box which is already filled.

use serde::{Deserialize, Serialize};

use super::Role;
use crate::{
    Award, BoxSet, Hand, Mechanism, Points, ScoreBox, SpecialCase, SpecialRoll,
    devices::{Devices, SpecialRolls},
    score_box::all_boxes,
};

/// A roll that meets the `trigger` box when that box is already filled is a joker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Joker<Id = String> {
    pub trigger: Id,
    /// What each joker earns on top, when the trigger box holds points.
    pub extra: Points,
    /// The boxes that have the first claim on a joker that meets them.
    pub first: Vec<Id>,
    /// The boxes that pay a joker their most, met or not.
    pub in_full: Vec<Id>,
    /// A forced joker must go into an open box that has a claim; failing that, into any open
    /// box outside `first`; failing that, into a `first` box for nothing. A free one may go
    /// anywhere, but is paid in full only if no open box has a claim.
    pub forced: bool,
}

impl<Id> Joker<Id> {
    pub(super) fn map_boxes<New>(
        &self,
        map: &mut impl FnMut(Role, &Id) -> Option<New>,
    ) -> Option<Joker<New>> {
        let role = |field| Role::new(Mechanism::Joker, 0, field);
        Some(Joker {
            trigger: map(role("trigger"), &self.trigger)?,
            extra: self.extra,
            first: role("first").rename_all(&self.first, map),
            in_full: role("in_full").rename_all(&self.in_full, map),
            forced: self.forced,
        })
    }
}

impl Joker<BoxSet> {
    pub(super) fn add_devices(&self, card: &[ScoreBox], devices: &mut Devices) {
        let trigger = self.trigger.first().expect("its box is on the card");
        let table = card[trigger.index()].table();
        let special_roll = |(dice, _)| {
            let cases = self.cases(dice, card);
            (table.dice().index(dice), SpecialRoll { dice, cases })
        };
        devices.special_rolls = Some(SpecialRolls {
            mechanism: Mechanism::Joker,
            source: Award::Joker,
            trigger,
            counter: devices.add_watching_counter(self.trigger, all_boxes(card)),
            award: self.extra,
            rolls: table.hits().map(special_roll).collect(),
        });
    }

    fn cases(&self, dice: Hand, card: &[ScoreBox]) -> Vec<SpecialCase> {
        let first: BoxSet = self.first.iter().copied().collect();
        let in_full: BoxSet = self.in_full.iter().copied().collect();
        let all = all_boxes(card);
        let claims = first
            .iter()
            .filter(|id| card[id.index()].is_met(dice))
            .collect();
        let case = |if_open, boxes, in_full: BoxSet| {
            let amounts = all.iter().zip(card).map(|(id, each)| {
                if in_full.contains(id) {
                    each.max()
                } else {
                    each.table().get(dice)
                }
            });
            SpecialCase {
                if_open,
                boxes,
                amounts: amounts.collect(),
            }
        };
        if self.forced {
            [claims, all - first, all]
                .map(|boxes| case(boxes, boxes, in_full))
                .into()
        } else {
            vec![case(claims, all, BoxSet::EMPTY), case(all, all, in_full)]
        }
    }
}
