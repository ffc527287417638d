//! JSON output for other programs, made from typed structs. Its keys never change with the
//! language. A field that only some rules need is left out under the others.

pub mod awards;
pub mod coach;
pub mod games;
pub mod plugins;
pub mod review;
pub mod rules;

use serde::{Serialize, Serializer};

pub use super::csv::write_csv;

/// A JSON object whose keys keep their order.
#[derive(Debug)]
pub struct Object<'a, T>(Vec<(&'a str, T)>);

impl<T> Object<'_, T> {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<'a, T> FromIterator<(&'a str, T)> for Object<'a, T> {
    fn from_iter<I: IntoIterator<Item = (&'a str, T)>>(entries: I) -> Self {
        Self(entries.into_iter().collect())
    }
}

impl<T: Serialize> Serialize for Object<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

/// The output of a command that has a single result, such as `{"removed": "runs"}`.
#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Discarded(String),
    Error(String),
    File(String),
    Folder(String),
    Removed(String),
    Restored(String),
}

/// One line of JSON.
pub fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}
