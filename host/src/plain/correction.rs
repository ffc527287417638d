//! Plain mode's `correct`: from its words to the turn and the ending that they mean.

use noppa_engine::{BoxSet, Claim, Ending, PastTurn, Seat};

use super::command::Correction;
use crate::{
    game::{Game, typed_dice},
    output::view::refusal,
    referee::Referee,
    support::text::t,
};

/// Corrects a player's turn in a round, and gives that turn.
pub fn make(
    referee: &mut Referee,
    seat: Seat,
    round: usize,
    wanted: Correction,
) -> Result<PastTurn, String> {
    let game = referee.game();
    let mut turns = game.typed_turns().into_iter();
    let turn = turns
        .find(|turn| (turn.seat, turn.round) == (seat, round))
        .ok_or_else(|| t!("correct-no-turn", player = game.name(seat), round = round))?;
    let ending = ending(game, turn, wanted)?;
    match referee.correct(turn, ending) {
        Ok(()) => Ok(turn),
        Err(illegal) => Err(refusal::not_corrected(
            referee.game(),
            turn,
            ending,
            illegal,
        )),
    }
}

fn ending(game: &Game, turn: PastTurn, wanted: Correction) -> Result<Ending, String> {
    let (state, rules) = (&game.state, game.state.rules());
    // A row alone means the turn's own column.
    let own_column: BoxSet = rules.column(rules[turn.mark.id].column());
    let find = |name: &str| game.rulebook.find_box_among(name, own_column);
    match wanted {
        Correction::Points(name, points, roll) => Ok(Ending::Points(Claim {
            id: find(&name)?,
            points,
            roll: roll.or(rules.hands_on_rolls().then_some(turn.roll)),
        })),
        Correction::Dice { throw: None, .. } if turn.dice.is_empty() => Err(t!("correct-no-dice")),
        Correction::Dice { throw, name } => {
            let (dice, roll) = throw.unwrap_or((turn.dice, Some(turn.roll)));
            let dice = typed_dice::check_roll(dice, rules)?;
            let id = name.map_or(Ok(turn.mark.id), |name| find(&name))?;
            Ok(Ending::Dice(
                dice,
                roll.unwrap_or_else(|| state.likely_roll(turn, dice)),
                id,
            ))
        }
    }
}
