//! Typing the points of a box, a key at a time.

use noppa_engine::{Points, ScoreBox};

use crate::menus::terminal::Key;

/// A digit that would take the typed points past this is ignored.
const MAX_TYPED_POINTS: Points = 99_999;

/// A minus sign, some digits, or both.
#[derive(Clone, Copy, Debug, Default)]
pub struct TypedPoints {
    has_sign: bool,
    digits: Option<Points>,
}

impl From<Points> for TypedPoints {
    fn from(points: Points) -> Self {
        Self {
            has_sign: points < 0,
            digits: Some(points.abs()),
        }
    }
}

impl TypedPoints {
    /// The points that are meant for a box. A dash alone strikes it, as on a paper card.
    pub fn points(self, score_box: &ScoreBox) -> Points {
        match self.digits {
            None => score_box.struck_points(),
            Some(digits) if self.has_sign => -digits,
            Some(digits) => digits,
        }
    }
}

/// What has been typed after one more key, or `None` if the key does not edit the points.
pub fn edit(typed: Option<TypedPoints>, key: &Key) -> Option<Option<TypedPoints>> {
    let TypedPoints {
        mut has_sign,
        mut digits,
    } = typed.unwrap_or_default();
    match (key, digits) {
        (Key::Char(digit @ '0'..='9'), _) => {
            let longer = format!("{}{digit}", digits.unwrap_or(0));
            let is_sane = |points: &Points| *points <= MAX_TYPED_POINTS;
            digits = longer.parse().ok().filter(is_sane).or(digits);
        }
        (Key::Char('-' | '\u{2212}'), None) => has_sign = true,
        (Key::Backspace, Some(so_far)) => digits = (so_far > 9).then_some(so_far / 10),
        (Key::Backspace, None) if has_sign => has_sign = false,
        _ => return None,
    }
    Some((has_sign || digits.is_some()).then_some(TypedPoints { has_sign, digits }))
}
