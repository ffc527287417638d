//! Yatzy: five equal dice, for fixed points.

#![forbid(unsafe_code)]

use noppa_plugin_api::{Combination, Dice, DiceSet, Texts, export_combinations};

const EQUAL_DICE: u32 = 5;
const POINTS: u32 = 50;

struct Yatzy;

export_combinations![Yatzy];

impl Combination for Yatzy {
    fn id(&self) -> &str {
        "yatzy"
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let (condition, points) = match language {
            "en" => ("equal dice", "points"),
            "fi" => ("samaa", "pistettä"),
            "nb" => ("like", "poeng"),
            _ => return None,
        };
        Some(Texts::new(
            "Yatzy",
            format!("{EQUAL_DICE} {condition}"),
            format!("{POINTS} {points}"),
        ))
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        dice.highest_with(EQUAL_DICE, &[]).map(|_| POINTS)
    }

    fn fits(&self, set: DiceSet) -> bool {
        set.count >= EQUAL_DICE
    }

    fn place(&self) -> u32 {
        900
    }
}
