//! Checks what a child has reported, and turns it into combinations and families.

use std::collections::{BTreeMap, HashSet};

use noppa_engine::{DiceSet, MAX_BOXES, MAX_SIDES, MIN_SIDES, ScoreTable};

use super::{Defect, MAX_NAME_LENGTH, MAX_TEXT_LENGTH, Term, is_id, protocol::Answers};
use crate::support::{
    text,
    text::{ENGLISH, Localized, excerpt},
};

/// All that the game knows of a combination.
#[derive(Clone, Debug, Default)]
pub struct Combination {
    /// Its stable id, or for a member of a family its whole [`Term`].
    pub id: String,
    /// Where it stands on the general game's card.
    pub place: u32,
    /// Whether it is on that card without being asked for.
    pub on_general_card: bool,
    /// The nearest number of sides that it fits, if it is not for the dice that were asked about.
    pub needs_sides: Option<u8>,
    /// Its name on the card.
    pub name: Localized,
    /// When it is met.
    pub condition: Localized,
    /// What it then gives.
    pub scoring: Localized,
    /// A table for each number of dice that it fits, as far as was asked.
    pub tables: BTreeMap<u8, ScoreTable>,
}

/// What the game knows of a family before it asks for a member.
#[derive(Clone, Debug)]
pub struct Family {
    /// What the menus call it.
    pub title: Localized,
    /// Its id, with the numbers of a typical member.
    pub term: Term,
    /// That member.
    pub example: Combination,
}

/// All that the game knows of a library that works.
#[derive(Clone, Debug, Default)]
pub struct Tabulated {
    /// The version of the API that it was built for.
    pub api_version: String,
    /// Its combinations.
    pub combinations: Vec<Combination>,
    /// Its families.
    pub families: Vec<Family>,
}

impl Tabulated {
    /// The ids of its combinations.
    pub fn ids(&self) -> Vec<&str> {
        let combinations = self.combinations.iter();
        combinations
            .map(|combination| combination.id.as_str())
            .collect()
    }

    /// The ids of its families.
    pub fn family_ids(&self) -> Vec<&str> {
        let families = self.families.iter();
        families.map(|family| family.term.id.as_str()).collect()
    }

    /// All that it exports, as `chance` and `sum(..)`. No two libraries should share one.
    pub fn exports(&self) -> Vec<String> {
        let families = self.families.iter().map(Family::label);
        let combinations = self.ids().into_iter().map(str::to_owned);
        combinations.chain(families).collect()
    }

    /// Its combinations, and the example of each family.
    pub fn specimens(&self) -> impl Iterator<Item = &Combination> {
        let examples = self.families.iter().map(|family| &family.example);
        self.combinations.iter().chain(examples)
    }

    pub(super) fn add(&mut self, answers: Answers, sides: u8) -> Result<(), Defect> {
        self.combinations
            .push(Combination::checked(answers, sides)?);
        check_ids(&self.ids(), &self.family_ids())
    }

    pub(super) fn add_family(
        &mut self,
        title: Localized,
        example: Answers,
        sides: u8,
    ) -> Result<(), Defect> {
        let term = example.term.clone();
        check_example(&term)?;
        let example = Combination::checked(example, sides)?;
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
    /// Its id, in a form that no combination's has.
    pub fn label(&self) -> String {
        Self::label_of(&self.term.id)
    }

    /// The [`Family::label`] of a family with this id.
    pub fn label_of(id: &str) -> String {
        format!("{id}(..)")
    }
}

impl Combination {
    /// Its table for some dice with the sides that it was made for. If it does not fit them,
    /// no roll meets it.
    pub fn table_for(&self, dice: DiceSet) -> ScoreTable {
        let table = self.tables.get(&dice.count).cloned();
        table.unwrap_or_else(|| ScoreTable::from_fn(dice, |_| 0))
    }

    pub(super) fn checked(answers: Answers, sides: u8) -> Result<Self, Defect> {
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
            tables: tables.collect::<Option<_>>().ok_or(Defect::Garbled)?,
        })
    }
}

/// Checks the ids of a library's combinations and families.
pub(super) fn check_ids<T: AsRef<str>>(combinations: &[T], families: &[T]) -> Result<(), Defect> {
    let count = combinations.len() + families.len();
    if !(1..=MAX_BOXES).contains(&count) {
        return Err(Defect::Count(count));
    }
    for ids in [combinations, families] {
        let mut seen = HashSet::new();
        for id in ids.iter().map(T::as_ref) {
            if !is_id(id) {
                return Err(Defect::BadId(excerpt(id)));
            }
            if !seen.insert(id) {
                return Err(Defect::RepeatedId(id.to_owned()));
            }
        }
    }
    Ok(())
}

/// Checks that a rule file could ask for a family's example.
pub(super) fn check_example(example: &Term) -> Result<(), Defect> {
    if example.has_sound_numbers() {
        Ok(())
    } else {
        Err(Defect::BadExample(excerpt(&example.id)))
    }
}

pub(super) fn check_texts(answers: &Answers) -> Result<(), Defect> {
    let limits = [MAX_NAME_LENGTH, MAX_TEXT_LENGTH, MAX_TEXT_LENGTH];
    let mut texts = answers.texts.iter().zip(limits);
    texts.try_for_each(|(text, most)| check_text(&answers.term, text, most))
}

pub(super) fn check_text(owner: &Term, text: &Localized, most: usize) -> Result<(), Defect> {
    let is_bad_length = |words: &str| words.trim().is_empty() || text::length(words) > most;
    let defect = if !text.0.contains_key(ENGLISH) {
        Defect::NoEnglish
    } else if !text.all().all(text::is_clean) {
        Defect::ControlCharacters
    } else if text.all().any(is_bad_length) {
        Defect::TextLength
    } else {
        return Ok(());
    };
    Err(defect(excerpt(&owner.to_string())))
}
