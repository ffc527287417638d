//! The set-up of the last game, which the next one starts from.

use serde::{Deserialize, Serialize};

use super::json;
use crate::game::players::Player;
use crate::game::{TableOptions, players};
use crate::support::paths::Home;

/// Version 2 added the field `customs`.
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

impl LastSetup {
    /// The last set-up, if there is a valid one.
    pub fn load(home: &Home) -> Option<Self> {
        let SetupFile { setup, .. } = json::load(&home.last_setup_file, VERSION)?;
        players::are_valid(&setup.players).then_some(setup)
    }

    /// Makes the last set-up use the new key of a rule set that has been renamed.
    pub fn follow_rename(home: &Home, old_key: &str, new_key: &str) {
        if let Some(mut setup) = Self::load(home).filter(|setup| setup.rules == old_key) {
            new_key.clone_into(&mut setup.rules);
            setup.save(home);
        }
    }

    /// Gives a renamed person their new name, or removes them if the set-up has that name already.
    pub(super) fn follow_player_rename(home: &Home, old: &str, new: &Player) {
        if let Some(mut setup) = Self::load(home)
            && let Some(seat) = players::find_person(old, &setup.players)
        {
            setup.players.remove(seat.0);
            if players::find_seat(&new.name, &setup.players).is_none() {
                setup.players.insert(seat.0, new.clone());
            }
            setup.save(home);
        }
    }

    /// Saves the set-up for next time. Errors are ignored, because this is only a convenience, and
    /// a disk error is reported when the game itself is saved.
    pub fn save(&self, home: &Home) {
        let file = SetupFile {
            version: VERSION,
            setup: self.clone(),
        };
        json::store(&home.last_setup_file, VERSION, &file);
    }
}
