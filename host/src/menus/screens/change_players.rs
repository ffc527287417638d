//! Changing the company during a game: someone joins, leaves or is renamed, or all end it.

use std::io;

use noppa_engine::{Action, Seat};

use super::seating;
use crate::{
    app::App,
    game::Game,
    menus::widgets::{heading::titled, list},
    output::view::{errors, narration},
    referee::Referee,
    support::{report::or_warn, text::t},
};

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Back,
    AddPerson,
    AddComputer,
    Return(Seat),
    Leave,
    Rename,
    End,
}

/// Makes one change and tells of it, unless the players go back.
pub fn run(app: &mut App, referee: &mut Referee) -> io::Result<Option<String>> {
    let game = referee.game();
    let gone = game.state.seats().filter(|&seat| game.state.has_left(seat));
    let returns = gone.map(|seat| {
        (
            t!("company-return", player = game.name(seat)),
            Step::Return(seat),
        )
    });
    let mut steps = vec![
        (t!("item-back"), Step::Back),
        (t!("seating-add-person"), Step::AddPerson),
        (t!("seating-add-computer"), Step::AddComputer),
        (t!("company-leave"), Step::Leave),
        (t!("company-rename"), Step::Rename),
        (t!("company-end"), Step::End),
    ];
    steps.splice(1..1, returns);
    let heading =
        titled(t!("setup-players")).with([narration::totals(referee.game()), t!("company-text")]);
    let mut step = Step::Back;
    loop {
        step = list::choose(&heading, &steps, Some(&step))?.unwrap_or(Step::Back);
        let news = match step {
            Step::Back => return Ok(None),
            Step::AddPerson | Step::AddComputer => join(app, referee, step == Step::AddComputer)?,
            Step::Return(seat) => make(referee, Action::Return(seat))
                .map(|()| narration::joined(referee.game(), seat)),
            Step::Leave => choose_player(referee, t!("company-leave"))?.and_then(|seat| {
                make(referee, Action::Leave(seat)).map(|()| narration::went(referee.game(), seat))
            }),
            Step::Rename => rename(referee)?,
            Step::End if list::confirm(t!("company-end-text"), t!("company-end-now"))? => {
                make(referee, Action::End).map(|()| String::new())
            }
            Step::End => None,
        };
        if news.is_some() {
            return Ok(news);
        }
    }
}

fn make(referee: &mut Referee, action: Action) -> Option<()> {
    let made = referee.play(action, &mut ());
    or_warn(made.map_err(|error| errors::refused(referee.game(), &error)))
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
    let joined = or_warn(joined.map_err(|error| errors::refused(game, &error)));
    Ok(joined.map(|()| narration::joined(game, seat)))
}

fn rename(referee: &mut Referee) -> io::Result<Option<String>> {
    let Some(seat) = choose_player(referee, t!("company-rename"))? else {
        return Ok(None);
    };
    let mut others = referee.game().players.clone();
    let was = others.remove(seat.0);
    let renamed = seating::ask_person(&others, was.clone())?
        .filter(|player| player.name != was.name)
        .and_then(|player| or_warn(referee.rename(seat, &player.name)));
    Ok(renamed.map(|()| narration::renamed(referee.game(), seat, &was.name)))
}

fn choose_player(referee: &Referee, title: String) -> io::Result<Option<Seat>> {
    let game = referee.game();
    let present = game.state.present();
    let items = Vec::from_iter(present.map(|seat| (game.name(seat).to_owned(), seat)));
    list::choose(
        &titled(title.trim_end_matches('.')),
        &items,
        Some(&game.state.seat()),
    )
}
