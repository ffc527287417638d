//! "How to play": a word on the aim, a short guided game, and an invitation to a real one.

use std::io;
use std::sync::Arc;

use noppa_engine::{Limits, Seat};

use crate::app::App;
use crate::game::players::Player;
use crate::game::{Game, TableOptions, tutorial};
use crate::menus::turn;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::support::report;
use crate::support::text::t;

/// Returns whether the player wants to go on to a game against the computer.
pub fn run(app: &mut App) -> io::Result<bool> {
    // The lesson needs five dice and three rolls, even if the settings allow new games fewer.
    let catalogue = app.catalogue_within(Limits::DEFAULT);
    let file = tutorial::rule_file();
    let rulebook = match file.resolve(&catalogue, Limits::DEFAULT) {
        Ok(rulebook) => Arc::new(rulebook),
        Err(errors) => {
            report::warn(t!("lesson-unavailable", reason = &errors[0].value));
            return Ok(false);
        }
    };
    if !invite(t!("main-tutorial"), t!("lesson-intro"), t!("lesson-begin"))? {
        return Ok(false);
    }
    let player = Player {
        name: t!("lesson-player"),
        computer: None,
    };
    let game = Game::new(rulebook, vec![player], None, false, TableOptions::default());
    let mut referee = app.start_tutorial(game);
    turn::play(app, &mut referee, None)?;
    let game = referee.game();
    if !game.is_finished() {
        return Ok(false);
    }
    let title = t!("lesson-over", total = game.total(Seat(0)));
    invite(title, t!("lesson-outro"), t!("main-computer"))
}

/// Shows a text, and returns whether the player chooses to go on.
fn invite(title: String, text: String, go_on: String) -> io::Result<bool> {
    let mut menu = Menu::new();
    menu.item(go_on, ());
    menu.back(t!("lesson-leave"));
    let heading = titled(title).with([String::new(), text]);
    Ok(menu.choose(&heading)?.is_some())
}
