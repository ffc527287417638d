//! The joker mechanism, as in Yahtzee when a second Yahtzee is rolled.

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
    /// The extra points for each joker, which are only paid if the trigger box holds points.
    pub extra: Points,
    /// The boxes that have priority for a joker that meets their condition. In Yahtzee these are
    /// the upper boxes.
    pub first: Vec<Id>,
    /// The boxes that pay a joker their maximum, even if it does not meet their condition.
    pub in_full: Vec<Id>,
    /// Whether the rules choose the box.
    ///
    /// A forced joker must go in an open box that has priority. If there is none, it must go in an
    /// open box outside `first`. If there is none of those either, it goes in a `first` box for 0.
    ///
    /// A free joker may go anywhere, but `in_full` only applies if no open box has priority.
    pub forced: bool,
    /// Whether there are jokers even when the trigger box holds 0.
    #[serde(default = "yes", skip_serializing_if = "Clone::clone")]
    pub when_struck: bool,
}

fn yes() -> bool {
    true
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
            when_struck: self.when_struck,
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
            need_counter: !self.when_struck,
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
