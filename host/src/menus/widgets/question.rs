//! Questions that are answered by typing. dialoguer's own would not see Esc or a resized window.

use std::{io, ops::RangeInclusive};

use console::style;

use super::text_line::Line;
use crate::{
    menus::terminal::{
        self, GLANCE,
        keyboard::Key,
        ui::{Heading, Ui, attempt},
    },
    output::view::glyphs,
    support::text::{
        layout::ellipsize,
        t, {self},
    },
};

/// The keys, and the line.
const ROWS: usize = 2;

/// The pointer and a space.
const MARGIN: usize = 2;

impl Ui {
    /// Something typed, asked for until it is sound. Esc and an empty line give `None`.
    pub fn ask<T>(
        &self,
        heading: &Heading,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> io::Result<Option<T>> {
        self.ask_or(heading, None, read)
    }

    /// Likewise, but an empty line gives the default.
    pub fn ask_or<T>(
        &self,
        heading: &Heading,
        default: impl Into<Option<T>>,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> io::Result<Option<T>> {
        while let Some(typed) = self.read_line(heading)? {
            if typed.trim().is_empty() {
                return Ok(default.into());
            }
            if let Some(value) = attempt(read(typed.trim())) {
                return Ok(Some(value));
            }
        }
        Ok(None)
    }

    fn read_line(&self, heading: &Heading) -> io::Result<Option<String>> {
        let (warnings, mut line) = (self.warnings(ROWS)?, Line::default());
        loop {
            let canvas = terminal::canvas();
            let columns = canvas.size.columns;
            let (shown, cursor) = line.window(columns.saturating_sub(MARGIN));
            let mut lines = heading.lines(&warnings, canvas.size, ROWS);
            lines.extend([
                style(ellipsize(&t!("keys-line"), columns))
                    .dim()
                    .to_string(),
                format!("{} {shown}", style(glyphs().pointer).cyan().bold()),
            ]);
            self.paint(&lines)?;
            self.put_cursor(lines.len() - 1, MARGIN + cursor)?;
            while terminal::canvas() == canvas {
                match self.keyboard().typed(GLANCE)? {
                    Some(Key::Enter) => return Ok(Some(line.text())),
                    Some(Key::Escape) => return Ok(None),
                    Some(key) => line.press(&key),
                    None => continue,
                }
                break;
            }
        }
    }

    /// Up to `most_numbers` whole numbers, or `None` for Esc. An empty line keeps the present ones.
    pub fn ask_numbers(
        &self,
        heading: Heading,
        range: RangeInclusive<u32>,
        most_numbers: usize,
        present: &[u32],
    ) -> io::Result<Option<Vec<u32>>> {
        let (least, most) = (*range.start(), *range.end());
        let heading = heading.with([t!(
            "ask-number",
            least = least,
            most = most,
            present = text::list(present)
        )]);
        self.ask_or(&heading, present.to_vec(), |typed| {
            let words = typed
                .split([' ', ',', '/', ';'])
                .filter(|word| !word.is_empty());
            let numbers =
                words.map(|word| word.parse().ok().filter(|number| range.contains(number)));
            numbers
                .collect::<Option<Vec<u32>>>()
                .filter(|numbers| (1..=most_numbers).contains(&numbers.len()))
                .ok_or_else(|| {
                    t!(
                        "ask-numbers-again",
                        count = most_numbers,
                        least = least,
                        most = most
                    )
                })
        })
    }

    /// A whole number, or `None` for Esc. An empty line keeps the present one.
    pub fn ask_number(
        &self,
        heading: Heading,
        range: RangeInclusive<u32>,
        present: u32,
    ) -> io::Result<Option<u32>> {
        let (least, most) = (*range.start(), *range.end());
        let heading = heading.with([t!(
            "ask-number",
            least = least,
            most = most,
            present = present
        )]);
        self.ask_or(&heading, present, |typed| {
            let number = typed
                .replace(' ', "")
                .parse()
                .ok()
                .filter(|number| range.contains(number));
            number.ok_or_else(|| t!("ask-number-again", least = least, most = most))
        })
    }
}
