//! The colours. They are mid-tones, which read on dark and on light backgrounds alike.

use console::Style;
use noppa_engine::{Limits, Seat};

/// The players' colours, as indices into the terminal's palette of 256 colours.
const PLAYERS: [u8; Limits::CEILING.players as usize] =
    [32, 166, 133, 29, 136, 167, 63, 30, 162, 64, 131, 97];

pub fn player(seat: Seat) -> Style {
    Style::new().color256(PLAYERS[seat.0 % PLAYERS.len()])
}

/// A player's colour on a web page.
pub fn css(seat: Seat) -> String {
    css_for_index(PLAYERS[seat.0 % PLAYERS.len()])
}

/// The CSS for a colour of the terminal's colour cube, which has the indices 16 to 231.
pub fn css_for_index(index: u8) -> String {
    let index = index - 16;
    let [red, green, blue] = [index / 36, index / 6 % 6, index % 6]
        .map(|level| if level == 0 { 0 } else { 55 + 40 * level });
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The style of warnings. It is orange, because yellow would vanish on a white background.
pub fn notable() -> Style {
    Style::new().color256(166)
}

/// The style of errors.
pub fn alert() -> Style {
    Style::new().red().bold()
}
