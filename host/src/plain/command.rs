//! Reads one line of plain mode. Whether the move is legal is for the game to judge.

use noppa_engine::{Hand, Points, Seat};
use noppa_solver::Objective;

use super::lines::LineError;
use crate::{
    game::{players, players::Player, typed_dice, typed_dice::DiceError},
    support::{
        settings::parse_aim,
        text,
        text::{excerpt, lookup, t},
    },
};

/// What a line asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Keep(Hand),
    Reroll(Hand),
    /// With the number of the roll, if it is said.
    Dice(Hand, Option<u8>),
    Score(String),
    /// A box, its points, and perhaps the number of the roll.
    Points(String, Points, Option<u8>),
    Announce(String),
    Join(String),
    Leave(Seat),
    Rename(Seat, String),
    /// A player's turn in a round, and how it should have ended.
    Correct(Seat, usize, Correction),
    End,
    Card,
    Rules,
    /// For this objective, or for the player's usual one.
    Hint(Option<Objective>),
    Chances,
    Undo,
    Redo,
    Help,
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Correction {
    /// What is not said stays as it was.
    Dice {
        throw: Option<(Hand, Option<u8>)>,
        name: Option<String>,
    },
    Points(String, Points, Option<u8>),
}

/// Why a line is not a command. Most of the messages say how the command is written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error(transparent)]
    Line(#[from] LineError),
    #[error(transparent)]
    Dice(#[from] DiceError),
    #[error("{}", lookup::suggest(t!("command-unknown", command = excerpt(line)), word, WORDS))]
    Unknown { line: String, word: String },
    #[error("{}", t!("command-alone", command = excerpt(word)))]
    TakesNothing { word: String },
    #[error("{}", t!("command-who", command = word.as_str()))]
    NeedsPlayer { word: String },
    #[error("{}", t!("player-unknown", name = excerpt(name), players = text::list(players)))]
    UnknownPlayer { name: String, players: Vec<String> },
    #[error("{}", t!("command-reroll-what"))]
    RerollUsage,
    #[error("{}", t!("command-score-what"))]
    ScoreUsage,
    #[error("{}", t!("command-announce-what"))]
    AnnounceUsage,
    #[error("{}", t!("command-rename-what"))]
    RenameUsage,
    #[error("{}", t!("command-hint-what"))]
    HintUsage,
    #[error("{}", t!("command-roll-what"))]
    RollUsage,
    #[error("{}", t!("command-points-what"))]
    PointsUsage,
    #[error("{}", t!("command-correct-what"))]
    CorrectUsage,
}

/// What a line is read against.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub sides: u8,
    pub real_dice: bool,
    pub players: &'a [Player],
}

const WORDS: [&str; 19] = [
    "keep", "reroll", "dice", "score", "points", "announce", "join", "leave", "rename", "correct",
    "end", "card", "rules", "hint", "chances", "undo", "redo", "help", "quit",
];

impl Command {
    /// The command on a line that is not blank, or why there is none. With real dice, a
    /// line of nothing but dice is `dice`.
    pub fn parse(line: &str, setting: Setting) -> Result<Self, CommandError> {
        let line = line.trim();
        let (word, rest) = line.split_at(
            line.find(|c: char| c.is_whitespace() || c.is_ascii_digit())
                .unwrap_or(line.len()),
        );
        let (rest, sides) = (rest.trim(), setting.sides);
        let dice = || typed_dice::parse(rest, sides);
        let alone = |command| {
            if rest.is_empty() {
                Ok(command)
            } else {
                Err(CommandError::TakesNothing {
                    word: word.to_owned(),
                })
            }
        };
        match word.to_lowercase().as_str() {
            "keep" => Ok(Self::Keep(dice()?)),
            "reroll" if rest.is_empty() => Err(CommandError::RerollUsage),
            "reroll" => Ok(Self::Reroll(dice()?)),
            "dice" => throw(rest, sides),
            "" if setting.real_dice => throw(rest, sides),
            "score" | "mark" if rest.is_empty() => Err(CommandError::ScoreUsage),
            "score" | "mark" => Ok(Self::Score(rest.to_owned())),
            "points" => points(rest),
            "announce" if rest.is_empty() => Err(CommandError::AnnounceUsage),
            "announce" => Ok(Self::Announce(rest.to_owned())),
            "join" | "leave" if rest.is_empty() => Err(CommandError::NeedsPlayer {
                word: word.to_owned(),
            }),
            "join" => Ok(Self::Join(unquoted(rest))),
            "leave" => match player_first(rest, setting.players, 0)? {
                (seat, after) if after.is_empty() => Ok(Self::Leave(seat)),
                _ => Err(no_such_player(rest, setting.players)),
            },
            "rename" if !rest.contains(char::is_whitespace) => Err(CommandError::RenameUsage),
            "rename" => player_first(rest, setting.players, 1)
                .map(|(seat, name)| Self::Rename(seat, unquoted(&name))),
            "correct" => correction(rest, setting),
            "end" => alone(Self::End),
            "card" => alone(Self::Card),
            "rules" => alone(Self::Rules),
            "hint" | "?" if rest.is_empty() => Ok(Self::Hint(None)),
            "hint" | "?" => parse_aim(rest)
                .map(|aim| Self::Hint(Some(aim)))
                .ok_or(CommandError::HintUsage),
            "chances" => alone(Self::Chances),
            "undo" => alone(Self::Undo),
            "redo" => alone(Self::Redo),
            "help" => Ok(Self::Help),
            "quit" | "exit" => alone(Self::Quit),
            _ => Err(CommandError::Unknown {
                line: line.to_owned(),
                word: word.to_owned(),
            }),
        }
    }
}

/// `62636`, or `62636 roll 3`.
fn throw(text: &str, sides: u8) -> Result<Command, CommandError> {
    let Some(start) = text.to_ascii_lowercase().find("roll") else {
        return Ok(Command::Dice(typed_dice::parse(text, sides)?, None));
    };
    let roll = text[start + "roll".len()..]
        .trim()
        .parse()
        .map_err(|_| CommandError::RollUsage)?;
    Ok(Command::Dice(
        typed_dice::parse(&text[..start], sides)?,
        Some(roll),
    ))
}

/// `sixes 18`, or `sixes 18 roll 2`.
fn points(text: &str) -> Result<Command, CommandError> {
    let words = Vec::from_iter(text.split_whitespace());
    let (words, roll) = match &words[..] {
        [before @ .., word, roll] if before.len() > 1 && word.eq_ignore_ascii_case("roll") => {
            let roll = roll.parse().map_err(|_| CommandError::PointsUsage)?;
            (before, Some(roll))
        }
        words => (words, None),
    };
    let (points, name) = words.split_last().unwrap_or((&"", &[]));
    match points.parse() {
        Ok(points @ 0..) if !name.is_empty() => Ok(Command::Points(name.join(" "), points, roll)),
        _ => Err(CommandError::PointsUsage),
    }
}

/// `Ann 3`, and then `points …`, or `dice …` and `score …` or either of them.
fn correction(text: &str, setting: Setting) -> Result<Command, CommandError> {
    let usage = || CommandError::CorrectUsage;
    if text.split_whitespace().count() < 3 {
        return Err(usage());
    }
    let (seat, rest) = player_first(text, setting.players, 2)?;
    let (round, rest) = rest.split_once(' ').ok_or_else(usage)?;
    let round = round.parse().map_err(|_| usage())?;
    let parts = match rest.to_ascii_lowercase().find(" score ") {
        Some(start) => vec![&rest[..start], &rest[start..]],
        None => vec![rest],
    };
    let parts = parts.into_iter().map(|part| Command::parse(part, setting));
    let (throw, name) = match &parts.collect::<Result<Vec<_>, _>>()?[..] {
        [Command::Points(name, points, roll)] => {
            let correction = Correction::Points(name.clone(), *points, *roll);
            return Ok(Command::Correct(seat, round, correction));
        }
        [Command::Dice(dice, roll)] => (Some((*dice, *roll)), None),
        [Command::Score(name)] => (None, Some(name.clone())),
        [Command::Dice(dice, roll), Command::Score(name)] => {
            (Some((*dice, *roll)), Some(name.clone()))
        }
        _ => return Err(usage()),
    };
    Ok(Command::Correct(
        seat,
        round,
        Correction::Dice { throw, name },
    ))
}

/// The player with the longest name that begins a text and leaves so many words, and the rest.
fn player_first(
    text: &str,
    players: &[Player],
    spared: usize,
) -> Result<(Seat, String), CommandError> {
    let words = Vec::from_iter(text.split_whitespace());
    let found = (1..=words.len().saturating_sub(spared))
        .rev()
        .find_map(|count| {
            let name = words[..count].join(" ");
            let seat = players::find_seat(&name, players);
            let seat = seat.or_else(|| players::find_seat(&unquoted(&name), players))?;
            Some((seat, words[count..].join(" ")))
        });
    let name = if spared == 0 { text } else { words[0] };
    found.ok_or_else(|| no_such_player(name, players))
}

fn no_such_player(name: &str, players: &[Player]) -> CommandError {
    CommandError::UnknownPlayer {
        name: name.to_owned(),
        players: players.iter().map(|player| player.name.clone()).collect(),
    }
}

fn unquoted(text: &str) -> String {
    let within = text
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    within.unwrap_or(text).to_owned()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{support::text::is_clean, test_inputs};

    fn parse(line: &str, real_dice: bool) -> Result<Command, CommandError> {
        let named = |name| Player::person(name, &[]).unwrap();
        let setting = Setting {
            sides: 6,
            real_dice,
            players: &["Ann", "Ann 2"].map(named),
        };
        Command::parse(line, setting)
    }

    #[test]
    fn commands_are_read_in_any_case_and_spacing() {
        let sixes = "666".parse().unwrap();
        for line in ["keep 6 6 6", "KEEP666", " Keep\t6-6-6\r"] {
            assert_eq!(parse(line, false), Ok(Command::Keep(sixes)));
        }
        assert_eq!(parse("keep", false), Ok(Command::Keep(Hand::EMPTY)));
        assert_eq!(
            parse("Mark six", false),
            Ok(Command::Score("six".to_owned()))
        );
        assert_eq!(parse("6,6,6", true), Ok(Command::Dice(sixes, None)));
        assert_eq!(
            parse("dice 666 Roll3", true),
            Ok(Command::Dice(sixes, Some(3)))
        );
        assert!(
            parse("kep 6", false)
                .unwrap_err()
                .to_string()
                .contains("\"keep\"")
        );
    }

    proptest! {
        #![proptest_config(test_inputs::seeded(3000))]

        #[test]
        fn junk_is_a_command_or_gets_a_short_harmless_reason(
            line in "(keep|reroll|dice|score|undo|points|leave|rename|correct Ann|)([ 0-9,-]{0,14}|(?s:.{0,300}))",
            real_dice: bool,
        ) {
            match parse(&line, real_dice).map_err(|error| error.to_string()) {
                Ok(Command::Keep(dice) | Command::Reroll(dice) | Command::Dice(dice, None)) => {
                    prop_assert_eq!(usize::from(dice.len()), line.chars().filter(char::is_ascii_digit).count());
                }
                Ok(_) => {}
                Err(reason) => prop_assert!(is_clean(&reason) && reason.chars().count() < 400),
            }
        }
    }
}
