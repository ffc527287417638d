//! Formats plain mode's messages as JSON events.

use noppa_engine::{Event, Hand};
use serde_json::{Value, json};

use super::{Message, prose};
use crate::game::Game;
use crate::output::json::awards::mark_awards;
use crate::output::json::games::Verdict;
use crate::output::json::rules::rule_set;
use crate::output::json::{coach, games, joined, without_nulls};
use crate::output::view::advice;

/// The event that has this name and these fields.
fn named(name: &str, fields: Value) -> Value {
    joined(json!({ "event": name }), fields)
}

pub fn format(game: &Game, message: &Message) -> Value {
    let state = &game.state;
    let rules = state.rules();
    let order = || Value::from_iter(state.seats().map(|seat| game.name(seat)));
    let player = game.name(state.seat());
    let standing = || {
        json!({
            "order": order(),
            "totals": games::totals(game),
            "player": player,
            "dice": state.dice().map(Hand::pips),
            "rolls_left": state.rolls_left(),
        })
    };
    match message {
        // This has no game id or date, so that two games with the same seed give the same output.
        Message::Started => {
            let combinations = rules.ids(rules.all_boxes());
            json!({ "event": "started", "order": order(), "combinations": combinations })
        }
        Message::Resumed => {
            let id = json!({ "game": game.id.to_string() });
            named("resumed", joined(id, standing()))
        }
        Message::Undone(_) => named("undone", standing()),
        Message::Redone => named("redone", standing()),
        Message::Corrected(_) => named("corrected", standing()),
        Message::Renamed(seat, was) => {
            json!({ "event": "renamed", "player": game.name(*seat), "was": was })
        }
        Message::Event(event) => from_event(game, *event),
        Message::DiceWanted => json!({ "event": "dice_wanted", "player": player }),
        Message::Rejected(error) => json!({ "event": "rejected", "reason": error.describe(game) }),
        Message::Objected(objection) => {
            json!({ "event": "rejected", "reason": advice::objection(&game.rulebook, objection) })
        }
        Message::Hint(hint) => named("hint", coach::hint(rules, hint)),
        Message::Chances(race, all) => {
            let names = state.present().map(|seat| game.name(seat));
            without_nulls(json!({
                "event": "chances",
                "exact": all.exact,
                "chances": Value::from_iter(names.zip(all.by_player.iter().copied())),
                "need": race.need(),
            }))
        }
        Message::Card => json!({ "event": "card", "players": games::cards(game) }),
        Message::Rules => json!({ "event": "rules", "rules": rule_set(&game.rulebook) }),
        Message::Help => json!({ "event": "help", "text": prose::help(game).join("\n") }),
        Message::Quit { saved } => json!({ "event": "quit", "saved": saved }),
    }
}

fn from_event(game: &Game, event: Event) -> Value {
    let rules = game.state.rules();
    // The number of a roll is given only in games where it does not follow from `rolls_left`.
    let turns_differ = rules.saves_rolls() || game.rulebook.mechanisms().last_turn_rolls.is_some();
    match event {
        Event::Kept { seat, dice } => {
            json!({ "event": "kept", "player": game.name(seat), "dice": dice.pips() })
        }
        Event::Rolled {
            seat,
            dice,
            roll,
            rolls_left,
        } => without_nulls(json!({
            "event": "rolled",
            "player": game.name(seat),
            "dice": dice.pips(),
            "roll": turns_differ.then_some(roll),
            "served": game.state.rolls().is_served.then_some(true),
            "rolls_left": rolls_left,
        })),
        Event::Announced { seat, id } => {
            let id = rules[id].id();
            json!({ "event": "announced", "player": game.name(seat), "combination": id })
        }
        Event::Scored { seat, mark, .. } => {
            let scored = json!({
                "event": "scored",
                "player": game.name(seat),
                "combination": rules[mark.id].id(),
                "points": mark.points,
                "total": game.total(seat),
            });
            let mut scored = joined(scored, json!(mark_awards(rules, mark)));
            if rules.saves_rolls() {
                scored["saved_rolls"] = json!(mark.saved_rolls);
            }
            scored
        }
        Event::TurnGiven(seat) => json!({ "event": "turn", "player": game.name(seat) }),
        Event::Joined(seat) => json!({ "event": "joined", "player": game.name(seat) }),
        Event::Left(seat) => json!({ "event": "left", "player": game.name(seat) }),
        Event::Finished(_) => named("finished", json!(Verdict::new(game))),
    }
}
