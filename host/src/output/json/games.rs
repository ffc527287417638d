//! Games and their cards as JSON. Games are written from structs and not with
//! `json!`, which would be slow for a list of thousands.

use std::io;
use std::ops::Not;

use jiff::Timestamp;
use noppa_engine::{BoxId, Card, GameState, Hand, Points, Rules, Seat};
use serde::Serialize;

use super::Object;
use super::awards::{card_awards, column_totals};
use super::rules::Dice;
use crate::game::players::Player;
use crate::game::{Game, RecordFlags};

/// Each player's total, by name.
pub fn totals(game: &Game) -> Object<'_, Points> {
    totals_of(&game.state, &game.players)
}

pub fn totals_of<'a>(state: &GameState, players: &'a [Player]) -> Object<'a, Points> {
    let names = players.iter().map(|player| player.name.as_str());
    names.zip(state.cards().iter().map(Card::total)).collect()
}

#[derive(Serialize)]
pub struct PlayerCard<'a> {
    name: &'a str,
    computer: Option<&'static str>,
    card: Object<'a, Option<Points>>,
    /// The points in each copy, for the boxes that have several copies.
    #[serde(skip_serializing_if = "Object::is_empty")]
    copies: Object<'a, Vec<Option<Points>>>,
    #[serde(flatten)]
    awards: Object<'a, Points>,
    /// The points that each column has added to the total.
    #[serde(skip_serializing_if = "Object::is_empty")]
    columns: Object<'a, Points>,
    #[serde(skip_serializing_if = "Option::is_none")]
    saved_rolls: Option<u8>,
    total: Points,
    #[serde(skip_serializing_if = "Not::not")]
    left: bool,
}

/// The sum of the points in all copies of a box, or `None` while any copy is open.
pub fn box_points(rules: &Rules, card: &Card, id: BoxId) -> Option<Points> {
    copy_points(rules, card, id).into_iter().sum()
}

fn copy_points(rules: &Rules, card: &Card, id: BoxId) -> Vec<Option<Points>> {
    let copies = rules[id].copies().iter();
    copies.map(|copy| card.points(copy)).collect()
}

pub fn cards(game: &Game) -> Vec<PlayerCard<'_>> {
    cards_of(&game.state, &game.players)
}

pub fn cards_of<'a>(state: &'a GameState, players: &'a [Player]) -> Vec<PlayerCard<'a>> {
    let rules = state.rules();
    let card = |seat: Seat| {
        let (card, player) = (state.card(seat), &players[seat.0]);
        let boxes = rules.distinct_boxes().iter();
        let copied = boxes.clone().filter(|&id| rules[id].copies().len() > 1);
        PlayerCard {
            name: &player.name,
            computer: player.computer.map(|level| level.id()),
            card: boxes
                .map(|id| (rules[id].id(), box_points(rules, card, id)))
                .collect(),
            copies: copied
                .map(|id| (rules[id].id(), copy_points(rules, card, id)))
                .collect(),
            awards: card_awards(rules, card),
            columns: column_totals(rules, card).collect(),
            saved_rolls: rules.saves_rolls().then(|| card.progress().saved_rolls()),
            total: card.total(),
            left: state.has_left(seat),
        }
    };
    state.seats().map(card).collect()
}

/// How a game stands or has ended.
#[derive(Serialize)]
pub struct Verdict<'a> {
    totals: Object<'a, Points>,
    winner: Option<&'a str>,
    by_lot: bool,
    winners: Vec<&'a str>,
    #[serde(skip_serializing_if = "Not::not")]
    ended_early: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    winning_roll: Option<Vec<u8>>,
}

impl<'a> Verdict<'a> {
    pub fn new(game: &'a Game) -> Self {
        let outcome = game.state.outcome().unwrap_or_default();
        let winners = game.state.winners().into_iter();
        Self {
            totals: totals(game),
            winner: outcome.winner.map(|seat| game.name(seat)),
            by_lot: outcome.by_lot,
            winners: winners.map(|seat| game.name(seat)).collect(),
            ended_early: game.state.is_ended_early(),
            winning_roll: outcome.winning_roll.map(Hand::pips),
        }
    }
}

#[derive(Serialize)]
struct ListedGame<'a> {
    id: String,
    started: Timestamp,
    finished: Option<Timestamp>,
    rules: &'a str,
    #[serde(flatten)]
    dice: Dice,
    #[serde(flatten)]
    verdict: Verdict<'a>,
    #[serde(flatten)]
    aids: RecordFlags,
    #[serde(skip_serializing_if = "Not::not")]
    discarded: bool,
    players: Vec<PlayerCard<'a>>,
}

/// Writes games as a JSON array with a line for each. Only one game's JSON is in memory at a time.
pub fn write_json(games: &[Game], out: &mut dyn io::Write) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, game) in games.iter().enumerate() {
        let listed = ListedGame {
            id: game.id.to_string(),
            started: game.started,
            finished: game.is_finished().then_some(game.updated),
            rules: game.rulebook.name.english(),
            dice: Dice::new(game.state.rules()),
            verdict: Verdict::new(game),
            aids: game.flags,
            discarded: game.is_discarded,
            players: cards(game),
        };
        let separator = if index == 0 { "" } else { ",\n" };
        write!(out, "{separator}{}", serde_json::to_string(&listed)?)?;
    }
    out.write_all(b"]\n")
}
