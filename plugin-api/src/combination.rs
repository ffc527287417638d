//! The trait that a plugin's author implements.

use crate::{Dice, DiceSet};

/// The most points that a combination may give.
pub const MAX_POINTS: u32 = 10_000;

/// The most characters in an id.
pub const MAX_ID_LENGTH: usize = 48;

/// The default [place](Combination::place) on the card, which is below all the stock combinations.
pub const DEFAULT_PLACE: u32 = 1000;

/// One box of a score card.
///
/// Every method must be a pure function. The game asks each question twice, and refuses a library
/// whose answers change. If a method panics, the game refuses the library and carries on.
pub trait Combination: 'static {
    /// The name by which rule files, saves and scripts know this combination, so it must
    /// never change. It is lower-case ASCII words and numbers joined by hyphens, such as
    /// `two-pairs`, and at most [`MAX_ID_LENGTH`] long.
    fn id(&self) -> &str;

    /// The texts that players see, in a language such as `en`, `fi` or `nb`. Return `None` for a
    /// language that you do not support, and English is used instead. English, `en`, is required.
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

    /// The box's position on the general game's card. A lower number is higher up, and boxes with
    /// equal numbers are sorted by id. The stock combinations have places from 100 to 999.
    fn place(&self) -> u32 {
        DEFAULT_PLACE
    }

    /// Whether the general game includes this box automatically, which by default it does. Return
    /// `false` for a box that belongs to one particular game. Any rule set can still use it by its
    /// id.
    fn on_general_card(&self) -> bool {
        true
    }
}

/// The three short lines of plain text that describe a combination to players.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Texts {
    /// The name on the card, such as "Two pairs". It may have 40 characters, and up to 18 fit on
    /// every screen.
    pub name: String,
    /// The condition for scoring, such as "at least 3 equal dice". It may have 200 characters.
    pub condition: String,
    /// The points that the combination gives, such as "the sum of those 3". It may have 200
    /// characters.
    pub scoring: String,
}

impl Texts {
    /// Makes the texts from a name, a condition and a description of the scoring.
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
