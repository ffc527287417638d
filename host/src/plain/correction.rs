//! Plain mode's `correct`: from its words to the turn and the ending that they mean.

use noppa_engine::{BoxSet, Claim, PastTurn, Seat, TurnEnding};

use super::{
    command::{CommandError, Correction},
    error::Rejection,
};
use crate::{
    game::{Game, typed_dice},
    referee::Referee,
};

/// Corrects a player's turn in a round, and gives that turn.
pub fn make(
    referee: &mut Referee,
    seat: Seat,
    round: usize,
    wanted: Correction,
) -> Result<PastTurn, Rejection> {
    let turn = referee.typed_turn(seat, round)?;
    let ending = ending(referee.game(), turn, wanted)?;
    match referee.correct(turn, ending) {
        Ok(()) => Ok(turn),
        Err(error) => Err(Rejection::Correction(turn, ending, error)),
    }
}

fn ending(game: &Game, turn: PastTurn, wanted: Correction) -> Result<TurnEnding, Rejection> {
    let (state, rules) = (&game.state, game.state.rules());
    // A row alone means the turn's own column.
    let own_column: BoxSet = rules.column(rules[turn.mark.id].column());
    let find = |name: &str| game.rulebook.find_box_among(name, own_column);
    match wanted {
        Correction::Points(name, points, roll) => Ok(TurnEnding::Points(Claim {
            id: find(&name)?,
            points,
            roll: roll.or(rules.saves_rolls().then_some(turn.roll)),
        })),
        Correction::Dice { throw: None, .. } if turn.dice.is_empty() => {
            Err(Rejection::NoDiceToCorrect)
        }
        Correction::Dice { throw, name } => {
            let (dice, roll) = throw.unwrap_or((turn.dice, Some(turn.roll)));
            let dice = typed_dice::check_roll(dice, rules).map_err(CommandError::Dice)?;
            let id = name.map_or(Ok(turn.mark.id), |name| find(&name))?;
            Ok(TurnEnding::Dice(
                dice,
                roll.unwrap_or_else(|| state.likely_roll(turn, dice)),
                id,
            ))
        }
    }
}
