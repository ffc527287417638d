//! How hard each box is by itself.

use std::sync::Arc;

use noppa_engine::{BoxId, Rules};

use crate::{sheet::Sheet, turn::Turn};

/// The odds of one box, bonus and joker aside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoxOdds {
    /// The box.
    pub id: BoxId,
    /// The chance that one throw of all dice meets it.
    pub one_throw: f64,
    /// The chance of meeting it in a turn that is played for that chance.
    pub one_turn: f64,
    /// Its mean points in a turn that is played for its points.
    pub mean_points: f64,
}

/// The odds of every box, from top to bottom.
pub fn odds(rules: &Arc<Rules>) -> Vec<BoxOdds> {
    let sheet = Sheet::new(rules);
    let of_box = |id: BoxId| BoxOdds {
        id,
        one_throw: rules[id].table().chance(),
        one_turn: Turn::spent_on(&sheet, id, |points| f64::from(points > 0)).start(),
        mean_points: Turn::spent_on(&sheet, id, f64::from).start(),
    };
    rules.all_boxes().iter().map(of_box).collect()
}
