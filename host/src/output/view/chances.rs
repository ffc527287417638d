//! The chances of winning or of reaching a target, in words.

use noppa_engine::Points;
use noppa_solver::{Chances, Race};

use crate::game::Game;
use crate::rules::Rulebook;
use crate::support::text::{self, t};

/// The event whose chance is shown.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    Win,
    /// Scoring this many more points.
    Points(Points),
    /// Scoring this many more points, which beats the player's record.
    Record(Points),
}

impl Goal {
    /// The goal in a game. A player who plays alone has a `need`, the points to a new record.
    pub fn in_game(need: Option<Points>) -> Self {
        need.map_or(Self::Win, Self::Record)
    }

    /// "Chance of winning: 54.1%."
    pub fn sentence(self, chance: &str, is_exact: bool) -> String {
        let name = match self {
            Self::Win => t!("chance-of-winning"),
            Self::Points(need) => t!("chance-of-points", need),
            Self::Record(need) => t!("chance-of-record", need = need.max(0)),
        };
        if is_exact {
            t!("chance-exact", name, chance)
        } else {
            t!("chance-estimate", name, chance)
        }
    }
}

/// A chance with one decimal. Only a certain outcome is shown as 0% or 100%.
pub fn percent(chance: f64) -> String {
    with_decimals(chance, 1)
}

pub(super) fn with_decimals(chance: f64, decimals: usize) -> String {
    let smallest = 0.1f64.powi(decimals as i32 + 2);
    match chance {
        0.0 | 1.0 => text::percent(chance, 0),
        _ if chance < smallest / 2.0 => format!("<{}", text::percent(smallest, decimals)),
        _ if chance > 1.0 - smallest / 2.0 => {
            format!(">{}", text::percent(1.0 - smallest, decimals))
        }
        _ => text::percent(chance, decimals),
    }
}

/// Everyone's chance in one sentence.
pub fn at_table(game: &Game, race: &Race, chances: &Chances) -> String {
    let mut parts = Vec::new();
    for (seat, &chance) in game.state.present().zip(&chances.by_player) {
        let chance = with_decimals(chance, 0);
        parts.push(if race.has_rival() {
            format!("{} {chance}", game.name(seat))
        } else {
            chance
        });
    }
    Goal::in_game(race.need()).sentence(&text::list(parts), chances.exact)
}

/// The chance of a race that was solved from the start of a game.
pub fn solved(rulebook: &Rulebook, race: &Race, chance: f64) -> String {
    let (rules, chance) = (rulebook.title(), with_decimals(chance, 4));
    match race.need() {
        Some(need) => t!("solved-need", rules, need, chance),
        None => t!("solved-duel", rules, chance),
    }
}
