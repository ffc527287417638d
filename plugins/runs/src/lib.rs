//! Runs: some number of consecutive faces, starting anywhere.

#![forbid(unsafe_code)]

use noppa_plugin_api::{Dice, DiceSet, Family, Phrase, Texts, export_combinations};

/// The length, the id, and the English, Finnish and Norwegian names.
#[rustfmt::skip]
const NAMED: [(u32, &str, [&str; 3]); 5] = [
    (2, "run-of-two", ["Run of two", "Kahden sarja", "To på rad"]),
    (3, "run-of-three", ["Run of three", "Kolmen sarja", "Tre på rad"]),
    (4, "run-of-four", ["Run of four", "Neljän sarja", "Fire på rad"]),
    (5, "run-of-five", ["Run of five", "Viiden sarja", "Fem på rad"]),
    (6, "run-of-six", ["Run of six", "Kuuden sarja", "Seks på rad"]),
];

export_combinations![
    Run::family(),
    NAMED.map(|(length, id, [en, fi, nb])| {
        let name = [("en", en), ("fi", fi), ("nb", nb)];
        Run(length).named(id, name).at(300 + length)
    }),
];

struct Run(u32);

impl Family for Run {
    const ID: &str = "run";
    const EXAMPLE: &[u32] = &[4];

    fn new(numbers: &[u32]) -> Result<Self, Phrase> {
        match *numbers {
            [length] if length > 0 => Ok(Self(length)),
            _ => Err([
                ("en", "give one length, from 1 up"),
                ("fi", "anna yksi pituus, vähintään 1"),
                ("nb", "oppgi én lengde, minst 1"),
            ]
            .into()),
        }
    }

    fn title() -> Option<Phrase> {
        Some([("en", "A run"), ("fi", "Sarja"), ("nb", "Tall på rad")].into())
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let Self(n) = self;
        Some(match language {
            "en" => Texts::new(
                format!("Run of {n}"),
                format!("{n} consecutive faces"),
                "the sum of the run",
            ),
            "fi" => Texts::new(
                format!("{n} peräkkäin"),
                format!("{n} peräkkäistä silmälukua"),
                "sarjan summa",
            ),
            "nb" => Texts::new(
                format!("{n} på rad"),
                format!("{n} tall på rad"),
                "summen av rekken",
            ),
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
}
