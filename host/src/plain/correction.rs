//! Turns the `correct` command into a correction of an earlier turn.

use noppa_engine::{Claim, Correction, PastTurn, TurnEnding};

use super::command::{CommandError, TypedCorrection, TypedRoll};
use super::error::InputError;
use crate::game::{Game, typed_dice};

pub fn find(
    game: &Game,
    turn: PastTurn,
    typed: &TypedCorrection,
) -> Result<Correction, InputError> {
    let rules = game.state.rules();
    // A box that is named without a column is in the column that the turn was marked in.
    let own_column = rules.column(rules[turn.mark.id].column());
    let ending = match typed {
        TypedCorrection::Player(seat) => return Ok(Correction::Player(turn, *seat)),
        TypedCorrection::Erase => return Ok(Correction::Erase(turn)),
        TypedCorrection::Points(claim) => TurnEnding::Points(Claim {
            roll: (claim.roll.number).or(rules.saves_rolls().then_some(turn.roll.number)),
            ..claim.find(game, own_column)?
        }),
        TypedCorrection::Dice { throw: None, .. } if turn.dice.is_empty() => {
            return Err(InputError::NoDiceToCorrect);
        }
        TypedCorrection::Dice { throw, name } => {
            let dice = throw.map_or(turn.dice, |(dice, _)| dice);
            let dice = typed_dice::check_roll(dice, rules).map_err(CommandError::Dice)?;
            let find = |name: &String| game.rulebook.find_box_among(name, own_column);
            let id = name.as_ref().map_or(Ok(turn.mark.id), find)?;
            let likely = game.state.likely_roll(turn, dice);
            let given = throw.filter(|&(_, roll)| roll != TypedRoll::default());
            let roll = given.map_or(likely, |(_, roll)| roll.or(likely.number));
            TurnEnding::Dice(dice, roll, id)
        }
    };
    Ok(Correction::Ending(turn, ending))
}
