//! Small charts made of characters.

use std::collections::BTreeMap;

use console::Style;

use super::glyphs;
use crate::support::text::layout::widest;
use crate::support::text::{decimal, layout, percent};

fn range<'a>(values: impl IntoIterator<Item = &'a f64>) -> (f64, f64) {
    values
        .into_iter()
        .fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), &value| {
            (low.min(value), high.max(value))
        })
}

/// The step, out of `steps`, that a value falls on. It is the middle one if the range is empty.
fn step(value: f64, (low, high): (f64, f64), steps: usize) -> usize {
    let share = if high - low > 0.01 {
        (value - low) / (high - low)
    } else {
        0.45
    };
    (share * (steps - 1) as f64).round() as usize
}

/// A character for each value, from the lowest of them to the highest. A single value has no trend,
/// and gives an empty line.
pub fn sparkline(values: &[f64]) -> String {
    if values.len() < 2 {
        return String::new();
    }
    let levels = glyphs().levels;
    values
        .iter()
        .map(|&value| levels[step(value, range(values), levels.len())])
        .collect()
}

/// One line of a chart.
pub struct Series<'a> {
    pub mark: char,
    pub style: Style,
    pub values: &'a [f64],
}

#[derive(Clone, Copy)]
pub enum Scale {
    /// From the lowest value to the highest.
    Fitted,
    /// From 0 to 1.
    Percent,
}

/// A line chart. Each series is drawn with its own mark and joined by dots, and a star shows where
/// two meet. If there are more steps than columns, a column shows the last of its steps. The
/// numbers of the steps, counted from 0, are below the chart.
pub fn lines(series: &[Series], scale: Scale, available: usize, height: usize) -> Vec<String> {
    let range = match scale {
        Scale::Fitted => range(series.iter().flat_map(|line| line.values)),
        Scale::Percent => (0.0, 1.0),
    };
    let lengths = series.iter().map(|line| line.values.len());
    let steps = lengths.max().unwrap_or(0);
    let label = |row: usize| {
        let value = range.0 + (range.1 - range.0) * row as f64 / (height - 1) as f64;
        match scale {
            Scale::Fitted => decimal(value, 0),
            Scale::Percent => percent(value, 0),
        }
    };
    let label_width = widest([label(0), label(height - 1)]);
    let room = available.saturating_sub(label_width + 3).max(1);
    let columns = room.min(4 * steps.saturating_sub(1) + 1);
    let column = |index: usize| index * (columns - 1) / steps.saturating_sub(1).max(1);

    let mut canvas = vec![vec![None; columns]; height];
    let points = |line: &Series| -> Vec<(usize, f64)> {
        let values = line.values.iter().copied();
        let by_column: BTreeMap<_, _> = (0..).map(column).zip(values).collect();
        by_column.into_iter().collect()
    };
    for line in series {
        for (column, value) in points(line) {
            let cell = &mut canvas[step(value, range, height)][column];
            *cell = Some(match cell {
                None => line.style.apply_to(line.mark).to_string(),
                Some(_) => "*".to_owned(),
            });
        }
    }
    for line in series {
        for pair in points(line).windows(2) {
            let ((left, from), (right, to)) = (pair[0], pair[1]);
            for offset in 1..right - left {
                let value = from + (to - from) * offset as f64 / (right - left) as f64;
                canvas[step(value, range, height)][left + offset]
                    .get_or_insert(line.style.apply_to(glyphs().dot).to_string());
            }
        }
    }
    let mut lines = Vec::new();
    for (row, cells) in canvas.iter().enumerate().rev() {
        let label = if row % 2 == 0 {
            label(row)
        } else {
            String::new()
        };
        let label = layout::right(&label, label_width);
        let mut line = format!("{label} {} ", glyphs().upright);
        line.extend(cells.iter().map(|cell| cell.as_deref().unwrap_or(" ")));
        lines.push(line.trim_end().to_owned());
    }
    // A step's number stands below its column, if the previous number has left room for it.
    let mut axis = String::new();
    for index in 0..steps {
        let number = index.to_string();
        let at = column(index).min(room.saturating_sub(number.len()));
        if index == 0 || at > axis.len() {
            axis = format!("{axis:at$}{number}");
        }
    }
    let axis = format!("{}{axis}", " ".repeat(label_width + 3));
    lines.push(axis.trim_end().to_owned());
    lines
}

/// Like [`lines`], but without the numbers of the steps.
pub fn plot(series: &[Series], scale: Scale, available: usize, height: usize) -> Vec<String> {
    let mut lines = lines(series, scale, available, height);
    lines.truncate(height);
    lines
}

/// A bar chart. Each row is a label, a value and a note, and the longest bar fills the room.
pub fn bars(rows: &[(String, f64, String)], available: usize) -> Vec<String> {
    let labels = widest(rows.iter().map(|row| &row.0));
    let notes = widest(rows.iter().map(|row| &row.2));
    let room = available.min(72).saturating_sub(labels + notes + 3);
    let (_, longest) = range(rows.iter().map(|row| &row.1));
    let line = |(label, value, note): &(String, f64, String)| {
        let length = (value / longest * room as f64).round() as usize;
        let bar = glyphs().bar.to_string().repeat(length);
        let (label, note) = (layout::right(label, labels), layout::right(note, notes));
        format!("{label}  {note} {bar}").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
