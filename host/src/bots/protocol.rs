//! The lines that Noppa sends to a bot, and the bot's answers. `docs/bots.md` describes them.

use noppa_engine::{Action, GameState, Move, Points, Position, Rules};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::game::players::Player;
use crate::output::json::games::{self, PlayerCard};
use crate::output::json::rules::rule_set;
use crate::rules::Rulebook;

/// An answer to show in an error.
pub const EXAMPLE: &str = r#"{"keep": [3, 3]}"#;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnswerError {
    #[error("the line is not JSON")]
    NotJson,
    #[error("the line is not a move")]
    NotAMove,
    #[error("the move is not one of those that were listed")]
    Illegal,
}

/// A move as it is written in both directions. Exactly one of the first three fields is given.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct WrittenMove {
    #[serde(skip_serializing_if = "Option::is_none")]
    keep: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    announce: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    points: Option<Points>,
}

impl WrittenMove {
    fn new(rules: &Rules, play: Move) -> Self {
        let mut written = Self::default();
        match play {
            Move::Keep(kept) => written.keep = Some(kept.pips()),
            Move::Announce(id) => written.announce = Some(rules[id].id().to_owned()),
            Move::Mark(mark) => {
                written.score = Some(rules[mark.id].id().to_owned());
                written.points = Some(mark.points);
            }
        }
        written
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "choose")]
struct Choose<'a> {
    dice: Vec<u8>,
    rolls_left: u8,
    cards: Vec<PlayerCard<'a>>,
    seat: usize,
    moves: Vec<WrittenMove>,
}

pub fn started(rulebook: &Rulebook) -> String {
    json!({ "event": "started", "rules": rule_set(rulebook) }).to_string()
}

pub fn choose(game: &GameState, position: Position, players: &[Player]) -> String {
    let rules = game.rules();
    let moves = rules.moves(position);
    let event = Choose {
        dice: position.dice.pips(),
        rolls_left: position.rolls.left,
        cards: games::cards_of(game, players),
        seat: game.seat().0,
        moves: moves.map(|play| WrittenMove::new(rules, play)).collect(),
    };
    serde_json::to_string(&event).expect("every key is a string")
}

pub fn finished(game: &GameState, players: &[Player]) -> String {
    json!({ "event": "finished", "totals": games::totals_of(game, players) }).to_string()
}

/// Finds the legal move that a line means. Kept dice may be in any order.
pub fn parse_answer(line: &str, rules: &Rules, position: Position) -> Result<Action, AnswerError> {
    let json = serde_json::from_str::<Value>(line.trim_start_matches('\u{feff}'));
    let json = json.map_err(|_| AnswerError::NotJson)?;
    // serde would also take an array for a struct.
    let parsed = WrittenMove::deserialize(&json)
        .ok()
        .filter(|_| json.is_object());
    let mut answer = parsed.ok_or(AnswerError::NotAMove)?;
    if answer == WrittenMove::default() {
        return Err(AnswerError::NotAMove);
    }
    answer.keep.iter_mut().for_each(|kept| kept.sort_unstable());
    let is_meant = |&play: &Move| {
        let listed = WrittenMove::new(rules, play);
        answer
            == WrittenMove {
                points: None,
                ..listed
            }
    };
    let found = rules.moves(position).find(is_meant);
    found.map(Move::action).ok_or(AnswerError::Illegal)
}
