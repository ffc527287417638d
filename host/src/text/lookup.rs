//! Finding what a person means by a name: any letter case, a beginning, or a near miss.

use unicode_normalization::UnicodeNormalization;

use super::t;

/// The form in which names are compared: `Full  House` and `full_house` are `full-house`.
pub fn key(name: &str) -> String {
    let lower = name.nfc().collect::<String>().to_lowercase();
    let words = lower.split(|c: char| c.is_whitespace() || "-_‐‑–\u{200b}\u{feff}".contains(c));
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-")
}

/// The known name that is closest to a wrong one, unless all are far off.
pub fn nearest<T: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = T>) -> Option<T> {
    let typed: String = key(typed).chars().take(64).collect();
    let likeness = |name: &T| {
        let name = key(name.as_ref());
        // Edit distance judges typos well, and Jaro-Winkler names that are cut short.
        let typo = strsim::normalized_damerau_levenshtein(&typed, &name);
        (typo + strsim::jaro_winkler(&typed, &name)) / 2.0
    };
    let rated = known.into_iter().map(|name| (likeness(&name), name));
    let best = rated.reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.filter(|(likeness, _)| *likeness > 0.5)
        .map(|(_, name)| name)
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
/// have several names; of those that match whole, the first one given wins.
pub fn matches<T: PartialEq, N: AsRef<str>>(
    typed: &str,
    named: impl IntoIterator<Item = (N, T)>,
) -> Vec<T> {
    let typed = key(typed);
    let mut begun = Vec::new();
    for (name, thing) in named {
        let name = key(name.as_ref());
        if name == typed {
            return vec![thing];
        }
        if !typed.is_empty() && name.starts_with(&typed) && !begun.contains(&thing) {
            begun.push(thing);
        }
    }
    begun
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
        assert_eq!(nearest("zzz", known), None);
    }
}
