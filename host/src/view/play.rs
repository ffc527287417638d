//! Words for what happens in a game, shared by the menus and plain mode.

use noppa_engine::{Action, Hand, IllegalAction, Mark, Order, Seat};

use crate::{
    store::Record,
    table::Undone,
    text::{self, t},
};

/// Why the game refused an action.
pub fn illegal(record: &Record, illegal: IllegalAction) -> String {
    let (game, rulebook) = (&record.game, &record.rulebook);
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
        IllegalAction::MustMark(boxes) if game.rules().order() == Order::Fixed => {
            t!("illegal-order", boxes = rulebook.box_names(boxes))
        }
        IllegalAction::MustMark(boxes) => t!("illegal-joker", boxes = rulebook.box_names(boxes)),
    }
}

/// "Round 3 of 15".
pub fn round(record: &Record) -> String {
    t!(
        "round",
        round = record.game.round(),
        rounds = record.rulebook.boxes.len()
    )
}

/// "Bo, roll 2 of 3".
pub fn roll(record: &Record) -> String {
    let game = &record.game;
    t!(
        "roll",
        player = record.name(game.seat()),
        roll = game.rolls_made().max(1),
        rolls = game.rules().rolls()
    )
}

/// "Bo keeps 3 3".
pub fn keeps(record: &Record, seat: Seat, dice: Hand) -> String {
    let player = record.name(seat);
    if dice.is_empty() {
        t!("keeps-none", player = player)
    } else {
        t!("keeps", player = player, dice = dice.to_string())
    }
}

/// "Bo marked Sixes for 24", with any bonus.
pub fn marked(record: &Record, seat: Seat, mark: Mark) -> String {
    let marked = t!(
        "marked",
        player = record.name(seat),
        name = record.rulebook.box_name(mark.id),
        points = mark.points
    );
    let bonus = (mark.bonus > 0).then(|| t!("marked-bonus", points = mark.bonus));
    let joker = (mark.joker_extra > 0).then(|| t!("marked-joker", points = mark.joker_extra));
    text::list([marked].into_iter().chain(bonus).chain(joker))
}

/// A mark's points, and what comes on top: `18`, or `18+50`.
pub fn gain(mark: Mark) -> String {
    match mark.gain() - u32::from(mark.points) {
        0 => mark.points.to_string(),
        extra => format!("{}+{extra}", mark.points),
    }
}

/// "Sixes 18".
pub fn entry(record: &Record, mark: Mark) -> String {
    format!("{} {}", record.rulebook.box_name(mark.id), gain(mark))
}

/// The marks that the player to move can make, from top to bottom.
pub fn offers(record: &Record) -> Vec<Mark> {
    let game = &record.game;
    let progress = game.card(game.seat()).progress();
    game.dice()
        .into_iter()
        .flat_map(|dice| game.rules().marks(progress, dice))
        .collect()
}

/// What has just been taken back.
pub fn undone(record: &Record, undone: Undone) -> String {
    let Undone::Move(action) = undone else {
        return t!("undone-correction");
    };
    let player = record.name(record.game.seat());
    match action {
        Action::Mark(id) => t!(
            "undone-mark",
            player = player,
            name = record.rulebook.box_name(id)
        ),
        Action::Throw(dice) => t!("undone-dice", player = player, dice = dice.to_string()),
        Action::Keep(_) | Action::Lot(_) => t!("undone-throw", player = player),
    }
}

/// "Ann 212, Bo 198", in the order of play.
pub fn totals(record: &Record) -> String {
    text::list(
        record
            .game
            .seats()
            .map(|seat| format!("{} {}", record.name(seat), record.total(seat))),
    )
}

/// A line for each player, from best to worst.
pub fn standings(record: &Record) -> Vec<String> {
    let line = |(place, seat): (usize, Seat)| {
        t!(
            "standing",
            place = place,
            player = record.name(seat),
            total = record.total(seat)
        )
    };
    record.standings().into_iter().map(line).collect()
}

/// Who has won, and the lot if there was one. A game of one player has no verdict.
pub fn verdict(record: &Record) -> Vec<String> {
    let Some(winner) = record.winner() else {
        return Vec::new();
    };
    let tied = text::list(
        record
            .game
            .leaders()
            .into_iter()
            .map(|seat| record.name(seat)),
    );
    let lot = record
        .game
        .outcome()
        .filter(|outcome| outcome.by_lot)
        .map(|_| t!("verdict-lot", players = tied));
    lot.into_iter()
        .chain([t!("verdict", player = record.name(winner))])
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
