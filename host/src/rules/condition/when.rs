//! A condition with its words: those that it was read from, and those that tell it to players.

use noppa_engine::DiceSet;

use super::{Condition, Meanings, parse, sentence};
use crate::{
    plugins::Combination,
    support::{text::single_spaced, toml_file::FileError},
};

/// A condition with the words that it was read from.
#[derive(Clone, Debug)]
pub struct When {
    /// The words, with single spaces between.
    pub text: String,
    /// What they say.
    pub condition: Condition,
}

impl When {
    /// Reads a condition. `place` tells where in its file a byte of the text stands.
    pub fn parse(text: &str, place: impl Fn(usize) -> Option<usize>) -> Result<Self, FileError> {
        Ok(Self {
            condition: parse::condition(text, &place)?,
            text: single_spaced(text),
        })
    }

    /// Stands in for a condition that could not be read.
    pub(in crate::rules) fn unread() -> Self {
        Condition::Any(Vec::new()).into()
    }

    pub(in crate::rules) fn is_unread(&self) -> bool {
        self.text.is_empty()
    }
}

impl From<Condition> for When {
    fn from(condition: Condition) -> Self {
        Self {
            text: condition.to_string(),
            condition,
        }
    }
}

impl Condition {
    /// The combination that it makes with so many dice, still without an id or a name.
    pub fn combine(&self, meanings: &Meanings, dice: DiceSet) -> Combination {
        let table = self.table(meanings, dice);
        Combination {
            condition: sentence::condition(self, meanings),
            scoring: sentence::scoring(self, meanings, &table),
            tables: [(dice.count, table)].into(),
            ..Combination::default()
        }
    }
}
