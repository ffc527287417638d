//! The straights of Yatzy: given faces, one die of each.

#![forbid(unsafe_code)]

use std::ops::RangeInclusive;

use noppa_plugin_api::{Combination, Dice, DiceSet, Texts, export_combinations};

/// The faces, the id, and the English, Finnish and Norwegian names.
struct Straight(RangeInclusive<u32>, &'static str, [&'static str; 3]);

export_combinations![
    Straight(
        1..=5,
        "small-straight",
        ["Small straight", "Pieni suora", "Liten straight"]
    ),
    Straight(
        2..=6,
        "large-straight",
        ["Large straight", "Suuri suora", "Stor straight"]
    ),
];

impl Combination for Straight {
    fn id(&self) -> &str {
        self.1
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let [en, fi, nb] = self.2;
        let faces = self
            .0
            .clone()
            .map(|face| face.to_string())
            .collect::<Vec<_>>()
            .join(" ");
        let sum: u32 = self.0.clone().sum();
        Some(match language {
            "en" => Texts::new(en, faces, format!("their sum, {sum}")),
            "fi" => Texts::new(fi, faces, format!("niiden summa, {sum}")),
            "nb" => Texts::new(nb, faces, format!("summen av dem, {sum}")),
            _ => return None,
        })
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        dice.straight(self.0.clone())
    }

    fn fits(&self, set: DiceSet) -> bool {
        set.count as usize >= self.0.clone().count() && *self.0.end() <= set.sides
    }

    fn place(&self) -> u32 {
        850 + self.0.start()
    }
}
