//! Text for people: translated messages, number formats, and helpers to clean and measure text.

mod language;
pub mod layout;
pub mod lookup;
mod safe;

use unicode_normalization::UnicodeNormalization;

pub(crate) use self::language::messages;
pub use self::language::{ENGLISH, Localized, language, languages, locale_language, set_language};
pub use self::safe::{clean, clean_lines, display_path, excerpt, is_clean};

/// Formats a message in the current language, or in another one with `t!(in code, "id")`. The id
/// and the arguments are checked at compile time. As in a struct literal, the argument `name` is
/// short for `name = name`.
macro_rules! t {
    (in $language:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        i18n_embed_fl::fl!(
            $crate::support::text::messages($language),
            $id $(, $name = $crate::support::text::argument!($name $(= $value)?))*
        )
    };
    ($id:literal $($arguments:tt)*) => {
        $crate::support::text::t!(in $crate::support::text::language(), $id $($arguments)*)
    };
}

/// The value of one argument of `t!`.
macro_rules! argument {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}

pub(crate) use {argument, t};

/// The name of a language in that language, such as "suomi".
pub fn language_name(code: &str) -> String {
    t!(in code, "language-name")
}

/// Trims a text, and leaves one space between its words.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Counts the characters of a text, to compare with a limit. A letter and its accent count as one
/// even if they are stored apart, as macOS does.
pub fn length(text: &str) -> usize {
    // Unicode normalisation makes a few letters longer.
    text.nfc().count().min(text.chars().count())
}

/// Checks that a name has 1 to `max_length` characters and no control characters, and removes its
/// stray spaces.
pub fn check_name(typed: &str, max_length: usize) -> anyhow::Result<String> {
    let name = single_spaced(typed);
    let is_valid = is_clean(&name) && (1..=max_length).contains(&length(&name));
    anyhow::ensure!(is_valid, t!("invent-bad-name", most = max_length));
    Ok(name)
}

/// Whether a decoded line was saved in another encoding. An old code page leaves replacement
/// characters, and UTF-16 without a byte order mark leaves zeros.
pub fn is_misdecoded(line: &str) -> bool {
    line.contains([char::REPLACEMENT_CHARACTER, '\0'])
}

/// Gives a text a capital first letter, as at the start of a sentence.
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Joins items as a sentence does: "a, b and c".
pub fn list_with_and<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let next = items.pop().unwrap_or_default();
    if items.is_empty() {
        return next;
    }
    t!("list-and", first = list(items), next)
}

/// Joins items with commas.
pub fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}

/// Formats a number with the decimal mark of the current language.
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

/// Formats a fraction as a percentage, so that 0.25 is 25%.
pub fn percent(fraction: impl Into<f64>, decimals: usize) -> String {
    t!(
        "percent",
        number = decimal(fraction.into() * 100.0, decimals)
    )
}
