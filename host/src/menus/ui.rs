//! The prompts that all menus are made of. Each has a screen to itself, so nothing stale
//! can remain, and each is kept within what dialoguer can measure.

use std::{
    io,
    ops::RangeInclusive,
    panic::{self, AssertUnwindSafe},
    thread,
    time::Duration,
};

use console::{Term, style};
use dialoguer::{Input, MultiSelect, Select};
use noppa_solver::Control;

use super::{
    terminal::{FEWEST_ROWS, FullScreen, unless_interrupted},
    theme::NoppaTheme,
};
use crate::{
    report,
    text::{
        layout::{self, ellipsize, wrap},
        t,
    },
    view::turn::Size,
};

/// A list gets this many rows before the text above it gets any.
const LIST_ROWS: usize = 6;

/// What stands above a prompt.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    title: String,
    text: Vec<String>,
}

impl Heading {
    /// Adds lines below the title. They are wrapped, and those with no room are left out.
    pub fn with(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.text.extend(lines);
        self
    }

    /// The rows that it takes.
    pub fn height(&self, columns: usize) -> usize {
        1 + self
            .text
            .iter()
            .map(|line| wrap(line, columns).len())
            .sum::<usize>()
    }
}

/// A heading with this title.
pub fn titled(title: impl Into<String>) -> Heading {
    Heading {
        title: title.into(),
        text: Vec::new(),
    }
}

/// Shows what went wrong above the next prompt, and goes on without the result.
pub fn attempt<T, E: ToString>(result: Result<T, E>) -> Option<T> {
    result.map_err(report::warn).ok()
}

/// Labels with their values in a column, as the items of a list.
pub fn aligned<T>(rows: Vec<(String, String, T)>) -> Vec<(String, T)> {
    let labels = layout::widest(
        rows.iter()
            .filter(|row| !row.1.is_empty())
            .map(|row| &row.0),
    );
    let item = |(label, value, choice): (String, String, T)| {
        (
            format!("{}  {value}", layout::left(&label, labels))
                .trim_end()
                .to_owned(),
            choice,
        )
    };
    rows.into_iter().map(item).collect()
}

/// The terminal, while the menus have it.
pub struct Ui {
    term: Term,
    _screen: FullScreen,
}

impl Ui {
    pub fn open() -> io::Result<Self> {
        Ok(Self {
            _screen: FullScreen::enter()?,
            term: Term::buffered_stderr(),
        })
    }

    pub fn size(&self) -> Size {
        let (rows, columns) = self.term.size();
        Size {
            columns: columns.into(),
            rows: rows.into(),
        }
    }

    /// Replaces the screen with lines that fit it, in one write and without flicker. The
    /// cursor is left after the last of them.
    pub fn paint(&self, lines: &[String]) -> io::Result<()> {
        let columns = self.size().columns;
        // Erasing after a full line would take its last character too.
        let erased = |line: &String| {
            format!(
                "{line}{}",
                if layout::width(line) < columns {
                    "\x1b[K"
                } else {
                    ""
                }
            )
        };
        let body = lines.iter().map(erased).collect::<Vec<_>>().join("\r\n");
        let below = if lines.len() < self.size().rows {
            format!("\x1b[{};1H\x1b[J", lines.len() + 1)
        } else {
            String::new()
        };
        self.term
            .write_str(&format!("\x1b[?25l\x1b[H{body}{below}"))?;
        self.term.flush()
    }

    /// Does work that may take long, and gives `None` if the user stops it.
    pub fn work<T>(
        &self,
        title: String,
        work: impl FnOnce(&Control) -> T,
    ) -> io::Result<Option<T>> {
        self.draw_heading(&titled(title).with([t!("menu-working")]), &[], 1)?;
        Ok(unless_interrupted(work))
    }

    /// Draws a heading, leaving at least `wanted` rows, and tells how many rows are left.
    fn draw_heading(
        &self,
        heading: &Heading,
        warnings: &[String],
        wanted: usize,
    ) -> io::Result<usize> {
        let Size { columns, rows } = self.size();
        let mut lines = vec![style(ellipsize(&heading.title, columns)).bold().to_string()];
        let warnings = warnings
            .iter()
            .flat_map(|warning| wrap(&format!("! {warning}"), columns));
        lines.extend(warnings.map(|line| style(line).yellow().to_string()));
        lines.extend(heading.text.iter().flat_map(|line| wrap(line, columns)));
        lines.truncate(rows.saturating_sub(wanted));
        if lines.len() + wanted < rows {
            lines.push(String::new());
        }
        self.paint(&lines).map(|()| rows - lines.len())
    }

    /// Runs one prompt of dialoguer's, which is told how many items it has room for.
    fn prompt<T>(
        &self,
        heading: &Heading,
        items: usize,
        ask: impl Fn(usize) -> dialoguer::Result<T>,
    ) -> io::Result<T> {
        // Besides its items, a prompt takes a row for its keys and one for the cursor.
        let wanted = items.min(LIST_ROWS).min(self.size().rows / 3).max(1) + 2;
        let mut warnings = report::take_warnings();
        if wrap(&warnings.join("\n! "), self.size().columns).len() + 1 + wanted > self.size().rows
            && self.size().rows > 2 * FEWEST_ROWS
        {
            let text = std::mem::take(&mut warnings).join("\n");
            self.page(t!("menu-warnings"), |width| wrap(&text, width))?;
        }
        loop {
            while self.size().rows < FEWEST_ROWS {
                self.paint(&[ellipsize(&t!("terminal-too-small"), self.size().columns)])?;
                thread::sleep(Duration::from_millis(100));
            }
            let room = self
                .draw_heading(heading, &warnings, wanted)?
                .saturating_sub(2)
                .max(1);
            match panic::catch_unwind(AssertUnwindSafe(|| ask(room))) {
                Ok(answer) => return answer.map_err(|dialoguer::Error::IO(error)| error),
                Err(_) if self.size().rows < FEWEST_ROWS => {}
                Err(panic) => panic::resume_unwind(panic),
            }
        }
    }

    /// dialoguer measures in bytes, and erases a line too many for each that it takes to wrap.
    fn fit(&self, text: &str, margin: usize) -> String {
        let room = self.size().columns.saturating_sub(margin + 1);
        (0..=room)
            .rev()
            .map(|columns| ellipsize(text, columns))
            .find(|cut| cut.len() <= room)
            .unwrap_or_default()
    }

    /// The keys of a prompt, leaving room for dialoguer's page number.
    fn keys(&self, keys: &str, paged: bool) -> String {
        self.fit(keys, if paged { " [Page 10/10] ".len() } else { 0 })
    }

    /// One of some items, or `None` for Esc.
    pub fn choose<T: Clone + PartialEq>(
        &self,
        heading: &Heading,
        items: &[(String, T)],
        default: Option<&T>,
    ) -> io::Result<Option<T>> {
        if items.is_empty() {
            return Ok(None);
        }
        let default = items
            .iter()
            .position(|(_, item)| Some(item) == default)
            .unwrap_or(0);
        let chosen = self.prompt(heading, items.len(), |room| {
            Select::with_theme(&NoppaTheme)
                .with_prompt(self.keys(&t!("keys-select"), items.len() > room))
                .items(items.iter().map(|(label, _)| self.fit(label, 2)))
                .default(default)
                .max_length(room)
                .report(false)
                .interact_on_opt(&self.term)
        })?;
        Ok(chosen.map(|index| items[index].1.clone()))
    }

    /// One of some numbers, or `None` for Esc.
    pub fn choose_number(
        &self,
        title: String,
        numbers: impl Iterator<Item = u8>,
        default: u8,
    ) -> io::Result<Option<u8>> {
        let items: Vec<(String, u8)> = numbers.map(|number| (number.to_string(), number)).collect();
        self.choose(&titled(title), &items, Some(&default))
    }

    /// Which of some items are ticked, or `None` for Esc.
    pub fn tick(
        &self,
        heading: &Heading,
        items: &[(String, bool)],
    ) -> io::Result<Option<Vec<usize>>> {
        if items.is_empty() {
            return Ok(None);
        }
        self.prompt(heading, items.len(), |room| {
            MultiSelect::with_theme(&NoppaTheme)
                .with_prompt(self.keys(&t!("keys-tick"), items.len() > room))
                .items_checked(
                    items
                        .iter()
                        .map(|(label, ticked)| (self.fit(label, 6), *ticked)),
                )
                .max_length(room)
                .report(false)
                .interact_on_opt(&self.term)
        })
    }

    /// Whether the user goes through with something; Enter alone says no.
    pub fn confirm(&self, question: String, yes: String) -> io::Result<bool> {
        let answer = self.choose(
            &titled(t!("menu-sure")).with([question]),
            &[(t!("menu-cancel"), false), (yes, true)],
            None,
        )?;
        Ok(answer == Some(true))
    }

    /// Something typed, asked for until it is sound. dialoguer's text prompt does not see
    /// Esc, so an empty line gives `None`: the caller's default, or the way back.
    pub fn ask<T>(
        &self,
        heading: &Heading,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> io::Result<Option<T>> {
        loop {
            let typed: String = self.prompt(heading, 0, |_| {
                self.term.show_cursor()?;
                Input::with_theme(&NoppaTheme)
                    .allow_empty(true)
                    .report(false)
                    .interact_text_on(&self.term)
            })?;
            if typed.trim().is_empty() {
                return Ok(None);
            }
            if let Some(value) = attempt(read(typed.trim())) {
                return Ok(Some(value));
            }
        }
    }

    /// A whole number; an empty line keeps the present one.
    pub fn ask_number(
        &self,
        heading: Heading,
        range: RangeInclusive<u32>,
        present: u32,
    ) -> io::Result<u32> {
        let (least, most) = (*range.start(), *range.end());
        let heading = heading.with([t!(
            "ask-number",
            least = least,
            most = most,
            present = present
        )]);
        let read = |typed: &str| {
            let number = typed
                .replace(' ', "")
                .parse()
                .ok()
                .filter(|number| range.contains(number));
            number.ok_or_else(|| t!("ask-number-again", least = least, most = most))
        };
        Ok(self.ask(&heading, read)?.unwrap_or(present))
    }

    /// Shows a text a page at a time. It is laid out anew for each page, in case the window
    /// has been resized.
    pub fn page(&self, title: String, lay_out: impl Fn(usize) -> Vec<String>) -> io::Result<()> {
        let mut page = 0;
        loop {
            let Size { columns, rows } = self.size();
            let lines = lay_out(columns);
            // The title, and the prompt with its one or three items.
            let room = if lines.len() + 4 <= rows {
                lines.len()
            } else {
                rows.saturating_sub(6)
            };
            let pages = paginate(&lines, room.max(1));
            page = page.min(pages.len() - 1);
            let next = (page + 1 < pages.len()).then(|| (t!("menu-next-page"), Some(page + 1)));
            let previous = page
                .checked_sub(1)
                .map(|previous| (t!("menu-previous-page"), Some(previous)));
            let items: Vec<_> = next
                .into_iter()
                .chain([(t!("menu-back"), None)])
                .chain(previous)
                .collect();
            let title = if pages.len() > 1 {
                format!("{title} ({}/{})", page + 1, pages.len())
            } else {
                title.clone()
            };
            match self
                .choose(&titled(title).with(pages[page].to_vec()), &items, None)?
                .flatten()
            {
                Some(chosen) => page = chosen,
                None => return Ok(()),
            }
        }
    }
}

/// At least one page. A page ends between paragraphs, if that leaves it over half full or
/// keeps the next paragraph in one piece.
fn paginate(mut lines: &[String], rows: usize) -> Vec<&[String]> {
    let mut pages = Vec::new();
    while lines.len() > rows {
        let gap = lines[..=rows]
            .iter()
            .rposition(String::is_empty)
            .filter(|&gap| {
                let next = lines[gap + 1..].iter().take_while(|line| !line.is_empty());
                gap > rows / 2 || (gap > 0 && next.count() <= rows)
            });
        pages.push(&lines[..gap.unwrap_or(rows)]);
        lines = &lines[gap.map_or(rows, |gap| gap + 1)..];
    }
    pages.push(lines);
    pages
}
