//! The format of a stored game.

use std::io;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use noppa_engine::{GameState, Seat};
use serde::{Deserialize, Serialize};

use super::edit_counts::EditCounts;
use super::json::DecodeError;
use super::lineage::Lineage;
use super::rulebooks::Rulebooks;
use super::{json, moves};
use crate::game::players::Player;
use crate::game::{Finish, Game, GameId, RecordFlags, TableOptions, players};
use crate::support::text::t;

/// Each version has only added to the one before. Version 2 added kinds of moves and faces above
/// 6, and version 3 added `made_from` and `last_finish`. Version 4 added the moves of the score pad,
/// `paper_day`, `discarded` and `edits`.
const VERSION: u64 = 4;

#[derive(Serialize, Deserialize)]
struct SaveFile {
    version: u64,
    started: Timestamp,
    updated: Timestamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    paper_day: Option<Date>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    discarded: bool,
    /// The name of the rules, only for people who read the file. The program uses `rulebook`.
    rules: String,
    rulebook: String,
    players: Vec<Player>,
    #[serde(default)]
    customs: TableOptions,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rematch_of: Option<String>,
    seed: u64,
    seed_chosen: bool,
    aids: RecordFlags,
    /// The seats that got hints, counted from 1. If this is missing, `aids` applies to every
    /// person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hinted: Option<Vec<usize>>,
    /// Only an unfinished game has this, if it was over once and then had a move undone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_finish: Option<Finish>,
    turns: Vec<String>,
    made_from: Option<Lineage>,
    #[serde(default, skip_serializing_if = "EditCounts::is_empty")]
    edits: EditCounts,
}

/// The content of a game's file.
#[derive(Clone, Debug)]
pub struct Save {
    pub game: Game,
    /// The hash that names the rulebook's file. It is empty until that file has been written.
    pub rulebook: String,
    pub lineage: Lineage,
    pub edits: EditCounts,
}

impl Save {
    /// Whether this is the same game as the other save, and includes every change to its moves.
    pub fn includes_moves_of(&self, other: &Self) -> bool {
        self.game.seed == other.game.seed && self.lineage.includes(&other.lineage)
    }

    /// Whether the other save has nothing that this one lacks: no move, new name or discarding.
    pub fn includes(&self, other: &Self) -> bool {
        let mut merged = self.clone();
        merged.take_edits_from(other);
        self.includes_moves_of(other) && merged.edits == self.edits && merged.game == self.game
    }

    pub fn take_edits_from(&mut self, other: &Self) {
        self.edits
            .merge(&mut self.game, (&other.edits, &other.game));
    }

    pub fn encode(&self) -> io::Result<Vec<u8>> {
        let game = &self.game;
        json::encode(&SaveFile {
            version: VERSION,
            started: game.started,
            updated: game.updated,
            paper_day: game.paper_day,
            discarded: game.is_discarded,
            rules: game.rulebook.name.get().to_owned(),
            rulebook: self.rulebook.clone(),
            players: game.players.clone(),
            customs: TableOptions {
                order: game.seat_order,
                ties: game.state.ties(),
            },
            rematch_of: game.rematch_of.clone(),
            seed: game.seed,
            seed_chosen: game.seed_chosen,
            aids: game.flags,
            hinted: (game.flags.hints).then(|| game.hinted.iter().map(|seat| seat.0 + 1).collect()),
            last_finish: game.last_finish.filter(|_| !game.is_finished()),
            turns: moves::write(&game.state),
            made_from: Some(self.lineage.clone()),
            edits: self.edits.clone(),
        })
    }

    pub fn decode(id: GameId, bytes: &[u8], rulebooks: &Rulebooks) -> Result<Self, DecodeError> {
        let file: SaveFile = json::decode(bytes, VERSION)?;
        let first_players = (file.players.len()).saturating_sub(moves::join_count(&file.turns));
        if !players::are_valid(&file.players) || first_players == 0 {
            return Err(DecodeError::Damaged(t!("stored-bad-players")));
        }
        let rulebook = rulebooks.get(&file.rulebook)?;
        let start = GameState::new(Arc::clone(&rulebook.rules), first_players);
        let state = moves::replay(&file.turns, start.with_ties(file.customs.ties))?;
        let is_hinted = |seat: &Seat| match &file.hinted {
            Some(seats) => seats.contains(&(seat.0 + 1)),
            None => file.aids.hints && file.players[seat.0].computer.is_none(),
        };
        let mut game = Game {
            hinted: state.seats().filter(is_hinted).collect(),
            id,
            started: file.started,
            updated: file.updated,
            last_finish: file.last_finish,
            paper_day: file.paper_day,
            is_discarded: file.discarded,
            rulebook,
            players: file.players,
            seed: file.seed,
            seed_chosen: file.seed_chosen,
            flags: file.aids,
            seat_order: file.customs.order,
            rematch_of: file.rematch_of,
            state,
        };
        game.set_date(file.updated);
        let from_actions = || Lineage::from_actions(moves::actions(&file.turns));
        Ok(Self {
            game,
            rulebook: file.rulebook,
            lineage: file.made_from.unwrap_or_else(from_actions),
            edits: file.edits,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use proptest::prelude::*;

    use super::*;
    use crate::support::files;
    use crate::support::paths::Home;
    use crate::support::text::is_clean;
    use crate::test_inputs;

    const FIXTURE_HOME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/home-1");

    fn valid_save() -> Vec<u8> {
        let games = files::list(&Path::new(FIXTURE_HOME).join("history"));
        std::fs::read(&games[0]).unwrap()
    }

    proptest! {
        #![proptest_config(test_inputs::seeded(1000))]

        #[test]
        fn a_damaged_save_gives_an_error_or_a_legal_game(bytes in test_inputs::damaged(valid_save())) {
            thread_local!(static RULEBOOKS: Rulebooks = Rulebooks::new(&Home::at(FIXTURE_HOME.into())));
            let id = GameId::from_file(Path::new("junk"));
            match RULEBOOKS.with(|rulebooks| Save::decode(id, &bytes, rulebooks)) {
                Err(error) => prop_assert!(is_clean(&error.describe(Path::new("junk")))),
                Ok(Save { game, .. }) => {
                    prop_assert!(game.players.iter().all(|player| is_clean(&player.name)));
                    prop_assert_eq!(game.state.rewound(usize::MAX), game.state);
                }
            }
        }
    }
}
