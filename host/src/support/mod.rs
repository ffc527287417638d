//! General helpers for text, files, folders and settings. They know nothing about a game.

pub mod dates;
pub mod files;
pub mod paths;
pub mod process;
pub mod report;
pub mod settings;
#[cfg(unix)]
pub mod signals;
pub mod text;
pub mod toml_file;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks a mutex, even if a thread has panicked while holding it.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
