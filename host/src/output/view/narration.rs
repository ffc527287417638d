//! Words for what happens in a game, shared by the menus and plain mode.

use noppa_engine::{Action, BoxId, Claim, Hand, Mark, PastTurn, Points, Seat};

use crate::{
    game::Game,
    referee::Undone,
    rules::mechanisms::award_format,
    storage::Unsaved,
    support::{text, text::t},
};

/// What a past turn has been corrected to.
pub fn corrected(game: &Game, turn: PastTurn) -> String {
    let mark = game.state.card(turn.seat).marks()[turn.round - 1];
    t!("corrected", mark = marked(game, turn.seat, mark))
}

/// That someone has joined, and has turns to make up for.
pub fn joined(game: &Game, seat: Seat) -> String {
    let others = game.state.present().filter(|&other| other != seat);
    let rounds = others
        .map(|other| game.state.card(other).marks().len())
        .min();
    t!(
        "joined",
        player = game.name(seat),
        count = rounds
            .unwrap_or(0)
            .saturating_sub(game.state.card(seat).marks().len())
    )
}

pub fn went(game: &Game, seat: Seat) -> String {
    t!("went", player = game.name(seat))
}

pub fn renamed(game: &Game, seat: Seat, was: &str) -> String {
    t!("renamed", was = was, player = game.name(seat))
}

/// "Ann, Bo".
pub fn names(game: &Game, seats: impl IntoIterator<Item = Seat>) -> String {
    text::list(seats.into_iter().map(|seat| game.name(seat)))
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
    t!(
        "round",
        round = game.state.round(),
        rounds = game.state.rules().boxes().len()
    )
}

/// "Bo, roll 2 of 3", and why a turn has other rolls: "Bo, roll 2 of 5 (2 saved)".
pub fn roll(game: &Game) -> String {
    let state = &game.state;
    let roll = t!(
        "roll",
        player = game.name(state.seat()),
        roll = state.rolls_made().max(1),
        rolls = state.rolls_in_turn()
    );
    let roll = match state.progress().saved_rolls() {
        0 if state.rolls_in_turn() != state.rules().rolls() => t!("roll-of-last-turn", roll = roll),
        0 => roll,
        saved => t!("roll-with-saved", roll = roll, saved = saved),
    };
    match state.rolls().announced {
        Some(id) => t!(
            "roll-with-announced",
            roll = roll,
            name = game.rulebook.announced_name(id)
        ),
        None => roll,
    }
}

/// "Bo announces Sixes".
pub fn announces(game: &Game, seat: Seat, id: BoxId) -> String {
    t!(
        "announces",
        player = game.name(seat),
        name = game.rulebook.announced_name(id)
    )
}

/// "Bo keeps 3 3".
pub fn keeps(game: &Game, seat: Seat, dice: Hand) -> String {
    let player = game.name(seat);
    if dice.is_empty() {
        t!("keeps-none", player = player)
    } else {
        t!("keeps", player = player, dice = dice.to_string())
    }
}

/// "Bo marked Sixes for 24", with its awards and the rolls that it saves.
pub fn marked(game: &Game, seat: Seat, mark: Mark) -> String {
    let marked = t!(
        "marked",
        player = game.name(seat),
        name = game.rulebook.box_name(mark.id),
        points = mark.points
    );
    let awards = mark
        .awards()
        .map(|(source, points)| award_format(source).after_mark(points));
    let saved = (mark.saved_rolls > 0).then(|| t!("marked-saved", count = mark.saved_rolls));
    let times =
        (mark.times() > 1 && mark.gain() > 0).then(|| t!("marked-times", times = mark.times()));
    text::list([marked].into_iter().chain(awards).chain(times).chain(saved))
}

/// A mark's points, and what comes of them: `18`, `18+50`, `18x3` or `(18+50)x3`. Points that do
/// not count themselves stand apart from the gain: `9 (+64)`.
pub fn gain(mark: Mark) -> String {
    let (points, awards) = (
        mark.points,
        mark.awards().map(|(_, points)| points).sum::<Points>(),
    );
    match (awards, mark.times()) {
        _ if mark.gain() == 0 => points.to_string(),
        _ if !mark.counts_toward_total() => format!("{points} (+{})", mark.gain()),
        (0, 1) => points.to_string(),
        (_, 1) => format!("{points}+{awards}"),
        (0, times) => format!("{points}x{times}"),
        (_, times) => format!("({points}+{awards})x{times}"),
    }
}

/// "Sixes 18".
pub fn entry(game: &Game, mark: Mark) -> String {
    format!("{} {}", game.rulebook.box_name(mark.id), gain(mark))
}

/// What has just been taken back.
pub fn undone(game: &Game, undone: Undone) -> String {
    let Undone::Move(action) = undone else {
        return t!("undone-correction");
    };
    let player = game.name(game.state.seat());
    match action {
        Action::Join => t!("undone-join"),
        Action::Return(seat) => t!("undone-return", player = game.name(seat)),
        Action::Leave(seat) => t!("undone-leave", player = game.name(seat)),
        Action::End => t!("undone-end"),
        Action::Mark(id) | Action::Points(Claim { id, .. }) => t!(
            "undone-mark",
            player = player,
            name = game.rulebook.box_name(id)
        ),
        Action::Announce(id) => t!(
            "undone-announcement",
            player = player,
            name = game.rulebook.announced_name(id)
        ),
        Action::Throw(dice) | Action::LaterThrow(dice, _) => {
            t!("undone-dice", player = player, dice = dice.to_string())
        }
        Action::Keep(_) | Action::Lot(_) => t!("undone-throw", player = player),
    }
}

/// "Ann 212, Bo 198", in the order of play.
pub fn totals(game: &Game) -> String {
    text::list(game.state.seats().map(|seat| total(game, seat)))
}

/// A line for each player, from best to worst.
pub fn standings(game: &Game) -> Vec<String> {
    let line = |(place, seat): (usize, Seat)| {
        t!(
            "standing",
            place = place,
            player = noted_name(game, seat),
            total = game.total(seat)
        )
    };
    game.standings().into_iter().map(line).collect()
}

/// How the game ended if not by a single highest total, and last, who has won. A game of one
/// player has no winner.
pub fn verdict(game: &Game) -> Vec<String> {
    let (state, outcome) = (&game.state, game.state.outcome().unwrap_or_default());
    let winners = names(game, state.winners());
    let early = state.is_ended_early().then(|| t!("verdict-early"));
    let lot = outcome
        .by_lot
        .then(|| t!("verdict-lot", players = names(game, state.leaders())));
    let roll = outcome.winning_roll.map(|dice| {
        t!(
            "verdict-roll",
            player = winners.as_str(),
            dice = dice.to_string()
        )
    });
    let shared = outcome
        .is_shared
        .then(|| t!("verdict-shared", players = winners.as_str()));
    let winner = outcome
        .winner
        .map(|_| t!("verdict", player = winners.as_str()));
    [early, lot, roll, shared, winner]
        .into_iter()
        .flatten()
        .collect()
}

/// What of a game is not on the disk.
pub fn unsaved(unsaved: &Unsaved) -> String {
    t!("unsaved", marks = unsaved.marks)
}

/// What becomes of a game that is left.
pub fn left(saved: bool) -> String {
    if saved {
        t!("left-saved")
    } else {
        t!("left-unsaved")
    }
}
