//! A line of text that is being typed, and what each key does to it.

use unicode_segmentation::UnicodeSegmentation;

use crate::menus::terminal::Key;
use crate::support::text::{self, layout};

/// This is enough for any path.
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

    fn move_to(&mut self, byte_index: usize) {
        self.before = self.text();
        self.after = self.before.split_off(byte_index);
    }

    /// The part of the text around the cursor that fits, and the cursor's column in that part.
    pub fn window(&self, columns: usize) -> (String, usize) {
        let mut used = 0;
        let mut characters = self.before.grapheme_indices(true).rev();
        let first_hidden = characters.find(|(_, character)| {
            used += layout::width(character);
            used >= columns
        });
        let start = first_hidden.map_or(0, |(index, character)| index + character.len());
        let before = &self.before[start..];
        let cursor = layout::width(before);
        let after = layout::cut(&self.after, columns.saturating_sub(cursor));
        (format!("{before}{after}"), cursor)
    }
}
