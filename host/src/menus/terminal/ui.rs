//! The terminal while the menus have it. Each prompt has a screen to itself, so nothing stale
//! can remain.

use std::{
    io,
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{
            RecvTimeoutError, {self},
        },
    },
    thread,
    time::Duration,
};

use console::{Term, style};
use noppa_solver::Control;

use super::{
    Canvas, FEWEST_ROWS, FullScreen, GLANCE,
    keyboard::{Key, Keyboard},
    relay::Relay,
};
use crate::{
    analysis::with_progress,
    menus::{
        terminal::{self},
        widgets::progress::{stop_work, unless_stopped},
    },
    output::view::{colours, turn::Size},
    support::{
        report,
        text::{
            layout::{
                ellipsize, wrap, {self},
            },
            t,
        },
    },
};

/// What stands above a prompt.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    title: String,
    text: Vec<String>,
}

impl Heading {
    /// Adds lines below the title. They are wrapped, and those with no room are left out.
    pub fn with(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.text.extend(lines);
        self
    }

    /// The rows that it takes.
    pub fn height(&self, columns: usize) -> usize {
        1 + self
            .text
            .iter()
            .map(|line| wrap(line, columns).len())
            .sum::<usize>()
    }

    /// Its lines, with warnings below the title, leaving at least `wanted` rows of the window.
    pub fn lines(&self, warnings: &[String], size: Size, wanted: usize) -> Vec<String> {
        let Size { columns, rows } = size;
        let mut lines = vec![style(ellipsize(&self.title, columns)).bold().to_string()];
        let warnings = warnings
            .iter()
            .flat_map(|warning| wrap(&format!("! {warning}"), columns));
        lines.extend(warnings.map(|line| colours::notable().apply_to(line).to_string()));
        lines.extend(self.text.iter().flat_map(|line| wrap(line, columns)));
        lines.truncate(rows.saturating_sub(wanted));
        if lines.len() + wanted < rows {
            lines.push(String::new());
        }
        lines
    }
}

/// A heading with this title.
pub fn titled(title: impl Into<String>) -> Heading {
    Heading {
        title: title.into(),
        text: Vec::new(),
    }
}

/// Shows what went wrong above the next prompt, and goes on without the result.
pub fn attempt<T, E: ToString>(result: Result<T, E>) -> Option<T> {
    result.map_err(report::warn).ok()
}

/// Labels with their values in a column, as the items of a list.
pub fn aligned<T>(rows: Vec<(String, String, T)>) -> Vec<(String, T)> {
    let labels = layout::widest(
        rows.iter()
            .filter(|row| !row.1.is_empty())
            .map(|row| &row.0),
    );
    let item = |(label, value, choice): (String, String, T)| {
        (
            format!("{}  {value}", layout::left(&label, labels))
                .trim_end()
                .to_owned(),
            choice,
        )
    };
    rows.into_iter().map(item).collect()
}

pub struct Ui {
    pub(in crate::menus) term: Term,
    /// Where the system has none to give, lists read the terminal themselves.
    pub(in crate::menus) relay: Option<Relay>,
    keyboard: Mutex<Keyboard>,
    _screen: FullScreen,
}

impl Ui {
    pub fn open() -> io::Result<Self> {
        // The relay comes last, since it takes the place of standard input.
        Ok(Self {
            _screen: FullScreen::enter()?,
            keyboard: Mutex::new(Keyboard::open()?),
            relay: Relay::open().ok(),
            term: Term::buffered_stderr(),
        })
    }

    pub fn keyboard(&self) -> MutexGuard<'_, Keyboard> {
        self.keyboard.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn size(&self) -> Size {
        terminal::canvas().size
    }

    /// Replaces the screen with lines that fit it, in one write and without flicker. The
    /// cursor is left after the last of them.
    pub fn paint(&self, lines: &[String]) -> io::Result<()> {
        let columns = self.size().columns;
        // Erasing after a full line would take its last character too.
        let erased = |line: &String| {
            format!(
                "{line}{}",
                if layout::width(line) < columns {
                    "\x1b[K"
                } else {
                    ""
                }
            )
        };
        let body = lines.iter().map(erased).collect::<Vec<_>>().join("\r\n");
        let below = if lines.len() < self.size().rows {
            format!("\x1b[{};1H\x1b[J", lines.len() + 1)
        } else {
            String::new()
        };
        self.term
            .write_str(&format!("\x1b[?25l\x1b[H{body}{below}"))?;
        self.term.flush()
    }

    /// Paints lines on a canvas, unless they are what is `shown`.
    pub fn repaint(
        &self,
        shown: &mut Option<(Canvas, Vec<String>)>,
        new: (Canvas, Vec<String>),
    ) -> io::Result<()> {
        if shown.as_ref() != Some(&new) {
            self.paint(&new.1)?;
            *shown = Some(new);
        }
        Ok(())
    }

    /// Shows the cursor in a row and a column, counted from 0.
    pub fn put_cursor(&self, row: usize, column: usize) -> io::Result<()> {
        self.term
            .write_str(&format!("\x1b[{};{}H\x1b[?25h", row + 1, column + 1))?;
        self.term.flush()
    }

    /// Does work that may take long, and gives `None` if the user stops it.
    pub fn work<T>(
        &self,
        title: String,
        work: impl FnOnce(&Control) -> T,
    ) -> io::Result<Option<T>> {
        let heading = titled(title).with([t!("menu-working")]);
        let draw = || {
            let canvas = terminal::canvas();
            self.paint(&heading.lines(&[], canvas.size, 1))
                .map(|()| canvas)
        };
        let mut shown = draw()?;
        let (working, ended) = mpsc::channel::<()>();
        let watch = move || {
            while ended.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                while let Some(key) = self.keyboard().command(Duration::ZERO)? {
                    if key == Key::Escape {
                        stop_work();
                    }
                }
                if terminal::canvas() != shown {
                    shown = draw()?;
                }
            }
            Ok(())
        };
        thread::scope(|scope| {
            let watcher = scope.spawn(watch);
            let result = unless_stopped(|control| {
                with_progress(t!("progress-thinking"), control, || work(control))
            });
            drop(working);
            watcher.join().unwrap_or(Ok(())).map(|()| result)
        })
    }

    /// The warnings to show above a prompt of so many rows. Too many get a screen of their own.
    pub(in crate::menus) fn warnings(&self, wanted: usize) -> io::Result<Vec<String>> {
        let (mut warnings, Size { columns, rows }) = (report::take_warnings(), self.size());
        if wrap(&warnings.join("\n! "), columns).len() + 1 + wanted > rows && rows > 2 * FEWEST_ROWS
        {
            let text = std::mem::take(&mut warnings).join("\n");
            self.page(t!("menu-warnings"), |width| wrap(&text, width))?;
        }
        Ok(warnings)
    }
}
