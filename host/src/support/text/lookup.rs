//! Finding what a person means by a name: any letter case, a beginning, or a near miss.

use unicode_normalization::UnicodeNormalization;

use super::t;

/// Below this a suggestion misleads more than it helps: "forced" is not "free".
const LEAST_LIKENESS: f64 = 0.66;

const NUMBER_WORDS: [&str; 12] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
];

/// What may stand between the words of an id, spaces aside.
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

/// The [`key`] of a name's letters and digits alone, which can be no path.
pub fn file_key(name: &str) -> String {
    key(&name
        .nfc()
        .collect::<String>()
        .replace(|c: char| !c.is_alphanumeric(), " "))
}

/// An id as a name: `full-house` is `Full house`.
pub fn title(id: &str) -> String {
    let words = id.replace('-', " ");
    let mut letters = words.chars();
    let initial = letters.next().into_iter().flat_map(char::to_uppercase);
    initial.chain(letters).collect()
}

/// The name itself if it is free, or else the name and the lowest number that make a free one.
pub fn numbered(name: &str, gap: &str, is_free: impl Fn(&String) -> bool) -> String {
    let numbered = (2u64..).map(|number| format!("{name}{gap}{number}"));
    let mut names = [name.to_owned()].into_iter().chain(numbered);
    names.find(is_free).expect("the numbers do not run out")
}

/// The known name that is closest to a wrong one, unless all are far off.
pub fn nearest<T: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = T>) -> Option<T> {
    let typed = spelt_out(typed);
    let likeness = |name: &T| {
        let name = key(name.as_ref());
        // Edit distance judges typos well, and Jaro-Winkler names that are cut short.
        let typo = strsim::normalized_damerau_levenshtein(&typed, &name);
        let likeness = (typo + strsim::jaro_winkler(&typed, &name)) / 2.0;
        let is_begun = typed.len() >= 3 && name.starts_with(&typed);
        likeness.max(if is_begun { LEAST_LIKENESS } else { 0.0 })
    };
    let rated = known.into_iter().map(|name| (likeness(&name), name));
    let best = rated.reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.filter(|(likeness, _)| *likeness >= LEAST_LIKENESS)
        .map(|(_, name)| name)
}

/// The known id that a wrong one differs from by no more than a slip of the pen.
pub fn slip_of<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = spelt_out(typed);
    let distances = known
        .into_iter()
        .map(|id| (strsim::damerau_levenshtein(&typed, id), id));
    let slips = distances
        .filter(|&(distance, id)| distance <= 1 + id.len() / 8 && has_numbers_of(id, &typed));
    slips
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, id)| id)
}

/// "nine" is two letters from "five", but no slip for it.
fn has_numbers_of(id: &str, typed: &str) -> bool {
    let mut numbers = typed.split('-').filter(|word| NUMBER_WORDS.contains(word));
    numbers.all(|number| id.split('-').any(|word| word.starts_with(number)))
}

/// In "3-of-a-kind", the digit is all that tells which is meant.
fn spelt_out(typed: &str) -> String {
    let typed: String = key(typed).chars().take(64).collect();
    let spelt_out = typed
        .split_once('-')
        .and_then(|(digit, rest)| Some(format!("{}-{rest}", number_word(digit)?)));
    spelt_out.unwrap_or(typed)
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

/// The things that a name, or failing that the beginning of one, stands for. A thing may
/// have several names.
pub fn matches<T: PartialEq, N: AsRef<str>>(
    typed: &str,
    named: impl IntoIterator<Item = (N, T)>,
) -> Vec<T> {
    let typed = key(typed);
    let (mut whole, mut begun) = (Vec::new(), Vec::new());
    for (name, thing) in named {
        let name = key(name.as_ref());
        let found = if name == typed {
            &mut whole
        } else {
            &mut begun
        };
        if !typed.is_empty() && name.starts_with(&typed) && !found.contains(&thing) {
            found.push(thing);
        }
    }
    if whole.is_empty() { begun } else { whole }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_name_beats_a_beginning() {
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
