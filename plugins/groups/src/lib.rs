//! Two pairs, full house and their kin: groups of equal dice, each of another face.

#![forbid(unsafe_code)]

use noppa_plugin_api::{Combination, Dice, DiceSet, Texts, export_combinations};

/// The sizes of the groups from largest to smallest, the id, and the English, Finnish and
/// Norwegian names.
struct Groups(&'static [u32], &'static str, [&'static str; 3]);

export_combinations![
    Groups(&[2, 2], "two-pairs", ["Two pairs", "Kaksi paria", "To par"]),
    Groups(&[3, 2], "full-house", ["Full house", "Täyskäsi", "Hus"]),
    Groups(
        &[2, 2, 2],
        "three-pairs",
        ["Three pairs", "Kolme paria", "Tre par"]
    ),
    Groups(&[3, 3], "castle", ["Castle", "Linna", "Hytte"]),
    Groups(&[4, 2], "tower", ["Tower", "Torni", "Tårn"]),
];

impl Groups {
    fn dice_needed(&self) -> u32 {
        self.0.iter().sum()
    }
}

impl Combination for Groups {
    fn id(&self) -> &str {
        self.1
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let [en, fi, nb] = self.2;
        let sizes = self
            .0
            .iter()
            .map(u32::to_string)
            .collect::<Vec<_>>()
            .join(" + ");
        Some(match language {
            "en" => Texts::new(
                en,
                format!("{sizes} equal dice, of different faces"),
                "the sum of those dice",
            ),
            "fi" => Texts::new(
                fi,
                format!("{sizes} samaa, eri silmälukuja"),
                "niiden summa",
            ),
            "nb" => Texts::new(nb, format!("{sizes} like, med ulike tall"), "summen av dem"),
            _ => return None,
        })
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        // The largest group gains most from a high face, and any face that can fill it
        // could fill a smaller group too, so it chooses first.
        let mut used = Vec::new();
        let mut points = 0;
        for &size in self.0 {
            let face = dice.highest_with(size, &used)?;
            used.push(face);
            points += size * face;
        }
        Some(points)
    }

    fn fits(&self, set: DiceSet) -> bool {
        set.count >= self.dice_needed()
    }

    fn place(&self) -> u32 {
        750 + 10 * self.dice_needed() + self.0[0]
    }
}
