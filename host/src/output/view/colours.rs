//! The colours. They are mid-tones, which read on dark and on light backgrounds alike.

use console::Style;
use noppa_engine::{Limits, Seat};

/// Places in the terminal's cube of colours.
const PLAYERS: [u8; Limits::CEILING.players as usize] =
    [32, 166, 133, 29, 136, 167, 63, 30, 162, 64, 131, 97];

/// A player's own.
pub fn of(seat: Seat) -> Style {
    Style::new().color256(PLAYERS[seat.0 % PLAYERS.len()])
}

/// The same for a web page.
pub fn css(seat: Seat) -> String {
    css_of_place(PLAYERS[seat.0 % PLAYERS.len()])
}

/// A colour of the terminal's cube, which has the places 16 to 231.
pub fn css_of_place(place: u8) -> String {
    let place = place - 16;
    let [red, green, blue] = [place / 36, place / 6 % 6, place % 6]
        .map(|level| if level == 0 { 0 } else { 55 + 40 * level });
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// For what must be noticed. Yellow would vanish on white.
pub fn notable() -> Style {
    Style::new().color256(166)
}

/// For what has gone wrong.
pub fn alert() -> Style {
    Style::new().red().bold()
}
