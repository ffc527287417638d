//! Checks what a child has reported, and turns it into combinations.

use std::collections::BTreeMap;

use noppa_engine::{MAX_BOXES, ScoreTable};
use noppa_plugin_api::MAX_ID_LENGTH;

use super::{Fault, protocol::Answers};
use crate::text::{self, ENGLISH, Localized, excerpt};

/// The most characters in the name of a combination.
pub const MAX_NAME_LENGTH: usize = 40;

/// The most characters in a combination's condition, and in how it scores.
pub(super) const MAX_TEXT_LENGTH: usize = 200;

/// All that the game knows of a combination.
#[derive(Clone, Debug)]
pub struct Combination {
    /// Its stable id.
    pub id: String,
    /// Where it stands on the general game's card.
    pub place: u32,
    /// Its name on the card.
    pub name: Localized,
    /// When it is met.
    pub condition: Localized,
    /// What it then gives.
    pub scoring: Localized,
    /// A table for each number of dice that it fits, as far as was asked.
    pub tables: BTreeMap<u8, ScoreTable>,
}

/// All that the game knows of a library that works.
#[derive(Clone, Debug, Default)]
pub struct Tabulated {
    /// The version of the API that it was built for.
    pub api_version: String,
    /// Its combinations.
    pub combinations: Vec<Combination>,
}

impl Tabulated {
    /// The ids of its combinations.
    pub fn ids(&self) -> Vec<&str> {
        let combinations = self.combinations.iter();
        combinations
            .map(|combination| combination.id.as_str())
            .collect()
    }

    pub(super) fn add(&mut self, answers: Answers) -> Result<(), Fault> {
        check_words(&answers)?;
        if self
            .combinations
            .iter()
            .any(|earlier| earlier.id == answers.id)
        {
            return Err(Fault::RepeatedId(answers.id));
        }
        if self.combinations.len() == MAX_BOXES {
            return Err(Fault::Count(MAX_BOXES + 1));
        }
        let text = |part: usize| {
            let by_language = answers.texts.iter();
            Localized(
                by_language
                    .map(|(code, texts)| (code.clone(), texts[part].trim().to_owned()))
                    .collect(),
            )
        };
        let tables = answers
            .tables
            .into_iter()
            .map(|(dice, points)| Some((dice, ScoreTable::new(dice, points)?)));
        self.combinations.push(Combination {
            name: text(0),
            condition: text(1),
            scoring: text(2),
            tables: tables.collect::<Option<_>>().ok_or(Fault::Garbled)?,
            id: answers.id,
            place: answers.place,
        });
        Ok(())
    }
}

/// Whether this is lower-case ASCII words and numbers joined by hyphens, and short enough.
pub(super) fn is_id(id: &str) -> bool {
    let is_word = |word: &str| {
        !word.is_empty()
            && word
                .bytes()
                .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    id.len() <= MAX_ID_LENGTH && id.split('-').all(is_word)
}

/// Checks the id and the texts.
pub(super) fn check_words(answers: &Answers) -> Result<(), Fault> {
    let id = answers.id.clone();
    if !is_id(&id) {
        return Err(Fault::BadId(excerpt(&id)));
    }
    if !answers.texts.contains_key(ENGLISH) {
        return Err(Fault::NoEnglish(id));
    }
    let limits = [MAX_NAME_LENGTH, MAX_TEXT_LENGTH, MAX_TEXT_LENGTH];
    for (text, most) in answers
        .texts
        .values()
        .flat_map(|texts| texts.iter().zip(limits))
    {
        if !text::is_clean(text) {
            return Err(Fault::ControlCharacters(id));
        }
        if text.trim().is_empty() || text.chars().count() > most {
            return Err(Fault::TextLength(id));
        }
    }
    Ok(())
}
