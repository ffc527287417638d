//! The prompts that all menus are made of. Each has a screen to itself, so nothing stale
//! can remain, and each is kept within what dialoguer can measure.

use std::{
    io,
    ops::RangeInclusive,
    panic::{self, AssertUnwindSafe},
    thread,
};

use console::{Term, style};
use dialoguer::{Input, MultiSelect, Select};
use noppa_solver::Control;

use super::{
    resize::Watchful,
    terminal::{self, FEWEST_ROWS, FullScreen, GLANCE, unless_interrupted},
    theme::NoppaTheme,
};
use crate::{
    report,
    text::{
        self,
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

/// What has been drawn above a prompt, and what is left for it.
struct Frame<'a> {
    /// The size of the window that it was drawn for.
    size: Size,
    warnings: &'a [String],
    /// How many items there is room for.
    room: usize,
}

/// How a list has ended.
pub(super) enum Selection {
    /// With this item, or with Esc.
    Made(Option<usize>),
    /// With the window resized, and this item selected.
    Resized(usize),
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
        terminal::size()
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

    /// Runs one prompt of dialoguer's, with so many items.
    fn prompt<T>(
        &self,
        heading: &dyn Fn(Size) -> Heading,
        items: usize,
        ask: impl Fn(Frame) -> dialoguer::Result<T>,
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
                thread::sleep(GLANCE);
            }
            let size = self.size();
            let rows = self.draw_heading(&heading(size), &warnings, wanted)?;
            let frame = Frame {
                size,
                warnings: &warnings,
                room: rows.saturating_sub(2).max(1),
            };
            match panic::catch_unwind(AssertUnwindSafe(|| ask(frame))) {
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
        self.choose_below(|_| heading.clone(), items, default)
    }

    /// Like [`Ui::choose`], below a heading that is laid out for the window.
    pub fn choose_below<T: Clone + PartialEq>(
        &self,
        heading: impl Fn(Size) -> Heading,
        items: &[(String, T)],
        default: Option<&T>,
    ) -> io::Result<Option<T>> {
        if items.is_empty() {
            return Ok(None);
        }
        let mut selected = items
            .iter()
            .position(|(_, item)| Some(item) == default)
            .unwrap_or(0);
        loop {
            match self.select(&heading, items, selected)? {
                Selection::Made(chosen) => return Ok(chosen.map(|index| items[index].1.clone())),
                Selection::Resized(index) => selected = index,
            }
        }
    }

    pub(super) fn select<T>(
        &self,
        heading: &dyn Fn(Size) -> Heading,
        items: &[(String, T)],
        selected: usize,
    ) -> io::Result<Selection> {
        self.prompt(
            heading,
            items.len(),
            |Frame {
                 room,
                 size,
                 warnings,
             }| {
                let tagged = items.iter().enumerate().map(|(index, (label, _))| {
                    let tag = Watchful::tag(index);
                    format!("{tag}{}", self.fit(label, 1 + tag.len_utf8()))
                });
                let theme = Watchful::new(size);
                let list = Select::with_theme(&theme)
                    .with_prompt(self.keys(&t!("keys-select"), items.len() > room))
                    .items(tagged)
                    .default(selected)
                    .max_length(room)
                    .report(false);
                let chosen = theme.watch(|| list.interact_on_opt(&self.term));
                match theme.refused_at() {
                    Some(index) => {
                        warnings.iter().for_each(report::warn);
                        Ok(Selection::Resized(index))
                    }
                    None => chosen.map(Selection::Made),
                }
            },
        )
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
        self.prompt(
            &|_| heading.clone(),
            items.len(),
            |Frame { room, .. }| {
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
            },
        )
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
            let typed: String = self.prompt(&|_| heading.clone(), 0, |_| {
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

    /// Up to `most_numbers` whole numbers; an empty line keeps the present ones.
    pub fn ask_numbers(
        &self,
        heading: Heading,
        range: RangeInclusive<u32>,
        most_numbers: usize,
        present: &[u32],
    ) -> io::Result<Vec<u32>> {
        let (least, most) = (*range.start(), *range.end());
        let heading = heading.with([t!(
            "ask-number",
            least = least,
            most = most,
            present = text::list(present)
        )]);
        let read = |typed: &str| {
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
        };
        Ok(self
            .ask(&heading, read)?
            .unwrap_or_else(|| present.to_vec()))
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
}
