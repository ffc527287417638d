//! Ends a list when the window is resized, so that it can be drawn anew. dialoguer waits for
//! a key and redraws only its own lines; a signal would not do, since console takes an
//! interrupted read for Ctrl-C.

use std::{
    cell::Cell,
    fmt,
    io::{self, Write},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
};

use dialoguer::theme::Theme;

use super::{
    terminal::{self, GLANCE},
    theme::NoppaTheme,
};
use crate::view::turn::Size;

/// Asks the terminal how it is. The answer comes as a key that means nothing to a list.
const STATUS_REQUEST: &[u8] = b"\x1b[5n";

/// The usual theme, but it refuses to draw in a window of another size.
pub struct Watchful<'a> {
    size: Size,
    labels: &'a [String],
    refused_at: Cell<Option<usize>>,
}

impl<'a> Watchful<'a> {
    pub fn new(size: Size, labels: &'a [String]) -> Self {
        Self {
            size,
            labels,
            refused_at: Cell::new(None),
        }
    }

    /// The item that was selected when the list was ended, if it was.
    pub fn refused_at(&self) -> Option<usize> {
        self.refused_at.get()
    }

    /// Runs the list, and wakes it if the window is resized.
    pub fn watch<T>(&self, list: impl FnOnce() -> T) -> T {
        let (running, ended) = mpsc::channel::<()>();
        let size = self.size;
        thread::scope(|scope| {
            scope.spawn(move || {
                // A Windows console would deliver the answer as Esc and three characters.
                while cfg!(unix) && ended.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                    if terminal::size() != size {
                        let _ = io::stderr().write_all(STATUS_REQUEST);
                        break;
                    }
                }
            });
            let _until_the_end = running;
            list()
        })
    }
}

impl Theme for Watchful<'_> {
    fn format_prompt(&self, f: &mut dyn fmt::Write, prompt: &str) -> fmt::Result {
        NoppaTheme.format_prompt(f, prompt)
    }

    fn format_select_prompt_item(
        &self,
        f: &mut dyn fmt::Write,
        text: &str,
        active: bool,
    ) -> fmt::Result {
        if active && terminal::size() != self.size {
            let selected = self.labels.iter().position(|label| label == text);
            self.refused_at.set(selected);
            return Err(fmt::Error);
        }
        NoppaTheme.format_select_prompt_item(f, text, active)
    }
}
