//! One pair, three of a kind and so on: some number of equal dice.

#![forbid(unsafe_code)]

use noppa_plugin_api::{Combination, Dice, DiceSet, Texts, export_combinations};

/// How many equal dice, the id, and the English, Finnish and Norwegian names.
struct OfAKind(u32, &'static str, [&'static str; 3]);

export_combinations![
    OfAKind(2, "two-of-a-kind", ["One pair", "Kaksi samaa", "Ett par"]),
    OfAKind(
        3,
        "three-of-a-kind",
        ["Three of a kind", "Kolme samaa", "Tre like"]
    ),
    OfAKind(
        4,
        "four-of-a-kind",
        ["Four of a kind", "Neljä samaa", "Fire like"]
    ),
    OfAKind(
        5,
        "five-of-a-kind",
        ["Five of a kind", "Viisi samaa", "Fem like"]
    ),
    OfAKind(
        6,
        "six-of-a-kind",
        ["Six of a kind", "Kuusi samaa", "Seks like"]
    ),
];

impl Combination for OfAKind {
    fn id(&self) -> &str {
        self.1
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let Self(n, _, [en, fi, nb]) = *self;
        Some(match language {
            "en" => Texts::new(
                en,
                format!("at least {n} equal dice"),
                format!("the sum of {n} of them"),
            ),
            "fi" => Texts::new(fi, format!("ainakin {n} samaa"), format!("{n} saman summa")),
            "nb" => Texts::new(
                nb,
                format!("minst {n} like"),
                format!("summen av {n} av dem"),
            ),
            _ => return None,
        })
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        dice.highest_with(self.0, &[]).map(|face| self.0 * face)
    }

    fn fits(&self, set: DiceSet) -> bool {
        set.count >= self.0
    }

    fn place(&self) -> u32 {
        200 + self.0
    }
}
