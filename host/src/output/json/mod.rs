//! JSON output for other programs. Its keys never change with the language, and they come in the
//! order in which they are written here. A field that only some rules need is left out under the
//! others.

pub mod awards;
pub mod coach;
pub mod games;
pub mod plugins;
pub mod records;
pub mod review;
pub mod rules;

use serde::{Serialize, Serializer};
use serde_json::Value;

/// A JSON object whose keys keep their order. It is faster than a [`Value`], since it borrows them.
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

/// Leaves out the fields of an object that are `null`.
pub fn without_nulls(mut object: Value) -> Value {
    fields(&mut object).retain(|_, value| !value.is_null());
    object
}

/// One object that has the fields of `first`, followed by the fields of `rest`.
pub fn joined(mut first: Value, mut rest: Value) -> Value {
    fields(&mut first).append(fields(&mut rest));
    first
}

fn fields(object: &mut Value) -> &mut serde_json::Map<String, Value> {
    object.as_object_mut().expect("it is an object")
}

fn unless_empty<T>(list: &[T]) -> Option<&[T]> {
    (!list.is_empty()).then_some(list)
}
