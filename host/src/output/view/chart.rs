//! Small charts made of characters.

use std::collections::BTreeMap;

use console::{Style, StyledObject};

use super::glyphs;
use crate::support::text::{decimal, layout, layout::widest, percent};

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

/// Several series over the same steps, each drawn with its own mark and joined by dots. Where two
/// meet, there is a star. Where steps outnumber columns, a column shows the last of its steps. The
/// steps are numbered from 0, below the chart.
pub fn lines(series: &[Series], scale: Scale, available: usize, height: usize) -> Vec<String> {
    let range = match scale {
        Scale::Fitted => range(series.iter().flat_map(|each| each.values)),
        Scale::Percent => (0.0, 1.0),
    };
    let steps = series
        .iter()
        .map(|each| each.values.len())
        .max()
        .unwrap_or(0);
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
    let points = |each: &Series| -> Vec<(usize, f64)> {
        let all = each
            .values
            .iter()
            .enumerate()
            .map(|(index, &value)| (column(index), value));
        BTreeMap::from_iter(all).into_iter().collect()
    };
    for each in series {
        for (column, value) in points(each) {
            let cell = &mut canvas[step(value, range, height)][column];
            *cell = Some(
                cell.as_ref()
                    .map_or_else(|| each.style.apply_to(each.mark), |_| console::style('*')),
            );
        }
    }
    for each in series {
        for two in points(each).windows(2) {
            let ((left, from), (right, to)) = (two[0], two[1]);
            for offset in 1..right - left {
                let value = from + (to - from) * offset as f64 / (right - left) as f64;
                canvas[step(value, range, height)][left + offset]
                    .get_or_insert(each.style.apply_to(glyphs().dot));
            }
        }
    }
    let line = |(row, cells): (usize, &Vec<Option<StyledObject<char>>>)| {
        let drawn = |cell: &Option<_>| {
            cell.as_ref()
                .map_or_else(|| " ".to_owned(), ToString::to_string)
        };
        let label = if row % 2 == 0 {
            label(row)
        } else {
            String::new()
        };
        let line = format!(
            "{} {} {}",
            layout::right(&label, label_width),
            glyphs().upright,
            String::from_iter(cells.iter().map(drawn))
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
