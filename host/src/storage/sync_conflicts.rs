//! Decides which of the files of one game count.
//!
//! A game usually has one file. Syncing or copying a folder can leave more: an old save beside the
//! finished game, or a "conflicted copy". A copy is outdated if another was made from it, or if
//! another has all of its moves. The copies that remain have different moves, so each of them is
//! a game of its own. New names and discarding are merged, as `edit_counts.rs` explains.

use std::cmp::Reverse;
use std::path::PathBuf;

use super::lineage::Lineage;
use super::save_file::Save;
use crate::game::{Game, GameId};

/// One file of a game, and its content.
pub struct SavedCopy {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub save: Save,
}

impl SavedCopy {
    fn game(&self) -> &Game {
        &self.save.game
    }

    fn was_made_from(&self, other: &Self) -> bool {
        self.save.includes_moves_of(&other.save) && !other.save.includes_moves_of(&self.save)
    }

    fn has_all_moves_of(&self, other: &Self) -> bool {
        let (own, other) = (self.game(), other.game());
        own.seed == other.seed && own.state.history().starts_with(other.state.history())
    }
}

/// A copy that counts as a game, and the outdated copies that it replaces.
pub struct StoredGame {
    pub latest: SavedCopy,
    /// The file and the lineage of each outdated copy.
    pub outdated: Vec<(PathBuf, Lineage)>,
}

impl StoredGame {
    pub fn game(&self) -> &Game {
        self.latest.game()
    }

    pub fn into_game(self) -> Game {
        self.latest.save.game
    }
}

/// The games among the copies that have this id in their names. One game keeps the id, and any
/// other gets a variant of it.
pub fn games_among(id: &GameId, mut copies: Vec<SavedCopy>) -> Vec<StoredGame> {
    // Longer games come first. Among copies with equally many moves, the most recently played comes
    // first, and then the one in which more players got hints.
    copies.sort_by_key(|copy| {
        let game = copy.game();
        let moves = game.state.history().len();
        Reverse((moves, game.updated, game.hinted.len()))
    });
    inherit_edits(&mut copies);
    let is_ancestor = |copy: &SavedCopy| copies.iter().any(|other| other.was_made_from(copy));
    let are_ancestors: Vec<bool> = copies.iter().map(is_ancestor).collect();

    let mut games: Vec<StoredGame> = Vec::new();
    let mut ancestors = Vec::new();
    for (copy, is_ancestor) in copies.into_iter().zip(are_ancestors) {
        let has_its_moves = |stored: &&mut StoredGame| stored.latest.has_all_moves_of(&copy);
        if is_ancestor {
            ancestors.push(copy);
        } else if let Some(stored) = games.iter_mut().find(has_its_moves) {
            stored.latest.save.take_edits_from(&copy.save);
            stored.outdated.push((copy.path, copy.save.lineage));
        } else {
            games.push(StoredGame {
                latest: copy,
                outdated: Vec::new(),
            });
        }
    }
    for SavedCopy { path, save, .. } in ancestors {
        let descendant = games.iter_mut().find(|stored| {
            let mut outdated = stored.outdated.iter();
            stored.latest.save.includes_moves_of(&save)
                || outdated.any(|(_, lineage)| lineage.includes(&save.lineage))
        });
        if let Some(stored) = descendant {
            stored.outdated.push((path, save.lineage));
        }
    }
    assign_ids(id, &mut games);
    games
}

/// Gives each copy the new names and the discarding of the copies that it was made from, which
/// another computer may have changed since.
fn inherit_edits(copies: &mut [SavedCopy]) {
    for later in 0..copies.len() {
        for earlier in 0..copies.len() {
            if let Ok([later, earlier]) = copies.get_disjoint_mut([later, earlier])
                && later.was_made_from(earlier)
            {
                later.save.take_edits_from(&earlier.save);
            }
        }
    }
}

/// Gives each game a different id. Wherever possible, a game keeps the id that its file is named
/// after, and a finished game is preferred to an unfinished one.
fn assign_ids(id: &GameId, games: &mut [StoredGame]) {
    games.sort_by_cached_key(|stored| {
        let name = GameId::from_file(&stored.latest.path);
        let is_finished = stored.game().is_finished();
        (name != *id, name.is_variant_of(id), !is_finished, name)
    });
    let mut taken = Vec::new();
    for StoredGame { latest, .. } in games {
        let name = GameId::from_file(&latest.path);
        latest.save.game.id = if taken.is_empty() {
            id.clone()
        } else if name.is_variant_of(id) && !taken.contains(&name) {
            name
        } else {
            id.variant(&latest.bytes)
        };
        taken.push(latest.save.game.id.clone());
    }
}
