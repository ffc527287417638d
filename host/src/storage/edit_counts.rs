//! Counts the changes to a game that are not moves: new names, and discarding.
//!
//! One computer may rename a player in every game while another plays on, corrects or discards one
//! of those games. Both changes must hold, and the game must stay one game. So these changes are
//! kept out of the lineage, which decides whose moves count. Each name, and whether the game is
//! discarded, is instead taken from the copy in which it has been changed most often.

use serde::{Deserialize, Serialize};

use crate::game::{Game, players};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct EditCounts {
    /// How often the name in each seat has changed. The list may be shorter than the seats.
    names: Vec<u32>,
    /// How often the game has been discarded or brought back.
    discarded: u32,
}

impl EditCounts {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Counts the changes from one state of a game to the next. A seat that an undo has taken away
    /// counts as changed, so that its old name is not given to the next player who joins.
    pub fn add_changes(&mut self, before: &Game, after: &Game) {
        for (index, player) in before.players.iter().enumerate() {
            if after.players.get(index) != Some(player) {
                let count = self.name_count(index);
                *count = count.saturating_add(1);
            }
        }
        let has_changed = before.is_discarded != after.is_discarded;
        self.discarded = self.discarded.saturating_add(has_changed.into());
    }

    /// Takes the later names and the later discarding from another copy of a game. If both copies
    /// have equally many changes, every computer must make the same choice: the name that sorts
    /// last wins, and so does staying in the records.
    pub fn merge(&mut self, game: &mut Game, (other_counts, other): (&Self, &Game)) {
        let mut players = game.players.clone();
        let mut counts = self.clone();
        let renamed = other_counts.names.iter().zip(&other.players);
        for (index, ((&count, other), own)) in renamed.zip(&mut players).enumerate() {
            if count > 0 && (count, &other.name) > (*counts.name_count(index), &own.name) {
                *counts.name_count(index) = count;
                own.name.clone_from(&other.name);
            }
        }
        // The two computers may have given one name to different players.
        if players::are_valid(&players) {
            game.players = players;
            *self = counts;
        }
        if (other_counts.discarded, !other.is_discarded) > (self.discarded, !game.is_discarded) {
            self.discarded = other_counts.discarded;
            game.is_discarded = other.is_discarded && game.is_finished();
        }
    }

    fn name_count(&mut self, index: usize) -> &mut u32 {
        self.names.resize(self.names.len().max(index + 1), 0);
        &mut self.names[index]
    }
}
