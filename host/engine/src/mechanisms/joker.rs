//! A roll that meets a box which is already filled.

use serde::{Deserialize, Serialize};

use super::Role;
use crate::{
    Award, BoxSet, Case, Exception, Hand, Mechanism, Points, ScoreBox,
    devices::{Exceptions, Machine},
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
    pub(super) fn renamed<New>(
        &self,
        name: &mut impl FnMut(Role, &Id) -> Option<New>,
    ) -> Option<Joker<New>> {
        let role = |field| Role::new(Mechanism::Joker, 0, field);
        Some(Joker {
            trigger: name(role("trigger"), &self.trigger)?,
            extra: self.extra,
            first: role("first").rename_all(&self.first, name),
            in_full: role("in_full").rename_all(&self.in_full, name),
            forced: self.forced,
        })
    }
}

impl Joker<BoxSet> {
    pub(super) fn derive(&self, card: &[ScoreBox], machine: &mut Machine) {
        let trigger = self.trigger.first().expect("its box is on the card");
        let table = card[trigger.index()].table();
        let exception = |(dice, _)| {
            (
                table.dice().index(dice),
                Exception {
                    dice,
                    cases: self.cases(dice, card),
                },
            )
        };
        machine.exceptions = Some(Exceptions {
            mechanism: Mechanism::Joker,
            source: Award::Joker,
            trigger,
            counter: machine.watch(self.trigger, all_boxes(card)),
            award: self.extra,
            rolls: table.hits().map(exception).collect(),
        });
    }

    fn cases(&self, dice: Hand, card: &[ScoreBox]) -> Vec<Case> {
        let [first, in_full] =
            [&self.first, &self.in_full].map(|ids| BoxSet::from_iter(ids.iter().copied()));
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
            Case {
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
