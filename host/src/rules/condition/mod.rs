//! The condition in a box's `when` key: terms joined by `and`, `or` and `not`, such as
//! `full-house and not sum(5, 12)`. Plugins define the terms. This module combines their score
//! tables and their descriptions.

mod parse;
mod sentence;

use std::collections::HashMap;
use std::fmt;

use noppa_engine::{DiceSet, Hand, Points, ScoreTable};

use crate::plugins::{Combination, Term};
use crate::support::text::single_spaced;
use crate::support::toml_file::{FileError, Spanned};

/// The most terms in all the conditions of a rule set.
pub const MAX_TERMS: usize = 512;

/// Decides which dice meet a box, and how many points they give.
#[derive(Clone, Debug)]
pub enum Condition {
    /// A combination, or a member of a family.
    Term(Spanned<Term>),
    /// Met when the inner condition is not. It gives the sum of all dice.
    Not(Box<Condition>),
    /// Met when all of its two or more parts are. It gives the points of the first part.
    All(Vec<Condition>),
    /// Met when any of its two or more parts is. It gives the highest points of any part.
    Any(Vec<Condition>),
}

/// The combination that each term of a condition stands for.
pub type TermCombinations<'a> = HashMap<&'a Term, Combination>;

/// A condition together with the text that it was parsed from.
#[derive(Clone, Debug)]
pub struct When {
    /// The text, with single spaces between its words.
    pub text: String,
    pub condition: Condition,
}

impl When {
    /// Parses a condition. `file_offset` turns a byte offset in `text` into one in the rule file.
    pub fn parse(
        text: &str,
        file_offset: impl Fn(usize) -> Option<usize>,
    ) -> Result<Self, FileError> {
        Ok(Self {
            condition: parse::condition(text, &file_offset)?,
            text: single_spaced(text),
        })
    }

    /// A placeholder for a condition that could not be parsed.
    pub(super) fn invalid() -> Self {
        Condition::Any(Vec::new()).into()
    }

    pub(super) fn is_invalid(&self) -> bool {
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
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        match self {
            Self::All(parts) => Self::All([parts, vec![other]].concat()),
            first => Self::All(vec![first, other]),
        }
    }

    #[must_use]
    pub fn or(self, other: Self) -> Self {
        match self {
            Self::Any(parts) => Self::Any([parts, vec![other]].concat()),
            first => Self::Any(vec![first, other]),
        }
    }

    /// The conditions that this one grows from as [`Self::and`] and [`Self::or`] add one part at a
    /// time. The last is this condition itself.
    pub fn stages(&self) -> Vec<Self> {
        let (parts, join): (_, fn(Vec<Self>) -> Self) = match self {
            Self::All(parts) if !parts.is_empty() => (parts, Self::All),
            Self::Any(parts) if !parts.is_empty() => (parts, Self::Any),
            _ => return vec![self.clone()],
        };
        let mut stages = parts[0].stages();
        stages.extend((2..=parts.len()).map(|count| join(parts[..count].to_vec())));
        stages
    }

    /// The terms, from left to right.
    pub fn terms(&self) -> Vec<&Spanned<Term>> {
        match self {
            Self::Term(term) => vec![term],
            Self::Not(inner) => inner.terms(),
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::terms).collect(),
        }
    }

    /// Builds the combination that this condition makes with these dice. It has no id or name yet.
    pub(super) fn to_combination(
        &self,
        combinations: &TermCombinations,
        dice: DiceSet,
    ) -> Combination {
        let table = self.table(combinations, dice);
        Combination {
            condition: sentence::condition(self, combinations),
            scoring: sentence::scoring(self, combinations, &table),
            tables: [(dice.count, table)].into(),
            ..Combination::default()
        }
    }

    fn table(&self, combinations: &TermCombinations, dice: DiceSet) -> ScoreTable {
        let fold = |parts: &[Self], join: fn(Points, Points) -> Points| {
            let tables: Vec<_> = parts
                .iter()
                .map(|part| part.table(combinations, dice))
                .collect();
            let points = |roll: Hand| tables.iter().map(|table| table.get(roll)).reduce(join);
            ScoreTable::from_fn(dice, |roll| points(roll).unwrap_or(0))
        };
        match self {
            Self::Term(term) => combinations[&term.value].table_for(dice),
            Self::Not(inner) => {
                let table = inner.table(combinations, dice);
                let points = |roll: Hand| if table.get(roll) == 0 { roll.sum() } else { 0 };
                ScoreTable::from_fn(dice, points)
            }
            Self::All(parts) => fold(parts, |first, next| if next > 0 { first } else { 0 }),
            Self::Any(parts) => fold(parts, Points::max),
        }
    }

    fn is_compound(&self) -> bool {
        matches!(self, Self::All(_) | Self::Any(_))
    }
}

/// Writes the condition in the syntax of a rule file.
impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |part: &Self| {
            if part.is_compound() {
                format!("({part})")
            } else {
                part.to_string()
            }
        };
        let join = |parts: &[Self], word| parts.iter().map(part).collect::<Vec<_>>().join(word);
        f.write_str(&match self {
            Self::Term(term) => term.value.to_string(),
            Self::Not(inner) => format!("not {}", part(inner)),
            Self::All(parts) => join(parts, " and "),
            Self::Any(parts) => join(parts, " or "),
        })
    }
}
