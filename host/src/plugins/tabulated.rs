//! Checks what a child has reported, and turns it into combinations and families.

use std::collections::{BTreeMap, HashSet};

use noppa_engine::{DiceSet, MAX_BOXES, MAX_SIDES, MIN_SIDES, ScoreTable};

use super::protocol::Answers;
use super::{About, ErrorKind, MAX_NAME_LENGTH, MAX_TEXT_LENGTH, Term, is_id};
use crate::support::text::{self, ENGLISH, Localized, excerpt};

/// A combination with its texts and score tables.
#[derive(Clone, Debug, Default)]
pub struct Combination {
    /// The stable id. For a member of a family, this is its whole [`Term`], such as `sum(25, 30)`.
    pub id: String,
    /// The general game's card is sorted by this number.
    pub place: u32,
    /// Whether it is on the general game's card by default.
    pub on_general_card: bool,
    /// If it does not fit the requested number of sides, the nearest number that it does fit.
    pub needs_sides: Option<u8>,
    pub name: Localized,
    /// Describes the rolls that meet it.
    pub condition: Localized,
    /// Describes the points that it gives.
    pub scoring: Localized,
    /// A table for each requested number of dice that it fits.
    pub tables: BTreeMap<u8, ScoreTable>,
}

/// A family of combinations that differ only in their numbers, such as `sum(25, 30)`.
#[derive(Clone, Debug)]
pub struct Family {
    /// The name of the family in the menus.
    pub title: Localized,
    /// The family's id, with the numbers of its example.
    pub term: Term,
    /// A typical member.
    pub example: Combination,
}

/// The combinations and families of a library that works.
#[derive(Clone, Debug, Default)]
pub struct TabulatedPlugin {
    /// The version of the API that it was built for.
    pub api_version: String,
    pub about: About,
    pub combinations: Vec<Combination>,
    pub families: Vec<Family>,
}

impl TabulatedPlugin {
    /// The ids of the combinations.
    pub fn ids(&self) -> Vec<&str> {
        let combinations = self.combinations.iter();
        combinations
            .map(|combination| combination.id.as_str())
            .collect()
    }

    pub fn family_ids(&self) -> Vec<&str> {
        let families = self.families.iter();
        families.map(|family| family.term.id.as_str()).collect()
    }

    /// The ids of the combinations and the labels of the families, such as `chance` and `sum(..)`.
    /// No two libraries should have one in common.
    pub fn exports(&self) -> Vec<String> {
        let families = self.families.iter().map(Family::label);
        let combinations = self.ids().into_iter().map(str::to_owned);
        combinations.chain(families).collect()
    }

    pub fn combinations_and_examples(&self) -> impl Iterator<Item = &Combination> {
        let examples = self.families.iter().map(|family| &family.example);
        self.combinations.iter().chain(examples)
    }

    pub(super) fn add_combination(&mut self, answers: Answers, sides: u8) -> Result<(), ErrorKind> {
        self.combinations
            .push(Combination::from_answers(answers, sides)?);
        check_ids(&self.ids(), &self.family_ids())
    }

    pub(super) fn add_family(
        &mut self,
        title: Localized,
        example: Answers,
        sides: u8,
    ) -> Result<(), ErrorKind> {
        let term = example.term.clone();
        check_example(&term)?;
        let example = Combination::from_answers(example, sides)?;
        check_text(&term, &title, MAX_NAME_LENGTH)?;
        self.families.push(Family {
            title,
            term,
            example,
        });
        check_ids(&self.ids(), &self.family_ids())
    }
}

impl Family {
    /// The id in a form that no combination can have, such as `sum(..)`.
    pub fn label(&self) -> String {
        Self::label_for(&self.term.id)
    }

    /// The [`Family::label`] of a family with this id.
    pub fn label_for(id: &str) -> String {
        format!("{id}(..)")
    }
}

impl Combination {
    /// The table for these dice, which must have the sides that it was tabulated for. If the
    /// combination does not fit the dice, every roll gives 0.
    pub fn table_for(&self, dice: DiceSet) -> ScoreTable {
        let table = self.tables.get(&dice.count).cloned();
        table.unwrap_or_else(|| ScoreTable::from_fn(dice, |_| 0))
    }

    pub(super) fn from_answers(answers: Answers, sides: u8) -> Result<Self, ErrorKind> {
        check_texts(&answers)?;
        let [name, condition, scoring] = answers.texts.map(|Localized(by_language)| {
            let trimmed = |(code, text): (String, String)| (code, text.trim().to_owned());
            Localized(by_language.into_iter().map(trimmed).collect())
        });
        let tables = answers.tables.into_iter().map(|(count, points)| {
            Some((count, ScoreTable::new(DiceSet { count, sides }, points)?))
        });
        Ok(Self {
            id: answers.term.to_string(),
            place: answers.place,
            on_general_card: answers.on_general_card,
            needs_sides: answers
                .needs_sides
                .filter(|sides| (MIN_SIDES..=MAX_SIDES).contains(sides)),
            name,
            condition,
            scoring,
            tables: tables.collect::<Option<_>>().ok_or(ErrorKind::Garbled)?,
        })
    }
}

/// Checks the ids of a library's combinations and families.
pub(super) fn check_ids<T: AsRef<str>>(
    combinations: &[T],
    families: &[T],
) -> Result<(), ErrorKind> {
    let count = combinations.len() + families.len();
    if !(1..=MAX_BOXES).contains(&count) {
        return Err(ErrorKind::Count(count));
    }
    for ids in [combinations, families] {
        let mut seen = HashSet::new();
        for id in ids.iter().map(T::as_ref) {
            if !is_id(id) {
                return Err(ErrorKind::BadId(excerpt(id)));
            }
            if !seen.insert(id) {
                return Err(ErrorKind::RepeatedId(id.to_owned()));
            }
        }
    }
    Ok(())
}

/// Checks that a rule file could ask for a family's example.
pub(super) fn check_example(example: &Term) -> Result<(), ErrorKind> {
    if example.has_valid_numbers() {
        Ok(())
    } else {
        Err(ErrorKind::BadExample(excerpt(&example.id)))
    }
}

pub(super) fn check_texts(answers: &Answers) -> Result<(), ErrorKind> {
    let limits = [MAX_NAME_LENGTH, MAX_TEXT_LENGTH, MAX_TEXT_LENGTH];
    let mut texts = answers.texts.iter().zip(limits);
    texts.try_for_each(|(text, max_length)| check_text(&answers.term, text, max_length))
}

pub(super) fn check_text(
    owner: &Term,
    text: &Localized,
    max_length: usize,
) -> Result<(), ErrorKind> {
    let is_bad_length = |words: &str| words.trim().is_empty() || text::length(words) > max_length;
    let error = if !text.0.contains_key(ENGLISH) {
        ErrorKind::NoEnglish
    } else if !text.all().all(text::is_clean) {
        ErrorKind::ControlCharacters
    } else if text.all().any(is_bad_length) {
        ErrorKind::TextLength
    } else {
        return Ok(());
    };
    Err(error(excerpt(&owner.to_string())))
}
