//! Plays a game on the turn screen. It reads keys itself, since dialoguer has no shortcuts.

mod board;
mod computer;
mod dice_layout;
mod exercise;
mod face_keys;
mod hint;
mod judged;
mod mode;
mod person;
mod picks;
mod pointing;
mod points;
mod prompt;
mod real_dice;
mod request;
mod screen;
mod words;

use std::io;

use self::screen::{Screen, Stay};
pub use self::{exercise::take_move, judged::Judged};
use super::terminal::ui::Ui;
use crate::{
    app::App,
    referee::{Next, Referee},
};

/// Plays until the game is over or the player leaves it. `notice` is the first thing told, and
/// is given back if it is still news.
pub fn play(
    ui: &Ui,
    app: &mut App,
    referee: &mut Referee,
    notice: Option<String>,
) -> io::Result<Option<String>> {
    let mut screen = Screen::new(ui, app, referee, notice);
    loop {
        let stay = match screen.referee.next() {
            Next::Chance(action) => screen
                .make(action)
                .map(|()| Stay::Yes)
                .map_err(io::Error::other)?,
            Next::Computer => screen.watch_computer()?,
            Next::Person => screen.ask_person()?,
            Next::Over => Stay::No,
        };
        if stay == Stay::No {
            return Ok(screen.notice);
        }
    }
}
