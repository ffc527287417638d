//! Runs: some number of consecutive faces, starting anywhere.

#![forbid(unsafe_code)]

use noppa_plugin_api::{Combination, Dice, DiceSet, Texts, export_combinations};

/// The length, the id, and the English, Finnish and Norwegian names.
struct Run(u32, &'static str, [&'static str; 3]);

export_combinations![
    Run(2, "run-of-two", ["Run of two", "Kahden sarja", "To på rad"]),
    Run(
        3,
        "run-of-three",
        ["Run of three", "Kolmen sarja", "Tre på rad"]
    ),
    Run(
        4,
        "run-of-four",
        ["Run of four", "Neljän sarja", "Fire på rad"]
    ),
    Run(
        5,
        "run-of-five",
        ["Run of five", "Viiden sarja", "Fem på rad"]
    ),
    Run(
        6,
        "run-of-six",
        ["Run of six", "Kuuden sarja", "Seks på rad"]
    ),
];

impl Combination for Run {
    fn id(&self) -> &str {
        self.1
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let Self(n, _, [en, fi, nb]) = *self;
        Some(match language {
            "en" => Texts::new(en, format!("{n} consecutive faces"), "the sum of the run"),
            "fi" => Texts::new(fi, format!("{n} peräkkäistä silmälukua"), "sarjan summa"),
            "nb" => Texts::new(nb, format!("{n} tall på rad"), "summen av rekken"),
            _ => return None,
        })
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        (self.0..=dice.sides())
            .rev()
            .find_map(|top| dice.straight(top + 1 - self.0..=top))
    }

    fn fits(&self, set: DiceSet) -> bool {
        self.0 <= set.count.min(set.sides)
    }

    fn place(&self) -> u32 {
        300 + self.0
    }
}
