//! Limits the records to a period and a rule set.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::civil::Date;
use noppa_engine::Fingerprint;

use crate::game::Game;
use crate::rules::Rulebook;
use crate::support::text::lookup;

/// Which games to count. The default is all of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// The first local day that counts.
    pub since: Option<Date>,
    /// The last local day that counts.
    pub until: Option<Date>,
    pub rules: Option<SelectedRules>,
}

/// The rule set to select games by. It matches a game whose rules give the same points, and a game
/// whose rules have one of these names.
#[derive(Clone, Debug, PartialEq)]
pub struct SelectedRules {
    pub fingerprint: Option<Fingerprint>,
    pub names: Vec<String>,
}

impl SelectedRules {
    pub fn includes(&self, rulebook: &Rulebook) -> bool {
        let is_wanted = |own: &str| {
            self.names
                .iter()
                .any(|name| lookup::key(name) == lookup::key(own))
        };
        let is_same = |fingerprint| fingerprint == rulebook.rules.game_fingerprint();
        rulebook.name.all().any(is_wanted) || self.fingerprint.is_some_and(is_same)
    }
}

impl Selection {
    /// The selected ones of these games, in the same order.
    pub fn apply<'a>(&self, games: &'a [Game]) -> Vec<&'a Game> {
        // Games share their rulebooks, and hashing a rulebook is slower than reading a game.
        let mut known = HashMap::new();
        let mut has_rules = |game: &Game, rules: &SelectedRules| {
            let entry = known.entry(Arc::as_ptr(&game.rulebook));
            *entry.or_insert_with(|| rules.includes(&game.rulebook))
        };
        let is_selected = |game: &&Game| {
            self.since.is_none_or(|since| since <= game.day())
                && self.until.is_none_or(|until| game.day() <= until)
                && self
                    .rules
                    .as_ref()
                    .is_none_or(|rules| has_rules(game, rules))
        };
        games.iter().filter(is_selected).collect()
    }
}
