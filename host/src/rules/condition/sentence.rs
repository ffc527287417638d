//! Describes a condition to players, in every language, from the descriptions of its terms.

use noppa_engine::ScoreTable;

use super::{Condition, TermCombinations};
use crate::support::text::{Localized, t};

/// Longer sentences are cut, so that a stored game stays small whatever the plugins say.
const MAX_LENGTH: usize = 2000;

/// Describes which dice meet the condition.
pub fn condition(condition: &Condition, combinations: &TermCombinations) -> Localized {
    Localized::by_language(|language| {
        cut(Describer {
            combinations,
            language,
        }
        .condition(condition))
    })
}

/// Describes the points that the condition gives. `table` is the condition's score table.
pub fn scoring(
    condition: &Condition,
    combinations: &TermCombinations,
    table: &ScoreTable,
) -> Localized {
    // If the parts always come to the sum of the dice or to a fixed number, it is enough to say so.
    let max = table.max();
    let can_simplify = condition.is_compound() && max > 0;
    let is_sum = can_simplify && table.hits().all(|(roll, points)| roll.sum() == points);
    let is_fixed = can_simplify && table.hits().all(|(_, points)| points == max);
    Localized::by_language(|language| match condition {
        _ if is_sum => t!(in language, "scoring-all-dice"),
        _ if is_fixed => t!(in language, "scoring-fixed", points = max),
        _ => cut(Describer {
            combinations,
            language,
        }
        .scoring(condition)),
    })
}

fn cut(mut sentence: String) -> String {
    if let Some((end, _)) = sentence.char_indices().nth(MAX_LENGTH) {
        sentence.replace_range(end.., "..");
    }
    sentence
}

struct Describer<'a> {
    combinations: &'a TermCombinations<'a>,
    language: &'a str,
}

impl Describer<'_> {
    fn condition(&self, condition: &Condition) -> String {
        let language = self.language;
        match condition {
            Condition::Term(term) => self.combinations[&term.value]
                .condition
                .get_in(language)
                .to_owned(),
            Condition::Not(inner) => t!(in language, "sentence-not", what = self.negated(inner)),
            Condition::Any(parts) => self.either(parts.iter().map(|part| self.part(part))),
            Condition::All(parts) => {
                let join = |first: String, pair: &[Condition]| match pair {
                    [Condition::Not(_), Condition::Not(next)] => {
                        t!(in language, "sentence-and-not", first, next = self.negated(next))
                    }
                    [_, Condition::Not(next)] => {
                        t!(in language, "sentence-but-not", first, next = self.negated(next))
                    }
                    _ => t!(in language, "sentence-and", first, next = self.part(&pair[1])),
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

    /// Describes the operand of a `not`. A plugin's description may be a clause or a noun, and in
    /// quotes either can follow "not".
    fn negated(&self, part: &Condition) -> String {
        match self.condition(part) {
            words if matches!(part, Condition::Term(_)) => format!("\"{words}\""),
            words => format!("({words})"),
        }
    }

    fn either(&self, choices: impl IntoIterator<Item = String>) -> String {
        let language = self.language;
        let or = |first: String, next: String| t!(in language, "sentence-or", first, next);
        choices.into_iter().reduce(or).unwrap_or_default()
    }

    fn scoring(&self, condition: &Condition) -> String {
        let language = self.language;
        match condition {
            Condition::Term(term) => self.combinations[&term.value]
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
