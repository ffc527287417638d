//! A box's `when`: terms joined by `and`, `or` and `not`. What a term means is a plugin's
//! business; only their tables are combined here.

mod parse;
mod sentence;

use std::{collections::HashMap, fmt};

use noppa_engine::{DiceSet, Hand, ScoreTable};

use crate::{
    document::{At, Fault},
    plugins::{Combination, Term},
    text::single_spaced,
};

/// The most terms in all the conditions of a rule set.
pub const MAX_TERMS: usize = 512;

/// When a box is met, and what it then gives.
#[derive(Clone, Debug)]
pub enum Condition {
    /// A combination, or a member of a family.
    Term(At<Term>),
    /// Gives the sum of all dice.
    Not(Box<Condition>),
    /// Two or more. Gives what the first gives.
    All(Vec<Condition>),
    /// Two or more. Gives the most that any gives.
    Any(Vec<Condition>),
}

/// A condition with the words that it was read from.
#[derive(Clone, Debug)]
pub struct When {
    /// The words, with single spaces between.
    pub text: String,
    /// What they say.
    pub condition: Condition,
}

/// What each term of a condition stands for.
pub type Meanings<'a> = HashMap<&'a Term, Combination>;

impl When {
    /// Reads a condition. `place` tells where in its file a byte of the text stands.
    pub fn parse(text: &str, place: impl Fn(usize) -> Option<usize>) -> Result<Self, Fault> {
        Ok(Self {
            condition: parse::condition(text, &place)?,
            text: single_spaced(text),
        })
    }

    /// Stands in for a condition that could not be read.
    pub(super) fn unread() -> Self {
        Condition::Any(Vec::new()).into()
    }

    pub(super) fn is_unread(&self) -> bool {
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
    /// Met when both are.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        match self {
            Self::All(parts) => Self::All([parts, vec![other]].concat()),
            first => Self::All(vec![first, other]),
        }
    }

    /// Met when either is.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        match self {
            Self::Any(parts) => Self::Any([parts, vec![other]].concat()),
            first => Self::Any(vec![first, other]),
        }
    }

    /// Its terms, from left to right.
    pub fn terms(&self) -> Vec<&At<Term>> {
        match self {
            Self::Term(term) => vec![term],
            Self::Not(inner) => inner.terms(),
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::terms).collect(),
        }
    }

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

    fn table(&self, meanings: &Meanings, dice: DiceSet) -> ScoreTable {
        let fold = |parts: &[Self], join: fn(u16, u16) -> u16| {
            let tables: Vec<_> = parts
                .iter()
                .map(|part| part.table(meanings, dice))
                .collect();
            let points = |roll: Hand| tables.iter().map(|table| table.get(roll)).reduce(join);
            ScoreTable::from_fn(dice, |roll| points(roll).unwrap_or(0))
        };
        match self {
            Self::Term(term) => meanings[&term.value].table_for(dice),
            Self::Not(inner) => {
                let table = inner.table(meanings, dice);
                ScoreTable::from_fn(dice, |roll| {
                    if table.get(roll) == 0 {
                        roll.sum() as u16
                    } else {
                        0
                    }
                })
            }
            Self::All(parts) => fold(parts, |first, next| if next > 0 { first } else { 0 }),
            Self::Any(parts) => fold(parts, u16::max),
        }
    }

    fn is_compound(&self) -> bool {
        matches!(self, Self::All(_) | Self::Any(_))
    }
}

/// As a rule file has it.
impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |part: &Self| {
            if part.is_compound() {
                format!("({part})")
            } else {
                part.to_string()
            }
        };
        let join = |parts: &[Self], word| Vec::from_iter(parts.iter().map(part)).join(word);
        f.write_str(&match self {
            Self::Term(term) => term.value.to_string(),
            Self::Not(inner) => format!("not {}", part(inner)),
            Self::All(parts) => join(parts, " and "),
            Self::Any(parts) => join(parts, " or "),
        })
    }
}
