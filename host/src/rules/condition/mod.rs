//! A box's `when`: terms joined by `and`, `or` and `not`. What a term means is a plugin's
//! business; only their tables are combined here.

mod parse;
mod sentence;
mod when;

use std::{collections::HashMap, fmt};

use noppa_engine::{DiceSet, Hand, Points, ScoreTable};

pub use self::when::When;
use crate::{
    plugins::{Combination, Term},
    support::toml_file::Spanned,
};

/// The most terms in all the conditions of a rule set.
pub const MAX_TERMS: usize = 512;

/// When a box is met, and what it then gives.
#[derive(Clone, Debug)]
pub enum Condition {
    /// A combination, or a member of a family.
    Term(Spanned<Term>),
    /// Gives the sum of all dice.
    Not(Box<Condition>),
    /// Two or more. Gives what the first gives.
    All(Vec<Condition>),
    /// Two or more. Gives the most that any gives.
    Any(Vec<Condition>),
}

/// What each term of a condition stands for.
pub type Meanings<'a> = HashMap<&'a Term, Combination>;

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
    pub fn terms(&self) -> Vec<&Spanned<Term>> {
        match self {
            Self::Term(term) => vec![term],
            Self::Not(inner) => inner.terms(),
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::terms).collect(),
        }
    }

    fn table(&self, meanings: &Meanings, dice: DiceSet) -> ScoreTable {
        let fold = |parts: &[Self], join: fn(Points, Points) -> Points| {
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
                ScoreTable::from_fn(
                    dice,
                    |roll| {
                        if table.get(roll) == 0 { roll.sum() } else { 0 }
                    },
                )
            }
            Self::All(parts) => fold(parts, |first, next| if next > 0 { first } else { 0 }),
            Self::Any(parts) => fold(parts, Points::max),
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
