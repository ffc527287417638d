//! The players menu: who plays, who starts, and how a tie is settled.

use std::io;

use noppa_engine::Ties;
use noppa_solver::Level;

use crate::app::App;
use crate::game::players::{Player, PlayerError, find_seat, name_computers};
use crate::game::{SeatOrder, TableOptions, players};
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::list::aligned;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::{list, question};
use crate::support::settings::NumberSetting;
use crate::support::text::t;
use crate::support::{report, settings};

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Done,
    Change(usize),
    AddPerson,
    AddComputer,
    Starter,
    Ties,
}

#[derive(Clone, Copy, PartialEq)]
enum PlayerChange {
    Person,
    Computer,
    MoveUp,
    Remove,
}

pub fn run(app: &mut App, players: &mut Vec<Player>, options: &mut TableOptions) -> io::Result<()> {
    let mut item = MenuItem::Done;
    loop {
        let heading = titled(t!("setup-players")).with([t!("seating-text")]);
        item = list::choose(&heading, &items(players, *options), Some(&item))?
            .unwrap_or(MenuItem::Done);
        match item {
            MenuItem::Done => return Ok(()),
            MenuItem::AddPerson | MenuItem::AddComputer => {
                let is_computer = item == MenuItem::AddComputer;
                players.extend(ask_newcomer(app, players, players.len(), is_computer)?);
            }
            MenuItem::Change(index) => item = MenuItem::Change(change(players, index, options)?),
            MenuItem::Starter => choose_starter(players, &mut options.order)?,
            MenuItem::Ties if options.ties == Ties::Lot => options.ties = Ties::Shared,
            MenuItem::Ties => options.ties = Ties::Lot,
        }
        name_computers(players);
    }
}

fn items(players: &[Player], options: TableOptions) -> Vec<(String, MenuItem)> {
    let row = |(index, player): (usize, &Player)| {
        let kind = player.computer.map(|_| t!("seating-computer"));
        let kind = kind.unwrap_or_default();
        (player.name.clone(), kind, MenuItem::Change(index))
    };
    let starter = match options.order {
        SeatOrder::Lot => t!("seating-by-lot"),
        SeatOrder::Listed => t!("seating-as-listed", player = players[0].name.as_str()),
    };
    let ties = match options.ties {
        Ties::Lot => t!("seating-tie-lot"),
        Ties::Shared => t!("seating-tie-shared"),
    };
    // The players and the settings below them are aligned separately.
    let mut items = vec![(t!("menu-done"), MenuItem::Done)];
    items.extend(aligned(players.iter().enumerate().map(row).collect()));
    items.extend(aligned(vec![
        (t!("seating-add-person"), String::new(), MenuItem::AddPerson),
        (
            t!("seating-add-computer"),
            String::new(),
            MenuItem::AddComputer,
        ),
        (t!("seating-starter"), starter, MenuItem::Starter),
        (t!("seating-tie"), ties, MenuItem::Ties),
    ]));
    items
}

/// Rotates the chosen player to the top of the list, so that the order around the table is kept.
fn choose_starter(players: &mut [Player], order: &mut SeatOrder) -> io::Result<()> {
    let mut items = vec![(t!("seating-by-lot"), None)];
    for (index, player) in players.iter().enumerate() {
        let label = t!("seating-as-listed", player = &player.name);
        items.push((label, Some(index)));
    }
    let current = (*order == SeatOrder::Listed).then_some(0);
    if let Some(starter) = list::choose(&titled(t!("seating-starter")), &items, Some(&current))? {
        players.rotate_left(starter.unwrap_or(0));
        *order = starter.map_or(SeatOrder::Lot, |_| SeatOrder::Listed);
    }
    Ok(())
}

/// Asks for one more player, and offers to raise the limit if the `playing` ones already fill it.
/// A computer is returned without a name.
pub fn ask_newcomer(
    app: &mut App,
    others: &[Player],
    playing: usize,
    is_computer: bool,
) -> io::Result<Option<Player>> {
    match players::check_count(playing + 1, app.limits()) {
        Ok(()) => {}
        Err(PlayerError::OverLimit { count, max: most }) => {
            let answers = [
                (t!("seating-raise", count), true),
                (t!("menu-cancel"), false),
            ];
            let heading = titled(t!("setup-players")).with([t!("seating-full", most)]);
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

/// Lets the user change a player, and returns the player's new index.
fn change(
    players: &mut Vec<Player>,
    index: usize,
    options: &mut TableOptions,
) -> io::Result<usize> {
    let current = players[index].clone();
    let mut items = match current.computer {
        None => vec![
            (t!("seating-rename"), PlayerChange::Person),
            (t!("seating-make-computer"), PlayerChange::Computer),
        ],
        Some(_) => vec![
            (t!("seating-level"), PlayerChange::Computer),
            (t!("seating-make-person"), PlayerChange::Person),
        ],
    };
    items.extend((index > 0).then(|| (t!("seating-move-up"), PlayerChange::MoveUp)));
    items.extend((players.len() > 1).then(|| (t!("seating-remove"), PlayerChange::Remove)));
    match list::choose(&titled(&current.name), &items, None)? {
        Some(PlayerChange::Person) => {
            let others = [&players[..index], &players[index + 1..]].concat();
            let default = if current.computer.is_none() {
                current
            } else {
                Some(Player::unnamed(&players[..index]))
                    .filter(|player| find_seat(&player.name, &others).is_none())
                    .unwrap_or_else(|| Player::unnamed(&others))
            };
            if let Some(person) = ask_person(&others, default)? {
                players[index] = person;
            }
        }
        Some(PlayerChange::Computer) => {
            if let Some(level) = choose_level(t!("seating-level"), current.computer)? {
                players[index] = Player::computer(level);
            }
        }
        Some(PlayerChange::MoveUp) => {
            players.swap(index - 1, index);
            options.order = SeatOrder::Listed;
            return Ok(index - 1);
        }
        Some(PlayerChange::Remove) => drop(players.remove(index)),
        None => {}
    }
    Ok(index)
}

/// A player's name, and that it is a computer if it is.
pub fn describe(player: &Player) -> String {
    match player.computer {
        Some(_) => format!("{} {}", player.name, t!("seating-computer")),
        None => player.name.clone(),
    }
}

/// Asks for the name of each person, before the very first game. Esc goes back one name, and the
/// result is false if it goes back from the first.
pub fn ask_first_names(players: &mut [Player]) -> io::Result<bool> {
    let mut people: Vec<usize> = (0..players.len()).collect();
    people.retain(|&index| players[index].computer.is_none());
    let mut named = 0;
    while let Some(&index) = people.get(named) {
        let title = match named {
            0 => t!("seating-your-name"),
            _ => t!("seating-other-name"),
        };
        let default = players[index].clone();
        let text = [
            t!("ask-name", name = &default.name),
            t!("seating-name-kept"),
        ];
        let others = [&players[..index], &players[index + 1..]].concat();
        let parse = |typed: &str| Player::person(typed, &others);
        match question::ask_or(&titled(title).with(text), default, parse)? {
            Some(person) => {
                players[index] = person;
                named += 1;
            }
            None if named == 0 => return Ok(false),
            None => named -= 1,
        }
    }
    Ok(true)
}

/// Asks for a person's name. Esc gives `None`.
pub fn ask_person(others: &[Player], default: Player) -> io::Result<Option<Player>> {
    let heading = titled(t!("seating-name")).with([t!("ask-name", name = &default.name)]);
    question::ask_or(&heading, default, |typed| Player::person(typed, others))
}

/// Asks how well a computer should play.
pub fn choose_level(title: String, current: Option<Level>) -> io::Result<Option<Level>> {
    let mut menu = Menu::new();
    for level in Level::ALL {
        let description = match level {
            Level::Easy => t!("level-easy"),
            Level::Medium => t!("level-medium"),
            Level::Expert => t!("level-expert"),
            Level::Champion => t!("level-champion"),
        };
        menu.item(players::level_name(level), level)
            .value(description);
    }
    menu.choose_from(&titled(title), &mut current.or(Some(Level::Medium)))
}
