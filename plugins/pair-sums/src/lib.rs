//! All dice in pairs that each add up to the same number.

#![forbid(unsafe_code)]

use noppa_plugin_api::{Combination, Dice, DiceSet, Texts, export_combinations};

/// The sum of each pair, the id, and the English, Finnish and Norwegian names.
struct PairSum(u32, &'static str, [&'static str; 3]);

export_combinations![
    PairSum(
        6,
        "pairs-to-six",
        ["Pairs to six", "Kuutosparit", "Par til seks"]
    ),
    PairSum(
        7,
        "pairs-to-seven",
        ["Pairs to seven", "Seiskaparit", "Par til sju"]
    ),
    PairSum(
        8,
        "pairs-to-eight",
        ["Pairs to eight", "Kasiparit", "Par til åtte"]
    ),
];

impl Combination for PairSum {
    fn id(&self) -> &str {
        self.1
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let Self(sum, _, [en, fi, nb]) = *self;
        Some(match language {
            "en" => Texts::new(
                en,
                format!("all dice pair up to make {sum}"),
                "the sum of all dice",
            ),
            "fi" => Texts::new(
                fi,
                format!("kaikki nopat pareina, joiden summa on {sum}"),
                "kaikkien noppien summa",
            ),
            "nb" => Texts::new(
                nb,
                format!("alle terninger i par med sum {sum}"),
                "summen av alle terninger",
            ),
            _ => return None,
        })
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        // Sorted dice can only pair from the outside in.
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

    fn place(&self) -> u32 {
        500 + self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_family_works_for_sums_that_are_not_exported() {
        let score = |sum, faces| PairSum(sum, "", [""; 3]).score(Dice::new(faces, 6));
        assert_eq!(score(9, &[4, 4, 5, 5]), Some(18));
        assert_eq!(score(2, &[1, 1, 1, 1]), Some(4));
        assert_eq!(score(12, &[6, 6]), Some(12));
        assert_eq!(score(9, &[4, 4, 4, 5]), None);
    }
}
