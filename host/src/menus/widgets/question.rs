//! Questions that are answered by typing a line. dialoguer's own prompt is not used, because it
//! does not notice Esc or a resized window.

use std::fmt::Display;
use std::io;
use std::ops::RangeInclusive;
use std::str::FromStr;

use console::style;
use jiff::civil::Date;

use super::heading::{Heading, titled};
use super::menu::Menu;
use super::text_line::TextLine;
use super::{pager, theme};
use crate::menus::terminal::{self, Frame, Key, Screen};
use crate::output::view::glyphs;
use crate::output::view::turn::Size;
use crate::support::dates::{self, DateError};
use crate::support::report::or_warn;
use crate::support::text::{self, t};

/// The line of keys, and the line that is being typed.
const ROWS: usize = 2;

/// The pointer and a space stand before the typed text.
const MARGIN: usize = 2;

/// Why a series of questions has ended early. With `.ok_or(Back)?` after each question, Esc leaves
/// the whole series.
#[derive(Debug, thiserror::Error)]
pub enum AskError {
    #[error("the user has gone back")]
    Back,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The result of a series of questions, or `None` if the user has gone back.
pub fn unless_back<T>(result: Result<T, AskError>) -> io::Result<Option<T>> {
    match result {
        Ok(answer) => Ok(Some(answer)),
        Err(AskError::Back) => Ok(None),
        Err(AskError::Io(error)) => Err(error),
    }
}

/// Asks until `parse` accepts the answer. Esc and an empty line give `None`.
pub fn ask<T, E: Display>(
    heading: &Heading,
    parse: impl Fn(&str) -> Result<T, E>,
) -> io::Result<Option<T>> {
    ask_or(heading, None, parse)
}

/// Asks until `parse` accepts the answer. Esc gives `None`, and an empty line gives the default.
pub fn ask_or<T, E: Display>(
    heading: &Heading,
    default: impl Into<Option<T>>,
    parse: impl Fn(&str) -> Result<T, E>,
) -> io::Result<Option<T>> {
    loop {
        let question = Question {
            heading,
            warnings: pager::warnings_that_fit(ROWS)?,
            line: TextLine::default(),
        };
        let Some(typed) = terminal::run(question)? else {
            return Ok(None);
        };
        if typed.trim().is_empty() {
            return Ok(default.into());
        }
        if let Some(value) = or_warn(parse(typed.trim())) {
            return Ok(Some(value));
        }
    }
}

/// Asks for a whole number. Esc gives `None`, and an empty line keeps the current number.
pub fn ask_number<N: FromStr + PartialOrd + Display>(
    heading: Heading,
    range: RangeInclusive<N>,
    current: N,
) -> io::Result<Option<N>> {
    let (least, most) = (&range.start().to_string(), &range.end().to_string());
    let present = current.to_string();
    let heading = heading.with([t!("ask-number", least, most, present)]);
    let not_a_number = t!("ask-number-again", least, most);
    ask_or(&heading, current, |typed| {
        number_within(&typed.replace(' ', ""), &range).ok_or(&not_a_number)
    })
}

/// Asks for up to `max_count` whole numbers. Esc gives `None`, and an empty line keeps the current ones.
pub fn ask_numbers<N: FromStr + PartialOrd + Display + Clone>(
    heading: Heading,
    range: RangeInclusive<N>,
    max_count: usize,
    current: &[N],
) -> io::Result<Option<Vec<N>>> {
    let (least, most) = (&range.start().to_string(), &range.end().to_string());
    let present = text::list(current);
    let heading = heading.with([t!("ask-number", least, most, present)]);
    let not_numbers = t!("ask-numbers-again", count = max_count, least, most);
    ask_or(&heading, current.to_vec(), |typed| {
        typed
            .split([' ', ',', '/', ';'])
            .filter(|word| !word.is_empty())
            .map(|word| number_within(word, &range))
            .collect::<Option<Vec<N>>>()
            .filter(|numbers| (1..=max_count).contains(&numbers.len()))
            .ok_or(&not_numbers)
    })
}

/// Asks for a day. If the answer could mean several days, it asks which one. Esc gives `None`, and
/// an empty line gives the default.
pub fn ask_day(
    heading: &Heading,
    default: Option<Date>,
    parse: fn(&str) -> Result<Date, DateError>,
) -> io::Result<Option<Date>> {
    let readings = |typed: &str| match parse(typed) {
        Err(DateError::Ambiguous { days, .. }) => Ok(days),
        one => one.map(|day| vec![day]),
    };
    while let Some(days) = ask_or(heading, default.map(|day| vec![day]), readings)? {
        let mut menu = Menu::new();
        for day in days {
            menu.item(dates::in_words(day), day);
        }
        // The day that is chosen may be one that `parse` refuses.
        let chosen = menu.choose_unless_single(&titled(t!("ask-which-day")))?;
        if let Some(day) = chosen.and_then(|day| or_warn(parse(&day.to_string()))) {
            return Ok(Some(day));
        }
    }
    Ok(None)
}

fn number_within<N: FromStr + PartialOrd>(typed: &str, range: &RangeInclusive<N>) -> Option<N> {
    typed.parse().ok().filter(|number| range.contains(number))
}

struct Question<'a> {
    heading: &'a Heading,
    warnings: Vec<String>,
    line: TextLine,
}

impl Screen for Question<'_> {
    /// The typed text, or `None` for Esc.
    type Outcome = Option<String>;

    fn draw(&mut self, size: Size) -> Frame {
        let (visible, cursor) = self.line.window(size.columns.saturating_sub(MARGIN));
        let mut lines = self.heading.lines(&self.warnings, size, ROWS);
        lines.push(theme::keys(&t!("keys-line"), size.columns));
        lines.push(format!(
            "{} {visible}",
            style(glyphs().pointer).cyan().bold()
        ));
        Frame {
            lines,
            cursor: Some(MARGIN + cursor),
        }
    }

    fn press(&mut self, key: Key) -> io::Result<Option<Self::Outcome>> {
        match key {
            Key::Enter => return Ok(Some(Some(self.line.text()))),
            Key::Escape => return Ok(Some(None)),
            key => self.line.press(&key),
        }
        Ok(None)
    }
}
