//! Text for people: the message catalogue, and making any text safe and measurable.

mod language;
pub mod layout;
pub mod lookup;
mod safe;

use unicode_normalization::UnicodeNormalization;

pub(crate) use self::language::catalogue;
pub use self::{
    language::{ENGLISH, Localized, language, languages, locale_language, set_language},
    safe::{clean, clean_lines, excerpt, is_clean, shown},
};

/// A message, in the language in use or `in` another. Its id and arguments are checked at
/// compile time.
macro_rules! t {
    (in $language:expr, $id:literal $(, $arguments:expr)* $(,)?) => {
        i18n_embed_fl::fl!($crate::support::text::catalogue($language), $id $(, $arguments)*)
    };
    ($id:literal $(, $arguments:expr)* $(,)?) => {
        i18n_embed_fl::fl!($crate::support::text::catalogue($crate::support::text::language()), $id $(, $arguments)*)
    };
}

pub(crate) use t;

/// What a language calls itself.
pub fn language_name(code: &str) -> String {
    t!(in code, "language-name")
}

/// The words of a text, with one space between and none around.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The characters of a text, for a limit. An accent that is stored apart from its letter, as
/// macOS does, adds none.
pub fn length(text: &str) -> usize {
    // Composing lengthens a few letters.
    text.nfc().count().min(text.chars().count())
}

/// Why a text cannot be the name of a box, a column or a rule set.
#[derive(Debug, thiserror::Error)]
#[error("{}", t!("invent-bad-name", most = (*max_length)))]
pub struct NameError {
    max_length: usize,
}

/// Checks that a name has 1 to `max_length` characters and no control characters, and removes its
/// stray spaces.
pub fn check_name(typed: &str, max_length: usize) -> Result<String, NameError> {
    let name = single_spaced(typed);
    if is_clean(&name) && (1..=max_length).contains(&length(&name)) {
        Ok(name)
    } else {
        Err(NameError { max_length })
    }
}

/// Whether a decoded line was saved in another encoding. An old code page leaves replacement
/// characters, and UTF-16 without a byte order mark leaves zeros.
pub fn is_misdecoded(line: &str) -> bool {
    line.contains([char::REPLACEMENT_CHARACTER, '\0'])
}

/// Joins items with commas.
pub fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}

/// A number with so many decimals, and the decimal mark of the language.
pub fn decimal(value: impl Into<f64>, decimals: usize) -> String {
    let digits = format!("{:.decimals$}", value.into());
    // A value that rounds to zero has no sign worth showing.
    let is_zero = digits.chars().all(|c| "-0.".contains(c));
    let digits = if is_zero {
        digits.trim_start_matches('-')
    } else {
        &digits
    };
    digits.replace('.', &t!("decimal-mark"))
}

/// A share of 1 as a percentage.
pub fn percent(share: impl Into<f64>, decimals: usize) -> String {
    t!("percent", number = decimal(share.into() * 100.0, decimals))
}
