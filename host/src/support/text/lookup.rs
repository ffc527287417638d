//! Finds what a person means by a name that is in the wrong letter case, cut short or misspelt.

use unicode_normalization::UnicodeNormalization;

use super::t;

/// A less similar name misleads more than it helps: "forced" must not suggest "free".
const MIN_SIMILARITY: f64 = 0.66;

const NUMBER_WORDS: [&str; 12] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
];

/// Besides spaces, these characters can separate the words of an id.
pub const HYPHENS: &str = "-_‐‑–\u{200b}\u{feff}";

/// The form in which names are compared: `Full  House` and `full_house` are `full-house`.
pub fn key(name: &str) -> String {
    let lower = name.nfc().collect::<String>().to_lowercase();
    let words = lower.split(|c: char| c.is_whitespace() || HYPHENS.contains(c));
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-")
}

/// The [`key`] of only the letters and digits of a name, which is safe to use as a file name.
pub fn file_key(name: &str) -> String {
    let name: String = name.nfc().collect();
    key(&name.replace(|c: char| !c.is_alphanumeric(), " "))
}

/// Turns an id into a name: `full-house` becomes `Full house`.
pub fn title(id: &str) -> String {
    super::capitalized(&id.replace('-', " "))
}

/// The first free name of `name`, `name-2`, `name-3` and so on, where `-` is the separator.
pub fn numbered(name: &str, separator: &str, is_free: impl Fn(&String) -> bool) -> String {
    let numbered = (2u64..).map(|number| format!("{name}{separator}{number}"));
    let mut names = [name.to_owned()].into_iter().chain(numbered);
    names.find(is_free).expect("the numbers do not run out")
}

/// The known name that is most similar to the typed one, unless none is similar enough.
pub fn nearest<T: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = T>) -> Option<T> {
    let typed = with_number_word(typed);
    let similarity = |name: &T| {
        let name = key(name.as_ref());
        // Edit distance judges typos well, and Jaro-Winkler names that are cut short.
        let typo = strsim::normalized_damerau_levenshtein(&typed, &name);
        let similarity = (typo + strsim::jaro_winkler(&typed, &name)) / 2.0;
        let is_prefix = typed.len() >= 3 && name.starts_with(&typed);
        similarity.max(if is_prefix { MIN_SIMILARITY } else { 0.0 })
    };
    let rated = known.into_iter().map(|name| (similarity(&name), name));
    let best = rated.reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.filter(|(similarity, _)| *similarity >= MIN_SIMILARITY)
        .map(|(_, name)| name)
}

/// The known id that the typed one is a typo of. This is stricter than [`nearest`].
pub fn correct_typo<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = with_number_word(typed);
    let distances = known
        .into_iter()
        .map(|id| (strsim::damerau_levenshtein(&typed, id), id));
    let typos = distances
        .filter(|&(distance, id)| distance <= 1 + id.len() / 8 && has_numbers_of(id, &typed));
    Some(typos.min_by_key(|&(distance, _)| distance)?.1)
}

/// Whether the id has every number word that was typed. "nine" differs from "five" by only two
/// letters, but is not a typo of it.
fn has_numbers_of(id: &str, typed: &str) -> bool {
    let mut numbers = typed.split('-').filter(|word| NUMBER_WORDS.contains(word));
    numbers.all(|number| id.split('-').any(|word| word.starts_with(number)))
}

/// The [`key`] of a name, with a leading number as a word: `3 of a kind` is `three-of-a-kind`.
/// Otherwise it would be equally similar to every other "of a kind".
fn with_number_word(typed: &str) -> String {
    let typed: String = key(typed).chars().take(64).collect();
    let spelt = typed
        .split_once('-')
        .and_then(|(digit, rest)| Some(format!("{}-{rest}", number_word(digit)?)));
    spelt.unwrap_or(typed)
}

fn number_word(digit: &str) -> Option<&'static str> {
    NUMBER_WORDS
        .get(digit.parse::<usize>().ok()?.checked_sub(1)?)
        .copied()
}

/// A message about a wrong name, followed by the nearest known one if there is any.
pub fn suggest<T: AsRef<str>>(
    message: String,
    typed: &str,
    known: impl IntoIterator<Item = T>,
) -> String {
    match nearest(typed, known) {
        Some(name) => format!("{message} {}", t!("did-you-mean", name = name.as_ref())),
        None => message,
    }
}

/// The items that have the typed name or, if none does, whose name begins with it. An item may be
/// listed under several names.
pub fn matches<T: PartialEq, N: AsRef<str>>(
    typed: &str,
    named: impl IntoIterator<Item = (N, T)>,
) -> Vec<T> {
    let typed = key(typed);
    let (mut exact, mut by_prefix) = (Vec::new(), Vec::new());
    for (name, item) in named {
        let name = key(name.as_ref());
        let found = if name == typed {
            &mut exact
        } else {
            &mut by_prefix
        };
        if !typed.is_empty() && name.starts_with(&typed) && !found.contains(&item) {
            found.push(item);
        }
    }
    if exact.is_empty() { by_prefix } else { exact }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exact_name_is_preferred_to_a_prefix() {
        let named = [
            ("threes", 1),
            ("three-of-a-kind", 2),
            ("Three of a kind", 2),
            ("three", 3),
        ];
        assert_eq!(matches("THREE", named), [3]);
        assert_eq!(matches("thr", named), [1, 2, 3]);
        assert_eq!(matches(" three  of", named), [2]);
        assert_eq!(matches("", named), [0; 0]);
    }

    #[test]
    fn only_near_misses_are_suggested() {
        let known = ["full-house", "fours", "chance"];
        assert_eq!(nearest("fullhose", known), Some("full-house"));
        assert_eq!(nearest("chanse", known), Some("chance"));
        assert_eq!(nearest("ful", known), Some("full-house"));
        assert_eq!(nearest("zzz", known), None);
        assert_eq!(nearest("forced", ["free", "fixed"]), None);
        assert_eq!(nearest("description", ["version"]), None);
        assert_eq!(nearest("full-house", ["All odd"]), None);
        let kinds = ["six-of-a-kind", "three-of-a-kind"];
        assert_eq!(nearest("3 of a kind", kinds), Some(kinds[1]));
    }
}
