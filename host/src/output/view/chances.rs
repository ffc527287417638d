//! Chances in words.

use noppa_engine::Points;
use noppa_solver::{Chances, Race};

use crate::{
    game::Game,
    rules::Rulebook,
    support::{text, text::t},
};

/// What a chance is of.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    Win,
    /// So many more points.
    Points(Points),
    /// So many more, which beat the player's record.
    Record(Points),
}

impl Goal {
    /// That of a player in a game, who needs so many points if alone.
    pub fn in_game(need: Option<Points>) -> Self {
        need.map_or(Self::Win, Self::Record)
    }

    /// "Chance of winning: 54.1%."
    pub fn sentence(self, chance: &str, is_exact: bool) -> String {
        let name = match self {
            Self::Win => t!("chance-of-winning"),
            Self::Points(need) => t!("chance-of-points", need = need),
            Self::Record(need) => t!("chance-of-record", need = need.max(0)),
        };
        match is_exact {
            true => t!("chance-exact", name = name, chance = chance),
            false => t!("chance-estimate", name = name, chance = chance),
        }
    }
}

/// A chance with one decimal. Only a certainty is 0 or 100.
pub fn percent(chance: f64) -> String {
    with_decimals(chance, 1)
}

fn with_decimals(chance: f64, decimals: usize) -> String {
    let least = 0.1f64.powi(decimals as i32 + 2);
    match chance {
        0.0 | 1.0 => text::percent(chance, 0),
        _ if chance < least / 2.0 => format!("<{}", text::percent(least, decimals)),
        _ if chance > 1.0 - least / 2.0 => format!(">{}", text::percent(1.0 - least, decimals)),
        _ => text::percent(chance, decimals),
    }
}

/// Everyone's chance in one sentence.
pub fn at_table(game: &Game, race: &Race, chances: &Chances) -> String {
    let each = game
        .state
        .present()
        .zip(&chances.by_player)
        .map(|(seat, &chance)| {
            let chance = with_decimals(chance, 0);
            if race.has_rival() {
                format!("{} {chance}", game.name(seat))
            } else {
                chance
            }
        });
    Goal::in_game(race.need()).sentence(&text::list(each), chances.exact)
}

/// The answer of a solve of a whole game's race.
pub fn solved(rulebook: &Rulebook, race: &Race, chance: f64) -> String {
    let (rules, chance) = (rulebook.title(), with_decimals(chance, 4));
    match race.need() {
        Some(need) => t!("solved-need", rules = rules, need = need, chance = chance),
        None => t!("solved-duel", rules = rules, chance = chance),
    }
}
