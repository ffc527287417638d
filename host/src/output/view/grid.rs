//! A table of text that adapts to the width that it is given.

use super::{bold, join};
use crate::support::text::layout::{self, widest, width, wrap};

const GAP: &str = "  ";

/// A column of words is not wrapped narrower than this.
const MIN_WIDTH: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    /// For words, which may be wrapped.
    Left,
    /// For numbers.
    Right,
}

pub struct Grid {
    pub columns: Vec<(String, Align)>,
    /// Each row has a cell for every column.
    pub rows: Vec<Vec<String>>,
}

impl Grid {
    pub fn new<const N: usize>(
        columns: [(String, Align); N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        Self {
            columns: columns.into(),
            rows: rows.into_iter().map(Vec::from).collect(),
        }
    }

    /// A table that has words in every column.
    pub fn left_aligned<const N: usize>(
        titles: [String; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        Self::new(titles.map(|title| (title, Align::Left)), rows)
    }

    /// The lines of the table, without the columns that are empty in every row. Where
    /// even wrapped cells do not fit, each row becomes a paragraph.
    pub fn render(&self, available: usize) -> Vec<String> {
        let used: Vec<usize> = (0..self.columns.len())
            .filter(|&column| self.cells(column).any(|cell| !cell.is_empty()))
            .collect();
        if used.is_empty() {
            return Vec::new();
        }
        let Some(widths) = self.widths(&used, available) else {
            let paragraph = |row: &Vec<String>| self.paragraph(row, available);
            return self.rows.iter().flat_map(paragraph).collect();
        };
        let titles: Vec<String> = self.columns.iter().map(|column| column.0.clone()).collect();
        let mut header = self.lines(&titles, &widths);
        header.retain(|line| !line.is_empty());
        let mut lines: Vec<String> = header.iter().map(|line| bold(line)).collect();
        lines.extend(self.rows.iter().flat_map(|row| self.lines(row, &widths)));
        lines
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row[column].as_str())
    }

    /// The index and the width of each used column, after narrowing the widest until all fit.
    fn widths(&self, used: &[usize], available: usize) -> Option<Vec<(usize, usize)>> {
        let title = |column: usize| self.columns[column].0.as_str();
        let min_width = |column: usize| match self.columns[column].1 {
            Align::Left => {
                let texts = self.cells(column).chain([title(column)]);
                widest(texts.flat_map(str::split_whitespace)).clamp(MIN_WIDTH, 24)
            }
            Align::Right => widest(self.cells(column).chain(title(column).split(' '))),
        };
        let min_widths: Vec<usize> = (0..self.columns.len()).map(min_width).collect();
        let mut widths: Vec<(usize, usize)> = used
            .iter()
            .map(|&column| (column, widest(self.cells(column)).max(width(title(column)))))
            .collect();
        let with_gaps: usize = widths.iter().map(|(_, width)| width + GAP.len()).sum();
        for _ in available..with_gaps - GAP.len() {
            let narrowable = widths
                .iter_mut()
                .filter(|(column, width)| *width > min_widths[*column]);
            narrowable.max_by_key(|(_, width)| *width)?.1 -= 1;
        }
        Some(widths)
    }

    fn lines(&self, row: &[String], widths: &[(usize, usize)]) -> Vec<String> {
        let cells: Vec<Vec<String>> = widths
            .iter()
            .map(|&(column, width)| wrap(&row[column], width))
            .collect();
        let line = |index: usize| {
            let parts = cells.iter().zip(widths).map(|(cell, &(column, width))| {
                let text = cell.get(index).map_or("", String::as_str);
                match self.columns[column].1 {
                    Align::Left => layout::left(text, width),
                    Align::Right => layout::right(text, width),
                }
            });
            join(parts, GAP).trim_end().to_owned()
        };
        let height = cells.iter().map(Vec::len).max().unwrap_or(0);
        (0..height).map(line).collect()
    }

    fn paragraph(&self, row: &[String], available: usize) -> Vec<String> {
        let mut lines = super::heading(&row[0], available);
        for ((title, _), cell) in self.columns.iter().zip(row).skip(1) {
            if !cell.is_empty() {
                let colon = if title.is_empty() { "" } else { ": " };
                lines.extend(wrap(&format!("  {title}{colon}{cell}"), available));
            }
        }
        lines
    }
}
