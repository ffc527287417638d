//! Parses a condition by this grammar:
//!
//! ```text
//! any  = all { "or" all }
//! all  = one { "and" one }
//! one  = "not" one | "(" any ")" | id [ "(" number { [","] number } ")" ]
//! ```

use noppa_plugin_api::{MAX_NUMBER, MAX_NUMBERS};

use super::Condition;
use crate::plugins::Term;
use crate::support::text::{excerpt, lookup, t};
use crate::support::toml_file::{FileError, Spanned};

/// The most characters in a condition, not counting spaces.
const MAX_LENGTH: usize = 1000;

/// The most brackets and `not`s around a term.
const MAX_NESTING: usize = 16;

const KEYWORDS: [&str; 3] = ["and", "or", "not"];

/// A word or a single other character. At the end of the text, the token is empty.
#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    offset: usize,
}

impl Token<'_> {
    fn is(self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    /// Whether this can be an id, or a part of one that is written with spaces.
    fn is_name(self) -> bool {
        self.text.starts_with(is_in_word) && !KEYWORDS.iter().any(|keyword| self.is(keyword))
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || lookup::HYPHENS.contains(c)
}

struct Parser<'a> {
    text: &'a str,
    /// How many bytes of the text have been parsed.
    offset: usize,
    file_offset: &'a dyn Fn(usize) -> Option<usize>,
}

pub(super) fn condition(
    text: &str,
    file_offset: &dyn Fn(usize) -> Option<usize>,
) -> Result<Condition, FileError> {
    let mut parser = Parser {
        text,
        offset: 0,
        file_offset,
    };
    let mut visible = text.char_indices().filter(|(_, c)| !c.is_whitespace());
    if let Some((offset, _)) = visible.nth(MAX_LENGTH) {
        return Err(parser.at(offset, t!("when-too-long", most = MAX_LENGTH)));
    }
    let condition = parser.any(0)?;
    match parser.peek() {
        end if end.is("") => Ok(condition),
        other => Err(parser.misplaced(other)),
    }
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Token<'a> {
        let rest = self.text[self.offset..].trim_start();
        let length = match rest.chars().next() {
            Some(first) if !is_in_word(first) => first.len_utf8(),
            _ => rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()),
        };
        Token {
            text: &rest[..length],
            offset: self.text.len() - rest.len(),
        }
    }

    fn next(&mut self) -> Token<'a> {
        let token = self.peek();
        self.offset = token.offset + token.text.len();
        token
    }

    /// Consumes the next token if it is `text`, and returns whether it was.
    fn skip(&mut self, text: &str) -> bool {
        self.peek().is(text) && self.next().is(text)
    }

    fn at<T>(&self, offset: usize, value: T) -> Spanned<T> {
        let span = (self.file_offset)(offset).map(|start| start..start);
        Spanned { value, span }
    }

    fn any(&mut self, depth: usize) -> Result<Condition, FileError> {
        self.joined("or", Condition::Any, |parser| {
            parser.joined("and", Condition::All, |parser| parser.one(depth))
        })
    }

    fn joined(
        &mut self,
        keyword: &str,
        join: fn(Vec<Condition>) -> Condition,
        part: impl Fn(&mut Self) -> Result<Condition, FileError>,
    ) -> Result<Condition, FileError> {
        let mut parts = vec![part(self)?];
        while self.skip(keyword) {
            parts.push(part(self)?);
        }
        Ok(if parts.len() == 1 {
            parts.remove(0)
        } else {
            join(parts)
        })
    }

    fn one(&mut self, depth: usize) -> Result<Condition, FileError> {
        let first = self.next();
        if first.is_name() {
            return self.term(first).map(Condition::Term);
        }
        let error = |parser: &Self, message| Err(parser.at(first.offset, message));
        if ["", ")", "and", "or"].iter().any(|text| first.is(text)) {
            return error(self, t!("when-no-term"));
        }
        if !first.is("(") && !first.is("not") {
            return Err(self.misplaced(first));
        }
        if depth == MAX_NESTING {
            return error(self, t!("when-too-deep", most = MAX_NESTING));
        }
        if first.is("not") {
            return Ok(Condition::Not(Box::new(self.one(depth + 1)?)));
        }
        let inner = self.any(depth + 1)?;
        match self.next() {
            last if last.is(")") => Ok(inner),
            last if last.is("") => error(self, t!("when-unclosed")),
            other => Err(self.misplaced(other)),
        }
    }

    fn term(&mut self, first: Token) -> Result<Spanned<Term>, FileError> {
        while self.peek().is_name() {
            self.next();
        }
        let id = lookup::key(&self.text[first.offset..self.offset]);
        // Neither `--` nor `-and-` is an id.
        if id.is_empty() || KEYWORDS.contains(&id.as_str()) {
            return Err(self.at(first.offset, t!("when-sign", sign = "-")));
        }
        let numbers = if self.peek().is("(") {
            self.numbers()?
        } else {
            Vec::new()
        };
        Ok(self.at(first.offset, Term { id, numbers }))
    }

    fn numbers(&mut self) -> Result<Vec<u32>, FileError> {
        let bracket = self.next();
        let mut numbers = Vec::new();
        loop {
            let token = self.next();
            let message = match token.text.parse() {
                Ok(..=MAX_NUMBER) if numbers.len() == MAX_NUMBERS => {
                    t!("when-many-numbers", most = MAX_NUMBERS)
                }
                Ok(number @ ..=MAX_NUMBER) => {
                    numbers.push(number);
                    self.skip(",");
                    continue;
                }
                _ if token.is(")") && !numbers.is_empty() => return Ok(numbers),
                _ if token.is("")
                    || (!token.is_name() && self.peek().text.starts_with(char::is_alphabetic)) =>
                {
                    return Err(self.at(bracket.offset, t!("when-unclosed")));
                }
                _ => t!("when-no-number", most = MAX_NUMBER),
            };
            return Err(self.at(token.offset, message));
        }
    }

    /// The error for a token that is not allowed where it stands.
    fn misplaced(&self, token: Token) -> FileError {
        let message = match token.text {
            ")" => t!("when-unopened"),
            _ if token.is("not") => t!("when-and-not"),
            _ if token.is("(") || token.is_name() => t!("when-no-joiner"),
            "<" | ">" | "=" => t!("when-comparison"),
            sign => t!("when-sign", sign = excerpt(sign)),
        };
        self.at(token.offset, message)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::support::text::is_clean;
    use crate::test_inputs;

    fn parse(text: &str) -> Result<String, usize> {
        let parsed = condition(text, &Some).map(|condition| condition.to_string());
        parsed.map_err(|error| error.span.unwrap().start)
    }

    #[test]
    fn not_binds_tightest_then_and_then_or() {
        for (text, meaning) in [
            ("a or not b and c", "a or (not b and c)"),
            ("not (a or b) and c or d", "(not (a or b) and c) or d"),
            (" Full  House OR(pairs_to (9))", "full-house or pairs-to(9)"),
            (
                "showing(1 1,6,)and NOT black-or-white",
                "showing(1, 1, 6) and not black-or-white",
            ),
        ] {
            assert_eq!(parse(text).as_deref(), Ok(meaning));
        }
    }

    #[test]
    fn a_condition_may_reach_the_limits_but_not_pass_them() {
        let nested = |depth| format!("{}a{}", "(".repeat(depth), ")".repeat(depth));
        assert!(parse(&nested(MAX_NESTING)).is_ok());
        assert_eq!(parse(&nested(MAX_NESTING + 1)), Err(MAX_NESTING));
        assert_eq!(parse(&"not ".repeat(300)), Err(4 * MAX_NESTING));
        assert!(parse(&"a ".repeat(MAX_LENGTH)).is_ok());
        assert_eq!(parse(&"(".repeat(1 << 20)), Err(MAX_LENGTH));
    }

    proptest! {
        #![proptest_config(test_inputs::seeded(5000))]

        #[test]
        fn damaged_text_gives_an_error_with_an_offset_or_a_condition_that_round_trips(
            bytes in test_inputs::damaged("(full-house or sum(25, 30)) and not (only(1 6) or ässä)".into()),
        ) {
            let text = String::from_utf8_lossy(&bytes);
            match condition(&text, &Some).map(|condition| condition.to_string()) {
                Ok(written) => prop_assert!(is_clean(&written) && parse(&written).is_ok_and(|again| again == written)),
                Err(error) => prop_assert!(is_clean(&error.value) && text.is_char_boundary(error.span.unwrap().start)),
            }
        }
    }
}
