//! What can be done to a game, and what a game tells of it.

use crate::{BoxId, BoxSet, Game, Hand, Mark, Outcome};

/// A player, by their place in the order of play, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub usize);

/// One step of a game, by a player or by chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// The player sets these dice aside, to throw the rest.
    Keep(Hand),
    /// All the dice on the table after a throw. It needs no [`Action::Keep`] before it,
    /// since players with real dice need not say what they kept.
    Throw(Hand),
    /// The player marks a box, which ends the turn.
    Mark(BoxId),
    /// The lot settles a tie for this seat.
    Lot(Seat),
}

/// Why an action was refused. The game is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalAction {
    /// Every box has been marked.
    #[error("the game is over")]
    GameOver,
    /// The dice must be thrown first.
    #[error("the dice have not been thrown")]
    NotThrown,
    /// The turn's rolls are used up.
    #[error("no rolls are left")]
    NoRollsLeft,
    /// These dice are not on the table.
    #[error("{0} is not on the table")]
    NotShowing(Hand),
    /// Keeping every die is no move.
    #[error("every die is kept")]
    KeepsAll,
    /// A throw has another number of dice than the game.
    #[error("wrong number of dice")]
    WrongNumberOfDice,
    /// A throw lacks some of these kept dice.
    #[error("the kept dice {0} are missing")]
    KeptMissing(Hand),
    /// This box is marked already, or is not on the card.
    #[error("the box is not open")]
    NotOpen(BoxId),
    /// The fixed order or the joker allows only these boxes.
    #[error("another box must be marked")]
    MustMark(BoxSet),
    /// There is no tie, or this seat is not in it.
    #[error("no such lot is to be drawn")]
    NoSuchLot,
}

/// A change in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A player set dice aside.
    Kept {
        /// Who.
        seat: Seat,
        /// The dice set aside.
        dice: Hand,
    },
    /// The dice were thrown.
    Rolled {
        /// Whose turn it is.
        seat: Seat,
        /// All the dice on the table.
        dice: Hand,
        /// How many more throws the turn allows.
        rolls_left: u8,
    },
    /// A box was marked.
    Scored {
        /// Whose box.
        seat: Seat,
        /// The dice that were marked.
        dice: Hand,
        /// The box and its points.
        mark: Mark,
    },
    /// The game ended.
    Finished(Outcome),
}

/// Someone who is told of each change in a game, or in something that holds a game.
pub trait Observer<G = Game> {
    /// `game` already shows the whole effect of the action that caused `event`.
    fn notify(&mut self, game: &G, event: Event);
}

/// Nobody is watching.
impl<G> Observer<G> for () {
    fn notify(&mut self, _: &G, _: Event) {}
}

/// Collects the events.
impl Observer for Vec<Event> {
    fn notify(&mut self, _: &Game, event: Event) {
        self.push(event);
    }
}
