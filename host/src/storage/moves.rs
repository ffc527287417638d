//! The actions of a game as text, with one line for each turn:
//! `throw 13356, keep 33, throw 23335, score threes`. A throw that skips some rolls has its roll
//! number, as in `throw 23335 roll 3`. The word `served` after a throw or after points says that all
//! the dice were thrown. Seats are counted from 1.

use noppa_engine::{Action, Claim, GameState, RollNumber, Rules, Seat};

use super::json::DecodeError;
use crate::support::text::{excerpt, t};

const JOIN: &str = "join";
const JOKER: &str = " joker";
const SERVED: &str = " served";

pub fn write(state: &GameState) -> Vec<String> {
    let format_action = |action: &Action| match *action {
        Action::Throw(dice) => format!("throw {dice:#}"),
        Action::LaterThrow(dice, RollNumber { number, is_served }) => {
            let served = if is_served { SERVED } else { "" };
            format!("throw {dice:#} roll {number}{served}")
        }
        Action::Keep(dice) => format!("keep {dice:#}").trim_end().to_owned(),
        Action::Announce(id) => format!("announce {}", state.rules()[id].id()),
        Action::Mark(id) => format!("score {}", state.rules()[id].id()),
        Action::Points(claim) => {
            let (id, points) = (state.rules()[claim.id].id(), claim.points);
            let roll = claim.roll.map(|roll| format!(" roll {roll}"));
            let joker = if claim.is_joker { JOKER } else { "" };
            let served = if claim.is_served { SERVED } else { "" };
            let roll = roll.unwrap_or_default();
            format!("points {id} {points}{roll}{served}{joker}")
        }
        Action::WinningRoll => "win".to_owned(),
        Action::Turn(seat) => format!("turn {}", seat.0 + 1),
        Action::Jokers(seat, count) => format!("jokers {} {count}", seat.0 + 1),
        Action::Join => JOIN.to_owned(),
        Action::Leave(seat) => format!("leave {}", seat.0 + 1),
        Action::Return(seat) => format!("return {}", seat.0 + 1),
        Action::End => "end".to_owned(),
        Action::Lot(seat) => format!("lot {}", seat.0 + 1),
        Action::Share => "share".to_owned(),
    };
    let turns = state
        .history()
        .split_inclusive(|action| action.marked().is_some());
    turns
        .map(|turn| {
            turn.iter()
                .map(format_action)
                .collect::<Vec<_>>()
                .join(", ")
        })
        .collect()
}

/// The text of each action in these turns.
pub fn actions(turns: &[String]) -> impl Iterator<Item = &str> {
    turns.iter().flat_map(|turn| turn.split(',')).map(str::trim)
}

/// How many players joined during these turns.
pub fn join_count(turns: &[String]) -> usize {
    actions(turns).filter(|&text| text == JOIN).count()
}

/// Replays the turns on a new game, which also checks that every move is legal.
pub fn replay(turns: &[String], mut state: GameState) -> Result<GameState, DecodeError> {
    for (index, turn) in turns.iter().enumerate() {
        for text in turn.split(',').map(str::trim) {
            let action = parse(text, state.rules());
            if action.is_none_or(|action| state.apply(action, &mut ()).is_err()) {
                let reason = t!("stored-bad-move", action = excerpt(text), turn = index + 1);
                return Err(DecodeError::Damaged(reason));
            }
        }
    }
    Ok(state)
}

/// Takes a word off the end of an action, and says whether it was there. In `score joker`, "joker"
/// is the id of a box, and it stays.
fn split_flag<'a>(text: &'a str, flag: &str) -> (&'a str, bool) {
    let rest = text.strip_suffix(flag).filter(|rest| rest.contains(' '));
    (rest.unwrap_or(text), rest.is_some())
}

fn parse(text: &str, rules: &Rules) -> Option<Action> {
    let (text, is_joker) = split_flag(text, JOKER);
    let (text, is_served) = split_flag(text, SERVED);
    let (text, roll) = match text.rsplit_once(" roll ") {
        // In `points roll 12`, "roll" is the id of a box.
        Some((text, roll)) if text != "points" => (text, Some(roll.parse().ok()?)),
        _ => (text, None),
    };
    let seat = |number: &str| number.parse::<usize>().ok()?.checked_sub(1).map(Seat);
    match (text.split_once(' ').unwrap_or((text, "")), roll) {
        (("throw", dice), Some(number)) => {
            let roll = RollNumber { number, is_served };
            Some(Action::LaterThrow(dice.parse().ok()?, roll))
        }
        (("throw", dice), None) => dice.parse().ok().map(Action::Throw),
        (("points", claim), roll) => {
            let (id, points) = claim.split_once(' ')?;
            let (id, points) = (rules.find(id)?, points.parse().ok()?);
            Some(Action::Points(Claim {
                id,
                points,
                roll,
                is_joker,
                is_served,
            }))
        }
        (("keep", dice), None) => dice.parse().ok().map(Action::Keep),
        (("announce", id), None) => rules.find(id).map(Action::Announce),
        (("score", id), None) => rules.find(id).map(Action::Mark),
        (("leave", number), None) => seat(number).map(Action::Leave),
        (("return", number), None) => seat(number).map(Action::Return),
        (("lot", number), None) => seat(number).map(Action::Lot),
        (("turn", number), None) => seat(number).map(Action::Turn),
        (("jokers", numbers), None) => {
            let (number, count) = numbers.split_once(' ')?;
            Some(Action::Jokers(seat(number)?, count.parse().ok()?))
        }
        ((JOIN, ""), None) => Some(Action::Join),
        (("end", ""), None) => Some(Action::End),
        (("win", ""), None) => Some(Action::WinningRoll),
        (("share", ""), None) => Some(Action::Share),
        _ => None,
    }
}
