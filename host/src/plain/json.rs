//! Plain mode's news as JSON events.

use noppa_engine::Event;
use serde_json::{Value, json};

use super::News;
use crate::{
    contest::Contest,
    store::export,
    view::{advice, rules},
};

pub fn tell(contest: &Contest, news: &News) -> Value {
    let game = &contest.game;
    let order = || {
        contest
            .players
            .iter()
            .map(|player| player.name.as_str())
            .collect::<Value>()
    };
    let position = |event: &str| {
        json!({
            "event": event,
            "game": contest.id.to_string(),
            "order": order(),
            "totals": export::totals(contest),
            "player": contest.name(game.seat()),
            "dice": game.dice().map(|dice| dice.pips()),
            "rolls_left": game.rolls_left(),
        })
    };
    match news {
        // It holds nothing that differs between two games with one seed.
        News::Started => {
            let boxes = game.rules().ids(game.rules().all_boxes());
            json!({ "event": "started", "order": order(), "combinations": boxes })
        }
        News::Resumed => position("resumed"),
        News::Undone(_) => {
            let mut event = position("undone");
            event
                .as_object_mut()
                .map(|fields| fields.shift_remove("game"));
            event
        }
        News::Happened(event) => happened(contest, *event),
        News::DiceWanted => json!({ "event": "dice_wanted", "player": contest.name(game.seat()) }),
        News::Rejected(reason) => json!({ "event": "rejected", "reason": reason }),
        News::Objected(objection) => {
            json!({ "event": "rejected", "reason": advice::objection(&contest.rulebook, objection) })
        }
        News::Hint(hint) => {
            json!({ "event": "hint", "exact": hint.exact, "moves": advice::moves_json(game.rules(), hint) })
        }
        News::Card => json!({ "event": "card", "players": export::cards(contest) }),
        News::Rules => json!({ "event": "rules", "rules": rules::json(&contest.rulebook) }),
        News::Help => {
            json!({ "event": "help", "text": super::prose::tell(contest, news).join("\n") })
        }
        News::Left { saved } => json!({ "event": "quit", "saved": saved }),
    }
}

fn happened(contest: &Contest, event: Event) -> Value {
    match event {
        Event::Kept { seat, dice } => {
            json!({ "event": "kept", "player": contest.name(seat), "dice": dice.pips() })
        }
        Event::Rolled {
            seat,
            dice,
            rolls_left,
        } => {
            json!({ "event": "rolled", "player": contest.name(seat), "dice": dice.pips(), "rolls_left": rolls_left })
        }
        Event::Scored { seat, mark, .. } => json!({
            "event": "scored",
            "player": contest.name(seat),
            "combination": contest.game.rules()[mark.id].id(),
            "points": mark.points,
            "total": contest.total(seat),
            "bonus": mark.bonus,
            "joker_extra": mark.joker_extra,
        }),
        Event::Finished(outcome) => json!({
            "event": "finished",
            "totals": export::totals(contest),
            "winner": outcome.winner.map(|seat| contest.name(seat)),
            "by_lot": outcome.by_lot,
        }),
    }
}
