//! Changing the players during a game: someone joins, leaves or is renamed, or the game is ended.

use std::io;

use noppa_engine::{Action, Seat};

use super::seating;
use crate::app::App;
use crate::game::Game;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::list;
use crate::menus::widgets::menu::Menu;
use crate::output::view::{errors, narration};
use crate::referee::Referee;
use crate::support::report::or_warn;
use crate::support::text::t;

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    AddPerson,
    AddComputer,
    Return(Seat),
    Leave,
    Rename,
    End,
}

/// Makes one change, and returns a notice about it. It returns `None` if the players go back.
pub fn run(app: &mut App, referee: &mut Referee) -> io::Result<Option<String>> {
    let game = referee.game();
    let mut menu = Menu::new();
    menu.back(t!("item-back"));
    for seat in game.state.seats().filter(|&seat| game.state.has_left(seat)) {
        let label = t!("company-return", player = game.name(seat));
        menu.item(label, MenuItem::Return(seat));
    }
    menu.item(t!("seating-add-person"), MenuItem::AddPerson);
    menu.item(t!("seating-add-computer"), MenuItem::AddComputer);
    menu.item(t!("company-leave"), MenuItem::Leave);
    menu.item(t!("company-rename"), MenuItem::Rename);
    menu.item(t!("company-end"), MenuItem::End);
    let heading = titled(t!("setup-players")).with([narration::totals(game), t!("company-text")]);
    let mut selected = None;
    while let Some(item) = menu.choose_from(&heading, &mut selected)? {
        let notice = match item {
            MenuItem::AddPerson => join(app, referee, false)?,
            MenuItem::AddComputer => join(app, referee, true)?,
            MenuItem::Return(seat) => play(referee, Action::Return(seat))
                .map(|()| narration::joined(referee.game(), seat)),
            MenuItem::Leave => choose_player(referee, t!("company-leave"))?.and_then(|seat| {
                play(referee, Action::Leave(seat))?;
                Some(narration::player_left(referee.game(), seat))
            }),
            MenuItem::Rename => rename(referee)?,
            MenuItem::End if list::confirm(t!("company-end-text"), t!("company-end-now"))? => {
                play(referee, Action::End).map(|()| String::new())
            }
            MenuItem::End => None,
        };
        if notice.is_some() {
            return Ok(notice);
        }
    }
    Ok(None)
}

/// Plays the action, or warns and returns `None` if the referee refuses it.
fn play(referee: &mut Referee, action: Action) -> Option<()> {
    let result = referee.play(action, &mut ());
    or_warn(result.map_err(|error| errors::referee_error(referee.game(), &error)))
}

fn join(app: &mut App, referee: &mut Referee, is_computer: bool) -> io::Result<Option<String>> {
    let Game { players, state, .. } = referee.game();
    let seat = Seat(players.len());
    let Some(player) = seating::ask_newcomer(app, players, state.present().count(), is_computer)?
    else {
        return Ok(None);
    };
    // The players may have just raised the limit.
    referee.set_limits(app.limits());
    let joined = referee.join(player, &mut ());
    let game = referee.game();
    let joined = or_warn(joined.map_err(|error| errors::referee_error(game, &error)));
    Ok(joined.map(|()| narration::joined(game, seat)))
}

fn rename(referee: &mut Referee) -> io::Result<Option<String>> {
    let Some(seat) = choose_player(referee, t!("company-rename"))? else {
        return Ok(None);
    };
    let mut others = referee.game().players.clone();
    let old = others.remove(seat.0);
    let renamed = seating::ask_person(&others, old.clone())?
        .filter(|player| player.name != old.name)
        .and_then(|player| or_warn(referee.rename(seat, &player.name)));
    Ok(renamed.map(|()| narration::renamed(referee.game(), seat, &old.name)))
}

fn choose_player(referee: &Referee, title: String) -> io::Result<Option<Seat>> {
    let game = referee.game();
    let mut menu = Menu::new();
    for seat in game.state.present() {
        menu.item(game.name(seat), seat);
    }
    let heading = titled(title.trim_end_matches('.'));
    menu.choose_from(&heading, &mut Some(game.state.seat()))
}
