//! Parses dice that someone has typed.

use noppa_engine::{Hand, Limits, ParseHandError, Rules};

use crate::support::text::{excerpt, t};

/// Why typed dice cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiceError {
    #[error("{}", not_a_face(*character, *sides))]
    NotAFace { character: char, sides: u8 },
    #[error("{}", t!("dice-too-many", most = Limits::CEILING.dice))]
    TooMany,
    /// The digits of this face could also be two dice, as `11` could.
    #[error("{}", t!("dice-ambiguous", face = *face))]
    Ambiguous { face: u8 },
    #[error("{}", t!("dice-wrong-number", dice = *wanted))]
    WrongNumber { wanted: u8 },
}

fn not_a_face(character: char, sides: u8) -> String {
    let example = [sides, 2, sides, sides.div_ceil(2), sides].map(|pips| pips.to_string());
    t!(
        "dice-not-a-face",
        character = excerpt(&character.to_string()),
        sides,
        example = example.join(" ")
    )
}

/// Parses any number of dice that have this many sides.
pub fn parse(typed: &str, sides: u8) -> Result<Hand, DiceError> {
    Hand::parse(typed, sides).map_err(|error| match error {
        ParseHandError::NotAFace(character) => DiceError::NotAFace { character, sides },
        ParseHandError::TooMany => DiceError::TooMany,
        ParseHandError::Ambiguous(face) => DiceError::Ambiguous { face },
    })
}

/// Parses a whole roll, which has all the dice of the game.
pub fn parse_roll(typed: &str, rules: &Rules) -> Result<Hand, DiceError> {
    check_roll(parse(typed, rules.dice_set().sides)?, rules)
}

/// Checks that a roll has all the dice of the game and no more.
pub fn check_roll(roll: Hand, rules: &Rules) -> Result<Hand, DiceError> {
    if roll.len() == rules.dice() {
        Ok(roll)
    } else {
        Err(DiceError::WrongNumber {
            wanted: rules.dice(),
        })
    }
}
