//! Combinations in which every die, or no die, is divisible by a number.

#![forbid(unsafe_code)]

use noppa_plugin_api::{Dice, DiceSet, Family, Member, Phrase, Texts, export_combinations};

/// The divisor, the id, and the English, Finnish and Norwegian names.
type Row = (u32, &'static str, [&'static str; 3]);

#[rustfmt::skip]
const EVERY_DIE: [Row; 2] = [
    (2, "divisible-by-two", ["All even", "Kahdella jaolliset", "Bare partall"]),
    (3, "divisible-by-three", ["Multiples of 3", "Kolmella jaolliset", "Delelige med 3"]),
];

#[rustfmt::skip]
const NO_DIE: [Row; 2] = [
    (2, "indivisible-by-two", ["All odd", "Kahdella jaottomat", "Bare oddetall"]),
    (3, "indivisible-by-three", ["No multiples of 3", "Kolmella jaottomat", "Udelelige med 3"]),
];

export_combinations![
    Divisible::<true>::family(),
    Divisible::<false>::family(),
    EVERY_DIE.map(Divisible::<true>::from_row),
    NO_DIE.map(Divisible::<false>::from_row),
];

/// If `EVERY` is true, every die must be divisible by this number. Otherwise no die may be.
struct Divisible<const EVERY: bool>(u32);

impl<const EVERY: bool> Divisible<EVERY> {
    fn from_row((divisor, id, [en, fi, nb]): Row) -> Member<Self> {
        let name = [("en", en), ("fi", fi), ("nb", nb)];
        Self(divisor)
            .named(id, name)
            .at(Self::pick(400, 450) + divisor)
    }

    fn pick<T>(if_every: T, if_none: T) -> T {
        if EVERY { if_every } else { if_none }
    }
}

impl<const EVERY: bool> Family for Divisible<EVERY> {
    const ID: &str = if EVERY {
        "divisible-by"
    } else {
        "indivisible-by"
    };
    const EXAMPLE: &[u32] = &[2];

    fn new(numbers: &[u32]) -> Result<Self, Phrase> {
        match *numbers {
            [divisor] if divisor > 0 => Ok(Self(divisor)),
            _ => Err([
                ("en", "give one divisor, from 1 up"),
                ("fi", "anna yksi jakaja, vähintään 1"),
                ("nb", "oppgi én divisor, minst 1"),
            ]
            .into()),
        }
    }

    fn title() -> Option<Phrase> {
        let en = Self::pick("All divisible", "None divisible");
        let fi = Self::pick("Jaolliset", "Jaottomat");
        let nb = Self::pick("Delelige", "Udelelige");
        Some([("en", en), ("fi", fi), ("nb", nb)].into())
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let (name, condition) = match (language, EVERY) {
            ("en", true) => ("Multiples of", "every die is divisible by"),
            ("en", false) => ("No multiples of", "no die is divisible by"),
            ("fi", true) => ("Jaolliset", "jokainen noppa on jaollinen luvulla"),
            ("fi", false) => ("Jaottomat", "mikään noppa ei ole jaollinen luvulla"),
            ("nb", true) => ("Delelige med", "alle terninger er delelige med"),
            ("nb", false) => ("Udelelige med", "ingen terninger er delelige med"),
            _ => return None,
        };
        let scoring = match language {
            "fi" => "kaikkien noppien summa",
            "nb" => "summen av alle terninger",
            _ => "the sum of all dice",
        };
        let [name, condition] = [name, condition].map(|words| format!("{words} {}", self.0));
        Some(Texts::new(name, condition, scoring))
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        dice.all(|face| face.is_multiple_of(self.0) == EVERY)
            .then(|| dice.sum())
    }

    fn fits(&self, set: DiceSet) -> bool {
        !EVERY || self.0 <= set.sides
    }
}
