//! Which boxes a player most likely wants, told without the solver and so without a hint.

use noppa_engine::{BoxId, Game, Mark};

/// The boxes that the dice score in, or all if there are none, by how far the dice beat an
/// ordinary throw there. By points alone, a box that takes any dice would nearly always lead.
pub fn suggestions(game: &Game) -> Vec<BoxId> {
    let mut marks = game.offers();
    if marks.iter().any(|mark| mark.gain() > 0) {
        marks.retain(|mark| mark.gain() > 0);
    }
    let surplus = |mark: Mark| {
        (
            f64::from(mark.gain()) - game.rules()[mark.id].table().mean(),
            mark.id,
        )
    };
    let mut ranked: Vec<(f64, BoxId)> = marks.into_iter().map(surplus).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.into_iter().map(|(_, id)| id).collect()
}
