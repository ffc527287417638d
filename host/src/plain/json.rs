//! Plain mode's news as JSON events.

use noppa_engine::{Event, Hand, Points};
use serde::Serialize;

use super::{News, prose};
use crate::{
    game::Game,
    output::{
        json,
        json::{
            Object,
            awards::mark_awards,
            coach, games,
            games::{PlayerCard, Verdict},
            rules::RuleSet,
        },
        view::advice,
    },
};

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Told<'a> {
    /// It holds nothing that differs between two games with one seed.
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
        /// Where it does not follow from the rolls left.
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

pub fn tell(game: &Game, news: &News) -> String {
    let (state, rules) = (&game.state, game.state.rules());
    let order = || {
        game.players
            .iter()
            .map(|player| player.name.as_str())
            .collect()
    };
    let player = game.name(state.seat());
    let standing = || State {
        order: order(),
        totals: games::totals(game),
        player,
        dice: state.dice().map(Hand::pips),
        rolls_left: state.rolls_left(),
    };
    json::line(&match news {
        News::Started => Told::Started {
            order: order(),
            combinations: rules.ids(rules.all_boxes()),
        },
        News::Resumed => Told::Resumed {
            game: game.id.to_string(),
            state: standing(),
        },
        News::Undone(_) => Told::Undone(standing()),
        News::Redone => Told::Redone(standing()),
        News::Corrected(_) => Told::Corrected(standing()),
        News::Renamed(seat, was) => Told::Renamed {
            player: game.name(*seat),
            was: was.clone(),
        },
        News::Happened(event) => happened(game, *event),
        News::DiceWanted => Told::DiceWanted { player },
        News::Rejected(reason) => Told::Rejected {
            reason: reason.describe(game),
        },
        News::Objected(objection) => Told::Rejected {
            reason: advice::objection(&game.rulebook, objection),
        },
        News::Hint(hint) => Told::Hint(coach::hint(rules, hint)),
        News::Chances(race, all) => Told::Chances {
            exact: all.exact,
            chances: (state.present().map(|seat| game.name(seat)))
                .zip(all.by_player.iter().copied())
                .collect(),
            need: race.need(),
        },
        News::Card => Told::Card {
            players: games::cards(game),
        },
        News::Rules => Told::Rules {
            rules: RuleSet::of(&game.rulebook),
        },
        News::Help => Told::Help {
            text: prose::tell(game, news).join("\n"),
        },
        News::Left { saved } => Told::Quit { saved: *saved },
    })
}

fn happened(game: &Game, event: Event) -> Told<'_> {
    let rules = game.state.rules();
    match event {
        Event::Kept { seat, dice } => Told::Kept {
            player: game.name(seat),
            dice: dice.pips(),
        },
        Event::Rolled {
            seat,
            dice,
            roll,
            rolls_left,
        } => Told::Rolled {
            player: game.name(seat),
            dice: dice.pips(),
            roll: (rules.saves_rolls() || rules.definition().mechanisms.last_turn_rolls.is_some())
                .then_some(roll),
            rolls_left,
        },
        Event::Announced { seat, id } => Told::Announced {
            player: game.name(seat),
            combination: rules[id].id(),
        },
        Event::Scored { seat, mark, .. } => Told::Scored {
            player: game.name(seat),
            combination: rules[mark.id].id(),
            points: mark.points,
            total: game.total(seat),
            awards: mark_awards(rules, mark),
            saved_rolls: rules.saves_rolls().then_some(mark.saved_rolls),
        },
        Event::Joined(seat) => Told::Joined {
            player: game.name(seat),
        },
        Event::Left(seat) => Told::Left {
            player: game.name(seat),
        },
        Event::Finished(_) => Told::Finished(Verdict::of(game)),
    }
}
