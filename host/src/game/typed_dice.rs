//! Reads dice that someone has typed, or says what is wrong with them.

use noppa_engine::{Hand, Limits, ParseHandError, Rules};

use crate::support::text::{excerpt, t};

/// Any number of dice with so many sides.
pub fn parse(typed: &str, sides: u8) -> Result<Hand, String> {
    Hand::parse(typed, sides).map_err(|error| match error {
        ParseHandError::NotAFace(character) => not_a_face(character, sides),
        ParseHandError::TooMany => t!("dice-too-many", most = Limits::CEILING.dice),
        ParseHandError::Ambiguous(face) => t!("dice-ambiguous", face = face),
    })
}

pub fn not_a_face(character: char, sides: u8) -> String {
    let example = [sides, 2, sides, sides.div_ceil(2), sides].map(|pips| pips.to_string());
    t!(
        "dice-not-a-face",
        character = excerpt(&character.to_string()),
        sides = sides,
        example = example.join(" ")
    )
}

/// All the dice of a game.
pub fn parse_roll(typed: &str, rules: &Rules) -> Result<Hand, String> {
    check_roll(parse(typed, rules.dice_set().sides)?, rules)
}

/// The roll, if it has all the dice of a game and no more.
pub fn check_roll(roll: Hand, rules: &Rules) -> Result<Hand, String> {
    if roll.len() == rules.dice() {
        Ok(roll)
    } else {
        Err(t!("dice-wrong-number", dice = rules.dice()))
    }
}
