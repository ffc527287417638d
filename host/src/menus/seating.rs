//! Who plays.

use std::io;

use noppa_solver::Level;

use super::ui::{Ui, aligned, titled};
use crate::{
    players::{Player, name_computers},
    text::t,
};

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Done,
    Change(usize),
    AddPerson,
    AddComputer,
}

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Person,
    Computer,
    Remove,
}

/// Lets the players be changed, within 1 and `most`.
pub fn run(ui: &Ui, players: &mut Vec<Player>, most: u8) -> io::Result<()> {
    let mut step = Step::Done;
    loop {
        let row = |(index, player): (usize, &Player)| {
            let kind = player
                .computer
                .map(|_| t!("seating-computer"))
                .unwrap_or_default();
            (player.name.clone(), kind, Step::Change(index))
        };
        let mut items = [
            vec![(t!("menu-done"), Step::Done)],
            aligned(players.iter().enumerate().map(row).collect()),
        ]
        .concat();
        let is_full = players.len() >= usize::from(most);
        if !is_full {
            items.extend([
                (t!("seating-add-person"), Step::AddPerson),
                (t!("seating-add-computer"), Step::AddComputer),
            ]);
        }
        let text = [t!("seating-text")]
            .into_iter()
            .chain(is_full.then(|| t!("seating-full", most = most)));
        step = ui
            .choose(&titled(t!("setup-players")).with(text), &items, Some(&step))?
            .unwrap_or(Step::Done);
        match step {
            Step::Done => return Ok(()),
            Step::AddPerson => players.push(ask_person(ui, players, Player::unnamed(players))?),
            Step::AddComputer => players
                .extend(choose_level(ui, t!("seating-add-computer"), None)?.map(Player::computer)),
            Step::Change(index) => change(ui, players, index)?,
        }
        name_computers(players);
    }
}

fn change(ui: &Ui, players: &mut Vec<Player>, index: usize) -> io::Result<()> {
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
    items.extend((players.len() > 1).then(|| (t!("seating-remove"), Change::Remove)));
    match ui.choose(&titled(&present.name), &items, None)? {
        Some(Change::Person) => {
            let others = [&players[..index], &players[index + 1..]].concat();
            let default = if present.computer.is_none() {
                present
            } else {
                Player::unnamed(&others)
            };
            players[index] = ask_person(ui, &others, default)?;
        }
        Some(Change::Computer) => {
            if let Some(level) = choose_level(ui, t!("seating-level"), present.computer)? {
                players[index] = Player::computer(level);
            }
        }
        Some(Change::Remove) => drop(players.remove(index)),
        None => {}
    }
    Ok(())
}

fn ask_person(ui: &Ui, others: &[Player], default: Player) -> io::Result<Player> {
    let heading = titled(t!("seating-name")).with([t!("ask-name", name = default.name.as_str())]);
    Ok(ui
        .ask(&heading, |typed| Player::person(typed, others))?
        .unwrap_or(default))
}

/// How well a computer is to play.
pub fn choose_level(ui: &Ui, title: String, present: Option<Level>) -> io::Result<Option<Level>> {
    let row = |level: Level| {
        let description = match level {
            Level::Easy => t!("level-easy"),
            Level::Medium => t!("level-medium"),
            Level::Expert => t!("level-expert"),
            Level::Champion => t!("level-champion"),
        };
        (crate::players::level_name(level), description, level)
    };
    ui.choose(
        &titled(title),
        &aligned(Level::ALL.map(row).to_vec()),
        Some(&present.unwrap_or(Level::Medium)),
    )
}
