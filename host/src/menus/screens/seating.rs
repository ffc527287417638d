//! Who plays, who starts, and what becomes of a tie.

use std::io;

use noppa_engine::Ties;
use noppa_solver::Level;

use crate::{
    app::App,
    game::{
        SeatOrder, TableOptions, players,
        players::{Player, PlayerError, find_seat, name_computers},
    },
    menus::widgets::{heading::titled, list, list::aligned, question},
    support::{report, settings, settings::NumberSetting, text::t},
};

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Done,
    Change(usize),
    AddPerson,
    AddComputer,
    Starter,
    Ties,
}

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Person,
    Computer,
    MoveUp,
    Remove,
}

pub fn run(app: &mut App, players: &mut Vec<Player>, customs: &mut TableOptions) -> io::Result<()> {
    let mut step = Step::Done;
    loop {
        let heading = titled(t!("setup-players")).with([t!("seating-text")]);
        step =
            list::choose(&heading, &items(players, *customs), Some(&step))?.unwrap_or(Step::Done);
        match step {
            Step::Done => return Ok(()),
            Step::AddPerson | Step::AddComputer => {
                players.extend(ask_newcomer(
                    app,
                    players,
                    players.len(),
                    step == Step::AddComputer,
                )?);
            }
            Step::Change(index) => step = Step::Change(change(players, index, customs)?),
            Step::Starter => choose_starter(players, &mut customs.order)?,
            Step::Ties if customs.ties == Ties::Lot => customs.ties = Ties::Shared,
            Step::Ties => customs.ties = Ties::Lot,
        }
        name_computers(players);
    }
}

fn items(players: &[Player], customs: TableOptions) -> Vec<(String, Step)> {
    let row = |(index, player): (usize, &Player)| {
        let kind = player.computer.map(|_| t!("seating-computer"));
        (
            player.name.clone(),
            kind.unwrap_or_default(),
            Step::Change(index),
        )
    };
    let starter = match customs.order {
        SeatOrder::Lot => t!("seating-by-lot"),
        SeatOrder::Listed => t!("seating-as-listed", player = players[0].name.as_str()),
    };
    let ties = match customs.ties {
        Ties::Lot => t!("seating-tie-lot"),
        Ties::Shared => t!("seating-tie-shared"),
    };
    [
        vec![(t!("menu-done"), Step::Done)],
        aligned(players.iter().enumerate().map(row).collect()),
        aligned(vec![
            (t!("seating-add-person"), String::new(), Step::AddPerson),
            (t!("seating-add-computer"), String::new(), Step::AddComputer),
            (t!("seating-starter"), starter, Step::Starter),
            (t!("seating-tie"), ties, Step::Ties),
        ]),
    ]
    .concat()
}

/// The starter comes first in the list, and the circle stays as it is.
fn choose_starter(players: &mut [Player], order: &mut SeatOrder) -> io::Result<()> {
    let starters = (players.iter().zip(0..)).map(|(player, index)| {
        (
            t!("seating-as-listed", player = player.name.as_str()),
            Some(index),
        )
    });
    let items = Vec::from_iter([(t!("seating-by-lot"), None)].into_iter().chain(starters));
    let present = (*order == SeatOrder::Listed).then_some(0);
    if let Some(starter) = list::choose(&titled(t!("seating-starter")), &items, Some(&present))? {
        players.rotate_left(starter.unwrap_or(0));
        *order = starter.map_or(SeatOrder::Lot, |_| SeatOrder::Listed);
    }
    Ok(())
}

/// One more player, if the limit allows it beside those present, or is raised. A computer has no name yet.
pub fn ask_newcomer(
    app: &mut App,
    others: &[Player],
    present: usize,
    is_computer: bool,
) -> io::Result<Option<Player>> {
    match players::check_count(present + 1, app.limits()) {
        Ok(()) => {}
        Err(PlayerError::OverLimit { count, max: most }) => {
            let answers = [
                (t!("seating-raise", count = count), true),
                (t!("menu-cancel"), false),
            ];
            let heading = titled(t!("setup-players")).with([t!("seating-full", most = most)]);
            if list::choose(&heading, &answers, None)? != Some(true) {
                return Ok(None);
            }
            app.change_setting(settings::Change::Number(
                NumberSetting::PLAYERS,
                count as u32,
            ));
        }
        Err(error) => {
            report::warn(error);
            return Ok(None);
        }
    }
    if is_computer {
        Ok(choose_level(t!("seating-add-computer"), None)?.map(Player::computer))
    } else {
        ask_person(others, Player::unnamed(others))
    }
}

/// Changes a player, and gives the place that they then have.
fn change(
    players: &mut Vec<Player>,
    index: usize,
    customs: &mut TableOptions,
) -> io::Result<usize> {
    let present = players[index].clone();
    let mut items = match present.computer {
        None => vec![
            (t!("seating-rename"), Change::Person),
            (t!("seating-make-computer"), Change::Computer),
        ],
        Some(_) => vec![
            (t!("seating-level"), Change::Computer),
            (t!("seating-make-person"), Change::Person),
        ],
    };
    items.extend((index > 0).then(|| (t!("seating-move-up"), Change::MoveUp)));
    items.extend((players.len() > 1).then(|| (t!("seating-remove"), Change::Remove)));
    match list::choose(&titled(&present.name), &items, None)? {
        Some(Change::Person) => {
            let others = [&players[..index], &players[index + 1..]].concat();
            let default = if present.computer.is_none() {
                present
            } else {
                Some(Player::unnamed(&players[..index]))
                    .filter(|player| find_seat(&player.name, &others).is_none())
                    .unwrap_or_else(|| Player::unnamed(&others))
            };
            if let Some(person) = ask_person(&others, default)? {
                players[index] = person;
            }
        }
        Some(Change::Computer) => {
            if let Some(level) = choose_level(t!("seating-level"), present.computer)? {
                players[index] = Player::computer(level);
            }
        }
        Some(Change::MoveUp) => {
            players.swap(index - 1, index);
            customs.order = SeatOrder::Listed;
            return Ok(index - 1);
        }
        Some(Change::Remove) => drop(players.remove(index)),
        None => {}
    }
    Ok(index)
}

/// A person by name, or `None` for Esc.
pub fn ask_person(others: &[Player], default: Player) -> io::Result<Option<Player>> {
    let heading = titled(t!("seating-name")).with([t!("ask-name", name = default.name.as_str())]);
    question::ask_or(&heading, default, |typed| Player::person(typed, others))
}

/// How well a computer is to play.
pub fn choose_level(title: String, present: Option<Level>) -> io::Result<Option<Level>> {
    let row = |level: Level| {
        let description = match level {
            Level::Easy => t!("level-easy"),
            Level::Medium => t!("level-medium"),
            Level::Expert => t!("level-expert"),
            Level::Champion => t!("level-champion"),
        };
        (crate::game::players::level_name(level), description, level)
    };
    list::choose(
        &titled(title),
        &aligned(Level::ALL.map(row).to_vec()),
        Some(&present.unwrap_or(Level::Medium)),
    )
}
