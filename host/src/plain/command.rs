//! Parses one line of plain mode. Whether a move is legal is checked later, by the referee.

use noppa_engine::{BoxSet, Claim, Hand, Points, RollNumber, Seat};
use noppa_solver::Objective;

use super::lines::LineError;
use crate::game::players::Player;
use crate::game::typed_dice::DiceError;
use crate::game::{Game, players, typed_dice};
use crate::rules::BoxNameError;
use crate::support::settings::parse_aim;
use crate::support::text::{self, excerpt, lookup, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Keep(Hand),
    Reroll(Hand),
    /// Real dice.
    Dice(Hand, TypedRoll),
    Score(String),
    Points(TypedClaim),
    /// The next mark is this player's.
    Turn(Seat),
    Announce(String),
    Join(String),
    Leave(Seat),
    Rename(Seat, String),
    /// A player's turn in a round, and what is wrong with it.
    Correct(Seat, usize, TypedCorrection),
    End,
    Card,
    Rules,
    /// A hint for this objective, or by default for the one in the settings.
    Hint(Option<Objective>),
    Chances,
    Undo,
    Redo,
    Help,
    Quit,
}

/// What a player has said about the roll that brought some dice or points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TypedRoll {
    pub number: Option<u8>,
    /// Whether all the dice were thrown.
    pub is_served: bool,
}

impl TypedRoll {
    /// The roll that is meant. If its number has not been given, it is `default`.
    pub fn or(self, default: u8) -> RollNumber {
        RollNumber {
            number: self.number.unwrap_or(default),
            is_served: self.is_served,
        }
    }

    /// Parses `3`, `3 served` or `served`.
    pub fn parse(text: &str) -> Option<Self> {
        let number = text.trim().strip_suffix(SERVED);
        Some(Self {
            is_served: number.is_some(),
            number: match number.unwrap_or(text).trim() {
                "" => number.map(|_| None)?,
                number => Some(number.parse().ok()?),
            },
        })
    }
}

/// A [`Claim`] whose box has not been looked up yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedClaim {
    pub name: String,
    pub points: Points,
    pub roll: TypedRoll,
    pub is_joker: bool,
}

impl TypedClaim {
    /// Looks the box up. If its name could mean several boxes, the `likely` ones are preferred.
    pub fn find(&self, game: &Game, likely: BoxSet) -> Result<Claim, BoxNameError> {
        Ok(Claim {
            id: game.rulebook.find_box_among(&self.name, likely)?,
            points: self.points,
            roll: self.roll.number,
            is_served: self.roll.is_served,
            is_joker: self.is_joker,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypedCorrection {
    /// New dice, a new box, or both. A part that is `None` stays as it was.
    Dice {
        throw: Option<(Hand, TypedRoll)>,
        name: Option<String>,
    },
    Points(TypedClaim),
    /// The turn was this player's.
    Player(Seat),
    Erase,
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
    #[error("{}", t!("command-not-served"))]
    NotServed,
    #[error("{}", t!("command-points-what"))]
    PointsUsage,
    #[error("{}", t!("command-correct-what"))]
    CorrectUsage,
}

/// The facts about a game that parsing a line depends on.
#[derive(Clone, Copy)]
pub struct ParseContext<'a> {
    pub sides: u8,
    pub real_dice: bool,
    /// Whether a throw of all the dice counts as a first roll.
    pub served: bool,
    pub players: &'a [Player],
}

impl<'a> ParseContext<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self {
            sides: game.state.rules().dice_set().sides,
            real_dice: game.flags.real_dice,
            served: game.rulebook.mechanisms().served,
            players: &game.players,
        }
    }

    fn check(self, roll: TypedRoll) -> Result<TypedRoll, CommandError> {
        if roll.is_served && !self.served {
            return Err(CommandError::NotServed);
        }
        Ok(roll)
    }
}

const SERVED: &str = "served";

const WORDS: [&str; 20] = [
    "keep", "reroll", "dice", "score", "points", "turn", "announce", "join", "leave", "rename",
    "correct", "end", "card", "rules", "hint", "chances", "undo", "redo", "help", "quit",
];

impl Command {
    /// Parses a line that is not blank. With real dice, `62636` is short for `dice 62636`.
    pub fn parse(line: &str, context: ParseContext) -> Result<Self, CommandError> {
        let line = line.trim();
        let word_end = line.find(|c: char| c.is_whitespace() || c.is_ascii_digit());
        let (word, rest) = line.split_at(word_end.unwrap_or(line.len()));
        let rest = rest.trim();
        let sides = context.sides;
        let dice = || typed_dice::parse(rest, sides);
        let alone = |command| {
            if !rest.is_empty() {
                let word = word.to_owned();
                return Err(CommandError::TakesNothing { word });
            }
            Ok(command)
        };
        match word.to_lowercase().as_str() {
            "keep" => Ok(Self::Keep(dice()?)),
            "reroll" if rest.is_empty() => Err(CommandError::RerollUsage),
            "reroll" => Ok(Self::Reroll(dice()?)),
            "dice" => parse_dice(rest, context),
            "" if context.real_dice => parse_dice(rest, context),
            "score" | "mark" if rest.is_empty() => Err(CommandError::ScoreUsage),
            "score" | "mark" => Ok(Self::Score(rest.to_owned())),
            "points" => parse_points(rest, context).map(Self::Points),
            "announce" if rest.is_empty() => Err(CommandError::AnnounceUsage),
            "announce" => Ok(Self::Announce(rest.to_owned())),
            "join" | "leave" | "turn" if rest.is_empty() => Err(CommandError::NeedsPlayer {
                word: word.to_owned(),
            }),
            "join" => Ok(Self::Join(unquoted(rest))),
            "leave" => parse_player(rest, context.players).map(Self::Leave),
            "turn" => parse_player(rest, context.players).map(Self::Turn),
            "rename" if !rest.contains(char::is_whitespace) => Err(CommandError::RenameUsage),
            "rename" => split_player(rest, context.players, 1)
                .map(|(seat, name)| Self::Rename(seat, unquoted(&name))),
            "correct" => parse_correction(rest, context),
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

/// Parses `62636`, which `roll 3` and then `served` may follow.
fn parse_dice(text: &str, context: ParseContext) -> Result<Command, CommandError> {
    let lowercase = text.to_ascii_lowercase();
    let Some(start) = lowercase.find("roll").or_else(|| lowercase.find(SERVED)) else {
        let dice = typed_dice::parse(text, context.sides)?;
        return Ok(Command::Dice(dice, TypedRoll::default()));
    };
    let roll = TypedRoll::parse(lowercase[start..].trim_start_matches("roll"));
    let roll = context.check(roll.ok_or(CommandError::RollUsage)?)?;
    let dice = typed_dice::parse(&text[..start], context.sides)?;
    Ok(Command::Dice(dice, roll))
}

/// Parses `sixes 18`, which `roll 2`, `served` and `joker` may follow in any order.
fn parse_points(text: &str, context: ParseContext) -> Result<TypedClaim, CommandError> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut words = &words[..];
    let (mut roll, mut is_joker) = (TypedRoll::default(), false);
    loop {
        words = match words {
            [before @ .., word] if !is_joker && word.eq_ignore_ascii_case("joker") => {
                is_joker = true;
                before
            }
            [before @ .., word] if !roll.is_served && word.eq_ignore_ascii_case(SERVED) => {
                roll.is_served = true;
                before
            }
            [before @ .., word, number]
                if roll.number.is_none()
                    && before.len() > 1
                    && word.eq_ignore_ascii_case("roll") =>
            {
                roll.number = Some(number.parse().map_err(|_| CommandError::PointsUsage)?);
                before
            }
            _ => break,
        };
    }
    let (points, name) = words.split_last().unwrap_or((&"", &[]));
    match points.replace('\u{2212}', "-").parse() {
        Ok(points) if !name.is_empty() => Ok(TypedClaim {
            name: name.join(" "),
            points,
            roll: context.check(roll)?,
            is_joker,
        }),
        _ => Err(CommandError::PointsUsage),
    }
}

/// Parses a player and a round, such as `Ann 3`, followed by `player` and a name, by `erase`, by a
/// `points` command, or by a `dice` command, a `score` command or both.
fn parse_correction(text: &str, context: ParseContext) -> Result<Command, CommandError> {
    let usage = || CommandError::CorrectUsage;
    if text.split_whitespace().count() < 3 {
        return Err(usage());
    }
    let (seat, rest) = split_player(text, context.players, 2)?;
    let (round, rest) = rest.split_once(' ').ok_or_else(usage)?;
    let round = round.parse().map_err(|_| usage())?;
    let correct = |correction| Ok(Command::Correct(seat, round, correction));
    let (word, name) = rest.split_once(' ').unwrap_or((rest, ""));
    match (word.to_lowercase().as_str(), name) {
        ("player", "") => return Err(usage()),
        ("player", _) => {
            return correct(TypedCorrection::Player(parse_player(
                name,
                context.players,
            )?));
        }
        ("erase", "") => return correct(TypedCorrection::Erase),
        _ => {}
    }
    let parts = match rest.to_ascii_lowercase().find(" score ") {
        Some(start) => vec![&rest[..start], &rest[start..]],
        None => vec![rest],
    };
    let parts = parts.into_iter().map(|part| Command::parse(part, context));
    let (throw, name) = match &parts.collect::<Result<Vec<_>, _>>()?[..] {
        [Command::Points(claim)] => return correct(TypedCorrection::Points(claim.clone())),
        [Command::Dice(dice, roll)] => (Some((*dice, *roll)), None),
        [Command::Score(name)] => (None, Some(name.clone())),
        [Command::Dice(dice, roll), Command::Score(name)] => {
            (Some((*dice, *roll)), Some(name.clone()))
        }
        _ => return Err(usage()),
    };
    correct(TypedCorrection::Dice { throw, name })
}

/// Parses a text that is all one player's name.
fn parse_player(text: &str, players: &[Player]) -> Result<Seat, CommandError> {
    match split_player(text, players, 0)? {
        (seat, after) if after.is_empty() => Ok(seat),
        _ => Err(no_such_player(text, players)),
    }
}

/// Splits a player's name off the start of a text, and returns the seat and the rest. It takes the
/// longest name that leaves at least `words_after` words, because names can hold spaces.
fn split_player(
    text: &str,
    players: &[Player],
    words_after: usize,
) -> Result<(Seat, String), CommandError> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let found = (1..=words.len().saturating_sub(words_after))
        .rev()
        .find_map(|count| {
            let name = words[..count].join(" ");
            let seat = players::find_seat(&name, players);
            let seat = seat.or_else(|| players::find_seat(&unquoted(&name), players))?;
            Some((seat, words[count..].join(" ")))
        });
    let name = if words_after == 0 { text } else { words[0] };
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
    use crate::support::text::is_clean;
    use crate::test_inputs;

    fn parse(line: &str, real_dice: bool) -> Result<Command, CommandError> {
        let named = |name| Player::person(name, &[]).unwrap();
        let context = ParseContext {
            sides: 6,
            real_dice,
            served: true,
            players: &["Ann", "Ann 2"].map(named),
        };
        Command::parse(line, context)
    }

    #[test]
    fn commands_are_parsed_in_any_case_and_spacing() {
        let sixes = "666".parse().unwrap();
        for line in ["keep 6 6 6", "KEEP666", " Keep\t6-6-6\r"] {
            assert_eq!(parse(line, false), Ok(Command::Keep(sixes)));
        }
        assert_eq!(parse("keep", false), Ok(Command::Keep(Hand::EMPTY)));
        assert_eq!(
            parse("Mark six", false),
            Ok(Command::Score("six".to_owned()))
        );
        for (line, number, is_served) in [
            ("6,6,6", None, false),
            ("dice 666 Roll3", Some(3), false),
            ("dice 666 served", None, true),
            ("666 roll 2  Served ", Some(2), true),
        ] {
            let roll = TypedRoll { number, is_served };
            assert_eq!(parse(line, true), Ok(Command::Dice(sixes, roll)));
        }
        let error = parse("kep 6", false).unwrap_err();
        assert!(error.to_string().contains("\"keep\""));
    }

    proptest! {
        #![proptest_config(test_inputs::seeded(3000))]

        #[test]
        fn any_line_is_a_command_or_gets_a_short_error_that_is_safe_to_print(
            line in "(keep|reroll|dice|score|undo|points|turn|leave|rename|correct Ann|)([ 0-9,-]{0,14}|(?s:.{0,300}))",
            real_dice: bool,
        ) {
            match parse(&line, real_dice).map_err(|error| error.to_string()) {
                Ok(Command::Keep(dice) | Command::Reroll(dice) | Command::Dice(dice, TypedRoll { number: None, .. })) => {
                    prop_assert_eq!(usize::from(dice.len()), line.chars().filter(char::is_ascii_digit).count());
                }
                Ok(_) => {}
                Err(reason) => prop_assert!(is_clean(&reason) && reason.chars().count() < 400),
            }
        }
    }
}
