//! A condition in words, in every language, from the words of its terms.

use noppa_engine::ScoreTable;

use super::{Condition, Meanings};
use crate::support::text::{Localized, t};

/// A sentence is cut here, so that a stored game stays small whatever its terms say.
const MOST_CHARACTERS: usize = 2000;

/// When it is met.
pub fn condition(condition: &Condition, meanings: &Meanings) -> Localized {
    Localized::by_language(|language| cut(Speaker { meanings, language }.condition(condition)))
}

/// What it then gives, as its `table` has it.
pub fn scoring(condition: &Condition, meanings: &Meanings, table: &ScoreTable) -> Localized {
    // How the parts add up need not be told where it comes to something simple.
    let is_plain = condition.is_compound() && table.max() > 0;
    let is_sum = is_plain && table.hits().all(|(roll, points)| roll.sum() == points);
    let most = table.max();
    let is_fixed = is_plain && table.hits().all(|(_, points)| points == most);
    Localized::by_language(|language| match condition {
        _ if is_sum => t!(in language, "scoring-all-dice"),
        _ if is_fixed => t!(in language, "scoring-fixed", points = most),
        _ => cut(Speaker { meanings, language }.scoring(condition)),
    })
}

fn cut(mut sentence: String) -> String {
    if let Some((end, _)) = sentence.char_indices().nth(MOST_CHARACTERS) {
        sentence.replace_range(end.., "..");
    }
    sentence
}

struct Speaker<'a> {
    meanings: &'a Meanings<'a>,
    language: &'a str,
}

impl Speaker<'_> {
    fn condition(&self, condition: &Condition) -> String {
        let language = self.language;
        match condition {
            Condition::Term(term) => self.meanings[&term.value]
                .condition
                .get_in(language)
                .to_owned(),
            Condition::Not(inner) => t!(in language, "sentence-not", what = self.denied(inner)),
            Condition::Any(parts) => self.either(parts.iter().map(|part| self.part(part))),
            Condition::All(parts) => {
                let join = |first: String, pair: &[Condition]| match pair {
                    [Condition::Not(_), Condition::Not(next)] => {
                        t!(in language, "sentence-and-not", first = first, next = self.denied(next))
                    }
                    [_, Condition::Not(next)] => {
                        t!(in language, "sentence-but-not", first = first, next = self.denied(next))
                    }
                    _ => t!(in language, "sentence-and", first = first, next = self.part(&pair[1])),
                };
                parts.windows(2).fold(self.part(&parts[0]), join)
            }
        }
    }

    fn part(&self, part: &Condition) -> String {
        match self.condition(part) {
            words if part.is_compound() => format!("({words})"),
            words => words,
        }
    }

    /// A plugin's words may be a clause or a noun; in quotes, either can be denied.
    fn denied(&self, part: &Condition) -> String {
        match self.condition(part) {
            words if matches!(part, Condition::Term(_)) => format!("\"{words}\""),
            words => format!("({words})"),
        }
    }

    fn either(&self, choices: impl IntoIterator<Item = String>) -> String {
        let or = |first: String, next: String| t!(in self.language, "sentence-or", first = first, next = next);
        choices.into_iter().reduce(or).unwrap_or_default()
    }

    fn scoring(&self, condition: &Condition) -> String {
        let language = self.language;
        match condition {
            Condition::Term(term) => self.meanings[&term.value]
                .scoring
                .get_in(language)
                .to_owned(),
            Condition::Not(_) => t!(in language, "scoring-all-dice"),
            Condition::All(parts) => {
                t!(in language, "scoring-first", scoring = self.scoring(&parts[0]))
            }
            Condition::Any(parts) => {
                let mut ways = Vec::new();
                for way in parts.iter().map(|part| self.scoring(part)) {
                    if !ways.contains(&way) {
                        ways.push(way);
                    }
                }
                t!(in language, "scoring-best", scoring = self.either(ways))
            }
        }
    }
}
