//! One row of the cards: its label, and what each player has in each column.

use std::cmp::Ordering;

use console::Style;
use noppa_engine::{AwardStanding, BoxId, Points, Seat};

use super::{
    Cards, MARGIN,
    rows::{Row, letter},
};
use crate::{
    output::view::{bold, colours, dim, glyphs},
    support::text::{layout, layout::ellipsize, t},
};

impl Cards<'_> {
    pub(super) fn row(&self, row: &Row, seats: &[Seat], label_width: usize, cell: usize) -> String {
        let rules = self.game.state.rules();
        let label = match self.label(row) {
            // "Bonus 50" above a pace of -6 would read as a penalty.
            long if self.shows_pace(row) && layout::width(&long) > label_width => t!("card-pace"),
            label => label,
        };
        let label = layout::left(&ellipsize(&label, label_width), label_width);
        let is_here = |id: BoxId| row.boxes().contains(rules.in_column(id, 0));
        let (margin, label) = match row {
            Row::Boxes(_) if self.pointed_at.is_some_and(is_here) => {
                let style = Style::new().cyan().bold();
                (
                    style.apply_to(glyphs().pointer).to_string(),
                    style.apply_to(label).to_string(),
                )
            }
            Row::Boxes(_) => {
                let pickable = self.pickable.iter().find(|&id| is_here(id));
                let letter = pickable.and_then(|id| letter(rules, id));
                (
                    letter.map_or_else(String::new, |letter| {
                        Style::new().cyan().apply_to(letter).to_string()
                    }),
                    label,
                )
            }
            Row::Total => (String::new(), bold(&label)),
            _ => (String::new(), dim(&label)),
        };
        let lanes = seats
            .iter()
            .flat_map(|&seat| (0..self.columns()).map(move |column| (seat, column)));
        let cells: String = lanes
            .map(|(seat, column)| layout::right(&self.cell(row, seat, column), cell))
            .collect();
        format!("{}{label}{cells}", layout::left(&margin, MARGIN))
    }

    /// A number ends in a space, so that its digits stand above those of an offer's `(18)`.
    fn cell(&self, row: &Row, seat: Seat, column: usize) -> String {
        let (rules, card) = (self.game.state.rules(), self.game.state.card(seat));
        match &row.in_column(rules, column) {
            Row::Boxes(boxes) => {
                let width = self.box_width();
                boxes
                    .iter()
                    .map(|id| layout::right(&self.entry(id, seat), width))
                    .collect()
            }
            Row::Sum(prize) => dim(&format!("{} ", card.standing(rules, prize).sum)),
            Row::Paid(prize) => match card.standing(rules, prize) {
                AwardStanding {
                    paid: 0,
                    is_open: true,
                    ..
                } => card.pace(rules, prize).map_or_else(open, pace),
                AwardStanding { paid, .. } => format!("{paid} "),
            },
            Row::SavedRolls if column == 0 => dim(&format!("{} ", card.progress().saved_rolls())),
            Row::Total => bold(&format!("{} ", card.total_of(rules.column(column)))),
            Row::SavedRolls | Row::Blank => String::new(),
        }
    }

    fn entry(&self, id: BoxId, seat: Seat) -> String {
        let mut offers = self
            .offers
            .iter()
            .filter(|_| self.is_to_move(seat) && !self.is_veiled);
        let offer = offers.find(|mark| mark.id == id).map(|mark| mark.points);
        match (self.game.state.card(seat).points(id), offer) {
            (Some(points), _) if self.latest == Some((seat, id)) => {
                format!(
                    "{} ",
                    colours::of(seat).bold().underlined().apply_to(points)
                )
            }
            (Some(points), _) => format!("{points} "),
            // The pointer tells only the row.
            (None, Some(points)) if self.has_columns() && self.pointed_at == Some(id) => {
                Style::new()
                    .cyan()
                    .bold()
                    .reverse()
                    .apply_to(format!("[{points}]"))
                    .to_string()
            }
            (None, Some(0)) => dim("(0)"),
            (None, Some(points)) => Style::new()
                .green()
                .bold()
                .apply_to(format!("({points})"))
                .to_string(),
            (None, None) if self.game.state.has_left(seat) => dim("- "),
            (None, None) if self.pointed_at == Some(id) && self.is_to_move(seat) => {
                let typed = self.typed.map_or("_".to_owned(), |typed| typed.to_string());
                Style::new()
                    .cyan()
                    .bold()
                    .apply_to(format!("[{typed}]"))
                    .to_string()
            }
            (None, None) => open(),
        }
    }
}

fn open() -> String {
    dim(&format!("{} ", glyphs().dot))
}

/// It always has a sign, which tells it from points.
fn pace(ahead: Points) -> String {
    match ahead.cmp(&0) {
        Ordering::Greater => Style::new()
            .green()
            .apply_to(format!("+{ahead} "))
            .to_string(),
        Ordering::Less => Style::new().red().apply_to(format!("{ahead} ")).to_string(),
        Ordering::Equal => dim(&format!("{}0 ", glyphs().even)),
    }
}
