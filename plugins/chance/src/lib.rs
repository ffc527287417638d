//! Combinations that score the sum of the dice: Chance, and sums that must be within a range.

#![forbid(unsafe_code)]

use std::ops::RangeInclusive;

use noppa_plugin_api::{Combination, Dice, DiceSet, Family, Phrase, Texts, export_combinations};

export_combinations![Chance, Sum::family()];

struct Chance;

impl Combination for Chance {
    fn id(&self) -> &str {
        "chance"
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        Some(match language {
            "en" => Texts::new("Chance", "any dice", "the sum of all dice"),
            "fi" => Texts::new("Sattuma", "mitkä tahansa nopat", "kaikkien noppien summa"),
            "nb" => Texts::new("Sjanse", "alle kast", "summen av alle terninger"),
            _ => return None,
        })
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        Some(dice.sum())
    }

    fn place(&self) -> u32 {
        700
    }
}

struct Sum(RangeInclusive<u32>);

impl Family for Sum {
    const ID: &str = "sum";
    const EXAMPLE: &[u32] = &[13];

    fn new(numbers: &[u32]) -> Result<Self, Phrase> {
        match *numbers {
            [sum] => Ok(Self(sum..=sum)),
            [least, most] if least <= most => Ok(Self(least..=most)),
            _ => Err([
                ("en", "give one sum, or the lowest and then the highest"),
                ("fi", "anna yksi summa, tai pienin ja sitten suurin"),
                ("nb", "oppgi én sum, eller den laveste og så den høyeste"),
            ]
            .into()),
        }
    }

    fn title() -> Option<Phrase> {
        Some(
            [
                ("en", "The sum of the dice"),
                ("fi", "Noppien summa"),
                ("nb", "Summen av terningene"),
            ]
            .into(),
        )
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let (name, sum_is, to) = match language {
            "en" => ("Sum", "the sum is", " to "),
            "fi" => ("Summa", "summa on", "-"),
            "nb" => ("Sum", "summen er", " til "),
            _ => return None,
        };
        let sums = match self.0.clone().into_inner() {
            (least, most) if least == most => least.to_string(),
            (least, most) => format!("{least}{to}{most}"),
        };
        let scoring = Chance.texts(language)?.scoring;
        Some(Texts::new(
            format!("{name} {sums}"),
            format!("{sum_is} {sums}"),
            scoring,
        ))
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        Chance.score(dice).filter(|sum| self.0.contains(sum))
    }

    fn fits(&self, set: DiceSet) -> bool {
        *self.0.start() <= set.count * set.sides && set.count <= *self.0.end()
    }
}
