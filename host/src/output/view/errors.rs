//! The errors of a game in words, shared by the menus and plain mode.

use noppa_engine::{ActionError, BoxId, Claim, Correction, Limits, PastTurn, Points, TurnEnding};

use crate::game::Game;
use crate::referee::RefereeError;
use crate::rules::mechanisms::{joker, order};
use crate::support::text::{self, t};

/// Says why the referee has refused something.
pub fn referee_error(game: &Game, error: &RefereeError) -> String {
    match *error {
        RefereeError::Rules(error) => action_error(game, error),
        RefereeError::Player(ref error) => error.to_string(),
        RefereeError::NoRealDice => t!("command-dice-not-real"),
        RefereeError::NoSuchTurn(seat, round) => {
            t!("correct-no-turn", player = game.name(seat), round)
        }
        RefereeError::Computer(seat) => t!("illegal-computer-turn", player = game.name(seat)),
        RefereeError::Correction(ref correction, error) => {
            correction_error(game, **correction, error)
        }
    }
}

/// Says why the rules do not allow an action.
pub fn action_error(game: &Game, error: ActionError) -> String {
    let (state, rulebook) = (&game.state, &game.rulebook);
    match error {
        ActionError::GameOver | ActionError::NoSuchLot => t!("game-over"),
        ActionError::NotThrown => t!("illegal-not-thrown"),
        ActionError::NoRollsLeft => t!("illegal-no-rolls"),
        ActionError::NotShowing(missing) => {
            let shown = state.dice().unwrap_or_default();
            let dice = shown.to_string();
            let is_too_few = missing.faces().any(|face| shown.count(face) > 0);
            let missing = missing.to_string();
            if is_too_few {
                t!("illegal-too-few", missing, dice)
            } else {
                t!("illegal-not-showing", missing, dice)
            }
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
            first = state.rolls_made() + 1,
            last = state.rolls_in_turn()
        ),
        ActionError::OutOfOrder(next) => {
            match state.rules().columns().get(state.rules()[next].column()) {
                Some(column) if !column.order.lists().is_empty() => {
                    let index = state.rules()[next].column();
                    let boxes = state.rules().next_boxes(state.progress().open());
                    let names = (boxes & state.rules().column(index)).iter();
                    let boxes = text::list(names.map(|id| rulebook.texts(id).name()));
                    t!(
                        "illegal-column-lists",
                        column = rulebook.columns[index].get(),
                        boxes
                    )
                }
                Some(column) => t!(
                    "illegal-column-order",
                    column = rulebook.columns[state.rules()[next].column()].get(),
                    order = order::name(&column.order),
                    name = rulebook.texts(next).name()
                ),
                None => t!("illegal-order", boxes = rulebook.box_name(next)),
            }
        }
        ActionError::FillFirst(boxes) => {
            t!("illegal-fill-first", boxes = rulebook.box_names(boxes))
        }
        ActionError::Announced(id) => t!("illegal-announced", name = rulebook.announced_name(id)),
        ActionError::NotAnnounced(id) => {
            t!("illegal-not-announced", name = rulebook.box_name(id))
        }
        ActionError::NotToAnnounce(id) => {
            t!("illegal-not-to-announce", name = rulebook.box_name(id))
        }
        // Some roll gives these points, but not on this card, or not as this roll of the turn.
        ActionError::NoSuchPoints(id, points)
            if state.rules()[id].possible_points()[1..].contains(&points) =>
        {
            let name = rulebook.box_name(id);
            t!("illegal-points-now", name, points)
        }
        ActionError::NoSuchPoints(id, points) => {
            no_such_points(game, id, points, &state.possible_points(id))
        }
        ActionError::NoSuchJoker(id, points) => {
            t!(
                "illegal-no-such-joker",
                name = rulebook.box_name(id),
                points
            )
        }
        ActionError::TooManyJokers(0) => t!("illegal-no-jokers"),
        ActionError::TooManyJokers(most) => t!("illegal-too-many-jokers", most),
        ActionError::JokersNeedPoints(seat, id) => {
            let name = rulebook.box_name(id);
            t!("illegal-jokers-need-points", player = game.name(seat), name)
        }
        ActionError::CardFull(seat) => t!("illegal-card-full", player = game.name(seat)),
        ActionError::NoSeat => t!("illegal-no-seat", most = Limits::CEILING.players),
        ActionError::NotPresent(seat) => t!("illegal-not-present", player = game.name(seat)),
        ActionError::LastToLeave => t!("illegal-last-to-leave"),
        ActionError::AnnouncedLate => t!("illegal-announced-late"),
        ActionError::MustAnnounce => t!("illegal-must-announce"),
        ActionError::MustMark(_, boxes) => joker::notice(Some(rulebook.box_names(boxes))),
    }
}

/// Says that a box cannot hold these points, and names the nearest amounts that it can hold.
pub fn no_such_points(game: &Game, id: BoxId, points: Points, possible: &[Points]) -> String {
    let below = possible.iter().rfind(|&&other| other < points);
    let above = possible.iter().find(|&&other| other > points);
    let name = game.rulebook.box_name(id);
    match (below, above) {
        (Some(&low), Some(&high)) => t!("illegal-points-between", name, points, low, high),
        (Some(&only), None) | (None, Some(&only)) => {
            t!("illegal-points-beyond", name, points, nearest = only)
        }
        (None, None) => t!("illegal-points", name, points),
    }
}

/// Says why the rules do not allow a correction.
fn correction_error(game: &Game, correction: Correction, error: ActionError) -> String {
    let rules = game.state.rules();
    let is_full_for = |seat, id| !game.state.card(seat).has_room_in(rules, id);
    match (correction, error) {
        (_, ActionError::JokersNeedPoints(..) | ActionError::TooManyJokers(_)) => {
            action_error(game, error)
        }
        (Correction::Ending(_, TurnEnding::Points(claim)), ActionError::NoSuchJoker(id, _))
            if id == claim.id =>
        {
            action_error(game, error)
        }
        (_, ActionError::NoSuchJoker(id, _)) => {
            t!("correct-joker", name = game.rulebook.box_name(id))
        }
        (Correction::Ending(turn, ending), _) => ending_error(game, turn, ending, error),
        (Correction::Player(turn, seat), _) if is_full_for(seat, turn.mark.id) => {
            let name = game.rulebook.box_name(turn.mark.id);
            t!("correct-other-has-box", player = game.name(seat), name)
        }
        (Correction::Player(_, seat), ActionError::NotPresent(absent)) if absent == seat => {
            t!("correct-not-in-game", player = game.name(seat))
        }
        _ => t!("correct-impossible"),
    }
}

fn ending_error(game: &Game, turn: PastTurn, ending: TurnEnding, error: ActionError) -> String {
    let (state, rules) = (&game.state, game.state.rules());
    let roll = match ending {
        TurnEnding::Dice(_, roll, _) => Some(roll.number),
        TurnEnding::Points(claim) => claim.roll,
    };
    match (ending, roll, error) {
        (
            TurnEnding::Points(Claim { id, points, .. }),
            _,
            ActionError::NoSuchPoints(refused, _),
        ) if rules[id].copies().contains(refused) => {
            no_such_points(game, id, points, &rules[id].possible_points())
        }
        (_, Some(roll), _) if !(1..=state.rolls_allowed(turn)).contains(&roll) => {
            t!("correct-no-such-roll", last = state.rolls_allowed(turn))
        }
        (TurnEnding::Points(claim), roll, ActionError::GameOver)
            if roll == Some(1) || claim.is_served =>
        {
            t!("correct-points-win")
        }
        (TurnEnding::Dice(dice, roll, _), ..)
            if roll.counts_as() == 1 && state.can_win_with(dice) =>
        {
            t!("correct-wins", dice = dice.to_string())
        }
        (_, Some(roll), _) if roll > turn.roll.number && rules.saves_rolls() => {
            match state.first_turn_short_of_rolls(turn, roll) {
                Some(later) => t!("correct-rolls-used", roll, round = later.round),
                None => t!("correct-rolls-in-use", roll),
            }
        }
        _ => {
            let id = ending.id();
            let mut marks = state.card(turn.seat).marks().iter();
            match marks.position(|mark| mark.id == id && id != turn.mark.id) {
                Some(index) => {
                    let name = game.rulebook.box_name(id);
                    t!("correct-box-used", name, round = index + 1)
                }
                None => t!("correct-impossible"),
            }
        }
    }
}
