//! Ends a list when the window is resized, so that it can be drawn anew. dialoguer waits for
//! a key and redraws only its own lines; a signal would not do, since console takes an
//! interrupted read for Ctrl-C.

use std::{
    cell::Cell,
    fmt,
    io::{self, Write},
    mem,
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

/// Past the line feed, at which dialoguer would split an item.
const FIRST_TAG: char = ' ';

/// The usual theme, but it refuses to draw in a window of another size.
pub struct Watchful {
    size: Size,
    refused_at: Cell<Option<usize>>,
}

impl Watchful {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            refused_at: Cell::new(None),
        }
    }

    /// What an item must begin with; it is not drawn. A theme is told only an item's text,
    /// and two items may read alike.
    pub fn tag(index: usize) -> char {
        char::from_u32(u32::from(FIRST_TAG) + index as u32).unwrap_or(FIRST_TAG)
    }

    /// The item that was selected when the list was ended, if it was.
    pub fn refused_at(&self) -> Option<usize> {
        self.refused_at.get()
    }

    /// Runs the list, and wakes it if the window is resized.
    pub fn watch<T>(&self, list: impl FnOnce() -> T) -> T {
        let (running, ended) = mpsc::channel::<()>();
        let mut last = self.size;
        thread::scope(|scope| {
            scope.spawn(move || {
                // A Windows console would deliver the answer as Esc and three characters.
                while cfg!(unix) && ended.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                    if mem::replace(&mut last, terminal::size()) != last {
                        let _ = io::stderr().write_all(STATUS_REQUEST);
                    }
                }
            });
            let _until_the_end = running;
            list()
        })
    }
}

impl Theme for Watchful {
    fn format_prompt(&self, f: &mut dyn fmt::Write, prompt: &str) -> fmt::Result {
        NoppaTheme.format_prompt(f, prompt)
    }

    fn format_select_prompt_item(
        &self,
        f: &mut dyn fmt::Write,
        text: &str,
        active: bool,
    ) -> fmt::Result {
        let mut label = text.chars();
        let index = label
            .next()
            .map(|tag| (u32::from(tag) - u32::from(FIRST_TAG)) as usize);
        if active && terminal::size() != self.size {
            self.refused_at.set(index);
            return Err(fmt::Error);
        }
        NoppaTheme.format_select_prompt_item(f, label.as_str(), active)
    }
}
