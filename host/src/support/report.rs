//! Shows warnings to the user, either on standard error or later in the menus.

use std::io::{self, Write};
use std::sync::Mutex;

use super::locked;
use super::text::{clean_lines, t};

/// An error in how the program was called. The program then exits with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(pub String);

pub fn usage_error(message: impl ToString) -> anyhow::Error {
    UsageError(message.to_string()).into()
}

/// The warnings that are waiting for the menus to show them, or `None` outside the menus.
static HELD: Mutex<Option<Vec<String>>> = Mutex::new(None);

/// Tells the user about something that went wrong but does not stop the program.
pub fn warn(message: impl ToString) {
    let message = clean_lines(&message.to_string());
    match locked(&HELD).as_mut() {
        Some(held) => held.push(message),
        None => note(&t!("warning", message)),
    }
}

/// Like [`Result::ok`], but shows the error as a warning.
pub fn or_warn<T>(result: Result<T, impl ToString>) -> Option<T> {
    result.map_err(warn).ok()
}

/// Writes a line on standard error. If that is closed, there is nobody left to tell.
pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{}", clean_lines(message));
}

/// Starts collecting warnings instead of printing them, which would garble the full screen.
pub fn hold_warnings() {
    locked(&HELD).get_or_insert_default();
}

/// Takes the warnings that have been collected since the last call.
pub fn take_warnings() -> Vec<String> {
    locked(&HELD)
        .as_mut()
        .map(std::mem::take)
        .unwrap_or_default()
}

/// Ends [`hold_warnings`], and prints the warnings that were never taken.
pub fn release_warnings() {
    let waiting = locked(&HELD).take();
    waiting.into_iter().flatten().for_each(warn);
}
