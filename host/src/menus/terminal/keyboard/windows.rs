//! Reads a Windows console, which tells of keys and not of bytes.

use std::{io, time::Duration};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, {self},
};

use super::Key;

pub struct Source;

impl Source {
    pub fn open() -> io::Result<Self> {
        Ok(Self)
    }

    /// All the keys that come together, if any come in time.
    pub fn read(&mut self, mut time: Duration) -> io::Result<Vec<Key>> {
        let mut keys = Vec::new();
        while event::poll(std::mem::take(&mut time))? {
            if let Event::Key(event) = event::read()? {
                keys.extend(key(event).filter(|_| !event.is_release()));
            }
        }
        Ok(keys)
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
    Some(match (event.code, event.modifiers - KeyModifiers::SHIFT) {
        (KeyCode::Char(letter), KeyModifiers::CONTROL) => Key::Control(letter.to_ascii_lowercase()),
        (KeyCode::Char(typed), KeyModifiers::NONE | ALT_GR) => Key::Char(typed),
        (KeyCode::BackTab, KeyModifiers::NONE) => Key::BackTab,
        _ if !event.modifiers.is_empty() => return None,
        (KeyCode::Enter, _) => Key::Enter,
        (KeyCode::Esc, _) => Key::Escape,
        (KeyCode::Backspace, _) => Key::Backspace,
        (KeyCode::Delete, _) => Key::Delete,
        (KeyCode::Tab, _) => Key::Tab,
        (KeyCode::Up, _) => Key::Up,
        (KeyCode::Down, _) => Key::Down,
        (KeyCode::Left, _) => Key::Left,
        (KeyCode::Right, _) => Key::Right,
        (KeyCode::Home, _) => Key::Home,
        (KeyCode::End, _) => Key::End,
        (KeyCode::PageUp, _) => Key::PageUp,
        (KeyCode::PageDown, _) => Key::PageDown,
        _ => return None,
    })
}
