//! Begins the typing in of an old paper card, by asking for its day. The pad does the rest.

use std::io;

use crate::game::Game;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::question;
use crate::support::dates;
use crate::support::text::t;

/// Makes a new game with real dice into one from paper. Esc gives `None`.
pub fn ask_day(game: Game) -> io::Result<Option<Game>> {
    let heading = titled(t!("paper-day-title")).with([t!("paper-day")]);
    let Some(day) = question::ask_day(&heading, None, dates::parse_past)? else {
        return Ok(None);
    };
    let mut game = game.played_on(day);
    // The pad asks for each card's number once the card is full.
    game.count_jokers(|_| 0).map_err(io::Error::other)?;
    Ok(Some(game))
}
