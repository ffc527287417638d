//! A table of text that adapts to the width that it is given.

use super::{bold, join};
use crate::support::text::layout::{self, widest, width, wrap};

const GAP: &str = "  ";

/// A column of words is not wrapped narrower than this.
const MIN_WIDTH: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Align {
    Left,
    Right,
}

/// A table with a row for each item. It is built a column at a time.
pub struct Grid<T> {
    items: Vec<T>,
    table: Table,
}

impl<T: Copy> Grid<T> {
    pub fn new(items: impl IntoIterator<Item = T>) -> Self {
        let items: Vec<T> = items.into_iter().collect();
        let (columns, rows) = (Vec::new(), vec![Vec::new(); items.len()]);
        let table = Table { columns, rows };
        Self { items, table }
    }

    /// Adds a column of words, which may be wrapped.
    pub fn left<C: ToString>(&mut self, title: String, cell: impl Fn(T) -> C) -> &mut Self {
        self.add(title, Align::Left, &|item| cell(item).to_string())
    }

    /// Adds a column of numbers.
    pub fn right<C: ToString>(&mut self, title: String, cell: impl Fn(T) -> C) -> &mut Self {
        self.add(title, Align::Right, &|item| cell(item).to_string())
    }

    fn add(&mut self, title: String, align: Align, cell: &dyn Fn(T) -> String) -> &mut Self {
        self.table.columns.push((title, align));
        for (row, &item) in self.table.rows.iter_mut().zip(&self.items) {
            row.push(cell(item));
        }
        self
    }

    /// The lines of the table, without the columns that are empty in every row. Where
    /// even wrapped cells do not fit, each row becomes a paragraph.
    pub fn render(&self, available: usize) -> Vec<String> {
        self.table.render(available)
    }
}

/// The texts of a grid. They are not generic, so that their layout is compiled only once.
struct Table {
    columns: Vec<(String, Align)>,
    /// Each row has a cell for every column.
    rows: Vec<Vec<String>>,
}

impl Table {
    fn render(&self, available: usize) -> Vec<String> {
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
            // A column of numbers only wraps its title, which is better than wrapping many cells.
            let is_numbers = |column: usize| self.columns[column].1 == Align::Right;
            narrowable
                .max_by_key(|(column, width)| (is_numbers(*column), *width))?
                .1 -= 1;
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
