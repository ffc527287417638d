//! The list of a player's choices.

use super::TurnView;
use crate::{
    text::layout::{self, ellipsize},
    view::{dim, glyphs},
};

/// The least and the most room that the list of choices takes beside large dice.
pub(super) const MENU_WIDTHS: (usize, usize) = (28, 40);

/// What the theme puts before an item.
const ITEM_PREFIX: usize = 2;

/// One of the player's choices.
#[derive(Clone, Debug)]
pub struct Item {
    /// What it is.
    pub label: String,
    /// A figure that is shown even where the label must be cut.
    pub figure: String,
}

impl TurnView<'_> {
    /// So many lines of choices, scrolled to show the selected one.
    pub(super) fn menu(
        &self,
        room: usize,
        rows: usize,
        theme: &dyn Fn(&str, bool) -> String,
    ) -> Vec<String> {
        let room = room.min(MENU_WIDTHS.1) - ITEM_PREFIX;
        // The next choice stays in sight too, to show that the list goes on.
        let first = (self
            .selected
            .filter(|&index| index < self.items.len())
            .unwrap_or(0)
            + 2)
        .min(self.items.len())
        .saturating_sub(rows);
        let figures = layout::widest(self.items.iter().map(|item| &item.figure));
        let with_figures = self.items.iter().filter(|item| !item.figure.is_empty());
        let labels = layout::widest(with_figures.map(|item| &item.label))
            .min(room.saturating_sub(figures + 2));
        let line = |index: usize| {
            let Some(Item { label, figure }) = self.items.get(index) else {
                return String::new();
            };
            let goes_on = index + 1 == first + rows && index + 1 < self.items.len();
            let text = if figure.is_empty() {
                ellipsize(label, room - 2 * usize::from(goes_on))
            } else {
                format!(
                    "{}  {}",
                    layout::left(&ellipsize(label, labels), labels),
                    layout::right(figure, figures)
                )
            };
            let line = theme(&text, self.selected == Some(index));
            if goes_on {
                format!("{line} {}", dim(&glyphs().down.to_string()))
            } else {
                line
            }
        };
        (first..first + rows).map(line).collect()
    }
}
