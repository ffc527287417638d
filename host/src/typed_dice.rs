//! Reads dice that someone has typed, or says what is wrong with them.

use noppa_engine::{Hand, Limits, ParseHandError, Rules, SIDES};

use crate::text::{excerpt, t};

/// Any number of dice.
pub fn parse(typed: &str) -> Result<Hand, String> {
    typed.parse().map_err(|error| match error {
        ParseHandError::NotAFace(character) => t!(
            "dice-not-a-face",
            character = excerpt(&character.to_string()),
            sides = SIDES
        ),
        ParseHandError::TooMany => t!("dice-too-many", most = Limits::CEILING.dice),
    })
}

/// All the dice of a game.
pub fn parse_roll(typed: &str, rules: &Rules) -> Result<Hand, String> {
    check_roll(parse(typed)?, rules)
}

/// The roll, if it has all the dice of a game and no more.
pub fn check_roll(roll: Hand, rules: &Rules) -> Result<Hand, String> {
    if roll.len() == rules.dice() {
        Ok(roll)
    } else {
        Err(t!("dice-wrong-number", dice = rules.dice()))
    }
}
