//! Renames a person in every stored game.
//!
//! Each game's file is replaced whole, one after another. If the program is killed, every game has
//! either the old name or the new one, and renaming again finishes the job. The practice log needs
//! no change, because it names games and not players.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

use super::{LastSetup, SaveSlot, Store};
use crate::game::players::{self, Player};
use crate::game::{Game, GameId};
use crate::support::text::{excerpt, lookup, t};

impl Store {
    /// Gives the person called `old` the name of `new`, and returns how many games have changed. If
    /// someone has that name already, the two become one player.
    pub fn rename(&self, old: &str, new: &Player) -> Result<usize> {
        let files = self.files_where(|_| true);
        // Every game is checked before any is changed. Only one game is in memory at a time.
        let mut to_change = Vec::new();
        let mut people = BTreeSet::new();
        for (id, paths) in &files {
            let (games, errors) = self.read_games(id, paths);
            self.warn_once(errors);
            for game in games.iter().map(|stored| stored.game()) {
                let persons = game
                    .players
                    .iter()
                    .filter(|player| player.computer.is_none());
                people.extend(persons.map(|player| player.name.clone()));
                if renamed(game, old, new)?.is_some() && to_change.last() != Some(&id) {
                    self.check_not_open(id)?;
                    to_change.push(id);
                }
            }
        }
        // If only the new name is known, an earlier run may have been killed just before its end.
        let is_known = |name: &str| people.iter().any(|person| players::is_same(person, name));
        if !is_known(old) && !is_known(&new.name) {
            let message = t!("rename-unknown", name = excerpt(old));
            bail!(lookup::suggest(message, old, &people));
        }
        LastSetup::follow_player_rename(&self.home, old, new);
        let mut changed = 0;
        for id in to_change {
            for stored in self.read_games(id, &files[id]).0 {
                if let Some(game) = renamed(stored.game(), old, new)? {
                    let slot = SaveSlot::claim(self, &game.id)?;
                    slot.continue_from(stored);
                    slot.save_edit(&game)?;
                    changed += 1;
                }
            }
        }
        Ok(changed)
    }

    /// Fails if another window has the game open. A game without a lock file is open nowhere.
    fn check_not_open(&self, id: &GameId) -> Result<()> {
        if id.file(&self.home.saves, ".lock").exists() {
            SaveSlot::claim(self, id)?;
        }
        Ok(())
    }
}

/// The game with the new name, or `None` if it needs no change.
fn renamed(game: &Game, old: &str, new: &Player) -> Result<Option<Game>> {
    let seat = players::find_person(old, &game.players);
    let Some(seat) = seat.filter(|&seat| game.name(seat) != new.name) else {
        return Ok(None);
    };
    if let Some(other) = players::find_seat(&new.name, &game.players).filter(|&other| other != seat)
    {
        bail!(t!(
            "rename-both-played",
            one = game.name(seat),
            other = game.name(other),
            game = game.id.to_string(),
            date = game.formatted_date()
        ));
    }
    let mut game = game.clone();
    game.players[seat.0].name.clone_from(&new.name);
    Ok(Some(game))
}
