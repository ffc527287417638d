//! Combinations of given faces: Ones to Twelves, and rolls that show only certain faces.

#![forbid(unsafe_code)]

use noppa_plugin_api::{Dice, DiceSet, Family, Phrase, Texts, export_combinations};

/// The face, the id, and the English, Finnish and Norwegian names.
#[rustfmt::skip]
const NAMED: [(u32, &str, [&str; 3]); 12] = [
    (1, "ones", ["Ones", "Ykköset", "Enere"]),
    (2, "twos", ["Twos", "Kakkoset", "Toere"]),
    (3, "threes", ["Threes", "Kolmoset", "Treere"]),
    (4, "fours", ["Fours", "Neloset", "Firere"]),
    (5, "fives", ["Fives", "Viitoset", "Femmere"]),
    (6, "sixes", ["Sixes", "Kuutoset", "Seksere"]),
    (7, "sevens", ["Sevens", "Seiskat", "Sjuere"]),
    (8, "eights", ["Eights", "Kasit", "Åttere"]),
    (9, "nines", ["Nines", "Ysit", "Niere"]),
    (10, "tens", ["Tens", "Kympit", "Tiere"]),
    (11, "elevens", ["Elevens", "Yhdettoista", "Ellevere"]),
    (12, "twelves", ["Twelves", "Kahdettoista", "Tolvere"]),
];

export_combinations![
    Face::family(),
    Only::family(),
    NAMED.map(|(face, id, [en, fi, nb])| {
        let name = [("en", en), ("fi", fi), ("nb", nb)];
        Face(face).named(id, name).at(100 + face)
    }),
];

/// Scores the sum of the dice that show this face.
struct Face(u32);

impl Family for Face {
    const ID: &str = "face";
    const EXAMPLE: &[u32] = &[6];

    fn new(numbers: &[u32]) -> Result<Self, Phrase> {
        match *numbers {
            [face] if face > 0 => Ok(Self(face)),
            _ => Err([
                ("en", "give one face"),
                ("fi", "anna yksi silmäluku"),
                ("nb", "oppgi ett terningtall"),
            ]
            .into()),
        }
    }

    fn title() -> Option<Phrase> {
        Some(
            [
                ("en", "One face"),
                ("fi", "Yksi silmäluku"),
                ("nb", "Ett tall"),
            ]
            .into(),
        )
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let Self(face) = self;
        Some(match language {
            "en" => Texts::new(
                format!("{face}s"),
                format!("at least one {face}"),
                "the sum of those dice",
            ),
            "fi" => Texts::new(
                format!("Silmäluku {face}"),
                format!("ainakin yksi {face}"),
                "niiden summa",
            ),
            "nb" => Texts::new(
                format!("{face}-ere"),
                format!("minst én {face}-er"),
                "summen av dem",
            ),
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
}

/// Every die shows one of these faces, which are in rising order.
struct Only(Vec<u32>);

impl Family for Only {
    const ID: &str = "only";
    const EXAMPLE: &[u32] = &[1, 6];

    fn new(numbers: &[u32]) -> Result<Self, Phrase> {
        let mut faces = numbers.to_vec();
        faces.sort_unstable();
        faces.dedup();
        match faces[..] {
            [lowest, ..] if lowest > 0 => Ok(Self(faces)),
            _ => Err([
                ("en", "the faces begin at 1"),
                ("fi", "silmäluvut alkavat ykkösestä"),
                ("nb", "terningtallene begynner på 1"),
            ]
            .into()),
        }
    }

    fn title() -> Option<Phrase> {
        Some(
            [
                ("en", "Only some faces"),
                ("fi", "Vain tiettyjä lukuja"),
                ("nb", "Bare noen tall"),
            ]
            .into(),
        )
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let (only, every_die, or, scoring) = match language {
            "en" => ("Only", "every die is", "or", "the sum of all dice"),
            "fi" => ("Vain", "jokainen noppa on", "tai", "kaikkien noppien summa"),
            "nb" => (
                "Bare",
                "alle terninger viser",
                "eller",
                "summen av alle terninger",
            ),
            _ => return None,
        };
        let faces: Vec<String> = self.0.iter().map(u32::to_string).collect();
        let condition = match faces.split_last()? {
            (last, []) => format!("{every_die} {last}"),
            (last, others) => format!("{every_die} {} {or} {last}", others.join(", ")),
        };
        // The name is cut so that it stays short, however many faces there are.
        let name = format!("{only} {:.30}", faces.join(" "));
        Some(Texts::new(name, condition, scoring))
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        dice.all(|face| self.0.contains(&face)).then(|| dice.sum())
    }

    fn fits(&self, set: DiceSet) -> bool {
        self.0[0] <= set.sides
    }
}
