//! How a combination is named: by its id, or by a family's id and some numbers.

use std::fmt;

use noppa_plugin_api::{MAX_ID_LENGTH, MAX_NUMBER, MAX_NUMBERS};
use serde::{Deserialize, Serialize};

use crate::support::text;

/// A combination, as in `chance`, or a member of a family, as in `sum(25, 30)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Term {
    /// The id of the combination or of the family.
    pub id: String,
    /// The numbers of a family member. A plain combination has none.
    pub numbers: Vec<u32>,
}

impl Term {
    pub fn from_id(id: &str) -> Self {
        Self {
            id: id.to_owned(),
            numbers: Vec::new(),
        }
    }

    /// Whether this names a member of a family.
    pub fn is_member(&self) -> bool {
        !self.numbers.is_empty()
    }

    /// Whether there are 1 to `MAX_NUMBERS` numbers, and none is above `MAX_NUMBER`.
    pub fn has_valid_numbers(&self) -> bool {
        let in_range = self.numbers.iter().all(|&number| number <= MAX_NUMBER);
        in_range && (1..=MAX_NUMBERS).contains(&self.numbers.len())
    }

    /// The id of a box that has only this term: `sum(25, 30)` gives `sum-25-30`.
    pub fn box_id(&self) -> String {
        let numbers = self.numbers.iter().map(|number| format!("-{number}"));
        self.id.clone() + &numbers.collect::<String>()
    }

    /// Another member of the same family.
    pub fn with_numbers(&self, numbers: Vec<u32>) -> Self {
        Self {
            id: self.id.clone(),
            numbers,
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_member() {
            write!(f, "{}({})", self.id, text::list(&self.numbers))
        } else {
            f.write_str(&self.id)
        }
    }
}

/// Whether this is a valid id: lower-case ASCII words or numbers joined by hyphens, and not too
/// long.
pub fn is_id(id: &str) -> bool {
    let is_word = |word: &str| {
        !word.is_empty()
            && word
                .bytes()
                .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    id.len() <= MAX_ID_LENGTH && id.split('-').all(is_word)
}
