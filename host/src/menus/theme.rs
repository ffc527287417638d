//! How prompts look. Whatever a colour says, a character says too.

use std::fmt;

use console::{Style, style};
use dialoguer::theme::Theme;

use crate::view::glyphs;

pub struct NoppaTheme;

impl NoppaTheme {
    /// One item of a list, as [`dialoguer::Select`] would draw it.
    pub fn item(text: &str, selected: bool) -> String {
        let mut line = String::new();
        let _ = Self.format_select_prompt_item(&mut line, text, selected);
        line
    }
}

impl Theme for NoppaTheme {
    fn format_prompt(&self, f: &mut dyn fmt::Write, prompt: &str) -> fmt::Result {
        write!(f, "{}", style(prompt).dim())
    }

    fn format_input_prompt(&self, f: &mut dyn fmt::Write, _: &str, _: Option<&str>) -> fmt::Result {
        write!(f, "{} ", style(glyphs().pointer).cyan().bold())
    }

    fn format_select_prompt_item(
        &self,
        f: &mut dyn fmt::Write,
        text: &str,
        active: bool,
    ) -> fmt::Result {
        let (pointer, style) = if active {
            (glyphs().pointer, Style::new().cyan().bold())
        } else {
            (' ', Style::new())
        };
        write!(f, "{}", style.apply_to(format!("{pointer} {text}")))
    }

    fn format_multi_select_prompt_item(
        &self,
        f: &mut dyn fmt::Write,
        text: &str,
        checked: bool,
        active: bool,
    ) -> fmt::Result {
        self.format_select_prompt_item(
            f,
            &format!("[{}] {text}", if checked { 'x' } else { ' ' }),
            active,
        )
    }
}
