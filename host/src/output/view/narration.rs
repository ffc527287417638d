//! The events of a game in words, shared by the menus and plain mode.

use noppa_engine::{
    Action, BoxId, Claim, ClaimQuestion, Correction, Hand, Mark, PastTurn, Points, RollNumber, Seat,
};

use crate::game::{Game, SeatOrder};
use crate::referee::Undone;
use crate::rules::Rulebook;
use crate::rules::mechanisms::award_format;
use crate::storage::Unsaved;
use crate::support::text::{self, t};

/// Says what a correction has done, in the game as it is afterwards.
pub fn corrected(game: &Game, correction: Correction) -> String {
    let name = |turn: PastTurn| game.rulebook.box_name(turn.mark.id);
    match correction {
        Correction::Ending(turn, _) => {
            let mark = game.state.card(turn.seat).marks()[turn.round - 1];
            t!("corrected", mark = marked(game, turn.seat, mark))
        }
        Correction::Player(turn, seat) => t!(
            "corrected-player",
            name = name(turn),
            points = turn.mark.points,
            player = game.name(seat)
        ),
        Correction::Swap(turn, other) => t!(
            "corrected-swap",
            name = name(turn),
            one = game.name(turn.seat),
            other = game.name(other.seat)
        ),
        Correction::Erase(turn) => {
            t!(
                "corrected-erased",
                name = name(turn),
                player = game.name(turn.seat)
            )
        }
        Correction::Jokers(seat, count) => t!("corrected-jokers", player = game.name(seat), count),
    }
}

/// The name of the box that makes later rolls jokers, and the extra points of each joker.
pub fn joker_box_and_extra(game: &Game) -> (&str, Points) {
    let joker = game.rulebook.mechanisms().joker.as_ref();
    joker.map_or(("", 0), |joker| {
        (game.rulebook.name_of(&joker.trigger), joker.extra)
    })
}

/// The question to ask about a claim.
pub fn claim_question(game: &Game, claim: Claim, question: ClaimQuestion) -> String {
    let name = game.rulebook.box_name(claim.id);
    match question {
        ClaimQuestion::Joker => {
            let (trigger, extra) = joker_box_and_extra(game);
            t!("ask-joker", trigger, extra)
        }
        ClaimQuestion::Win if game.state.rules().serves() => t!("ask-win-served", name),
        ClaimQuestion::Win => t!("ask-win", name),
    }
}

/// The answers no and yes to a [`claim_question`].
pub fn claim_answer(question: ClaimQuestion, is_yes: bool) -> String {
    match (question, is_yes) {
        (ClaimQuestion::Joker, false) => t!("answer-no-joker"),
        (ClaimQuestion::Joker, true) => t!("answer-joker"),
        (ClaimQuestion::Win, false) => t!("answer-no-win"),
        (ClaimQuestion::Win, true) => t!("answer-win"),
    }
}

/// Says that a player has joined, and how many turns they have to catch up.
pub fn joined(game: &Game, seat: Seat) -> String {
    let rounds = |seat| game.state.card(seat).marks().len();
    let others = game.state.present().filter(|&other| other != seat);
    let fewest = others.map(rounds).min().unwrap_or(0);
    let behind = fewest.saturating_sub(rounds(seat));
    t!("joined", player = game.name(seat), count = behind)
}

pub fn player_left(game: &Game, seat: Seat) -> String {
    t!("went", player = game.name(seat))
}

pub fn renamed(game: &Game, seat: Seat, old_name: &str) -> String {
    t!("renamed", was = old_name, player = game.name(seat))
}

/// "Ann, Bo".
pub fn names(game: &Game, seats: impl IntoIterator<Item = Seat>) -> String {
    text::list(seats.into_iter().map(|seat| game.name(seat)))
}

/// Says in which order the players take turns, if there are several.
pub fn playing_order(game: &Game) -> Option<String> {
    let order = names(game, game.state.seats());
    (game.players.len() > 1).then(|| match game.seat_order {
        SeatOrder::Lot => t!("news-order", order),
        SeatOrder::Listed => t!("news-order-listed", order),
    })
}

/// "Ann", or "Ann (left)".
pub fn noted_name(game: &Game, seat: Seat) -> String {
    if game.state.has_left(seat) {
        t!("name-left", player = game.name(seat))
    } else {
        game.name(seat).to_owned()
    }
}

/// "Ann 212".
pub fn total(game: &Game, seat: Seat) -> String {
    format!("{} {}", noted_name(game, seat), game.total(seat))
}

/// "Round 3 of 15".
pub fn round(game: &Game) -> String {
    let rounds = game.state.rules().boxes().len();
    t!("round", round = game.state.round(), rounds)
}

/// "3/15".
pub fn short_round(game: &Game) -> String {
    let rounds = game.state.rules().boxes().len();
    format!("{}/{rounds}", game.state.round())
}

/// "Bo, roll 2 of 3". If the turn has an unusual number of rolls, it says why: "Bo, roll 2 of 5
/// (2 saved)".
pub fn roll(game: &Game) -> String {
    let state = &game.state;
    let roll = t!(
        "roll",
        player = game.name(state.seat()),
        roll = state.rolls_made().max(1),
        rolls = state.rolls_in_turn()
    );
    let roll = match state.progress().saved_rolls() {
        0 if state.rolls_in_turn() != state.rules().rolls() => t!("roll-of-last-turn", roll),
        0 => roll,
        saved => t!("roll-with-saved", roll, saved),
    };
    let roll = if state.rolls().is_served && state.dice().is_some() {
        t!("roll-served", roll)
    } else {
        roll
    };
    let Some(id) = state.rolls().announced else {
        return roll;
    };
    let name = game.rulebook.announced_name(id);
    t!("roll-with-announced", roll, name)
}

/// "Roll 2", or "Roll 2, all dice thrown".
pub fn roll_number(RollNumber { number, is_served }: RollNumber) -> String {
    if is_served {
        t!("item-roll-served", roll = number)
    } else {
        t!("item-roll", roll = number)
    }
}

/// "Bo announces Sixes".
pub fn announces(game: &Game, seat: Seat, id: BoxId) -> String {
    let name = game.rulebook.announced_name(id);
    t!("announces", player = game.name(seat), name)
}

/// "Bo keeps 3 3".
pub fn keeps(game: &Game, seat: Seat, dice: Hand) -> String {
    let player = game.name(seat);
    if dice.is_empty() {
        t!("keeps-none", player)
    } else {
        t!("keeps", player, dice = dice.to_string())
    }
}

/// "Bo marked Sixes for 24", with its awards and the rolls that it saves.
pub fn marked(game: &Game, seat: Seat, mark: Mark) -> String {
    let mut parts = vec![t!(
        "marked",
        player = game.name(seat),
        name = game.rulebook.box_name(mark.id),
        points = mark.points
    )];
    parts.extend(Some(awards(mark)).filter(|awards| !awards.is_empty()));
    if mark.times() > 1 && mark.gain() != 0 {
        parts.push(t!("marked-times", times = mark.times()));
    }
    if mark.saved_rolls > 0 {
        parts.push(t!("marked-saved", count = mark.saved_rolls));
    }
    text::list(parts)
}

/// The awards that a mark earns, such as "bonus 50". It is empty if there are none.
pub fn awards(mark: Mark) -> String {
    let describe = |(source, points)| award_format(source).after_mark(points);
    text::list(mark.awards().map(describe))
}

/// A mark's points with its awards and multiplier: `18`, `18+50`, `18x3` or `(18+50)x3`. If the
/// points do not count toward the total, the gain is shown apart from them: `9 (+64)`.
pub fn gain(mark: Mark) -> String {
    let points = mark.points;
    let awards: Points = mark.awards().map(|(_, points)| points).sum();
    match (awards, mark.times()) {
        (0, _) if mark.gain() == 0 => points.to_string(),
        _ if !mark.counts_toward_total() => format!("{points} ({:+})", mark.gain()),
        (0, 1) => points.to_string(),
        (_, 1) => format!("{points}{awards:+}"),
        (0, times) => format!("{points}x{times}"),
        (_, times) => format!("({points}{awards:+})x{times}"),
    }
}

/// "Sixes for 18".
pub fn box_for_points(rulebook: &Rulebook, mark: Mark) -> String {
    t!(
        "box-for-points",
        name = rulebook.box_name(mark.id),
        points = gain(mark)
    )
}

/// "Sixes 18".
pub fn entry(game: &Game, mark: Mark) -> String {
    format!("{} {}", game.rulebook.box_name(mark.id), gain(mark))
}

/// Says what has just been undone.
pub fn undone(game: &Game, undone: Undone) -> String {
    let Undone::Move(seat, action) = undone else {
        return t!("undone-correction");
    };
    let player = game.name(seat);
    match action {
        Action::Join => t!("undone-join"),
        Action::Return(seat) => t!("undone-return", player = game.name(seat)),
        Action::Leave(seat) => t!("undone-leave", player = game.name(seat)),
        Action::End => t!("undone-end"),
        Action::Mark(id) | Action::Points(Claim { id, .. }) => {
            let name = game.rulebook.box_name(id);
            t!("undone-mark", player, name)
        }
        Action::Announce(id) => {
            let name = game.rulebook.announced_name(id);
            t!("undone-announcement", player, name)
        }
        Action::Throw(dice) | Action::LaterThrow(dice, _) => {
            t!("undone-dice", player, dice = dice.to_string())
        }
        Action::Turn(seat) => t!("undone-turn", player = game.name(seat)),
        Action::Keep(_) | Action::WinningRoll => t!("undone-throw", player),
        Action::Lot(_) | Action::Share | Action::Jokers(..) => {
            unreachable!("these are only undone together with an earlier move")
        }
    }
}

/// "Ann 212, Bo 198", in the order of play.
pub fn totals(game: &Game) -> String {
    text::list(game.state.seats().map(|seat| total(game, seat)))
}

/// A line for each player, from best to worst.
pub fn standings(game: &Game) -> Vec<String> {
    let line = |(place, seat): (usize, Seat)| {
        let (player, total) = (noted_name(game, seat), game.total(seat));
        t!("standing", place, player, total)
    };
    game.standings().into_iter().map(line).collect()
}

/// Says how the game ended, unless it was simply by the highest total. The last line says who has
/// won, except in a game of one player.
pub fn verdict(game: &Game) -> Vec<String> {
    let state = &game.state;
    let outcome = state.outcome().unwrap_or_default();
    let winners = names(game, state.winners());
    let mut lines = Vec::new();
    if state.is_ended_early() {
        lines.push(t!("verdict-early"));
    }
    if outcome.by_lot {
        lines.push(t!("verdict-lot", players = names(game, state.leaders())));
    }
    if let Some(dice) = outcome.winning_roll {
        let player = winners.as_str();
        lines.push(if dice.is_empty() {
            t!("verdict-roll-untyped", player)
        } else {
            t!("verdict-roll", player, dice = dice.to_string())
        });
    }
    if outcome.is_shared {
        lines.push(t!("verdict-shared", players = winners.as_str()));
    }
    if outcome.winner.is_some() {
        lines.push(t!("verdict", player = winners.as_str()));
    }
    lines
}

/// Says how many marks have not been saved.
pub fn unsaved(unsaved: &Unsaved) -> String {
    t!("unsaved", marks = unsaved.marks)
}

/// Says whether a game that the players have left can be continued.
pub fn game_left(saved: bool) -> String {
    if saved {
        t!("left-saved")
    } else {
        t!("left-unsaved")
    }
}
