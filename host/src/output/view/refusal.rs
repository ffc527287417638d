//! Words for why something cannot be done, shared by the menus and plain mode.

use noppa_engine::{BoxId, Claim, Ending, IllegalAction, Limits, PastTurn};

use crate::{game::Game, rules::wording, support::text::t};

/// Why the game refused an action.
pub fn illegal(game: &Game, illegal: IllegalAction) -> String {
    let (state, rulebook) = (&game.state, &game.rulebook);
    match illegal {
        IllegalAction::GameOver | IllegalAction::NoSuchLot => t!("game-over"),
        IllegalAction::NotThrown => t!("illegal-not-thrown"),
        IllegalAction::NoRollsLeft => t!("illegal-no-rolls"),
        IllegalAction::NotShowing(missing) => {
            t!(
                "illegal-not-showing",
                missing = missing.to_string(),
                dice = state.dice().unwrap_or_default().to_string()
            )
        }
        IllegalAction::KeepsAll => t!("illegal-keeps-all"),
        IllegalAction::WrongNumberOfDice => t!("dice-wrong-number", dice = state.rules().dice()),
        IllegalAction::KeptMissing(kept) => t!("illegal-kept-missing", kept = kept.to_string()),
        IllegalAction::NotOpen(id) => t!("illegal-not-open", name = rulebook.box_name(id)),
        IllegalAction::NoSuchRoll if state.rolls_left() == 1 => {
            t!("illegal-only-roll", roll = state.rolls_in_turn())
        }
        IllegalAction::NoSuchRoll => t!(
            "illegal-no-such-roll",
            first = (state.rolls_made() + 1),
            last = state.rolls_in_turn()
        ),
        IllegalAction::OutOfOrder(next) => {
            match state.rules().columns().get(state.rules()[next].column()) {
                Some(column) => t!(
                    "illegal-column-order",
                    column = rulebook.columns[state.rules()[next].column()].get(),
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
        // Some roll does give them, but not on this card, or not as that roll of the turn.
        IllegalAction::NoSuchPoints(id, points)
            if points > 0 && state.rules()[id].amounts().contains(&points) =>
        {
            t!(
                "illegal-points-now",
                name = rulebook.box_name(id),
                points = points
            )
        }
        IllegalAction::NoSuchPoints(id, points) => {
            no_such_points(game, id, points, &state.possible_points(id))
        }
        IllegalAction::NoSeat => t!("illegal-no-seat", most = Limits::CEILING.players),
        IllegalAction::NotPresent(seat) => t!("illegal-not-present", player = game.name(seat)),
        IllegalAction::LastToLeave => t!("illegal-last-to-leave"),
        IllegalAction::AnnouncedLate => t!("illegal-announced-late"),
        IllegalAction::MustAnnounce => t!("illegal-must-announce"),
        IllegalAction::MustMark(_, boxes) => wording::exception(Some(rulebook.box_names(boxes))),
    }
}

/// That a box cannot hold these points, with the nearest below and above of those that it can.
fn no_such_points(game: &Game, id: BoxId, points: u16, possible: &[u16]) -> String {
    let below = possible.iter().rfind(|&&other| other < points);
    let above = possible.iter().find(|&&other| other > points);
    let name = game.rulebook.box_name(id);
    match (below, above) {
        (Some(&low), Some(&high)) => t!(
            "illegal-points-between",
            name = name,
            points = points,
            low = low,
            high = high
        ),
        (Some(&only), None) | (None, Some(&only)) => t!(
            "illegal-points-beyond",
            name = name,
            points = points,
            nearest = only
        ),
        (None, None) => t!("illegal-points", name = name, points = points),
    }
}

/// Why a turn cannot be made to end so.
pub fn not_corrected(
    game: &Game,
    turn: PastTurn,
    ending: Ending,
    illegal: IllegalAction,
) -> String {
    let (state, rules) = (&game.state, game.state.rules());
    let marks = state.card(turn.seat).marks();
    let traded = marks
        .iter()
        .position(|mark| mark.id == ending.id() && mark.id != turn.mark.id);
    match (ending, illegal) {
        (Ending::Points(Claim { id, points, .. }), IllegalAction::NoSuchPoints(refused, _))
            if rules[id].copies().contains(refused) =>
        {
            no_such_points(game, id, points, rules[id].amounts())
        }
        (
            Ending::Dice(_, roll, _)
            | Ending::Points(Claim {
                roll: Some(roll), ..
            }),
            _,
        ) if !(1..=state.rolls_allowed(turn)).contains(&roll) => {
            t!("correct-no-such-roll", last = state.rolls_allowed(turn))
        }
        (Ending::Dice(dice, 1, _), _) if state.can_win_with(dice) => {
            t!("correct-wins", dice = dice.to_string())
        }
        (
            Ending::Dice(_, roll, _)
            | Ending::Points(Claim {
                roll: Some(roll), ..
            }),
            _,
        ) if roll > turn.roll && rules.hands_on_rolls() => match state.short_of_rolls(turn, roll) {
            Some(later) => t!("correct-rolls-used", roll = roll, round = later.round),
            None => t!("correct-rolls-in-use", roll = roll),
        },
        _ => traded.map_or_else(
            || t!("correct-impossible"),
            |index| {
                t!(
                    "correct-box-used",
                    name = game.rulebook.box_name(ending.id()),
                    round = (index + 1)
                )
            },
        ),
    }
}
