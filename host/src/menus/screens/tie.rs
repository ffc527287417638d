//! Asks how a tie for the highest total is settled.

use std::io;

use noppa_engine::Action;

use crate::menus::pad;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::output::view::narration;
use crate::referee::Referee;
use crate::support::text::{self, t};

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Settle(Action),
    Undo,
    EditCards,
}

/// Settles the tie, or lets the players put right the mistake that it comes from. It returns false
/// if they leave the game as it is. `notice` is shown, and is replaced if the cards change.
pub fn run(referee: &mut Referee, lot: Action, notice: &mut Option<String>) -> io::Result<bool> {
    let game = referee.game();
    let leaders = game.state.leaders();
    let players = text::list_with_and(leaders.iter().map(|&seat| game.name(seat)));
    let heading = titled(t!("tie-title", players, total = game.total(leaders[0])))
        .with(notice.clone().filter(|notice| !notice.is_empty()))
        .with([t!("tie-question")]);
    let mut menu = Menu::new();
    menu.item(t!("tie-lot"), MenuItem::Settle(lot));
    menu.item(t!("tie-share"), MenuItem::Settle(Action::Share));
    if referee.can_undo() {
        menu.item(t!("item-undo"), MenuItem::Undo);
    }
    if game.is_score_pad() {
        menu.item(t!("item-edit-cards"), MenuItem::EditCards);
    }
    menu.back(t!("item-leave"));
    match menu.choose(&heading)? {
        Some(MenuItem::Settle(action)) => {
            referee.play(action, &mut ()).map_err(io::Error::other)?
        }
        Some(MenuItem::Undo) => {
            *notice = referee
                .undo()
                .map(|undone| narration::undone(referee.game(), undone));
        }
        Some(MenuItem::EditCards) => *notice = pad::run(referee, None)?,
        None => return Ok(false),
    }
    Ok(true)
}
