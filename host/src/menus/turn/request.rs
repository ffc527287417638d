//! What the turn prompt can ask for.

use noppa_engine::{Action, BoxId, Claim};

/// What the prompt wants of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Make this move, unless the tutor objects.
    Play(Action),
    /// Make this move whatever the tutor says.
    Insist(Action),
    /// Take this throw of real dice, and then this key if there is one.
    UseDice(Action, Option<char>),
    /// Throw for a player with real dice.
    ThrowForMe,
    Hint,
    Undo,
    Redo,
    /// Take back the dice just typed, to put them right.
    Retype,
    /// Put an earlier turn right.
    Correct,
    /// Have someone join, leave or be renamed, or end the game.
    ChangePlayers,
    Coaching,
    ShowRules,
    ShowCards,
    ShowRivals,
    /// Turn the cards by so many pages.
    TurnPage(isize),
    Leave,
}

/// What an item of the list does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Request(Request),
    OtherBox,
    /// Ask for the points of this box.
    PointsOf(BoxId),
    Claim(Claim),
    Announce,
    ChooseDice,
    TypeThrow,
    UseTyped,
    AddDie,
    EraseDie,
    More,
    Back,
}
