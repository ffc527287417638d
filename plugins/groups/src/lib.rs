//! Combinations of several groups of equal dice, such as two pairs and full house. Each group must
//! have a different face.

#![forbid(unsafe_code)]

use noppa_plugin_api::{Dice, DiceSet, Family, Phrase, Texts, export_combinations};

/// The sizes of the groups, the id, and the English, Finnish and Norwegian names.
#[rustfmt::skip]
const NAMED: [(&[u32], &str, [&str; 3]); 5] = [
    (&[2, 2], "two-pairs", ["Two pairs", "Kaksi paria", "To par"]),
    (&[3, 2], "full-house", ["Full house", "Täyskäsi", "Hus"]),
    (&[2, 2, 2], "three-pairs", ["Three pairs", "Kolme paria", "Tre par"]),
    (&[3, 3], "castle", ["Castle", "Linna", "Hytte"]),
    (&[4, 2], "tower", ["Tower", "Torni", "Tårn"]),
];

export_combinations![
    Groups::family(),
    NAMED.map(|(sizes, id, [en, fi, nb])| {
        let groups = Groups(sizes.to_vec());
        let place = 750 + 10 * groups.dice_needed() + sizes[0];
        groups
            .named(id, [("en", en), ("fi", fi), ("nb", nb)])
            .at(place)
    }),
];

/// The sizes of the groups, from the largest to the smallest.
struct Groups(Vec<u32>);

impl Groups {
    fn dice_needed(&self) -> u32 {
        self.0.iter().sum()
    }
}

impl Family for Groups {
    const ID: &str = "groups";
    const EXAMPLE: &[u32] = &[3, 2];

    fn new(numbers: &[u32]) -> Result<Self, Phrase> {
        let mut sizes = numbers.to_vec();
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        match sizes[..] {
            [.., smallest] if smallest > 0 => Ok(Self(sizes)),
            _ => Err([
                ("en", "a group has at least 1 die"),
                ("fi", "ryhmässä on vähintään 1 noppa"),
                ("nb", "en gruppe har minst 1 terning"),
            ]
            .into()),
        }
    }

    fn title() -> Option<Phrase> {
        Some(
            [
                ("en", "Groups of equal dice"),
                ("fi", "Samojen ryhmät"),
                ("nb", "Grupper av like"),
            ]
            .into(),
        )
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let (name, equal, of_different_faces, scoring) = match language {
            "en" => (
                "Groups",
                "equal dice",
                ", of different faces",
                "the sum of those dice",
            ),
            "fi" => ("Samoja", "samaa", ", eri silmälukuja", "niiden summa"),
            "nb" => ("Grupper", "like", ", med ulike tall", "summen av dem"),
            _ => return None,
        };
        let sizes: Vec<String> = self.0.iter().map(u32::to_string).collect();
        let mut condition = format!("{} {equal}", sizes.join(" + "));
        if sizes.len() > 1 {
            condition += of_different_faces;
        }
        // The name is cut so that it stays short, however many groups there are.
        let name = format!("{name} {:.30}", sizes.join("+"));
        Some(Texts::new(name, condition, scoring))
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        // The largest group gains most from a high face, and any face that can fill it
        // could fill a smaller group too, so it chooses first.
        let mut used = Vec::new();
        let mut points = 0;
        for &size in &self.0 {
            let face = dice.highest_with(size, &used)?;
            used.push(face);
            points += size * face;
        }
        Some(points)
    }

    fn fits(&self, set: DiceSet) -> bool {
        set.count >= self.dice_needed() && set.sides as usize >= self.0.len()
    }
}
