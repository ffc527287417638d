//! Shows a long text a page at a time.

use std::io;

use super::heading::titled;
use super::theme;
use crate::menus::terminal::{self, FEWEST_ROWS, Frame, Key, Screen};
use crate::output::view::turn::Size;
use crate::support::report;
use crate::support::text::layout::wrap;
use crate::support::text::t;

/// The title, an empty line and the line of keys.
const FRAME_ROWS: usize = 3;

/// Shows the lines that `lay_out` makes for the window's width, until the user goes back.
pub fn show(title: String, lay_out: impl Fn(usize) -> Vec<String>) -> io::Result<()> {
    terminal::run(Pager {
        title,
        lay_out: &lay_out,
        page: 0,
        last_page: 0,
    })
}

/// Shows a text that only needs to be wrapped.
pub fn show_text(title: String, text: &str) -> io::Result<()> {
    show(title, |width| wrap(text, width))
}

/// Shows the warnings that are waiting, if there are any, on a screen of their own.
pub fn show_warnings() -> io::Result<bool> {
    let warnings = report::take_warnings();
    if !warnings.is_empty() {
        show_text(t!("menu-warnings"), &warnings.join("\n"))?;
    }
    Ok(!warnings.is_empty())
}

/// Takes the warnings that are waiting, to be shown above a prompt that needs `prompt_rows` rows.
/// If they do not fit there, they get a screen of their own first.
pub fn warnings_that_fit(prompt_rows: usize) -> io::Result<Vec<String>> {
    let warnings = report::take_warnings();
    let Size { columns, rows } = terminal::size();
    let rows_needed = 1 + wrap(&warnings.join("\n! "), columns).len() + prompt_rows;
    if rows_needed <= rows || rows <= 2 * FEWEST_ROWS {
        return Ok(warnings);
    }
    show_text(t!("menu-warnings"), &warnings.join("\n"))?;
    Ok(Vec::new())
}

struct Pager<'a> {
    title: String,
    lay_out: &'a dyn Fn(usize) -> Vec<String>,
    page: usize,
    last_page: usize,
}

impl Screen for Pager<'_> {
    type Outcome = ();

    fn draw(&mut self, size: Size) -> Frame {
        let text = (self.lay_out)(size.columns);
        let pages = paginate(&text, size.rows.saturating_sub(FRAME_ROWS).max(1));
        self.last_page = pages.len() - 1;
        self.page = self.page.min(self.last_page);
        let title = match pages.len() {
            1 => self.title.clone(),
            count => format!("{} ({}/{count})", self.title, self.page + 1),
        };
        let keys = match self.page {
            page if page < self.last_page => t!("keys-page"),
            0 => t!("keys-only-page"),
            _ => t!("keys-last-page"),
        };
        let mut lines = titled(title)
            .with(pages[self.page].to_vec())
            .lines(&[], size, 1);
        lines.push(theme::keys(&keys, size.columns));
        lines.into()
    }

    fn press(&mut self, key: Key) -> io::Result<Option<()>> {
        self.page = match key {
            Key::Escape | Key::Char('q') => return Ok(Some(())),
            Key::Enter if self.page == self.last_page => return Ok(Some(())),
            Key::Enter | Key::Char(' ') | Key::Down | Key::Right | Key::PageDown => self.page + 1,
            Key::Up | Key::Left | Key::PageUp => self.page.saturating_sub(1),
            Key::Home => 0,
            Key::End => self.last_page,
            _ => self.page,
        };
        Ok(None)
    }
}

/// Splits lines into at least one page. A page ends between paragraphs, if that leaves it over half
/// full or keeps the next paragraph in one piece. A heading is never left alone on its page.
fn paginate(mut lines: &[String], rows: usize) -> Vec<&[String]> {
    let mut pages = Vec::new();
    while lines.len() > rows {
        let gap = lines[..=rows]
            .iter()
            .rposition(String::is_empty)
            .filter(|&gap| {
                let next = lines[gap + 1..].iter().take_while(|line| !line.is_empty());
                gap > rows / 2 || (gap > 1 && next.count() <= rows)
            });
        pages.push(&lines[..gap.unwrap_or(rows)]);
        lines = &lines[gap.map_or(rows, |gap| gap + 1)..];
    }
    pages.push(lines);
    pages
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paragraph_is_split_only_if_no_page_holds_it_or_a_heading_would_stand_alone() {
        let lengths = |text: &str| {
            let lines: Vec<String> = text.chars().map(|c| c.to_string().trim().into()).collect();
            Vec::from_iter(paginate(&lines, 6).iter().map(|page| page.len()))
        };
        assert_eq!(lengths("aa bbbbbb"), [2, 6]);
        assert_eq!(lengths("a bbbbbb"), [6, 2]);
        assert_eq!(lengths("a bbbbbbb"), [6, 3]);
    }
}
