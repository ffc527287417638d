//! The reasons why plain mode rejects a line of input.

use noppa_engine::ActionError;

use super::command::CommandError;
use crate::game::Game;
use crate::output::view::errors;
use crate::referee::RefereeError;
use crate::rules::BoxNameError;
use crate::support::text::t;

#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error(transparent)]
    Command(#[from] CommandError),
    #[error(transparent)]
    BoxName(#[from] BoxNameError),
    #[error(transparent)]
    Referee(#[from] RefereeError),
    #[error("{}", t!("correct-no-dice"))]
    NoDiceToCorrect,
    #[error("{}", t!("nothing-to-undo"))]
    NothingToUndo,
    #[error("{}", t!("nothing-to-redo"))]
    NothingToRedo,
    /// Chances were asked for, but there is neither a rival nor a record to beat.
    #[error("{}", t!("no-race"))]
    NoRace,
    /// Practice takes only moves.
    #[error("{}", t!("practice-help"))]
    NotAMove,
}

impl From<ActionError> for InputError {
    fn from(error: ActionError) -> Self {
        Self::Referee(error.into())
    }
}

impl InputError {
    /// The message for the player, with the names of this game's boxes and players.
    pub fn describe(&self, game: &Game) -> String {
        match *self {
            Self::Referee(ref error) => errors::referee_error(game, error),
            _ => self.to_string(),
        }
    }
}
