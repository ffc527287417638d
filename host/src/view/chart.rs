//! Small charts made of characters.

use super::glyphs;
use crate::text::{
    decimal,
    layout::{self, widest},
};

fn range<'a>(values: impl IntoIterator<Item = &'a f64>) -> (f64, f64) {
    values
        .into_iter()
        .fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), &value| {
            (low.min(value), high.max(value))
        })
}

/// On which of so many steps a value stands; on the middle one if the range is empty.
fn step(value: f64, (low, high): (f64, f64), steps: usize) -> usize {
    let share = if high - low > 0.01 {
        (value - low) / (high - low)
    } else {
        0.45
    };
    (share * (steps - 1) as f64).round() as usize
}

/// A character for each value, from the lowest of them to the highest.
pub fn sparkline(values: &[f64]) -> String {
    let levels = glyphs().levels;
    values
        .iter()
        .map(|&value| levels[step(value, range(values), levels.len())])
        .collect()
}

/// Several series over the same steps, each drawn with its own mark. Where two meet, there
/// is a star. Where steps outnumber columns, a column shows the last of its steps. The
/// steps are numbered from 0, below the chart.
pub fn lines(series: &[(char, &[f64])], available: usize, height: usize) -> Vec<String> {
    let range = range(series.iter().flat_map(|(_, values)| *values));
    let steps = series
        .iter()
        .map(|(_, values)| values.len())
        .max()
        .unwrap_or(0);
    let label = |row: usize| {
        decimal(
            range.0 + (range.1 - range.0) * row as f64 / (height - 1) as f64,
            0,
        )
    };
    let label_width = widest([label(0), label(height - 1)]);
    let room = available.saturating_sub(label_width + 3).max(1);
    let columns = room.min(4 * steps.saturating_sub(1) + 1);
    let column = |index: usize| index * (columns - 1) / steps.saturating_sub(1).max(1);

    let mut canvas = vec![vec![' '; columns]; height];
    for &(mark, values) in series {
        let points: std::collections::BTreeMap<usize, f64> = values
            .iter()
            .enumerate()
            .map(|(index, &value)| (column(index), value))
            .collect();
        for (column, value) in points {
            let cell = &mut canvas[step(value, range, height)][column];
            *cell = if *cell == ' ' { mark } else { '*' };
        }
    }
    let line = |(row, cells): (usize, &Vec<char>)| {
        let label = if row % 2 == 0 {
            label(row)
        } else {
            String::new()
        };
        let line = format!(
            "{} {} {}",
            layout::right(&label, label_width),
            glyphs().upright,
            String::from_iter(cells)
        );
        line.trim_end().to_owned()
    };
    // A step's number stands below its column, if the one before has left room for it.
    let mut axis = String::new();
    for index in 1..steps {
        let number = index.to_string();
        let at = column(index).min(room.saturating_sub(number.len()));
        if at > axis.len() {
            axis = format!("{axis:at$}{number}");
        }
    }
    let axis = format!("{}{axis}", " ".repeat(label_width + 3));
    let rows = canvas.iter().enumerate().rev().map(line);
    rows.chain([axis.trim_end().to_owned()]).collect()
}

/// A bar for each label, the longest as long as there is room for, and a note after it.
pub fn bars(rows: &[(String, f64, String)], available: usize) -> Vec<String> {
    let labels = widest(rows.iter().map(|row| &row.0));
    let notes = widest(rows.iter().map(|row| &row.2));
    let room = available.min(72).saturating_sub(labels + notes + 3);
    let (_, longest) = range(rows.iter().map(|row| &row.1));
    let line = |(label, value, note): &(String, f64, String)| {
        let bar = glyphs()
            .bar
            .to_string()
            .repeat((value / longest * room as f64).round() as usize);
        format!(
            "{}  {} {bar}",
            layout::right(label, labels),
            layout::right(note, notes)
        )
        .trim_end()
        .to_owned()
    };
    rows.iter().map(line).collect()
}
