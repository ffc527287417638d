//! Formats plain mode's messages as JSON events, one per line.

use noppa_engine::{Event, Hand, Points};
use serde::Serialize;

use super::{Message, prose};
use crate::game::Game;
use crate::output::json::awards::mark_awards;
use crate::output::json::games::{PlayerCard, Verdict};
use crate::output::json::rules::RuleSet;
use crate::output::json::{self, Object, coach, games};
use crate::output::view::advice;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum JsonEvent<'a> {
    /// This has no game id or date, so that two games with the same seed give the same output.
    Started {
        order: Vec<&'a str>,
        combinations: Vec<String>,
    },
    Resumed {
        game: String,
        #[serde(flatten)]
        state: State<'a>,
    },
    Undone(State<'a>),
    Redone(State<'a>),
    Corrected(State<'a>),
    Joined {
        player: &'a str,
    },
    Left {
        player: &'a str,
    },
    Renamed {
        player: &'a str,
        was: String,
    },
    DiceWanted {
        player: &'a str,
    },
    Kept {
        player: &'a str,
        dice: Vec<u8>,
    },
    Rolled {
        player: &'a str,
        dice: Vec<u8>,
        /// The number of the roll, in games where it does not follow from `rolls_left`.
        #[serde(skip_serializing_if = "Option::is_none")]
        roll: Option<u8>,
        rolls_left: u8,
    },
    Announced {
        player: &'a str,
        combination: &'a str,
    },
    Scored {
        player: &'a str,
        combination: &'a str,
        points: Points,
        total: Points,
        #[serde(flatten)]
        awards: Object<'a, Points>,
        #[serde(skip_serializing_if = "Option::is_none")]
        saved_rolls: Option<u8>,
    },
    Finished(Verdict<'a>),
    Rejected {
        reason: String,
    },
    Hint(coach::Hint<'a>),
    Chances {
        exact: bool,
        chances: Object<'a, f64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        need: Option<Points>,
    },
    Card {
        players: Vec<PlayerCard<'a>>,
    },
    Rules {
        rules: RuleSet<'a>,
    },
    Help {
        text: String,
    },
    Quit {
        saved: bool,
    },
}

#[derive(Serialize)]
struct State<'a> {
    order: Vec<&'a str>,
    totals: Object<'a, Points>,
    player: &'a str,
    dice: Option<Vec<u8>>,
    rolls_left: u8,
}

pub fn format(game: &Game, message: &Message) -> String {
    let state = &game.state;
    let rules = state.rules();
    let order = || state.seats().map(|seat| game.name(seat)).collect();
    let player = game.name(state.seat());
    let standing = || State {
        order: order(),
        totals: games::totals(game),
        player,
        dice: state.dice().map(Hand::pips),
        rolls_left: state.rolls_left(),
    };
    json::line(&match message {
        Message::Started => JsonEvent::Started {
            order: order(),
            combinations: rules.ids(rules.all_boxes()),
        },
        Message::Resumed => JsonEvent::Resumed {
            game: game.id.to_string(),
            state: standing(),
        },
        Message::Undone(_) => JsonEvent::Undone(standing()),
        Message::Redone => JsonEvent::Redone(standing()),
        Message::Corrected(_) => JsonEvent::Corrected(standing()),
        Message::Renamed(seat, was) => JsonEvent::Renamed {
            player: game.name(*seat),
            was: was.clone(),
        },
        Message::Event(event) => from_event(game, *event),
        Message::DiceWanted => JsonEvent::DiceWanted { player },
        Message::Rejected(reason) => JsonEvent::Rejected {
            reason: reason.describe(game),
        },
        Message::Objected(objection) => JsonEvent::Rejected {
            reason: advice::objection(&game.rulebook, objection),
        },
        Message::Hint(hint) => JsonEvent::Hint(coach::hint(rules, hint)),
        Message::Chances(race, all) => JsonEvent::Chances {
            exact: all.exact,
            chances: (state.present().map(|seat| game.name(seat)))
                .zip(all.by_player.iter().copied())
                .collect(),
            need: race.need(),
        },
        Message::Card => JsonEvent::Card {
            players: games::cards(game),
        },
        Message::Rules => JsonEvent::Rules {
            rules: RuleSet::new(&game.rulebook),
        },
        Message::Help => JsonEvent::Help {
            text: prose::format(game, message).join("\n"),
        },
        Message::Quit { saved } => JsonEvent::Quit { saved: *saved },
    })
}

fn from_event(game: &Game, event: Event) -> JsonEvent<'_> {
    let rules = game.state.rules();
    match event {
        Event::Kept { seat, dice } => JsonEvent::Kept {
            player: game.name(seat),
            dice: dice.pips(),
        },
        Event::Rolled {
            seat,
            dice,
            roll,
            rolls_left,
        } => JsonEvent::Rolled {
            player: game.name(seat),
            dice: dice.pips(),
            roll: (rules.saves_rolls() || rules.definition().mechanisms.last_turn_rolls.is_some())
                .then_some(roll),
            rolls_left,
        },
        Event::Announced { seat, id } => JsonEvent::Announced {
            player: game.name(seat),
            combination: rules[id].id(),
        },
        Event::Scored { seat, mark, .. } => JsonEvent::Scored {
            player: game.name(seat),
            combination: rules[mark.id].id(),
            points: mark.points,
            total: game.total(seat),
            awards: mark_awards(rules, mark),
            saved_rolls: rules.saves_rolls().then_some(mark.saved_rolls),
        },
        Event::Joined(seat) => JsonEvent::Joined {
            player: game.name(seat),
        },
        Event::Left(seat) => JsonEvent::Left {
            player: game.name(seat),
        },
        Event::Finished(_) => JsonEvent::Finished(Verdict::new(game)),
    }
}
