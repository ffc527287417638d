//! The list of a player's choices.

use crate::output::view::{dim, glyphs};
use crate::support::text::layout::{self, ellipsize};

/// The list gets between these widths beside large dice.
pub(super) const MIN_WIDTH: usize = 28;
const MAX_WIDTH: usize = 52;

/// A list of moves with two figures each needs this much, so the dice beside it may be smaller.
pub(super) const MIN_HINT_WIDTH: usize = 39;

/// The width of the pointer and the space that the theme puts before an item.
const ITEM_PREFIX: usize = 2;

const FIGURE_GAP: usize = 2;

/// One of the player's choices.
#[derive(Clone, Debug)]
pub struct Item {
    pub label: String,
    /// A figure that is shown even where the label must be cut.
    pub figure: String,
}

/// Draws the list in `rows` lines, scrolled to show the selected item.
pub(super) fn draw(
    items: &[Item],
    selected: Option<usize>,
    room: usize,
    rows: usize,
    theme: &dyn Fn(&str, bool) -> String,
) -> Vec<String> {
    let (labels, figures) = column_widths(items, room);
    let room = room.min(MAX_WIDTH) - ITEM_PREFIX;
    // The next choice stays in sight too, to show that the list goes on.
    let first = (selected.filter(|&index| index < items.len()).unwrap_or(0) + 2)
        .min(items.len())
        .saturating_sub(rows);
    let line = |index: usize| {
        let Some(Item { label, figure }) = items.get(index) else {
            return String::new();
        };
        let goes_on = index + 1 == first + rows && index + 1 < items.len();
        let text = if figure.is_empty() {
            shorten(label, room - 2 * usize::from(goes_on))
        } else {
            let label = layout::left(&shorten(label, labels), labels);
            label + &layout::right(figure, FIGURE_GAP + figures)
        };
        let line = theme(&text, selected == Some(index));
        if goes_on {
            format!("{line} {}", dim(&glyphs().down.to_string()))
        } else {
            line
        }
    };
    (first..first + rows).map(line).collect()
}

/// The widths of the labels that have figures, and of the figures.
fn column_widths(items: &[Item], room: usize) -> (usize, usize) {
    let figures = layout::widest(items.iter().map(|item| &item.figure));
    let with_figures = items.iter().filter(|item| !item.figure.is_empty());
    let labels = layout::widest(with_figures.map(|item| &item.label));
    let room = room
        .min(MAX_WIDTH)
        .saturating_sub(ITEM_PREFIX + FIGURE_GAP + figures);
    (labels.min(room), figures)
}

/// The column at which the figures end, counted from the start of the list.
pub(super) fn figures_end(items: &[Item], room: usize) -> usize {
    let (labels, figures) = column_widths(items, room);
    ITEM_PREFIX + labels + FIGURE_GAP + figures
}

/// Cuts a label, but keeps a column's name at its end, since that is often what is being chosen.
fn shorten(label: &str, room: usize) -> String {
    const MIN_START: usize = 6;
    let (start, column) = label.split_at(label.rfind(" (").unwrap_or(label.len()));
    match room.checked_sub(layout::width(column)) {
        Some(rest @ MIN_START..) => ellipsize(start, rest) + column,
        _ => ellipsize(label, room),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_label_keeps_its_column_while_there_is_room() {
        let cut = [30, 18, 10].map(|room| shorten("Mark Full house (Down)", room));
        assert_eq!(
            cut,
            ["Mark Full house (Down)", "Mark Full.. (Down)", "Mark Ful.."]
        );
    }
}
