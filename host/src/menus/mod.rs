//! The menus: the full-screen way to play.
//!
//! `terminal/` reads keys and paints lines. `widgets/` builds lists, questions and a pager on that.
//! `screens/` has a file for each screen of the menus, `turn/` is the turn screen, and `pad/` is the
//! screen on which any cell of a card can be filled or changed.

mod pad;
mod screens;
pub mod terminal;
mod turn;
mod widgets;

use std::io;

use self::terminal::FullScreen;
pub use self::widgets::progress::stop_work;
use crate::analysis::practice::Practice;
use crate::app::App;
use crate::referee::Referee;

/// Shows the main menu until the user quits.
pub fn run(app: &mut App) -> io::Result<()> {
    let _full_screen = FullScreen::enter()?;
    screens::main_menu::run(app)
}

/// Plays a game that is already set up, and any rematches. It gives the referee of the last one.
pub fn play(app: &mut App, referee: Referee, notice: Option<String>) -> io::Result<Referee> {
    let _full_screen = FullScreen::enter()?;
    screens::session::run(app, referee, notice)
}

/// Sets the exercises of a practice session.
pub fn practise(practice: &mut Practice) -> io::Result<()> {
    let _full_screen = FullScreen::enter()?;
    screens::practice::run_exercises(practice)
}
