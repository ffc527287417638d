//! Combinations in which two players could share the dice evenly.

#![forbid(unsafe_code)]

use noppa_plugin_api::{Combination, Dice, DiceSet, Texts, export_combinations};

#[derive(Clone, Copy)]
enum Split {
    Fair,
    Greedy,
}

export_combinations![Split::Fair, Split::Greedy];

impl Split {
    fn dice_left_over(self) -> u32 {
        match self {
            Self::Fair => 0,
            Self::Greedy => 1,
        }
    }
}

impl Combination for Split {
    fn id(&self) -> &str {
        match self {
            Self::Fair => "fair-split",
            Self::Greedy => "greedy-split",
        }
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let (name, condition) = match (self, language) {
            (Self::Fair, "en") => ("Fair split", "the dice make two identical halves"),
            (Self::Fair, "fi") => ("Reilu jako", "nopista tulee kaksi samanlaista puolikasta"),
            (Self::Fair, "nb") => ("Rettferdig deling", "terningene gir to like halvdeler"),
            (Self::Greedy, "en") => ("Greedy split", "all dice but one make two identical halves"),
            (Self::Greedy, "fi") => ("Ahne jako", "kaksi samanlaista puolikasta ja yksi yli"),
            (Self::Greedy, "nb") => ("Grådig deling", "to like halvdeler og én til overs"),
            _ => return None,
        };
        let scoring = match language {
            "fi" => "kaikkien noppien summa",
            "nb" => "summen av alle terninger",
            _ => "the sum of all dice",
        };
        Some(Texts::new(name, condition, scoring))
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        let unpaired: u32 = (1..=dice.sides()).map(|face| dice.count(face) % 2).sum();
        (unpaired == self.dice_left_over()).then(|| dice.sum())
    }

    fn fits(&self, set: DiceSet) -> bool {
        set.count >= 2 && set.count % 2 == self.dice_left_over()
    }

    fn place(&self) -> u32 {
        600 + self.dice_left_over()
    }
}
