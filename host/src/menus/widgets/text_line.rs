//! A line of text that is being typed, and what each key does to it.

use unicode_segmentation::UnicodeSegmentation;

use crate::{
    menus::terminal::Key,
    support::{text, text::layout},
};

/// Room for any path.
const MAX_BYTES: usize = 4096;

/// The text on either side of the cursor.
#[derive(Default)]
pub struct TextLine {
    before: String,
    after: String,
}

impl TextLine {
    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub fn press(&mut self, key: &Key) {
        let previous = self.before.grapheme_indices(true).next_back();
        let previous = previous.map_or(0, |(start, _)| start);
        let next = self.after.graphemes(true).next().map_or(0, str::len);
        match key {
            Key::Char(typed) => self.insert(&typed.to_string()),
            Key::Paste(pasted) => {
                let first_line = pasted.trim().split(['\r', '\n']).next();
                self.insert(&first_line.unwrap_or_default().replace('\t', " "));
            }
            Key::Backspace => self.before.truncate(previous),
            Key::Delete | Key::Control('d') => drop(self.after.drain(..next)),
            Key::Left => self.move_to(previous),
            Key::Right => self.move_to(self.before.len() + next),
            Key::Home | Key::Control('a') => self.move_to(0),
            Key::End | Key::Control('e') => self.move_to(self.text().len()),
            Key::Control('u') => self.before.clear(),
            Key::Control('k') => self.after.clear(),
            Key::Control('w') => {
                let kept = self.before.trim_end().trim_end_matches(|c| c != ' ');
                self.before.truncate(kept.len());
            }
            _ => {}
        }
    }

    fn insert(&mut self, text: &str) {
        if self.text().len() + text.len() <= MAX_BYTES {
            self.before.push_str(&text::clean(text));
        }
    }

    fn move_to(&mut self, place: usize) {
        self.before = self.text();
        self.after = self.before.split_off(place);
    }

    /// As much around the cursor as fits, and the cursor's column in that.
    pub fn window(&self, columns: usize) -> (String, usize) {
        let mut cursor = 0;
        let fitting = self.before.grapheme_indices(true).rev();
        let start = fitting.take_while(|(_, character)| {
            cursor += layout::width(character);
            cursor < columns
        });
        let before = &self.before[start.last().map_or(self.before.len(), |(start, _)| start)..];
        let cursor = layout::width(before);
        let after = layout::cut(&self.after, columns.saturating_sub(cursor));
        (format!("{before}{after}"), cursor)
    }
}
