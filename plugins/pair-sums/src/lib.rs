//! Combinations in which all the dice form pairs that each add up to the same number.

#![forbid(unsafe_code)]

use noppa_plugin_api::{Dice, DiceSet, Family, Phrase, Texts, export_combinations};

/// The sum of each pair, the id, and the English, Finnish and Norwegian names.
#[rustfmt::skip]
const NAMED: [(u32, &str, [&str; 3]); 3] = [
    (6, "pairs-to-six", ["Pairs to six", "Kuutosparit", "Par til seks"]),
    (7, "pairs-to-seven", ["Pairs to seven", "Seiskaparit", "Par til sju"]),
    (8, "pairs-to-eight", ["Pairs to eight", "Kasiparit", "Par til åtte"]),
];

export_combinations![
    PairsTo::family(),
    NAMED.map(|(sum, id, [en, fi, nb])| {
        let name = [("en", en), ("fi", fi), ("nb", nb)];
        PairsTo(sum).named(id, name).at(500 + sum)
    }),
];

struct PairsTo(u32);

impl Family for PairsTo {
    const ID: &str = "pairs-to";
    const EXAMPLE: &[u32] = &[9];

    fn new(numbers: &[u32]) -> Result<Self, Phrase> {
        match *numbers {
            [sum] => Ok(Self(sum)),
            _ => Err([
                ("en", "give one number, the sum of each pair"),
                ("fi", "anna yksi luku, parin summa"),
                ("nb", "oppgi ett tall, summen av hvert par"),
            ]
            .into()),
        }
    }

    fn title() -> Option<Phrase> {
        Some(
            [
                ("en", "Pairs to a sum"),
                ("fi", "Summaparit"),
                ("nb", "Par til en sum"),
            ]
            .into(),
        )
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let Self(sum) = self;
        Some(match language {
            "en" => Texts::new(
                format!("Pairs to {sum}"),
                format!("all dice pair up to make {sum}"),
                "the sum of all dice",
            ),
            "fi" => Texts::new(
                format!("Summaparit {sum}"),
                format!("kaikki nopat pareina, joiden summa on {sum}"),
                "kaikkien noppien summa",
            ),
            "nb" => Texts::new(
                format!("Par til {sum}"),
                format!("alle terninger i par med sum {sum}"),
                "summen av alle terninger",
            ),
            _ => return None,
        })
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        // If the dice pair up at all, the lowest pairs with the highest, the second lowest with the
        // second highest, and so on.
        let mut faces = dice.faces().to_vec();
        faces.sort_unstable();
        let paired = faces
            .iter()
            .zip(faces.iter().rev())
            .all(|(low, high)| low + high == self.0);
        paired.then(|| dice.sum())
    }

    fn fits(&self, set: DiceSet) -> bool {
        set.count.is_multiple_of(2) && (2..=2 * set.sides).contains(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_family_works_for_sums_that_have_no_name() {
        let score = |sum, faces| PairsTo(sum).score(Dice::new(faces, 6));
        assert_eq!(score(9, &[4, 4, 5, 5]), Some(18));
        assert_eq!(score(2, &[1, 1, 1, 1]), Some(4));
        assert_eq!(score(12, &[6, 6]), Some(12));
        assert_eq!(score(9, &[4, 4, 4, 5]), None);
    }
}
