//! The cell that the pad's cursor is on, and how it moves.

use noppa_engine::{BoxId, Seat};

use crate::game::Game;
use crate::menus::terminal::Key;
use crate::output::view::letter;

/// One box of one player's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub seat: Seat,
    pub id: BoxId,
}

/// The cells that people fill themselves: down each column, and then on to the next player.
pub fn cells(game: &Game) -> Vec<Cell> {
    let seats = game.state.seats().filter(|&seat| game.types_dice(seat));
    let boxes = game.state.rules().all_boxes();
    let card = |seat| boxes.iter().map(move |id| Cell { seat, id });
    seats.flat_map(card).collect()
}

impl Cell {
    pub fn is_empty(self, game: &Game) -> bool {
        game.state.card(self.seat).points(self.id).is_none()
    }

    /// The cell that a key moves to, or `None` if the key is not one that moves. The arrows go
    /// round from one edge of the card to the other.
    pub fn moved(self, key: &Key, game: &Game) -> Option<Self> {
        let rules = game.state.rules();
        let cells = cells(game);
        let height = rules.column(0).len();
        let index = cells.iter().position(|&cell| cell == self)?;
        let (top, row) = (index - index % height, index % height);
        let row = match *key {
            Key::Right | Key::Tab => return Some(cells[(index + height) % cells.len()]),
            Key::Left | Key::BackTab => {
                return Some(cells[(index + cells.len() - height) % cells.len()]);
            }
            Key::Down => (row + 1) % height,
            Key::Up => (row + height - 1) % height,
            Key::Home | Key::PageUp => 0,
            Key::End | Key::PageDown => height - 1,
            Key::Char(typed) => {
                let is_row =
                    |cell: &Cell| letter(rules, cell.id) == Some(typed.to_ascii_lowercase());
                cells[..height].iter().position(is_row)?
            }
            _ => return None,
        };
        Some(cells[top + row])
    }

    /// The first cell from this one on that is wanted, going round to the first card.
    pub fn or_next(self, game: &Game, is_wanted: impl Fn(Self) -> bool) -> Self {
        let mut cells = cells(game);
        let index = cells.iter().position(|&cell| cell == self);
        cells.rotate_left(index.unwrap_or(0));
        cells
            .into_iter()
            .find(|&cell| is_wanted(cell))
            .unwrap_or(self)
    }
}
