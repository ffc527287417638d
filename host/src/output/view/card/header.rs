//! The lines above a card's rows: whose card it is, and its columns.

use console::Style;
use noppa_engine::{Column, Order, Seat};

use super::{Arrangement, Cards, MARGIN};
use crate::{
    output::view::{bold, colours, dim, glyphs, names::abbreviate},
    support::text::{
        layout,
        layout::{ellipsize, widest},
    },
};

impl Cards<'_> {
    /// Those of one panel, given the widths of its labels and cells.
    pub(super) fn head(
        &self,
        arrangement: &Arrangement,
        is_first: bool,
        label: usize,
        cell: usize,
    ) -> Vec<String> {
        let (seats, lines) = (&arrangement.seats[..], arrangement.head_height);
        let margin = |text: &str| layout::left(text, MARGIN + label);
        if !self.has_columns() {
            let line = |line| self.names(seats, (line, lines), MARGIN + label, cell);
            return (0..lines).map(line).collect();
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

    fn all_names(&self) -> Vec<&str> {
        self.game
            .players
            .iter()
            .map(|player| player.name.as_str())
            .collect()
    }

    /// Whether some name, cut to a cell, could be taken for another.
    pub(super) fn names_blur(&self, cell: usize) -> bool {
        let names = self.all_names();
        let is_unclear = |(index, name): (usize, &&str)| {
            let (start, mut others) = (layout::cut(name, cell - 1), names.iter().enumerate());
            // A number or an initial at the end tells it apart.
            start != *name
                && !name.contains(' ')
                && others.any(|(other, whole)| other != index && whole.starts_with(start))
        };
        names.iter().enumerate().any(is_unclear)
    }

    /// One of so many lines of names. On two, they take turns, and each has the room of two cells.
    fn names(
        &self,
        seats: &[Seat],
        (line, lines): (usize, usize),
        margin: usize,
        cell: usize,
    ) -> String {
        let (names, room) = (self.all_names(), lines * cell);
        // A name ends above its numbers' last digits, unless it needs the room.
        let padding = usize::from(widest(&names) + 2 <= room);
        let short = abbreviate(&names, room - 1 - padding);
        let mut text = String::new();
        for (place, &seat) in seats.iter().enumerate().skip(line).step_by(lines) {
            let end = margin + (place + 1) * cell - padding;
            text += &layout::right(
                &self.styled(seat, &short[seat.0]),
                end - layout::width(&text),
            );
        }
        layout::left(&text, margin + seats.len() * cell)
    }

    /// "Ann 812".
    fn owner(&self, seat: Seat, width: usize) -> String {
        let total = format!(" {}", self.game.total(seat));
        let name = ellipsize(self.game.name(seat), width.saturating_sub(total.len() + 1));
        self.styled(seat, &(name + &total))
    }

    fn styled(&self, seat: Seat, name: &str) -> String {
        let pointer = self.is_to_move(seat).then_some(glyphs().pointer);
        let style = match self.game.state.has_left(seat) {
            true => Style::new().dim(),
            false => colours::of(seat).bold(),
        };
        style
            .apply_to(String::from_iter(pointer) + name)
            .to_string()
    }

    fn column_names(&self, cell: usize) -> String {
        let columns = self.game.rulebook.columns.iter();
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
        let rules = self.game.state.rules();
        let head =
            |(place, column): (usize, &Column)| match self.pointed_at.filter(|_| self.is_picking) {
                Some(id)
                    if rules[rules.in_column(id, place)]
                        .copies()
                        .intersects(self.pickable) =>
                {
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
