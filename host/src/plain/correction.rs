//! Carries out the `correct` command, which changes how an earlier turn ended.

use noppa_engine::{Claim, PastTurn, Seat, TurnEnding};

use super::command::{CommandError, Correction};
use super::error::InputError;
use crate::game::{Game, typed_dice};
use crate::referee::Referee;

/// Corrects a player's turn in a round, and returns that turn.
pub fn apply(
    referee: &mut Referee,
    seat: Seat,
    round: usize,
    wanted: Correction,
) -> Result<PastTurn, InputError> {
    let turn = referee.typed_turn(seat, round)?;
    let ending = ending(referee.game(), turn, wanted)?;
    match referee.correct(turn, ending) {
        Ok(()) => Ok(turn),
        Err(error) => Err(InputError::Correction(turn, ending, error)),
    }
}

fn ending(game: &Game, turn: PastTurn, wanted: Correction) -> Result<TurnEnding, InputError> {
    let rules = game.state.rules();
    // A box that is named without a column is in the column that the turn was marked in.
    let own_column = rules.column(rules[turn.mark.id].column());
    let find = |name: &str| game.rulebook.find_box_among(name, own_column);
    match wanted {
        Correction::Points(name, points, roll) => Ok(TurnEnding::Points(Claim {
            id: find(&name)?,
            points,
            roll: roll.or(rules.saves_rolls().then_some(turn.roll)),
        })),
        Correction::Dice { throw: None, .. } if turn.dice.is_empty() => {
            Err(InputError::NoDiceToCorrect)
        }
        Correction::Dice { throw, name } => {
            let (dice, roll) = throw.unwrap_or((turn.dice, Some(turn.roll)));
            let dice = typed_dice::check_roll(dice, rules).map_err(CommandError::Dice)?;
            let id = name.map_or(Ok(turn.mark.id), |name| find(&name))?;
            let roll = roll.unwrap_or_else(|| game.state.likely_roll(turn, dice));
            Ok(TurnEnding::Dice(dice, roll, id))
        }
    }
}
