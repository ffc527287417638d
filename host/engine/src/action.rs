//! The actions that change a game, the errors that refuse them, and the events that report them.

use crate::{BoxId, BoxSet, Hand, Mark, Mechanism, Points, RollNumber};

/// A player's position in the order of play, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub usize);

/// A mark that a player reports by its points, without giving the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Claim {
    pub id: BoxId,
    /// The points in the box, as the card shows them and without any awards.
    pub points: Points,
    /// The number of the roll that the turn ended on, if the player gave it.
    pub roll: Option<u8>,
    /// Whether the player has said that the dice were a joker.
    pub is_joker: bool,
    /// Whether the player has said that all the dice were thrown for the turn's last throw.
    pub is_served: bool,
}

impl Claim {
    /// A claim that says nothing but the box and its points.
    pub fn new(id: BoxId, points: Points) -> Self {
        Self {
            id,
            points,
            roll: None,
            is_joker: false,
            is_served: false,
        }
    }
}

/// One step of a game: a player's move, a throw of the dice, or a change of players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// The player sets these dice aside and will throw the rest.
    Keep(Hand),
    /// The dice are thrown. The hand has all the dice on the table, including the kept ones. No
    /// [`Action::Keep`] has to come first, because players with real dice need not say what they
    /// kept.
    Throw(Hand),
    /// A throw of real dice with its roll number, for when the earlier throws or the keep were not
    /// entered.
    LaterThrow(Hand, RollNumber),
    /// The player announces the box that the turn will end in. If the box has copies, any of them
    /// means the next open one.
    Announce(BoxId),
    /// The player marks a box, which ends the turn. If the box has copies, any of them means the
    /// next open one.
    Mark(BoxId),
    /// The player marks a box by giving only its points, which ends the turn.
    Points(Claim),
    /// A first roll wins the game, and the player has not given its dice.
    WinningRoll,
    /// The next mark is this player's, out of turn. The turn that was under way waits.
    Turn(Seat),
    /// This player's card is copied from paper, and shows this many joker extras but not the boxes
    /// that the jokers went into. The extras are paid with the mark in the joker's own box.
    Jokers(Seat, u8),
    /// A new player takes the last seat and catches up by playing one turn for each finished round.
    Join,
    /// The player leaves the game, takes no more turns and cannot win.
    Leave(Seat),
    /// A player who had left comes back to the same card and catches up.
    Return(Seat),
    /// The game ends early, with the totals as they are.
    End,
    /// This seat wins the lot that settles a tie.
    Lot(Seat),
    /// The tied players share the win, instead of drawing lots.
    Share,
}

impl Action {
    /// Returns the dice on the table after this action, if it is a throw.
    pub fn thrown(self) -> Option<Hand> {
        match self {
            Self::Throw(dice) | Self::LaterThrow(dice, _) => Some(dice),
            _ => None,
        }
    }

    /// Returns the box that this action fills, if it ends a turn.
    pub fn marked(self) -> Option<BoxId> {
        match self {
            Self::Mark(id) | Self::Points(Claim { id, .. }) => Some(id),
            _ => None,
        }
    }

    /// Whether this action belongs to the current player's turn, and not to the table as a whole.
    pub fn is_part_of_turn(self) -> bool {
        match self {
            Self::Keep(_)
            | Self::Throw(_)
            | Self::LaterThrow(..)
            | Self::Announce(_)
            | Self::Mark(_)
            | Self::Points(_)
            | Self::WinningRoll => true,
            Self::Turn(_)
            | Self::Jokers(..)
            | Self::Join
            | Self::Leave(_)
            | Self::Return(_)
            | Self::End
            | Self::Lot(_)
            | Self::Share => false,
        }
    }

    /// Whether this action settles a tie.
    pub fn settles_tie(self) -> bool {
        matches!(self, Self::Lot(_) | Self::Share)
    }
}

/// The reason why an action was refused. A refused action leaves the game unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The dice must be thrown first.
    #[error("the dice have not been thrown")]
    NotThrown,
    /// The turn's rolls are used up.
    #[error("no rolls are left")]
    NoRollsLeft,
    /// The turn has already had the roll with this number, or does not allow that many rolls.
    #[error("the turn has no such roll to come")]
    NoSuchRoll,
    /// These dice are not on the table.
    #[error("{0} is not on the table")]
    NotShowing(Hand),
    /// At least one die must be thrown again.
    #[error("every die is kept")]
    KeepsAll,
    /// The throw has the wrong number of dice, or a face that the game's dice do not have.
    #[error("wrong number of dice")]
    WrongNumberOfDice,
    /// A throw lacks some of these kept dice.
    #[error("the kept dice {0} are missing")]
    KeptMissing(Hand),
    /// This box is marked already, or is not on the card.
    #[error("the box is not open")]
    NotOpen(BoxId),
    /// This earlier box must be marked first.
    #[error("an earlier box must be marked first")]
    OutOfOrder(BoxId),
    /// These boxes must all be filled before any other in their column.
    #[error("other boxes must be filled first")]
    FillFirst(BoxSet),
    /// This box was announced, and the turn must end in it.
    #[error("another box was announced")]
    Announced(BoxId),
    /// After the first roll, this box can only be marked if it was announced.
    #[error("the box was not announced")]
    NotAnnounced(BoxId),
    /// This box is in a column whose boxes are not announced.
    #[error("the box is not one to announce")]
    NotToAnnounce(BoxId),
    /// A box can only be announced before the second roll.
    #[error("it is too late to announce")]
    AnnouncedLate,
    /// Every open box has to be announced, so the player must announce one before rolling again.
    #[error("a box must be announced first")]
    MustAnnounce,
    /// The mechanism has a special rule for these dice, and the rule allows only these boxes.
    #[error("another box must be marked")]
    MustMark(Mechanism, BoxSet),
    /// No roll that the turn may have ended on gives these points in this box.
    #[error("no roll gives {1} points in the box")]
    NoSuchPoints(BoxId, Points),
    /// No joker gives these points in this box, on this card.
    #[error("no joker gives {1} points in the box")]
    NoSuchJoker(BoxId, Points),
    /// The card cannot have that many joker extras. It can have at most this many.
    #[error("the card can have at most {0} joker extras")]
    TooManyJokers(u8),
    /// This player's card has joker extras, so the joker's own box must hold points.
    #[error("joker extras need points in the joker's box")]
    JokersNeedPoints(Seat, BoxId),
    /// This player has no open box, and so cannot take a turn.
    #[error("the card is full")]
    CardFull(Seat),
    /// The game already has the maximum number of players, or a player who never left tried to
    /// return.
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
    /// The winner. There is none in a game of one player, or when a tie is shared.
    pub winner: Option<Seat>,
    /// Whether all the players who tied for the highest total share the win.
    pub is_shared: bool,
    /// Whether the lot settled a tie.
    pub by_lot: bool,
    /// The roll that won the game instantly, regardless of the totals. It is empty if the player did
    /// not give its dice.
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
    /// A player announced the box that the turn will end in.
    Announced { seat: Seat, id: BoxId },
    /// A box was marked. `dice` is empty if the player gave only the points.
    Scored { seat: Seat, dice: Hand, mark: Mark },
    /// This player got the turn out of the usual order.
    TurnGiven(Seat),
    /// A new player took this seat, or its player came back.
    Joined(Seat),
    /// This player left.
    Left(Seat),
    /// The game ended.
    Finished(Outcome),
}

/// Receives each event of a game. `G` is the game state, or a type that contains one.
pub trait Observer<G> {
    /// Called for each event. `game` already shows the whole effect of the action that caused
    /// `event`.
    fn notify(&mut self, game: &G, event: Event);
}

/// Ignores the events.
impl<G> Observer<G> for () {
    fn notify(&mut self, _: &G, _: Event) {}
}

/// Collects the events.
impl<G> Observer<G> for Vec<Event> {
    fn notify(&mut self, _: &G, event: Event) {
        self.push(event);
    }
}
