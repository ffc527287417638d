//! The title and the text that stand above a list or a question.

use console::style;

use crate::output::view::colours;
use crate::output::view::turn::Size;
use crate::support::text::layout::{ellipsize, wrap};

#[derive(Clone, Debug, Default)]
pub struct Heading {
    title: String,
    text: Vec<String>,
}

/// A heading that has only this title.
pub fn titled(title: impl Into<String>) -> Heading {
    Heading {
        title: title.into(),
        text: Vec::new(),
    }
}

impl Heading {
    /// Adds lines below the title. They are wrapped, and lines that have no room are left out.
    pub fn with(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.text.extend(lines);
        self
    }

    /// The number of rows that the heading takes in a window of this width.
    pub fn height(&self, columns: usize) -> usize {
        1 + self
            .text
            .iter()
            .flat_map(|line| wrap(line, columns))
            .count()
    }

    /// The heading's lines, with the warnings below the title. At least `rows_below` rows of the
    /// window are left free.
    pub fn lines(&self, warnings: &[String], size: Size, rows_below: usize) -> Vec<String> {
        let Size { columns, rows } = size;
        let mut lines = vec![style(ellipsize(&self.title, columns)).bold().to_string()];
        let warnings = warnings
            .iter()
            .flat_map(|warning| wrap(&format!("! {warning}"), columns));
        lines.extend(warnings.map(|line| colours::notable().apply_to(line).to_string()));
        lines.extend(self.text.iter().flat_map(|line| wrap(line, columns)));
        lines.truncate(rows.saturating_sub(rows_below));
        if lines.len() + rows_below < rows {
            lines.push(String::new());
        }
        lines
    }
}
