//! Typing the points of a box, a digit at a time.

use noppa_engine::Points;

use crate::menus::terminal::Key;

/// A digit that would take the typed points past this is ignored.
const MAX_TYPED_POINTS: Points = 99_999;

/// The points that have been typed after one more key, or `None` if the key does not edit them.
pub fn edit(typed: Option<Points>, key: &Key) -> Option<Option<Points>> {
    match (key, typed) {
        (Key::Char(digit @ '0'..='9'), _) => {
            let longer = format!("{}{digit}", typed.unwrap_or(0));
            let is_sane = |points: &Points| *points <= MAX_TYPED_POINTS;
            Some(longer.parse().ok().filter(is_sane).or(typed))
        }
        (Key::Backspace, Some(so_far)) => Some((so_far > 9).then_some(so_far / 10)),
        _ => None,
    }
}
