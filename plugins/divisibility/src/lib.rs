//! All dice, or none of them, divisible by a number.

#![forbid(unsafe_code)]

use noppa_plugin_api::{Combination, Dice, Texts, export_combinations};

#[derive(Clone, Copy, PartialEq)]
enum Which {
    Every,
    No,
}

/// Which dice must be divisible, by what, the id, and the English, Finnish and Norwegian names.
struct Divisible(Which, u32, &'static str, [&'static str; 3]);

export_combinations![
    Divisible(
        Which::Every,
        2,
        "divisible-by-two",
        ["All even", "Kahdella jaolliset", "Bare partall"]
    ),
    Divisible(
        Which::Every,
        3,
        "divisible-by-three",
        ["Multiples of 3", "Kolmella jaolliset", "Delelige med 3"]
    ),
    Divisible(
        Which::No,
        2,
        "indivisible-by-two",
        ["All odd", "Kahdella jaottomat", "Bare oddetall"]
    ),
    Divisible(
        Which::No,
        3,
        "indivisible-by-three",
        ["No multiples of 3", "Kolmella jaottomat", "Udelelige med 3"]
    ),
];

impl Combination for Divisible {
    fn id(&self) -> &str {
        self.2
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let Self(which, n, _, [en, fi, nb]) = *self;
        let pick = |every, no| if which == Which::Every { every } else { no };
        Some(match language {
            "en" => {
                let die = pick("every die", "no die");
                Texts::new(
                    en,
                    format!("{die} is divisible by {n}"),
                    "the sum of all dice",
                )
            }
            "fi" => {
                let die = pick("jokainen noppa on", "mikään noppa ei ole");
                Texts::new(
                    fi,
                    format!("{die} jaollinen luvulla {n}"),
                    "kaikkien noppien summa",
                )
            }
            "nb" => {
                let die = pick("alle terninger", "ingen terninger");
                Texts::new(
                    nb,
                    format!("{die} er delelige med {n}"),
                    "summen av alle terninger",
                )
            }
            _ => return None,
        })
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        let Self(which, divisor, ..) = *self;
        dice.all(|face| face.is_multiple_of(divisor) == (which == Which::Every))
            .then(|| dice.sum())
    }

    fn place(&self) -> u32 {
        400 + 50 * self.0 as u32 + self.1
    }
}
