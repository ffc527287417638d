//! Reads one line of plain mode. Whether the move is legal is for the game to judge.

use noppa_engine::Hand;

use crate::{
    text::{excerpt, lookup, t},
    typed_dice,
};

/// What a line asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Keep(Hand),
    Reroll(Hand),
    /// With the number of the roll, if it is said.
    Dice(Hand, Option<u8>),
    Score(String),
    Announce(String),
    Card,
    Rules,
    Hint,
    Undo,
    Help,
    Quit,
}

const WORDS: [&str; 11] = [
    "keep", "reroll", "dice", "score", "announce", "card", "rules", "hint", "undo", "help", "quit",
];

impl Command {
    /// The command on a line that is not blank, or why there is none. With real dice, a
    /// line of nothing but dice is `dice`.
    pub fn parse(line: &str, sides: u8, real_dice: bool) -> Result<Self, String> {
        let line = line.trim();
        let (word, rest) = line.split_at(
            line.find(|c: char| c.is_whitespace() || c.is_ascii_digit())
                .unwrap_or(line.len()),
        );
        let dice = || typed_dice::parse(rest, sides);
        let alone = |command| {
            if rest.is_empty() {
                Ok(command)
            } else {
                Err(t!("command-alone", command = excerpt(word)))
            }
        };
        match word.to_lowercase().as_str() {
            "keep" => dice().map(Self::Keep),
            "reroll" if rest.is_empty() => Err(t!("command-reroll-what")),
            "reroll" => dice().map(Self::Reroll),
            "dice" => throw(rest, sides),
            "" if real_dice => throw(rest, sides),
            "score" | "mark" if rest.is_empty() => Err(t!("command-score-what")),
            "score" | "mark" => Ok(Self::Score(rest.trim().to_owned())),
            "announce" if rest.is_empty() => Err(t!("command-announce-what")),
            "announce" => Ok(Self::Announce(rest.trim().to_owned())),
            "card" => alone(Self::Card),
            "rules" => alone(Self::Rules),
            "hint" | "?" => alone(Self::Hint),
            "undo" => alone(Self::Undo),
            "help" => Ok(Self::Help),
            "quit" | "exit" => alone(Self::Quit),
            _ => Err(lookup::suggest(
                t!("command-unknown", command = excerpt(line)),
                word,
                WORDS,
            )),
        }
    }
}

/// `62636`, or `62636 roll 3`.
fn throw(text: &str, sides: u8) -> Result<Command, String> {
    let Some(start) = text.to_ascii_lowercase().find("roll") else {
        return Ok(Command::Dice(typed_dice::parse(text, sides)?, None));
    };
    let roll = text[start + "roll".len()..]
        .trim()
        .parse()
        .map_err(|_| t!("command-roll-what"))?;
    Ok(Command::Dice(
        typed_dice::parse(&text[..start], sides)?,
        Some(roll),
    ))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{junk, text::is_clean};

    #[test]
    fn commands_are_read_in_any_case_and_spacing() {
        let sixes = "666".parse().unwrap();
        for line in ["keep 6 6 6", "KEEP666", " Keep\t6-6-6\r"] {
            assert_eq!(Command::parse(line, 6, false), Ok(Command::Keep(sixes)));
        }
        assert_eq!(
            Command::parse("keep", 6, false),
            Ok(Command::Keep(Hand::EMPTY))
        );
        assert_eq!(
            Command::parse("Mark six", 6, false),
            Ok(Command::Score("six".to_owned()))
        );
        assert_eq!(
            Command::parse("6,6,6", 6, true),
            Ok(Command::Dice(sixes, None))
        );
        assert_eq!(
            Command::parse("dice 666 Roll3", 6, true),
            Ok(Command::Dice(sixes, Some(3)))
        );
        assert!(
            Command::parse("kep 6", 6, false)
                .unwrap_err()
                .contains("\"keep\"")
        );
    }

    proptest! {
        #![proptest_config(junk::seeded(3000))]

        #[test]
        fn junk_is_a_command_or_gets_a_short_harmless_reason(
            line in "(keep|reroll|dice|score|undo|)([ 0-9,-]{0,14}|(?s:.{0,300}))",
            real_dice: bool,
        ) {
            match Command::parse(&line, 6, real_dice) {
                Ok(Command::Keep(dice) | Command::Reroll(dice) | Command::Dice(dice, None)) => {
                    prop_assert_eq!(usize::from(dice.len()), line.chars().filter(char::is_ascii_digit).count());
                }
                Ok(_) => {}
                Err(reason) => prop_assert!(is_clean(&reason) && reason.chars().count() < 400),
            }
        }
    }
}
