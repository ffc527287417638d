//! From a command to the move that it means on the table.

use noppa_engine::{Action, ActionError, GameState, Hand};

use super::command::Command;
use crate::{game::Game, output::view::refusal};

/// The keep, mark or announcement, or why there is none such. `None` for any other command.
pub fn chosen_move(game: &Game, command: &Command) -> Option<Result<Action, String>> {
    let Game {
        state, rulebook, ..
    } = game;
    Some(match command {
        Command::Keep(dice) => Ok(Action::Keep(*dice)),
        Command::Reroll(dice) => all_but(state, *dice)
            .map(Action::Keep)
            .map_err(|illegal| refusal::illegal(game, illegal)),
        Command::Score(name) => {
            let offered = state.offers().iter().map(|mark| mark.id).collect();
            rulebook.find_box_among(name, offered).map(Action::Mark)
        }
        Command::Announce(name) => rulebook
            .find_box_among(name, state.rules().announced_boxes())
            .map(Action::Announce),
        _ => return None,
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
