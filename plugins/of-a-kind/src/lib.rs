//! Combinations of some number of equal dice: one pair, three of a kind and so on.

#![forbid(unsafe_code)]

use noppa_plugin_api::{Dice, DiceSet, Family, Phrase, Texts, export_combinations};

/// How many equal dice, the id, and the English, Finnish and Norwegian names.
#[rustfmt::skip]
const NAMED: [(u32, &str, [&str; 3]); 5] = [
    (2, "two-of-a-kind", ["One pair", "Kaksi samaa", "Ett par"]),
    (3, "three-of-a-kind", ["Three of a kind", "Kolme samaa", "Tre like"]),
    (4, "four-of-a-kind", ["Four of a kind", "Neljä samaa", "Fire like"]),
    (5, "five-of-a-kind", ["Five of a kind", "Viisi samaa", "Fem like"]),
    (6, "six-of-a-kind", ["Six of a kind", "Kuusi samaa", "Seks like"]),
];

export_combinations![
    OfAKind::family(),
    NAMED.map(|(count, id, [en, fi, nb])| {
        let name = [("en", en), ("fi", fi), ("nb", nb)];
        OfAKind(count).named(id, name).at(200 + count)
    }),
];

struct OfAKind(u32);

impl Family for OfAKind {
    const ID: &str = "of-a-kind";
    const EXAMPLE: &[u32] = &[3];

    fn new(numbers: &[u32]) -> Result<Self, Phrase> {
        match *numbers {
            [count] if count > 0 => Ok(Self(count)),
            _ => Err([
                ("en", "give one number of dice, from 1 up"),
                ("fi", "anna yksi noppamäärä, vähintään 1"),
                ("nb", "oppgi ett antall terninger, minst 1"),
            ]
            .into()),
        }
    }

    fn title() -> Option<Phrase> {
        Some(
            [
                ("en", "Equal dice"),
                ("fi", "Samoja"),
                ("nb", "Like terninger"),
            ]
            .into(),
        )
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let Self(n) = self;
        Some(match language {
            "en" => Texts::new(
                format!("{n} of a kind"),
                format!("at least {n} equal dice"),
                format!("the sum of {n} of them"),
            ),
            "fi" => Texts::new(
                format!("{n} samaa"),
                format!("ainakin {n} samaa"),
                format!("{n} saman summa"),
            ),
            "nb" => Texts::new(
                format!("{n} like"),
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
}
