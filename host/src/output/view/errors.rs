//! Words for why something cannot be done, shared by the menus and plain mode.

use noppa_engine::{ActionError, BoxId, Claim, Limits, PastTurn, Points, TurnEnding};

use crate::{
    game::Game,
    referee::RefereeError,
    rules::mechanisms::{joker, order},
    support::text::t,
};

/// Says why the referee has refused something.
pub fn refused(game: &Game, error: &RefereeError) -> String {
    match *error {
        RefereeError::Rules(error) => illegal(game, error),
        RefereeError::Player(ref error) => error.to_string(),
        RefereeError::NoRealDice => t!("command-dice-not-real"),
        RefereeError::NoSuchTurn(seat, round) => {
            t!("correct-no-turn", player = game.name(seat), round = round)
        }
    }
}

/// Why the game refused an action.
pub fn illegal(game: &Game, illegal: ActionError) -> String {
    let (state, rulebook) = (&game.state, &game.rulebook);
    match illegal {
        ActionError::GameOver | ActionError::NoSuchLot => t!("game-over"),
        ActionError::NotThrown => t!("illegal-not-thrown"),
        ActionError::NoRollsLeft => t!("illegal-no-rolls"),
        ActionError::NotShowing(missing) => {
            t!(
                "illegal-not-showing",
                missing = missing.to_string(),
                dice = state.dice().unwrap_or_default().to_string()
            )
        }
        ActionError::KeepsAll => t!("illegal-keeps-all"),
        ActionError::WrongNumberOfDice => t!("dice-wrong-number", dice = state.rules().dice()),
        ActionError::KeptMissing(kept) => t!("illegal-kept-missing", kept = kept.to_string()),
        ActionError::NotOpen(id) => t!("illegal-not-open", name = rulebook.box_name(id)),
        ActionError::NoSuchRoll if state.rolls_left() == 1 => {
            t!("illegal-only-roll", roll = state.rolls_in_turn())
        }
        ActionError::NoSuchRoll => t!(
            "illegal-no-such-roll",
            first = (state.rolls_made() + 1),
            last = state.rolls_in_turn()
        ),
        ActionError::OutOfOrder(next) => {
            match state.rules().columns().get(state.rules()[next].column()) {
                Some(column) => t!(
                    "illegal-column-order",
                    column = rulebook.columns[state.rules()[next].column()].get(),
                    order = order::name(column.order),
                    name = rulebook.texts(next).name()
                ),
                None => t!("illegal-order", boxes = rulebook.box_name(next)),
            }
        }
        ActionError::Announced(id) => t!("illegal-announced", name = rulebook.announced_name(id)),
        ActionError::NotAnnounced(id) => {
            t!("illegal-not-announced", name = rulebook.box_name(id))
        }
        ActionError::NotToAnnounce(id) => {
            t!("illegal-not-to-announce", name = rulebook.box_name(id))
        }
        // Some roll does give them, but not on this card, or not as that roll of the turn.
        ActionError::NoSuchPoints(id, points)
            if points > 0 && state.rules()[id].amounts().contains(&points) =>
        {
            t!(
                "illegal-points-now",
                name = rulebook.box_name(id),
                points = points
            )
        }
        ActionError::NoSuchPoints(id, points) => {
            no_such_points(game, id, points, &state.possible_points(id))
        }
        ActionError::NoSeat => t!("illegal-no-seat", most = Limits::CEILING.players),
        ActionError::NotPresent(seat) => t!("illegal-not-present", player = game.name(seat)),
        ActionError::LastToLeave => t!("illegal-last-to-leave"),
        ActionError::AnnouncedLate => t!("illegal-announced-late"),
        ActionError::MustAnnounce => t!("illegal-must-announce"),
        ActionError::MustMark(_, boxes) => joker::notice(Some(rulebook.box_names(boxes))),
    }
}

/// That a box cannot hold these points, with the nearest below and above of those that it can.
fn no_such_points(game: &Game, id: BoxId, points: Points, possible: &[Points]) -> String {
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
    ending: TurnEnding,
    illegal: ActionError,
) -> String {
    let (state, rules) = (&game.state, game.state.rules());
    let marks = state.card(turn.seat).marks();
    let traded = marks
        .iter()
        .position(|mark| mark.id == ending.id() && mark.id != turn.mark.id);
    match (ending, illegal) {
        (TurnEnding::Points(Claim { id, points, .. }), ActionError::NoSuchPoints(refused, _))
            if rules[id].copies().contains(refused) =>
        {
            no_such_points(game, id, points, rules[id].amounts())
        }
        (
            TurnEnding::Dice(_, roll, _)
            | TurnEnding::Points(Claim {
                roll: Some(roll), ..
            }),
            _,
        ) if !(1..=state.rolls_allowed(turn)).contains(&roll) => {
            t!("correct-no-such-roll", last = state.rolls_allowed(turn))
        }
        (TurnEnding::Dice(dice, 1, _), _) if state.can_win_with(dice) => {
            t!("correct-wins", dice = dice.to_string())
        }
        (
            TurnEnding::Dice(_, roll, _)
            | TurnEnding::Points(Claim {
                roll: Some(roll), ..
            }),
            _,
        ) if roll > turn.roll && rules.saves_rolls() => {
            match state.first_turn_short_of_rolls(turn, roll) {
                Some(later) => t!("correct-rolls-used", roll = roll, round = later.round),
                None => t!("correct-rolls-in-use", roll = roll),
            }
        }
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
