//! Records which game was played last. The games' own dates cannot show that, because the clock may
//! have been set back.

use serde::{Deserialize, Serialize};

use super::json;
use crate::game::GameId;
use crate::support::paths::Home;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct LastGameFile {
    version: u64,
    game: String,
}

/// The id of the game that was played last, if it is known.
pub fn load(home: &Home) -> Option<String> {
    let file: LastGameFile = json::load(&home.last_game_file, VERSION)?;
    Some(file.game)
}

/// Errors are ignored, because the games' dates are a good enough fallback.
pub fn store(home: &Home, id: &GameId) {
    let game = id.to_string();
    if load(home).as_ref() != Some(&game) {
        let file = LastGameFile {
            version: VERSION,
            game,
        };
        json::store(&home.last_game_file, VERSION, &file);
    }
}
