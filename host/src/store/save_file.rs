//! The format of a stored game.

use std::{io, sync::Arc};

use jiff::Timestamp;
use noppa_engine::{Game, Seat};
use serde::{Deserialize, Serialize};

use super::{
    json::{self, Problem},
    moves,
};
use crate::contest::{Aids, Contest, Customs, GameId};
use crate::{
    players::{self, Player},
    rulesets::Rulebook,
    text::t,
};

/// Version 2 only adds: kinds of moves, faces above 6, and the fields that have defaults.
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct SaveFile {
    version: u64,
    started: Timestamp,
    updated: Timestamp,
    /// For people who read the file; the program goes by `rulebook`.
    rules: String,
    rulebook: String,
    players: Vec<Player>,
    #[serde(default)]
    customs: Customs,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rematch_of: Option<String>,
    seed: u64,
    seed_chosen: bool,
    aids: Aids,
    /// The seats that heard the coach, counted from 1. Without it, `aids` speaks for all people.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hinted: Option<Vec<usize>>,
    turns: Vec<String>,
}

pub fn encode(contest: &Contest, rulebook_hash: &str) -> io::Result<Vec<u8>> {
    json::encode(&SaveFile {
        version: VERSION,
        started: contest.started,
        updated: contest.updated,
        rules: contest.rulebook.name.get().to_owned(),
        rulebook: rulebook_hash.to_owned(),
        players: contest.players.clone(),
        customs: Customs {
            order: contest.order,
            ties: contest.game.ties(),
        },
        rematch_of: contest.rematch_of.clone(),
        seed: contest.seed,
        seed_chosen: contest.seed_chosen,
        aids: contest.aids,
        hinted: (contest.aids.hints)
            .then(|| contest.hinted.iter().map(|seat| seat.0 + 1).collect()),
        turns: moves::write(&contest.game),
    })
}

pub fn decode(
    id: GameId,
    bytes: &[u8],
    rulebook: impl FnOnce(&str) -> Result<Arc<Rulebook>, Problem>,
) -> Result<Contest, Problem> {
    let file: SaveFile = json::decode(bytes, VERSION)?;
    let first_players = file
        .players
        .len()
        .saturating_sub(moves::latecomers(&file.turns));
    if !players::are_sound(&file.players) || first_players == 0 {
        return Err(Problem::Damaged(t!("stored-bad-players")));
    }
    let rulebook = rulebook(&file.rulebook)?;
    let game = moves::replay(
        &file.turns,
        Game::new(Arc::clone(&rulebook.rules), first_players).with_ties(file.customs.ties),
    )?;
    let is_hinted = |seat: &Seat| match &file.hinted {
        Some(seats) => seats.contains(&(seat.0 + 1)),
        None => file.aids.hints && file.players[seat.0].computer.is_none(),
    };
    let hinted = game.seats().filter(is_hinted).collect();
    let SaveFile {
        started,
        updated,
        players,
        seed,
        seed_chosen,
        aids,
        customs,
        rematch_of,
        ..
    } = file;
    Ok(Contest {
        id,
        started,
        updated,
        rulebook,
        players,
        seed,
        seed_chosen,
        aids,
        hinted,
        order: customs.order,
        rematch_of,
        game,
    })
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use proptest::prelude::*;

    use super::*;
    use crate::{junk, paths::Home, store::rulebooks::Rulebooks, text::is_clean};

    const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/home-1");

    fn sound_save() -> Vec<u8> {
        std::fs::read(&crate::files::list(&Path::new(STORED).join("history"))[0]).unwrap()
    }

    proptest! {
        #![proptest_config(junk::seeded(1000))]

        #[test]
        fn a_damaged_save_is_refused_or_is_a_legal_game(bytes in junk::damaged(sound_save())) {
            thread_local!(static RULEBOOKS: Rulebooks = Rulebooks::new(&Home::at(STORED.into())));
            let id = GameId::of_file(Path::new("junk"));
            match decode(id, &bytes, |hash| RULEBOOKS.with(|rulebooks| rulebooks.get(hash))) {
                Err(problem) => prop_assert!(is_clean(&problem.describe(Path::new("junk")))),
                Ok(contest) => {
                    prop_assert!(contest.players.iter().all(|player| is_clean(&player.name)));
                    prop_assert_eq!(contest.game.rewound(usize::MAX), contest.game);
                }
            }
        }
    }
}
