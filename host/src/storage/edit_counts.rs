//! Counts the changes to a game that are not moves: new names, and discarding.
//!
//! One computer may rename a player in every game while another plays on, corrects or discards one
//! of those games. Both changes must hold, and the game must stay one game. So these changes are
//! kept out of the lineage, which decides whose moves count. Each name, and whether the game is
//! discarded, is instead taken from the copy in which it has been changed most often.

use serde::{Deserialize, Serialize};

use crate::game::{Game, players};

/// An undo that takes a seat away counts as this many changes of its name. That outweighs any
/// renaming of the old player elsewhere, which must not reach the next player who joins.
const SEAT_TAKEN_AWAY: u32 = 1000;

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

    /// Counts the changes from one state of a game to the next.
    pub fn add_changes(&mut self, before: &Game, after: &Game) {
        for (seat, old) in before.players.iter().enumerate() {
            let changes = match after.players.get(seat) {
                Some(new) => u32::from(new != old),
                None => SEAT_TAKEN_AWAY,
            };
            self.set_name_count(seat, self.name_count(seat).saturating_add(changes));
        }
        let has_changed = before.is_discarded != after.is_discarded;
        self.discarded = self.discarded.saturating_add(has_changed.into());
    }

    /// Takes the later names and the later discarding from another copy of a game.
    pub fn merge(&mut self, game: &mut Game, (other_counts, other): (&Self, &Game)) {
        let (mut counts, mut merged) = (self.clone(), game.players.clone());
        for (seat, (own, others)) in merged.iter_mut().zip(&other.players).enumerate() {
            let (own_count, other_count) = (self.name_count(seat), other_counts.name_count(seat));
            // If both have renamed equally often, every computer must pick the same name.
            let wins_tie = other_count == own_count && own_count > 0 && others.name > own.name;
            if other_count > own_count || wins_tie {
                counts.set_name_count(seat, other_count);
                own.name.clone_from(&others.name);
            }
        }
        // The two computers may have given one name to different players.
        if players::are_valid(&merged) {
            (*self, game.players) = (counts, merged);
        }
        // Each change reverses the one before, so equal counts cannot disagree.
        if other_counts.discarded > self.discarded {
            (self.discarded, game.is_discarded) = (other_counts.discarded, other.is_discarded);
        }
    }

    fn name_count(&self, seat: usize) -> u32 {
        self.names.get(seat).copied().unwrap_or(0)
    }

    fn set_name_count(&mut self, seat: usize, count: u32) {
        if count != self.name_count(seat) {
            self.names.resize(self.names.len().max(seat + 1), 0);
            self.names[seat] = count;
        }
    }
}
