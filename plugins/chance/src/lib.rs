//! Chance: any dice at all.

#![forbid(unsafe_code)]

use noppa_plugin_api::{Combination, Dice, Texts, export_combinations};

struct Chance;

export_combinations![Chance];

impl Combination for Chance {
    fn id(&self) -> &str {
        "chance"
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        Some(match language {
            "en" => Texts::new("Chance", "any dice", "the sum of all dice"),
            "fi" => Texts::new("Sattuma", "mitkä tahansa nopat", "kaikkien noppien summa"),
            "nb" => Texts::new("Sjanse", "alle kast", "summen av alle terninger"),
            _ => return None,
        })
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        Some(dice.sum())
    }

    fn place(&self) -> u32 {
        700
    }
}
