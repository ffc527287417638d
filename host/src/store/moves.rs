//! The actions of a game as text, a line for each turn:
//! `throw 13356, keep 33, throw 23335, score threes`. A throw that is not the next one has its
//! number: `throw 23335 roll 3`.

use noppa_engine::{Action, Game, Rules, Seat};

use super::Problem;
use crate::text::{excerpt, t};

pub fn write(game: &Game) -> Vec<String> {
    let word = |action: &Action| match *action {
        Action::Throw(dice) => format!("throw {dice:#}"),
        Action::LaterThrow(dice, roll) => format!("throw {dice:#} roll {roll}"),
        Action::Keep(dice) => format!("keep {dice:#}").trim_end().to_owned(),
        Action::Announce(id) => format!("announce {}", game.rules()[id].id()),
        Action::Mark(id) => format!("score {}", game.rules()[id].id()),
        Action::Lot(seat) => format!("lot {}", seat.0 + 1),
    };
    let turns = game
        .history()
        .split_inclusive(|action| matches!(action, Action::Mark(_)));
    turns
        .map(|turn| turn.iter().map(word).collect::<Vec<_>>().join(", "))
        .collect()
}

/// Plays the turns on a new game, so only a legal game can be read.
pub fn replay(turns: &[String], mut game: Game) -> Result<Game, Problem> {
    for (index, turn) in turns.iter().enumerate() {
        for text in turn.split(',').map(str::trim) {
            let played =
                parse(text, game.rules()).and_then(|action| game.apply(action, &mut ()).ok());
            let number = index + 1;
            played.ok_or_else(|| {
                Problem::Damaged(t!("stored-bad-move", action = excerpt(text), turn = number))
            })?;
        }
    }
    Ok(game)
}

fn parse(text: &str, rules: &Rules) -> Option<Action> {
    match text.split_once(' ').unwrap_or((text, "")) {
        ("throw", dice) => match dice.split_once(" roll ") {
            Some((dice, roll)) => Some(Action::LaterThrow(dice.parse().ok()?, roll.parse().ok()?)),
            None => dice.parse().ok().map(Action::Throw),
        },
        ("keep", dice) => dice.parse().ok().map(Action::Keep),
        ("announce", id) => rules.find(id).map(Action::Announce),
        ("score", id) => rules.find(id).map(Action::Mark),
        ("lot", seat) => seat
            .parse::<usize>()
            .ok()?
            .checked_sub(1)
            .map(|seat| Action::Lot(Seat(seat))),
        _ => None,
    }
}
