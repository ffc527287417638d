//! Whole keys, whatever the terminal sends for them. No key is ever read as other keys.

#[cfg(unix)]
mod decode;
mod key;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use std::{collections::VecDeque, io, time::Duration};

pub use self::key::Key;

/// The parts of one long paste come closer together than this.
const PASTE_GAP: Duration = Duration::from_millis(50);

/// The keys that mean something here. Function keys, and others with a modifier, never arrive.
pub struct Keyboard {
    source: system::Source,
    waiting: VecDeque<Key>,
}

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        Ok(Self {
            source: system::Source::open()?,
            waiting: VecDeque::new(),
        })
    }

    /// Whether a key is there, or comes in time. It is left to be read.
    pub fn has_key(&mut self, time: Duration) -> io::Result<bool> {
        if self.waiting.is_empty() {
            self.waiting.extend(self.source.read(time)?);
        }
        Ok(!self.waiting.is_empty())
    }

    /// Forgets the keys that have come.
    pub fn drop_keys(&mut self) -> io::Result<()> {
        self.waiting.clear();
        self.source.read(Duration::ZERO).map(drop)
    }

    /// The next key of a text, if one comes in time.
    pub fn typed(&mut self, time: Duration) -> io::Result<Option<Key>> {
        self.has_key(time).map(|_| self.waiting.pop_front())
    }

    /// The next key where letters are commands. Not every terminal marks a paste, so words that
    /// come all at once are taken for one.
    pub fn command(&mut self, time: Duration) -> io::Result<Option<Key>> {
        if self.has_key(time)? && is_prose(self.waiting.make_contiguous()) {
            self.waiting.clear();
            while !self.source.read(PASTE_GAP)?.is_empty() {}
            return Ok(Some(Key::Paste(String::new())));
        }
        Ok(self.waiting.pop_front())
    }
}

/// Moves that are typed ahead have single letters. Prose has a word in its first line, or several.
fn is_prose(keys: &[Key]) -> bool {
    let words = |keys: &[Key]| {
        let runs = keys.split(|key| !matches!(key, Key::Char(letter) if letter.is_alphabetic()));
        runs.filter(|run| run.iter().any(|letter| *letter != run[0]))
            .count()
    };
    let first_line = keys.split(|key| *key == Key::Enter).next();
    first_line.is_some_and(|line| words(line) > 0) || words(keys) > 1
}
