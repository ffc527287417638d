//! Words for what happens in a game, shared by the menus and plain mode.

use noppa_engine::{Action, BoxId, Hand, IllegalAction, Mark, Seat};

use crate::{
    contest::Contest,
    referee::Undone,
    rulesets::wording,
    text::{self, t},
};

/// Why the game refused an action.
pub fn illegal(contest: &Contest, illegal: IllegalAction) -> String {
    let (game, rulebook) = (&contest.game, &contest.rulebook);
    match illegal {
        IllegalAction::GameOver | IllegalAction::NoSuchLot => t!("game-over"),
        IllegalAction::NotThrown => t!("illegal-not-thrown"),
        IllegalAction::NoRollsLeft => t!("illegal-no-rolls"),
        IllegalAction::NotShowing(missing) => {
            t!(
                "illegal-not-showing",
                missing = missing.to_string(),
                dice = game.dice().unwrap_or_default().to_string()
            )
        }
        IllegalAction::KeepsAll => t!("illegal-keeps-all"),
        IllegalAction::WrongNumberOfDice => t!("dice-wrong-number", dice = game.rules().dice()),
        IllegalAction::KeptMissing(kept) => t!("illegal-kept-missing", kept = kept.to_string()),
        IllegalAction::NotOpen(id) => t!("illegal-not-open", name = rulebook.box_name(id)),
        IllegalAction::NoSuchRoll if game.rolls_left() == 1 => {
            t!("illegal-only-roll", roll = game.rolls_in_turn())
        }
        IllegalAction::NoSuchRoll => t!(
            "illegal-no-such-roll",
            first = (game.rolls_made() + 1),
            last = game.rolls_in_turn()
        ),
        IllegalAction::OutOfOrder(next) => {
            match game.rules().columns().get(game.rules()[next].column()) {
                Some(column) => t!(
                    "illegal-column-order",
                    column = rulebook.columns[game.rules()[next].column()].get(),
                    order = wording::order(column.order),
                    name = rulebook.texts(next).name()
                ),
                None => t!("illegal-order", boxes = rulebook.box_name(next)),
            }
        }
        IllegalAction::Announced(id) => t!("illegal-announced", name = rulebook.announced_name(id)),
        IllegalAction::NotAnnounced(id) => {
            t!("illegal-not-announced", name = rulebook.box_name(id))
        }
        IllegalAction::NotToAnnounce(id) => {
            t!("illegal-not-to-announce", name = rulebook.box_name(id))
        }
        IllegalAction::AnnouncedLate => t!("illegal-announced-late"),
        IllegalAction::MustAnnounce => t!("illegal-must-announce"),
        IllegalAction::MustMark(source, boxes) => {
            wording::exception(source, Some(rulebook.box_names(boxes)))
        }
    }
}

/// "Round 3 of 15".
pub fn round(contest: &Contest) -> String {
    t!(
        "round",
        round = contest.game.round(),
        rounds = contest.game.rules().boxes().len()
    )
}

/// "Bo, roll 2 of 3", or "Bo, roll 2 of 5 (2 saved)".
pub fn roll(contest: &Contest) -> String {
    let game = &contest.game;
    let roll = t!(
        "roll",
        player = contest.name(game.seat()),
        roll = game.rolls_made().max(1),
        rolls = game.rolls_in_turn()
    );
    let roll = match game.progress().spare_rolls() {
        0 => roll,
        saved => t!("roll-with-saved", roll = roll, saved = saved),
    };
    match game.rolls().announced {
        Some(id) => t!(
            "roll-with-announced",
            roll = roll,
            name = contest.rulebook.announced_name(id)
        ),
        None => roll,
    }
}

/// "Bo announces Sixes".
pub fn announces(contest: &Contest, seat: Seat, id: BoxId) -> String {
    t!(
        "announces",
        player = contest.name(seat),
        name = contest.rulebook.announced_name(id)
    )
}

/// "Bo keeps 3 3".
pub fn keeps(contest: &Contest, seat: Seat, dice: Hand) -> String {
    let player = contest.name(seat);
    if dice.is_empty() {
        t!("keeps-none", player = player)
    } else {
        t!("keeps", player = player, dice = dice.to_string())
    }
}

/// "Bo marked Sixes for 24", with its awards and the rolls that it saves.
pub fn marked(contest: &Contest, seat: Seat, mark: Mark) -> String {
    let marked = t!(
        "marked",
        player = contest.name(seat),
        name = contest.rulebook.box_name(mark.id),
        points = mark.points
    );
    let awards = mark
        .awards()
        .map(|(source, points)| wording::award(source, points));
    let saved = (mark.spare_rolls > 0).then(|| t!("marked-saved", count = mark.spare_rolls));
    let times =
        (mark.times() > 1 && mark.gain() > 0).then(|| t!("marked-times", times = mark.times()));
    text::list([marked].into_iter().chain(awards).chain(times).chain(saved))
}

/// A mark's points, and what comes of them: `18`, `18+50`, `18x3` or `(18+50)x3`. Points that do
/// not count themselves stand apart from the gain: `9 (+64)`.
pub fn gain(mark: Mark) -> String {
    let (points, awards) = (
        mark.points,
        mark.awards().map(|(_, points)| points).sum::<u32>(),
    );
    match (awards, mark.times()) {
        _ if mark.gain() == 0 => points.to_string(),
        _ if !mark.counts() => format!("{points} (+{})", mark.gain()),
        (0, 1) => points.to_string(),
        (_, 1) => format!("{points}+{awards}"),
        (0, times) => format!("{points}x{times}"),
        (_, times) => format!("({points}+{awards})x{times}"),
    }
}

/// "Sixes 18".
pub fn entry(contest: &Contest, mark: Mark) -> String {
    format!("{} {}", contest.rulebook.box_name(mark.id), gain(mark))
}

/// What has just been taken back.
pub fn undone(contest: &Contest, undone: Undone) -> String {
    let Undone::Move(action) = undone else {
        return t!("undone-correction");
    };
    let player = contest.name(contest.game.seat());
    match action {
        Action::Mark(id) => t!(
            "undone-mark",
            player = player,
            name = contest.rulebook.box_name(id)
        ),
        Action::Announce(id) => t!(
            "undone-announcement",
            player = player,
            name = contest.rulebook.announced_name(id)
        ),
        Action::Throw(dice) | Action::LaterThrow(dice, _) => {
            t!("undone-dice", player = player, dice = dice.to_string())
        }
        Action::Keep(_) | Action::Lot(_) => t!("undone-throw", player = player),
    }
}

/// "Ann 212, Bo 198", in the order of play.
pub fn totals(contest: &Contest) -> String {
    text::list(
        contest
            .game
            .seats()
            .map(|seat| format!("{} {}", contest.name(seat), contest.total(seat))),
    )
}

/// A line for each player, from best to worst.
pub fn standings(contest: &Contest) -> Vec<String> {
    let line = |(place, seat): (usize, Seat)| {
        t!(
            "standing",
            place = place,
            player = contest.name(seat),
            total = contest.total(seat)
        )
    };
    contest.standings().into_iter().map(line).collect()
}

/// Who has won, and how if not by the highest total. A game of one player has no verdict.
pub fn verdict(contest: &Contest) -> Vec<String> {
    let Some(winner) = contest.winner() else {
        return Vec::new();
    };
    let tied = text::list(
        contest
            .game
            .leaders()
            .into_iter()
            .map(|seat| contest.name(seat)),
    );
    let outcome = contest.game.outcome().unwrap_or_default();
    let lot = outcome.by_lot.then(|| t!("verdict-lot", players = tied));
    let roll = outcome.winning_roll.map(|dice| {
        t!(
            "verdict-roll",
            player = contest.name(winner),
            dice = dice.to_string()
        )
    });
    lot.into_iter()
        .chain(roll)
        .chain([t!("verdict", player = contest.name(winner))])
        .collect()
}

/// What becomes of a game that is left unfinished.
pub fn left(saved: bool) -> String {
    if saved {
        t!("left-saved")
    } else {
        t!("left-unsaved")
    }
}
