//! How hard each box is by itself.

use std::sync::Arc;

use noppa_engine::{BoxId, Rules, Wanted};

use crate::{payouts::Payouts, turn::Turn};

/// The odds of one box, apart from all else on the card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoxOdds {
    pub id: BoxId,
    /// The chance that one throw of all dice meets it.
    pub one_throw: f64,
    /// The chance of meeting it in a turn that is played for that chance.
    pub one_turn: f64,
    /// Its mean points in a turn that is played for the points that are wanted in it.
    pub mean_points: f64,
}

/// The odds of every box from top to bottom, with its copies as one.
pub fn odds(rules: &Arc<Rules>) -> Vec<BoxOdds> {
    let of_box = |id: BoxId| {
        let only = Payouts::with_only_box(rules, id);
        BoxOdds {
            id,
            one_throw: rules[id].table().chance(),
            one_turn: Turn::for_single_box(&only, |points| f64::from(points > 0)).start(),
            mean_points: match rules[id].wanted() {
                Wanted::Most => Turn::for_single_box(&only, f64::from).start(),
                Wanted::Least => {
                    let endings =
                        Turn::for_single_box(&only, |points| rules[id].desirability(points).into())
                            .endings();
                    endings
                        .iter()
                        .map(|(mark, chance)| f64::from(mark.points) * chance)
                        .sum()
                }
            },
        }
    };
    rules.distinct_boxes().iter().map(of_box).collect()
}
