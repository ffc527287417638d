//! From a command to the move that it means on the table.

use noppa_engine::{Action, ActionError, Claim, GameState, Hand};

use super::{command::Command, error::Rejection};
use crate::game::Game;

/// The move that a command means. A command that is not a move of a turn is rejected.
pub fn chosen_move(game: &Game, command: &Command) -> Result<Action, Rejection> {
    let Game {
        state, rulebook, ..
    } = game;
    Ok(match command {
        Command::Keep(dice) => Action::Keep(*dice),
        Command::Reroll(dice) => Action::Keep(all_but(state, *dice)?),
        Command::Score(name) => {
            let offered = state.legal_marks().iter().map(|mark| mark.id).collect();
            Action::Mark(rulebook.find_box_among(name, offered)?)
        }
        Command::Announce(name) => {
            Action::Announce(rulebook.find_box_among(name, state.rules().announced_boxes())?)
        }
        Command::Dice(dice, None) => Action::Throw(*dice),
        Command::Dice(dice, Some(roll)) => Action::LaterThrow(*dice, *roll),
        &Command::Points(ref name, points, roll) => {
            let id = rulebook.find_box_among(name, state.claimable())?;
            Action::Points(Claim { id, points, roll })
        }
        _ => return Err(Rejection::NotAMove),
    })
}

/// The dice that stay when these are thrown.
fn all_but(state: &GameState, thrown: Hand) -> Result<Hand, ActionError> {
    match state.dice() {
        None => Err(ActionError::NotThrown),
        Some(dice) if state.rolls_left() > 0 && !dice.contains(thrown) => {
            Err(ActionError::NotShowing(thrown.minus(dice)))
        }
        Some(dice) => Ok(dice.minus(thrown)),
    }
}
