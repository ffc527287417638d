//! Reads keys and pastes with crossterm.

use std::io::{self, IsTerminal};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

/// The shortest wait. With a timeout of zero, crossterm does not look for input at all.
pub(super) const NO_WAIT: Duration = Duration::from_millis(1);

/// The parts of one long paste arrive closer together than this.
pub(super) const PASTE_GAP: Duration = Duration::from_millis(50);

/// A key that means something in the menus. Function keys and modified arrows never arrive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// Ctrl with this small letter.
    Control(char),
    Enter,
    Escape,
    Backspace,
    Delete,
    Tab,
    BackTab,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Paste(String),
}

impl Key {
    pub const UNDO: [Self; 2] = [Self::Char('<'), Self::Control('z')];
    pub const REDO: [Self; 2] = [Self::Char('>'), Self::Control('y')];

    /// Ctrl-L draws the screen again. A resized window is reported as this key too.
    pub(super) const REDRAW: Self = Self::Control('l');

    pub(super) fn from_event(event: Event) -> Option<Self> {
        match event {
            Event::Key(key) if !key.is_release() => Self::from_press(key),
            Event::Paste(text) => Some(Self::Paste(text)),
            Event::Resize(..) => Some(Self::REDRAW),
            _ => None,
        }
    }

    fn from_press(key: KeyEvent) -> Option<Self> {
        const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
        Some(match (key.code, key.modifiers - KeyModifiers::SHIFT) {
            // Some terminals send these two for Enter and Backspace.
            (KeyCode::Char('j'), KeyModifiers::CONTROL) => Self::Enter,
            (KeyCode::Char('h'), KeyModifiers::CONTROL) => Self::Backspace,
            (KeyCode::Char(letter), KeyModifiers::CONTROL) => {
                Self::Control(letter.to_ascii_lowercase())
            }
            (KeyCode::Char(typed), _) if typed.is_control() => return None,
            (KeyCode::Char(typed), KeyModifiers::NONE) => Self::Char(typed),
            // Windows reports a character that is typed with AltGr as having Ctrl and Alt.
            (KeyCode::Char(typed), ALT_GR) if cfg!(windows) => Self::Char(typed),
            (KeyCode::BackTab, KeyModifiers::NONE) => Self::BackTab,
            _ if !key.modifiers.is_empty() => return None,
            (KeyCode::Enter, _) => Self::Enter,
            (KeyCode::Esc, _) => Self::Escape,
            (KeyCode::Backspace, _) => Self::Backspace,
            (KeyCode::Delete, _) => Self::Delete,
            (KeyCode::Tab, _) => Self::Tab,
            (KeyCode::Up, _) => Self::Up,
            (KeyCode::Down, _) => Self::Down,
            (KeyCode::Left, _) => Self::Left,
            (KeyCode::Right, _) => Self::Right,
            (KeyCode::Home, _) => Self::Home,
            (KeyCode::End, _) => Self::End,
            (KeyCode::PageUp, _) => Self::PageUp,
            (KeyCode::PageDown, _) => Self::PageDown,
            _ => return None,
        })
    }
}

/// The next key, if one comes within the timeout.
pub(super) fn read(timeout: Duration) -> io::Result<Option<Key>> {
    let timeout = timeout.max(NO_WAIT);
    #[cfg(windows)]
    let key = super::windows_keys::read(timeout)?;
    #[cfg(not(windows))]
    let key = next_event(timeout)?.and_then(Key::from_event);
    // crossterm takes a terminal that has been closed for one on which nobody is typing.
    if key.is_none() && !io::stdin().is_terminal() {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    Ok(key)
}

pub(super) fn next_event(timeout: Duration) -> io::Result<Option<Event>> {
    event::poll(timeout)?.then(event::read).transpose()
}

/// Throws away all the input that has not been read yet, including the rest of a long paste.
pub fn discard_input() -> io::Result<()> {
    // crossterm is not asked to read this input, because it waits for a further key after the
    // tail of an escape sequence.
    #[cfg(unix)]
    while rustix::io::ioctl_fionread(io::stdin())? > 0 {
        rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush)?;
        std::thread::sleep(PASTE_GAP);
    }
    #[cfg(windows)]
    super::windows_keys::discard()?;
    // crossterm reads ahead, into a queue of its own.
    while next_event(NO_WAIT)?.is_some() {}
    Ok(())
}
