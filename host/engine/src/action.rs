//! What can be done to a game, and what a game tells of it.

use crate::{BoxId, BoxSet, Hand, Mark, Mechanism, Points};

/// A player, by their place in the order of play, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub usize);

/// The points that a player says a turn has brought in a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Claim {
    pub id: BoxId,
    /// The box's own points.
    pub points: Points,
    /// Which roll of the turn brought them, if that is said.
    pub roll: Option<u8>,
}

/// One step of a game, by a player or by chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// The player sets these dice aside, to throw the rest.
    Keep(Hand),
    /// All the dice on the table after a throw. It needs no [`Action::Keep`] before it,
    /// since players with real dice need not say what they kept.
    Throw(Hand),
    /// A throw with its number in the turn, from real dice whose earlier throws nobody told.
    LaterThrow(Hand, u8),
    /// The player binds the turn to a box. Any copy of it stands for the next one.
    Announce(BoxId),
    /// The player marks a box, which ends the turn. Any copy of a box stands for the next one.
    Mark(BoxId),
    /// The player marks a box without telling the dice, which ends the turn.
    Points(Claim),
    /// Someone takes the last seat, and at once plays a turn for each finished round.
    Join,
    /// This player has no more turns and cannot win.
    Leave(Seat),
    /// This player, who had left, comes back to the same card and catches up.
    Return(Seat),
    /// The game ends as it stands.
    End,
    /// The lot settles a tie for this seat.
    Lot(Seat),
}

impl Action {
    /// The dice on the table after it, if it is a throw.
    pub fn thrown(self) -> Option<Hand> {
        match self {
            Self::Throw(dice) | Self::LaterThrow(dice, _) => Some(dice),
            _ => None,
        }
    }

    /// The box that it fills, if it ends a turn.
    pub fn marked(self) -> Option<BoxId> {
        match self {
            Self::Mark(id) | Self::Points(Claim { id, .. }) => Some(id),
            _ => None,
        }
    }

    /// Whether it is a step of the turn of the player to move, and not the whole table's.
    pub fn is_part_of_turn(self) -> bool {
        !matches!(
            self,
            Self::Join | Self::Leave(_) | Self::Return(_) | Self::End | Self::Lot(_)
        )
    }
}

/// Why an action was refused. The game is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    /// Every box has been marked.
    #[error("the game is over")]
    GameOver,
    /// The dice must be thrown first.
    #[error("the dice have not been thrown")]
    NotThrown,
    /// The turn's rolls are used up.
    #[error("no rolls are left")]
    NoRollsLeft,
    /// The turn has had that roll already, or has not so many.
    #[error("the turn has no such roll to come")]
    NoSuchRoll,
    /// These dice are not on the table.
    #[error("{0} is not on the table")]
    NotShowing(Hand),
    /// Keeping every die is no move.
    #[error("every die is kept")]
    KeepsAll,
    /// A throw has another number of dice than the game, or a face that they lack.
    #[error("wrong number of dice")]
    WrongNumberOfDice,
    /// A throw lacks some of these kept dice.
    #[error("the kept dice {0} are missing")]
    KeptMissing(Hand),
    /// This box is marked already, or is not on the card.
    #[error("the box is not open")]
    NotOpen(BoxId),
    /// This box must be marked before that one.
    #[error("an earlier box must be marked first")]
    OutOfOrder(BoxId),
    /// This box was announced, and the turn must end in it.
    #[error("another box was announced")]
    Announced(BoxId),
    /// This box takes a later roll only if it was announced after the first.
    #[error("the box was not announced")]
    NotAnnounced(BoxId),
    /// This box is of a column that has no announcing.
    #[error("the box is not one to announce")]
    NotToAnnounce(BoxId),
    /// The turn has had a second roll.
    #[error("it is too late to announce")]
    AnnouncedLate,
    /// Every open box needs announcing before a second roll.
    #[error("a box must be announced first")]
    MustAnnounce,
    /// A mechanism has a rule for these dice, which allows only these boxes.
    #[error("another box must be marked")]
    MustMark(Mechanism, BoxSet),
    /// No roll that the turn may have ended on gives these points in this box.
    #[error("no roll gives {1} points in the box")]
    NoSuchPoints(BoxId, Points),
    /// The game has as many players as any can have, or nobody has left that seat.
    #[error("no seat is free")]
    NoSeat,
    /// This player has left, or there is no such seat.
    #[error("the player is not in the game")]
    NotPresent(Seat),
    /// Nobody would be left to play.
    #[error("the last player cannot leave")]
    LastToLeave,
    /// There is no tie, or this seat is not in it.
    #[error("no such lot is to be drawn")]
    NoSuchLot,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// A game of one player has none, nor has a shared tie.
    pub winner: Option<Seat>,
    /// Whether all who tied for the highest total have won.
    pub is_shared: bool,
    /// Whether the lot settled a tie.
    pub by_lot: bool,
    /// The roll that won at once, whatever the totals.
    pub winning_roll: Option<Hand>,
}

/// A change in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A player set dice aside.
    Kept { seat: Seat, dice: Hand },
    /// The dice were thrown.
    Rolled {
        seat: Seat,
        /// All the dice on the table.
        dice: Hand,
        /// Which roll of the turn it is, counted from 1.
        roll: u8,
        /// How many more throws the turn allows.
        rolls_left: u8,
    },
    /// A player bound the turn to a box.
    Announced { seat: Seat, id: BoxId },
    /// A box was marked. There are no dice if only its points were told.
    Scored { seat: Seat, dice: Hand, mark: Mark },
    /// Someone took this seat, or came back to it.
    Joined(Seat),
    /// This player left.
    Left(Seat),
    /// The game ended.
    Finished(Outcome),
}

/// Someone who is told of each change in a game, or in something that holds a game.
pub trait Observer<G> {
    /// `game` already shows the whole effect of the action that caused `event`.
    fn notify(&mut self, game: &G, event: Event);
}

/// Nobody is watching.
impl<G> Observer<G> for () {
    fn notify(&mut self, _: &G, _: Event) {}
}

/// Collects the events.
impl<G> Observer<G> for Vec<Event> {
    fn notify(&mut self, _: &G, event: Event) {
        self.push(event);
    }
}
