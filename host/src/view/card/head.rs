//! The lines above a card's rows: whose card it is, and its columns.

use console::Style;
use noppa_engine::{BoxSet, Column, Order, Seat};

use super::{Cards, MARGIN};
use crate::{
    text::layout::{self, ellipsize, widest},
    view::{bold, dim, glyphs, names::abbreviate},
};

impl Cards<'_> {
    /// How many there are.
    pub(super) fn head_height(&self) -> usize {
        1 + usize::from(self.has_columns())
    }

    /// Those of one panel, given the widths of its labels and cells.
    pub(super) fn head(
        &self,
        seats: &[Seat],
        is_first: bool,
        label: usize,
        cell: usize,
    ) -> Vec<String> {
        let margin = |text: &str| layout::left(text, MARGIN + label);
        if !self.has_columns() {
            return vec![margin("") + &self.names(seats, cell)];
        }
        let titles = margin("") + &self.column_names(cell).repeat(seats.len());
        if let [seat] = seats {
            let owner = is_first.then(|| self.owner(*seat, MARGIN + label));
            return vec![
                margin(&owner.unwrap_or_default()) + &self.column_signs(cell),
                titles,
            ];
        }
        let width = cell * self.columns();
        let owner = |&seat: &Seat| {
            format!(
                " {}",
                layout::centre(&self.owner(seat, width - 1), width - 1)
            )
        };
        vec![
            margin("") + &seats.iter().map(owner).collect::<String>(),
            titles,
        ]
    }

    fn names(&self, seats: &[Seat], cell: usize) -> String {
        let players = self.contest.players.iter();
        let names: Vec<&str> = players.map(|player| player.name.as_str()).collect();
        // A name ends above its numbers' last digits, unless it needs the room.
        let padding = usize::from(widest(&names) + 2 <= cell);
        let short = abbreviate(&names, cell - 1 - padding);
        let name = |&seat: &Seat| {
            layout::right(&self.styled(seat, &short[seat.0]), cell - padding) + &" ".repeat(padding)
        };
        seats.iter().map(name).collect()
    }

    /// "Ann 812".
    fn owner(&self, seat: Seat, width: usize) -> String {
        let total = format!(" {}", self.contest.total(seat));
        let name = ellipsize(
            self.contest.name(seat),
            width.saturating_sub(total.len() + 1),
        );
        self.styled(seat, &(name + &total))
    }

    fn styled(&self, seat: Seat, name: &str) -> String {
        if !self.is_to_move(seat) {
            return bold(name);
        }
        let pointed = format!("{}{name}", glyphs().pointer);
        Style::new().cyan().bold().apply_to(pointed).to_string()
    }

    fn column_names(&self, cell: usize) -> String {
        let columns = self.contest.rulebook.columns.iter();
        let names: Vec<&str> = columns.map(|name| name.get()).collect();
        let heading = |(name, short): (&&str, String)| {
            let name = if layout::width(name) < cell {
                (*name).to_owned()
            } else {
                short + "."
            };
            layout::right(&bold(&name), cell - 1) + " "
        };
        names
            .iter()
            .zip(abbreviate(&names, cell - 2))
            .map(heading)
            .collect()
    }

    /// Each column's rule as on a printed pad, or the key that picks it while a box is being picked.
    fn column_signs(&self, cell: usize) -> String {
        let rules = self.contest.game.rules();
        let pickable: BoxSet = self.offers.iter().map(|mark| mark.id).collect();
        let head =
            |(place, column): (usize, &Column)| match self.pointed_at.filter(|_| self.is_picking) {
                Some(id) if rules[rules.in_column(id, place)].copies().meets(pickable) => {
                    Style::new().cyan().apply_to(place + 1).to_string()
                }
                Some(_) => String::new(),
                None => dim(layout::cut(&sign(column), cell - 1)),
            };
        let columns = rules.columns().iter().enumerate();
        columns
            .map(|column| layout::right(&head(column), cell - 1) + " ")
            .collect()
    }
}

fn sign(column: &Column) -> String {
    let order = match column.order {
        Order::Free => None,
        Order::Fixed => Some(glyphs().down),
        Order::Reverse => Some(glyphs().up),
        Order::Announced => Some('!'),
    };
    let times = (column.times > 1).then(|| format!("x{}", column.times));
    order.map(String::from).into_iter().chain(times).collect()
}
