//! The odds of scoring in each box, ignoring the rest of the card.

use std::sync::Arc;

use noppa_engine::{BoxId, Rules, Wanted};

use crate::{payouts::Payouts, turn::Turn};

/// The odds of one box, ignoring the rest of the card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoxOdds {
    pub id: BoxId,
    /// The chance that a single throw of all the dice scores in the box.
    pub one_throw: f64,
    /// The chance of scoring in the box in a whole turn that is played to maximise that chance.
    pub one_turn: f64,
    /// The box's mean points in a turn that is played for its best result. For the low box of a
    /// difference, the best result is the lowest.
    pub mean_points: f64,
}

/// Returns the odds of every box from top to bottom. A box with copies is listed once.
pub fn odds(rules: &Arc<Rules>) -> Vec<BoxOdds> {
    let of_box = |id: BoxId| {
        let only = Payouts::with_only_box(rules, id);
        BoxOdds {
            id,
            one_throw: rules[id].table().chance(),
            one_turn: Turn::for_single_box(&only, |points| f64::from(points > 0)).start(),
            mean_points: match rules[id].wanted() {
                Wanted::Most => {
                    Turn::for_single_box(&only, f64::from).start() - f64::from(rules[id].minus())
                }
                Wanted::Least => {
                    let endings =
                        Turn::for_single_box(&only, |points| rules[id].desirability(points).into())
                            .endings();
                    endings
                        .iter()
                        .map(|ending| f64::from(ending.mark.points) * ending.chance)
                        .sum()
                }
            },
        }
    };
    rules.distinct_boxes().iter().map(of_box).collect()
}
