//! Draws one row of the cards: its label, and each player's cells.

use std::cmp::Ordering;

use console::style;
use noppa_engine::{BoxId, Points, Seat};

use super::rows::{Row, letter};
use super::{Cards, MARGIN, PanelWidths};
use crate::output::view::{bold, colours, dim, glyphs};
use crate::rules::mechanisms::bonus;
use crate::support::text::layout::ellipsize;
use crate::support::text::{layout, t};

impl Cards<'_> {
    pub(super) fn row(&self, row: &Row, seats: &[Seat], widths: PanelWidths) -> String {
        let rules = self.game.state.rules();
        let PanelWidths {
            label: label_width,
            cell,
        } = widths;
        let label = match (row, self.label(row)) {
            _ if cell >= pace_width() && self.shows_pace(row) => row.label(&self.game.rulebook),
            (_, label) if layout::width(&label) <= label_width => label,
            // "Bonus 50" above a pace of -6 would read as a penalty.
            _ if self.shows_pace(row) => t!("card-pace"),
            (Row::Sum(award_row), _) => bonus::short_sum_label(award_row),
            (_, label) => label,
        };
        let label = layout::left(&ellipsize(&label, label_width), label_width);
        let is_here = |id: BoxId| row.boxes().contains(rules.in_column(id, 0));
        let (margin, label) = match row {
            Row::Boxes(_) if self.pointed_at.is_some_and(is_here) => {
                let pointer = style(glyphs().pointer).cyan().bold();
                (pointer.to_string(), style(label).cyan().bold().to_string())
            }
            Row::Boxes(_) => {
                let pickable = self.pickable.iter().find(|&id| is_here(id));
                let letter = pickable.and_then(|id| letter(rules, id));
                let letter = letter.map(|letter| style(letter).cyan().to_string());
                (letter.unwrap_or_default(), label)
            }
            Row::Total => (String::new(), bold(&label)),
            _ => (String::new(), dim(&label)),
        };
        let mut cells = String::new();
        for &seat in seats {
            for column in 0..self.columns() {
                cells += &layout::right(&self.cell(row, seat, column, cell), cell);
            }
        }
        format!("{}{label}{cells}", layout::left(&margin, MARGIN))
    }

    /// A number ends in a space, so that its digits line up with those of an offer such as `(18)`.
    fn cell(&self, row: &Row, seat: Seat, column: usize, width: usize) -> String {
        let (rules, card) = (self.game.state.rules(), self.game.state.card(seat));
        match &row.in_column(rules, column) {
            Row::Boxes(boxes) => {
                let width = self.box_width();
                boxes
                    .iter()
                    .map(|id| layout::right(&self.entry(id, seat), width))
                    .collect()
            }
            Row::Sum(award_row) => dim(&format!("{} ", card.standing(rules, award_row).sum)),
            Row::Paid(award_row) => match card.standing(rules, award_row) {
                standing if standing.paid == 0 && standing.is_open => {
                    let ahead = card.pace(rules, award_row);
                    ahead.map_or_else(open, |ahead| pace(ahead, width))
                }
                standing
                    if standing.paid == 0
                        && standing.next_tier == award_row.tiers.first().copied()
                        && self.shows_pace(row)
                        && width >= pace_width() =>
                {
                    dim(&format!("{} ", t!("card-missed")))
                }
                standing => format!("{} ", standing.paid),
            },
            Row::BoxSum => dim(&format!("{} ", card.points_in(rules.column(column)))),
            Row::SavedRolls if column == 0 => dim(&format!("{} ", card.progress().saved_rolls())),
            Row::Total => bold(&format!("{} ", card.total_of(rules.column(column)))),
            Row::SavedRolls | Row::Blank => String::new(),
        }
    }

    fn entry(&self, id: BoxId, seat: Seat) -> String {
        let shows_offers = self.is_current(seat) && !self.hides_offers;
        let offer = self.offers.iter().find(|mark| mark.id == id);
        let offer = offer.filter(|_| shows_offers).map(|mark| mark.points);
        let is_pointed_at = self.pointed_at == Some(id) && self.is_current(seat);
        let cursor = |text: String| {
            style(format!("[{text}]"))
                .cyan()
                .bold()
                .reverse()
                .to_string()
        };
        if let Some(typed) = self.typed.filter(|_| is_pointed_at) {
            return cursor(typed.to_string());
        }
        if let Some(points) = self.waiting.get(&(seat, id)) {
            return dim(&format!("({points})"));
        }
        match (self.game.state.card(seat).points(id), offer) {
            (Some(points), _) if self.latest == Some((seat, id)) => {
                let latest = colours::player(seat).bold().underlined();
                format!("{} ", latest.apply_to(points))
            }
            (Some(points), _) => format!("{points} "),
            // The pointer in the margin shows only the row, so the column needs a highlight.
            (None, Some(points)) if self.has_columns() && is_pointed_at => {
                cursor(points.to_string())
            }
            (None, Some(points)) if points <= 0 => dim(&format!("({points})")),
            (None, Some(points)) => style(format!("({points})")).green().bold().to_string(),
            (None, None) if is_pointed_at => cursor("_".to_owned()),
            (None, None) if self.game.state.has_left(seat) => dim("- "),
            (None, None) => open(),
        }
    }
}

fn open() -> String {
    dim(&format!("{} ", glyphs().dot))
}

/// The width of a cell that can tell a pace in words.
pub(super) fn pace_width() -> usize {
    1 + layout::widest([-99, 0, 99].map(pace_in_words))
}

fn pace_in_words(ahead: Points) -> String {
    match ahead.cmp(&0) {
        Ordering::Greater => t!("card-ahead", points = ahead),
        Ordering::Less => t!("card-behind", points = -ahead),
        Ordering::Equal => t!("card-on-pace"),
    }
}

/// How far a sum is ahead of the bonus's pace. If a cell of this width has no room for words, the
/// number always has a sign, to tell it from points.
fn pace(ahead: Points, width: usize) -> String {
    let words = pace_in_words(ahead);
    let text = match ahead {
        _ if width >= pace_width() && layout::width(&words) < width => format!("{words} "),
        0 => format!("{}0 ", glyphs().even),
        _ => format!("{ahead:+} "),
    };
    match ahead.cmp(&0) {
        Ordering::Greater => style(text).green().to_string(),
        Ordering::Less => style(text).red().to_string(),
        Ordering::Equal => dim(&text),
    }
}
