//! The requests that the turn prompt makes of the game, and the items of its list.

use noppa_engine::{Action, BoxId, Claim, ClaimQuestion};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Make this move, unless the tutor objects.
    Play(Action),
    /// Make this move without asking the tutor.
    ForcePlay(Action),
    /// Play this throw of real dice, and then press this key if there is one.
    UseDice(Action, Option<char>),
    /// Throw for a player with real dice.
    ThrowForMe,
    Hint,
    Undo,
    Redo,
    /// Undo the dice that were just typed, so that they can be edited.
    Retype,
    /// Move freely on the cards, to fill or change any cell.
    EditCards,
    /// Have someone join, leave or be renamed, or end the game.
    ChangePlayers,
    Coaching,
    ShowRules,
    ShowCards,
    ShowRivals,
    /// Turn this many pages of the cards, backward if the number is negative.
    TurnPage(isize),
    Leave,
}

/// An item of the prompt's list. All but `Request` are handled by the prompt itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListItem {
    Request(Request),
    OtherBox,
    /// Ask for the points of this box.
    PointsOf(BoxId),
    Claim(Claim),
    /// The answer yes or no to a question about a claim.
    Answer(Claim, ClaimQuestion, bool),
    Announce,
    ChooseDice,
    TypeThrow,
    UseTyped,
    AddDie,
    EraseDie,
    More,
    Back,
}

impl ListItem {
    /// Whether choosing the item marks the dice on the table in a box.
    pub fn is_mark(self) -> bool {
        matches!(self, Self::Request(Request::Play(Action::Mark(_))))
    }
}
