//! Draws the lines above a card's rows: the players' names and the columns' headings.

use console::{Style, style};
use noppa_engine::{Column, Order, Seat};

use super::{Arrangement, Cards, MARGIN, PanelWidths};
use crate::output::view::names::abbreviate;
use crate::output::view::{bold, colours, dim, glyphs, names};
use crate::support::text::layout::{self, ellipsize, widest};

impl Cards<'_> {
    /// The header of one panel.
    pub(super) fn header(
        &self,
        arrangement: &Arrangement,
        is_first: bool,
        PanelWidths { label, cell }: PanelWidths,
    ) -> Vec<String> {
        let seats = &arrangement.seats[..];
        let lines = arrangement.header_height;
        let margin = |text: &str| layout::left(text, MARGIN + label);
        if !self.has_columns() {
            let line = |line| self.names(seats, line, lines, MARGIN + label, cell);
            return (0..lines).map(line).collect();
        }
        let titles = margin("") + &self.column_names(cell).repeat(seats.len());
        if let [seat] = seats {
            let owner = is_first.then(|| self.owner(*seat, MARGIN + label));
            let signs = margin(&owner.unwrap_or_default()) + &self.column_signs(cell);
            return vec![signs, titles];
        }
        let width = cell * self.columns() - 1;
        let mut owners = margin("");
        for &seat in seats {
            owners += &format!(" {}", layout::centre(&self.owner(seat, width), width));
        }
        vec![owners, titles]
    }

    /// Whether no name above the cells is cut. A card with columns has its owner's name elsewhere.
    pub fn has_whole_names(&self, arrangement: &Arrangement) -> bool {
        let names = widest(arrangement.seats.iter().map(|&seat| self.game.name(seat)));
        let fits = |PanelWidths { label, cell }| {
            names < name_room(arrangement.header_height, MARGIN + label, cell)
        };
        self.has_columns() || self.panel_widths(arrangement).into_iter().all(fits)
    }

    /// Whether some name, when it is cut to fit a cell, could be taken for another.
    pub(super) fn has_ambiguous_names(&self, arrangement: &Arrangement) -> bool {
        let cells = self.panel_widths(arrangement).into_iter();
        let cell = cells.map(|widths| widths.cell).min().unwrap_or(1);
        let names = names::all(self.game);
        let is_unclear = |(index, name): (usize, &&str)| {
            let start = layout::cut(name, cell - 1);
            let mut others = names.iter().enumerate();
            // A name with a space is shortened to end in its number or its last initial.
            start != *name
                && !name.contains(' ')
                && others.any(|(other, whole)| other != index && whole.starts_with(start))
        };
        names.iter().enumerate().any(is_unclear)
    }

    /// One of the header's `lines` lines of names. The names take turns on the lines, so with
    /// two lines each name has the room of two cells.
    fn names(
        &self,
        seats: &[Seat],
        line: usize,
        lines: usize,
        margin: usize,
        cell: usize,
    ) -> String {
        let names = names::all(self.game);
        let room = name_room(lines, margin, cell);
        // A name ends above its numbers' last digits, unless it needs the room.
        let padding = usize::from(widest(&names) + 2 <= room);
        let short = abbreviate(&names, room - 1 - padding);
        let mut text = String::new();
        for (index, &seat) in seats.iter().enumerate().skip(line).step_by(lines) {
            let end = margin + (index + 1) * cell - padding;
            let name = self.styled(seat, &short[seat.0]);
            text += &layout::right(&name, end - layout::width(&text));
        }
        layout::left(&text, margin + seats.len() * cell)
    }

    /// A player's name and total, such as "Ann 812".
    fn owner(&self, seat: Seat, width: usize) -> String {
        let total = format!(" {}", self.game.total(seat));
        let name = ellipsize(self.game.name(seat), width.saturating_sub(total.len() + 1));
        self.styled(seat, &(name + &total))
    }

    fn styled(&self, seat: Seat, name: &str) -> String {
        let style = if self.game.state.has_left(seat) {
            Style::new().dim()
        } else {
            colours::player(seat).bold()
        };
        let pointer = self.is_current(seat).then_some(glyphs().pointer);
        let pointer = pointer.map(String::from).unwrap_or_default();
        style.apply_to(pointer + name).to_string()
    }

    fn column_names(&self, cell: usize) -> String {
        let columns = self.game.rulebook.columns.iter();
        let names: Vec<&str> = columns.map(|name| name.get()).collect();
        let mut line = String::new();
        for (&name, short) in names.iter().zip(abbreviate(&names, cell - 2)) {
            let short = short + ".";
            let fits = layout::width(name) < cell;
            line += &layout::right(&bold(if fits { name } else { &short }), cell - 1);
            line += " ";
        }
        line
    }

    /// The sign for each column's rule, as on a printed card. While a box is being picked, it shows
    /// the digits that pick the columns instead.
    fn column_signs(&self, cell: usize) -> String {
        let rules = self.game.state.rules();
        let mut line = String::new();
        for (index, column) in rules.columns().iter().enumerate() {
            let copies = |id| rules[rules.in_column(id, index)].copies();
            let text = match self.pointed_at.filter(|_| self.is_picking) {
                Some(id) if copies(id).intersects(self.pickable) => {
                    style(index + 1).cyan().to_string()
                }
                Some(_) => String::new(),
                None => dim(layout::cut(&sign(column), cell - 1)),
            };
            line += &layout::right(&text, cell - 1);
            line += " ";
        }
        line
    }
}

/// The room for a name and its pointer. The first name reaches into the margin, but not past it.
fn name_room(lines: usize, margin: usize, cell: usize) -> usize {
    (lines * cell).min(margin + cell)
}

fn sign(column: &Column) -> String {
    let order = match column.order {
        Order::Free => None,
        Order::Lists(_) => Some('*'),
        Order::Fixed => Some(glyphs().down),
        Order::Reverse => Some(glyphs().up),
        Order::Announced => Some('!'),
    };
    let times = (column.times > 1).then(|| format!("x{}", column.times));
    order.map(String::from).into_iter().chain(times).collect()
}
