//! Makes up for two things that crossterm does not do on Windows: it does not mark pastes, and it
//! reports a character that is typed by its number, such as Alt+0228, only as a key release.
#![cfg_attr(not(windows), allow(dead_code))]

use std::collections::VecDeque;
use std::io;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use crossterm::event::{Event, KeyCode};

use super::keys::{Key, PASTE_GAP, next_event};
use crate::support::locked;

/// Events that arrive closer together than this were not typed by a person.
const BURST_GAP: Duration = Duration::from_millis(5);

#[derive(Default)]
struct Keyboard {
    /// The keys that have been read from the console but not yet given out.
    unread: VecDeque<Key>,
    /// The characters whose keys are down, in lower case.
    held: Vec<String>,
    last_was_press: bool,
}

fn keyboard() -> MutexGuard<'static, Keyboard> {
    static KEYBOARD: Mutex<Keyboard> = Mutex::new(Keyboard {
        unread: VecDeque::new(),
        held: Vec::new(),
        last_was_press: false,
    });
    locked(&KEYBOARD)
}

/// The next key, if one comes within the timeout.
pub fn read(timeout: Duration) -> io::Result<Option<Key>> {
    let mut keyboard = keyboard();
    if keyboard.unread.is_empty() {
        let mut burst = Vec::new();
        let mut wait = timeout;
        while let Some(event) = next_event(wait)? {
            burst.extend(keyboard.key_of(event));
            wait = if is_paste(&burst) {
                PASTE_GAP
            } else {
                BURST_GAP
            };
        }
        keyboard.unread = with_paste_joined(burst).into();
    }
    Ok(keyboard.unread.pop_front())
}

/// Throws away the keys that have not been given out, and the rest of a paste.
pub fn discard() -> io::Result<()> {
    while read(BURST_GAP)?.is_some() {}
    Ok(())
}

impl Keyboard {
    fn key_of(&mut self, event: Event) -> Option<Key> {
        let Event::Key(key) = event else {
            return Key::from_event(event);
        };
        let follows_press = std::mem::replace(&mut self.last_was_press, !key.is_release());
        if let KeyCode::Char(character) = key.code {
            let lower = character.to_lowercase().to_string();
            let was_held = self.held.contains(&lower);
            self.held.retain(|held| *held != lower);
            if !key.is_release() {
                self.held.push(lower);
            } else if !was_held && !follows_press && !character.is_ascii() {
                return Some(Key::Char(character));
            }
        }
        Key::from_event(event)
    }
}

/// Whether keys that arrived at once are pasted text. Moves that were typed ahead have only single
/// letters, but text has a word in its first line, or several words.
fn is_paste(keys: &[Key]) -> bool {
    let count_words = |keys: &[Key]| {
        keys.split(|key| !matches!(key, Key::Char(letter) if letter.is_alphabetic()))
            .filter(|word| word.iter().any(|letter| *letter != word[0]))
            .count()
    };
    let first_line = keys.split(|key| *key == Key::Enter).next();
    first_line.is_some_and(|line| count_words(line) > 0) || count_words(keys) > 1
}

fn with_paste_joined(burst: Vec<Key>) -> Vec<Key> {
    if !is_paste(&burst) {
        return burst;
    }
    let character = |key| match key {
        Key::Char(character) => Some(character),
        Key::Enter => Some('\n'),
        Key::Tab => Some('\t'),
        _ => None,
    };
    vec![Key::Paste(
        burst.into_iter().filter_map(character).collect(),
    )]
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};

    use super::*;

    fn keys_of(events: &[(KeyCode, KeyEventKind)]) -> Vec<Key> {
        let mut keyboard = Keyboard::default();
        let keys = events.iter().filter_map(|&(code, kind)| {
            let key = KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind);
            keyboard.key_of(Event::Key(key))
        });
        with_paste_joined(keys.collect())
    }

    fn stroke(code: KeyCode) -> [(KeyCode, KeyEventKind); 2] {
        [(code, KeyEventKind::Press), (code, KeyEventKind::Release)]
    }

    #[test]
    fn a_word_and_a_newline_are_a_paste_but_a_letter_and_enter_are_a_move() {
        let [o, k, enter] = [KeyCode::Char('O'), KeyCode::Char('K'), KeyCode::Enter].map(stroke);
        assert_eq!(
            keys_of(&[o, k, enter].concat()),
            [Key::Paste("OK\n".to_owned())]
        );
        assert_eq!(keys_of(&[k, enter].concat()), [Key::Char('K'), Key::Enter]);
    }

    #[test]
    fn a_character_is_typed_once_by_its_key_and_once_by_its_number() {
        let [press, release] = stroke(KeyCode::Char('ä'));
        assert_eq!(keys_of(&[press, release]), [Key::Char('ä')]);
        assert_eq!(keys_of(&[release]), [Key::Char('ä')]);
        // Shift was let go before the letter was.
        let capital = (KeyCode::Char('Ä'), KeyEventKind::Press);
        assert_eq!(keys_of(&[capital, release]), [Key::Char('Ä')]);
    }
}
