//! The trait that a plugin's author implements.

use crate::{Dice, DiceSet};

/// The most points that a combination may give.
pub const MAX_POINTS: u32 = 10_000;

/// The most characters in an id.
pub const MAX_ID_LENGTH: usize = 48;

/// The place of a combination that states none: below all the stock ones.
pub const DEFAULT_PLACE: u32 = 1000;

/// One box of a score card.
///
/// Every method must be a pure function: the game asks twice, and refuses a library
/// whose answers change. A panic, too, only gets the library refused.
pub trait Combination: 'static {
    /// The name by which rule files, saves and scripts know this combination, so it must
    /// never change. It is lower-case ASCII words and numbers joined by hyphens, such as
    /// `two-pairs`, and at most [`MAX_ID_LENGTH`] long.
    fn id(&self) -> &str;

    /// What players read, in a language such as `en`, `fi` or `nb`. Decline a language
    /// with `None`, and English stands in for it; `en` itself must be answered.
    fn texts(&self, language: &str) -> Option<Texts>;

    /// The points for a roll, from 1 to [`MAX_POINTS`], or `None` if the condition is
    /// not met.
    ///
    /// The game asks only about dice that [fit](Combination::fits), and gives them
    /// sorted, lowest first.
    fn score(&self, dice: Dice) -> Option<u32>;

    /// Whether the combination can be played with these dice. By default it always can.
    fn fits(&self, _set: DiceSet) -> bool {
        true
    }

    /// Where the box stands on the general game's card: lower is higher up, and equal
    /// places go by id. The stock combinations have places from 100 to 999.
    fn place(&self) -> u32 {
        DEFAULT_PLACE
    }

    /// Whether the general game has this box without being asked. By default it does. A
    /// box that belongs to one particular game says no, and is still there for any rule
    /// set that names it.
    fn on_general_card(&self) -> bool {
        true
    }
}

/// What players read of a combination: three short lines of plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Texts {
    /// The name on the card, such as "Two pairs": at most 40 characters, and up to 18
    /// fit everywhere.
    pub name: String,
    /// When it is met, such as "at least 3 equal dice": at most 200 characters.
    pub condition: String,
    /// What it then gives, such as "the sum of those 3": at most 200 characters.
    pub scoring: String,
}

impl Texts {
    /// The name, the condition and how it scores.
    pub fn new(
        name: impl Into<String>,
        condition: impl Into<String>,
        scoring: impl Into<String>,
    ) -> Self {
        Self {
            name: name.into(),
            condition: condition.into(),
            scoring: scoring.into(),
        }
    }
}
