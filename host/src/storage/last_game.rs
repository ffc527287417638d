//! Which game was played last. The games' own times cannot tell, once a clock has been set back.

use serde::{Deserialize, Serialize};

use super::{json, json::Problem};
use crate::{
    game::GameId,
    support::{files, paths::Home},
};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct LastGameFile {
    version: u64,
    game: String,
}

fn read(home: &Home) -> Option<Result<LastGameFile, Problem>> {
    let bytes = files::read(&home.last_game_file(), json::MAX_BYTES).ok()?;
    Some(json::decode(&bytes, VERSION))
}

/// The id of that game, if it is known.
pub fn load(home: &Home) -> Option<String> {
    Some(read(home)?.ok()?.game)
}

/// If the disk refuses, the times have to do.
pub fn store(home: &Home, id: &GameId) {
    let game = id.to_string();
    match read(home) {
        Some(Ok(file)) if file.game == game => {}
        Some(Err(Problem::Later)) => {}
        _ => {
            let bytes = json::encode(&LastGameFile {
                version: VERSION,
                game,
            });
            let _ = bytes.and_then(|bytes| files::write(&home.last_game_file(), bytes));
        }
    }
}
