//! How lists look. Whatever a colour says, a character says too.

use std::fmt;

use console::{Style, style};
use dialoguer::theme::Theme;
use fuzzy_matcher::skim::SkimMatcherV2;

use crate::menus::terminal;
use crate::output::view::glyphs;
use crate::support::text::{self, layout, t};

/// One item of a list. The turn screen draws its choices in the same way.
pub fn item(text: &str, selected: bool) -> String {
    let (pointer, style) = if selected {
        (glyphs().pointer, Style::new().cyan().bold())
    } else {
        (' ', Style::new())
    };
    style.apply_to(format!("{pointer} {text}")).to_string()
}

/// The line that tells which keys work.
pub fn keys(text: &str, columns: usize) -> String {
    style(layout::ellipsize(text, columns)).dim().to_string()
}

pub struct ListTheme;

impl Theme for ListTheme {
    fn format_prompt(&self, f: &mut dyn fmt::Write, prompt: &str) -> fmt::Result {
        write!(f, "{}", style(prompt).dim())
    }

    fn format_select_prompt_item(
        &self,
        f: &mut dyn fmt::Write,
        text: &str,
        active: bool,
    ) -> fmt::Result {
        f.write_str(&item(text, active))
    }

    fn format_multi_select_prompt_item(
        &self,
        f: &mut dyn fmt::Write,
        text: &str,
        checked: bool,
        active: bool,
    ) -> fmt::Result {
        let tick = if checked { 'x' } else { ' ' };
        f.write_str(&item(&format!("[{tick}] {text}"), active))
    }

    fn format_fuzzy_select_prompt(
        &self,
        f: &mut dyn fmt::Write,
        prompt: &str,
        filter: &str,
        _cursor: usize,
    ) -> fmt::Result {
        if filter.is_empty() {
            return self.format_prompt(f, prompt);
        }
        // dialoguer assumes that this line does not wrap.
        let line = t!("keys-filtered", filter = text::excerpt(filter));
        f.write_str(&layout::ellipsize(
            &line,
            terminal::size().columns.saturating_sub(1),
        ))
    }

    fn format_fuzzy_select_prompt_item(
        &self,
        f: &mut dyn fmt::Write,
        text: &str,
        active: bool,
        _highlight_matches: bool,
        _matcher: &SkimMatcherV2,
        _filter: &str,
    ) -> fmt::Result {
        f.write_str(&item(text, active))
    }
}
