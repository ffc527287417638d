//! How lists look. Whatever a colour says, a character says too.

use std::{fmt, sync::mpsc::Sender};

use console::{Style, style};
use dialoguer::theme::Theme;

use crate::output::view::glyphs;

/// Past the line feed, at which dialoguer would split an item.
const FIRST_TAG: u32 = ' ' as u32;

/// It also tells which item is selected, each time that the list is drawn.
pub struct NoppaTheme(Sender<usize>);

/// One item of a list.
pub fn item(text: &str, selected: bool) -> String {
    let (pointer, style) = if selected {
        (glyphs().pointer, Style::new().cyan().bold())
    } else {
        (' ', Style::new())
    };
    style.apply_to(format!("{pointer} {text}")).to_string()
}

impl NoppaTheme {
    pub fn telling(selected: Sender<usize>) -> Self {
        Self(selected)
    }

    /// What an item must begin with; it is not drawn. A theme is told only an item's text,
    /// and two items may read alike.
    pub fn tag(index: usize) -> char {
        char::from_u32(FIRST_TAG + index as u32).unwrap_or(' ')
    }

    fn untag<'a>(&self, text: &'a str, selected: bool) -> &'a str {
        let mut label = text.chars();
        if let Some(tag) = label.next().filter(|_| selected) {
            let _ = self.0.send((u32::from(tag) - FIRST_TAG) as usize);
        }
        label.as_str()
    }
}

impl Theme for NoppaTheme {
    fn format_prompt(&self, f: &mut dyn fmt::Write, prompt: &str) -> fmt::Result {
        write!(f, "{}", style(prompt).dim())
    }

    fn format_select_prompt_item(
        &self,
        f: &mut dyn fmt::Write,
        text: &str,
        active: bool,
    ) -> fmt::Result {
        f.write_str(&item(self.untag(text, active), active))
    }

    fn format_multi_select_prompt_item(
        &self,
        f: &mut dyn fmt::Write,
        text: &str,
        checked: bool,
        active: bool,
    ) -> fmt::Result {
        let (tick, label) = (if checked { 'x' } else { ' ' }, self.untag(text, active));
        f.write_str(&item(&format!("[{tick}] {label}"), active))
    }
}
