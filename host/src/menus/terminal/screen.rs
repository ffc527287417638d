//! The one loop that runs every screen which is not a list, and the painting of its lines.

use std::io::Write;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;
use std::{io, thread};

use console::Term;

use super::keys::{self, Key};
use crate::output::view::turn::Size;
use crate::support::locked;
use crate::support::text::layout;

/// How long each frame of an animation is shown. Nobody notices that a key waits this long.
const FRAME_TIME: Duration = Duration::from_millis(10);

/// How often a screen that waits for a key is updated, so that it can show background work.
const REFRESH_TIME: Duration = Duration::from_millis(100);

/// A state that can be drawn, and that keys and time change. [`run`] shows it.
pub trait Screen {
    /// The result that the screen ends with.
    type Outcome;

    /// Lays the screen out for a window of this size.
    fn draw(&mut self, size: Size) -> Frame;

    /// Takes a key. It returns an outcome if the key ends the screen.
    fn press(&mut self, key: Key) -> io::Result<Option<Self::Outcome>>;

    /// Does the things that happen without a key. It is called each time the screen has been drawn.
    fn update(&mut self) -> io::Result<Update<Self::Outcome>> {
        Ok(Update::WaitForKey)
    }
}

/// What the loop does after [`Screen::update`].
pub enum Update<T> {
    WaitForKey,
    /// Wait for a key, but no longer than this.
    WaitAtMost(Duration),
    /// Draw the next frame of an animation, unless a key comes first.
    Animate,
    /// Draw the screen again at once, and leave any keys unread.
    Redraw,
    End(T),
}

/// Everything that a screen shows at one moment.
#[derive(Clone, PartialEq, Eq)]
pub struct Frame {
    /// The lines from the top. They must fit the window.
    pub lines: Vec<String>,
    /// The column of the cursor in the last line, counted from 0, if the cursor is shown.
    pub cursor: Option<usize>,
}

impl From<Vec<String>> for Frame {
    fn from(lines: Vec<String>) -> Self {
        Self {
            lines,
            cursor: None,
        }
    }
}

/// Shows a screen until it ends.
pub fn run<S: Screen>(mut screen: S) -> io::Result<S::Outcome> {
    loop {
        paint(screen.draw(size()))?;
        let timeout = match screen.update()? {
            Update::WaitForKey => REFRESH_TIME,
            Update::WaitAtMost(time) => time.min(REFRESH_TIME),
            Update::Animate => {
                thread::sleep(FRAME_TIME);
                Duration::ZERO
            }
            Update::Redraw => continue,
            Update::End(outcome) => return Ok(outcome),
        };
        match keys::read(timeout)? {
            None => {}
            Some(key) if key == Key::REDRAW => forget_frame(),
            // Only Windows delivers Ctrl-C as a key.
            Some(Key::Control('c')) => return Err(io::ErrorKind::Interrupted.into()),
            Some(key) => {
                if let Some(outcome) = screen.press(key)? {
                    return Ok(outcome);
                }
            }
        }
    }
}

/// The size of the window.
pub fn size() -> Size {
    let (rows, columns) = Term::stderr().size();
    Size {
        columns: columns.into(),
        rows: rows.into(),
    }
}

fn painted_frame() -> MutexGuard<'static, Option<Frame>> {
    static PAINTED: Mutex<Option<Frame>> = Mutex::new(None);
    locked(&PAINTED)
}

/// Makes the next [`paint`] draw everything, because something else has changed the terminal.
pub fn forget_frame() {
    *painted_frame() = None;
}

/// Replaces the window's content in one write, so that it does not flicker. A hidden cursor is left
/// below the last line.
pub fn paint(frame: Frame) -> io::Result<()> {
    if painted_frame().replace(frame.clone()).as_ref() == Some(&frame) {
        return Ok(());
    }
    let (Size { columns, rows }, height) = (size(), frame.lines.len());
    // Erasing the rest of a full line would take its last character too.
    let with_rest_erased = |line: &String| {
        let erase = if layout::width(line) < columns {
            "\x1b[K"
        } else {
            ""
        };
        format!("{line}{erase}")
    };
    let lines: Vec<String> = frame.lines.iter().map(with_rest_erased).collect();
    let mut text = format!("\x1b[?25l\x1b[H{}", lines.join("\r\n"));
    if height < rows {
        text += &format!("\x1b[{};1H\x1b[J", height + 1);
    }
    if let Some(column) = frame.cursor {
        text += &format!("\x1b[{height};{}H\x1b[?25h", column + 1);
    }
    io::stderr().write_all(text.as_bytes())
}
