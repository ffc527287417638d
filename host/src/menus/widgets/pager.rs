//! Long texts, a page at a time.

use std::io;

use crate::{
    menus::terminal::{
        keyboard::Key,
        ui::{Ui, titled},
    },
    output::view::turn::Size,
    support::text::t,
};

impl Ui {
    /// Shows a text a page at a time. It is laid out anew when the window is resized.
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
            let last = pages.len() - 1;
            page = page.min(last);
            let next = (page < last).then(|| (t!("menu-next-page"), Some(page + 1)));
            let previous = page
                .checked_sub(1)
                .map(|previous| (t!("menu-previous-page"), Some(previous)));
            let items: Vec<_> = next
                .into_iter()
                .chain([(t!("menu-back"), None)])
                .chain(previous)
                .collect();
            let title = if last > 0 {
                format!("{title} ({}/{})", page + 1, pages.len())
            } else {
                title.clone()
            };
            let heading = titled(title).with(pages[page].to_vec());
            let shortcuts = [
                (Key::PageDown, page + 1),
                (Key::PageUp, page.saturating_sub(1)),
                (Key::Home, 0),
                (Key::End, last),
                (Key::Redraw, page),
            ];
            let shortcuts = shortcuts.map(|(key, page)| (key, Some(page)));
            match self.choose_below(|_| heading.clone(), &items, None, &shortcuts)? {
                Some(Some(chosen)) => page = chosen,
                _ => return Ok(()),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paragraph_is_split_only_if_no_page_holds_it() {
        let lengths = |text: &str| {
            let lines: Vec<String> = text.chars().map(|c| c.to_string().trim().into()).collect();
            Vec::from_iter(paginate(&lines, 6).iter().map(|page| page.len()))
        };
        assert_eq!(lengths("a bbbbbb"), [1, 6]);
        assert_eq!(lengths("a bbbbbbb"), [6, 3]);
    }
}
