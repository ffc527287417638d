//! A table of text that adapts to the width that it is given.

use super::bold;
use crate::support::text::{
    layout,
    layout::{widest, width, wrap},
};

const GAP: &str = "  ";

/// A cell is not wrapped narrower than this.
const NARROWEST: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    /// Words, which may be wrapped.
    Left,
    /// Numbers.
    Right,
}

pub struct Grid {
    columns: Vec<(String, Align)>,
    /// Each has a cell for every column.
    rows: Vec<Vec<String>>,
}

impl Grid {
    pub fn new<const N: usize>(
        columns: [(String, Align); N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        Self::of_any_width(columns.into(), rows.into_iter().map(Vec::from).collect())
    }

    pub fn of_any_width(columns: Vec<(String, Align)>, rows: Vec<Vec<String>>) -> Self {
        Self { columns, rows }
    }

    /// A table that has words in every column.
    pub fn of_words<const N: usize>(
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
            return self
                .rows
                .iter()
                .flat_map(|row| self.paragraph(row, available))
                .collect();
        };
        let header = Vec::from_iter(self.columns.iter().map(|(title, _)| title.clone()));
        let header = self
            .lines(&header, &widths)
            .into_iter()
            .filter(|line| !line.is_empty())
            .map(|line| bold(&line));
        header
            .chain(self.rows.iter().flat_map(|row| self.lines(row, &widths)))
            .collect()
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row[column].as_str())
    }

    /// Each used column with its width, after narrowing the widest until all fit.
    fn widths(&self, used: &[usize], available: usize) -> Option<Vec<(usize, usize)>> {
        let title = |column: usize| self.columns[column].0.as_str();
        let least = |column: usize| match self.columns[column].1 {
            Align::Left => widest(
                self.cells(column)
                    .chain([title(column)])
                    .flat_map(str::split_whitespace),
            )
            .clamp(NARROWEST, 24),
            Align::Right => widest(self.cells(column).chain(title(column).split(' '))),
        };
        let least: Vec<usize> = (0..self.columns.len()).map(least).collect();
        let mut widths: Vec<(usize, usize)> = used
            .iter()
            .map(|&column| (column, widest(self.cells(column)).max(width(title(column)))))
            .collect();
        let needed = widths
            .iter()
            .map(|(_, width)| width + GAP.len())
            .sum::<usize>()
            - GAP.len();
        for _ in available..needed {
            let narrowable = widths
                .iter_mut()
                .filter(|(column, width)| *width > least[*column]);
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
                if self.columns[column].1 == Align::Left {
                    layout::left(text, width)
                } else {
                    layout::right(text, width)
                }
            });
            parts.collect::<Vec<_>>().join(GAP).trim_end().to_owned()
        };
        (0..cells.iter().map(Vec::len).max().unwrap_or(0))
            .map(line)
            .collect()
    }

    fn paragraph(&self, row: &[String], available: usize) -> Vec<String> {
        let fields = self
            .columns
            .iter()
            .zip(row)
            .skip(1)
            .filter(|(_, cell)| !cell.is_empty());
        let fields = fields.map(|((title, _), cell)| {
            if title.is_empty() {
                format!("  {cell}")
            } else {
                format!("  {title}: {cell}")
            }
        });
        super::heading(&row[0], available)
            .into_iter()
            .chain(fields.flat_map(|field| wrap(&field, available)))
            .collect()
    }
}
