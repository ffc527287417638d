//! Warnings and errors on their way to the user.

use std::{
    io,
    io::Write,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::text::{clean_lines, t};

/// An error in how the program was called, which ends it with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongUsage(pub String);

/// A [`WrongUsage`] with this message.
pub fn wrong_usage(message: impl ToString) -> anyhow::Error {
    WrongUsage(message.to_string()).into()
}

/// The warnings that wait for the menus to show them; `None` when there are no menus.
static HELD: Mutex<Option<Vec<String>>> = Mutex::new(None);

fn held() -> MutexGuard<'static, Option<Vec<String>>> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Tells the user of something that went wrong but stops nothing.
pub fn warn(message: impl ToString) {
    let message = clean_lines(&message.to_string());
    match held().as_mut() {
        Some(held) => held.push(message),
        None => note(&t!("warning", message = message)),
    }
}

/// Gives the value of a result, or warns of its error and gives `None`.
pub fn or_warn<T>(result: Result<T, impl ToString>) -> Option<T> {
    result.map_err(warn).ok()
}

/// Writes a line on standard error. If that is closed, there is nobody left to tell.
pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{}", clean_lines(message));
}

/// Keeps warnings off standard error, where they would tear a full screen.
pub fn hold_warnings() {
    held().get_or_insert_default();
}

/// The warnings that have been held since the last call.
pub fn take_warnings() -> Vec<String> {
    held().as_mut().map(std::mem::take).unwrap_or_default()
}

/// Ends [`hold_warnings`], and prints those that were never taken.
pub fn release_warnings() {
    let waiting = held().take();
    waiting.into_iter().flatten().for_each(warn);
}
