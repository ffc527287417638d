//! Ones to sixes: all the dice of one face.

#![forbid(unsafe_code)]

use noppa_plugin_api::{Combination, Dice, DiceSet, Texts, export_combinations};

/// The face, the id, and the English, Finnish and Norwegian names.
struct Faces(u32, &'static str, [&'static str; 3]);

export_combinations![
    Faces(1, "ones", ["Ones", "Ykköset", "Enere"]),
    Faces(2, "twos", ["Twos", "Kakkoset", "Toere"]),
    Faces(3, "threes", ["Threes", "Kolmoset", "Treere"]),
    Faces(4, "fours", ["Fours", "Neloset", "Firere"]),
    Faces(5, "fives", ["Fives", "Viitoset", "Femmere"]),
    Faces(6, "sixes", ["Sixes", "Kuutoset", "Seksere"]),
];

impl Combination for Faces {
    fn id(&self) -> &str {
        self.1
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let Self(face, _, [en, fi, nb]) = *self;
        Some(match language {
            "en" => Texts::new(en, format!("at least one {face}"), "the sum of those dice"),
            "fi" => Texts::new(fi, format!("ainakin yksi {face}"), "niiden summa"),
            "nb" => Texts::new(nb, format!("minst én {face}-er"), "summen av dem"),
            _ => return None,
        })
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        let count = dice.count(self.0);
        (count > 0).then_some(count * self.0)
    }

    fn fits(&self, set: DiceSet) -> bool {
        self.0 <= set.sides
    }

    fn place(&self) -> u32 {
        100 + self.0
    }
}
