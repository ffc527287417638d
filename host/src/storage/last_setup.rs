//! The set-up of the last game, which the next one starts from.

use serde::{Deserialize, Serialize};

use super::{
    json,
    json::{MAX_BYTES, Problem},
};
use crate::{
    game::{TableOptions, players, players::Player},
    support::{files, paths::Home},
};

/// Version 2 adds the customs.
const VERSION: u64 = 2;

/// What the players chose last time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastSetup {
    /// The name of the rule set that they started from.
    pub rules: String,
    /// The text of a rule file, if they changed anything in it.
    pub changed_rules: Option<String>,
    /// The players, as they were entered.
    pub players: Vec<Player>,
    /// Whether they threw their own dice.
    pub real_dice: bool,
    #[serde(default)]
    pub customs: TableOptions,
}

#[derive(Serialize, Deserialize)]
struct SetupFile {
    version: u64,
    setup: LastSetup,
}

fn read(home: &Home) -> Option<Result<SetupFile, Problem>> {
    Some(json::decode(
        &files::read(&home.last_setup_file(), MAX_BYTES).ok()?,
        VERSION,
    ))
}

impl LastSetup {
    /// The last set-up, if there is a sound one.
    pub fn load(home: &Home) -> Option<Self> {
        Some(read(home)?.ok()?.setup).filter(|setup| players::are_sound(&setup.players))
    }

    /// Keeps this for next time. It is only a convenience, and a disk that refuses it is
    /// reported when the game itself is saved.
    pub fn save(&self, home: &Home) {
        if !matches!(read(home), Some(Err(Problem::Later))) {
            let bytes = json::encode(&SetupFile {
                version: VERSION,
                setup: self.clone(),
            });
            let _ = bytes.and_then(|bytes| files::write(&home.last_setup_file(), bytes));
        }
    }
}
