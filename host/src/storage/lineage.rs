//! The record of which changes a saved game includes.
//!
//! Copies of one game meet when a folder is synced between computers. Their moves cannot tell which
//! copy is the later one, because an undo makes a game shorter and a correction changes its middle.
//! Clocks cannot tell either, because two computers seldom agree. So each *session*, from opening a
//! game to leaving it, takes a random name and counts its changes to the moves. A copy was made
//! from another if it includes every change that the other has. This is known as a version vector.

use std::collections::BTreeMap;

use noppa_engine::Fingerprint;
use serde::{Deserialize, Serialize};

/// The number of hexadecimal digits in the name of a session.
const NAME_LENGTH: usize = 12;

/// For each session, how many of its changes a copy of a game includes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineage(BTreeMap<String, u64>);

impl Lineage {
    /// A name that no other session has.
    pub fn new_session() -> String {
        name_from(&rand::random::<u64>().to_le_bytes())
    }

    /// The lineage of a save of version 1 or 2, which recorded none.
    ///
    /// Each action counts as a session, named after all the actions up to it. Every computer
    /// arrives at the same names, and a copy that was played on includes the copies before it.
    pub fn from_actions<'a>(actions: impl Iterator<Item = &'a str>) -> Self {
        let names = actions.scan(String::new(), |name, action| {
            *name = name_from(format!("{name} {action}").as_bytes());
            Some((name.clone(), 1))
        });
        Self(names.collect())
    }

    /// Counts one more change in a session.
    pub fn add_change(&mut self, session: &str) {
        *self.0.entry(session.to_owned()).or_default() += 1;
    }

    /// Adds all the changes that another copy includes.
    pub fn merge(&mut self, other: &Self) {
        for (session, &changes) in &other.0 {
            let own = self.0.entry(session.clone()).or_default();
            *own = changes.max(*own);
        }
    }

    /// Whether this includes every change that the other has.
    pub fn includes(&self, other: &Self) -> bool {
        let has = |(session, changes)| self.0.get(session) >= Some(changes);
        other.0.iter().all(has)
    }
}

fn name_from(bytes: &[u8]) -> String {
    Fingerprint::of(bytes).to_string()[..NAME_LENGTH].to_owned()
}
