//! Takes over the terminal for the menus, and gives it back as it was, however they end.

use std::{
    io::{self, Write},
    panic, process,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use console::Term;
use noppa_solver::Control;

use crate::{plugins, report, view::turn::Size};

/// dialoguer panics in a terminal with fewer rows.
pub(super) const FEWEST_ROWS: usize = 3;

/// How often the size of the window is looked at, since no event tells of a change.
pub(super) const GLANCE: Duration = Duration::from_millis(100);

const ENTER: &str = "\x1b[?1049h";
const LEAVE: &str = "\x1b[0m\x1b[?25h\x1b[?1049l";

/// The terminal's own modes, while the menus have it.
static TAKEN: Mutex<Option<modes::Saved>> = Mutex::new(None);

/// Whether there is a terminal on which menus can be drawn.
pub fn is_available() -> bool {
    use io::IsTerminal;
    let all_terminals =
        io::stdin().is_terminal() && Term::stdout().is_term() && Term::stderr().is_term();
    all_terminals && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// The size of the window.
pub(super) fn size() -> Size {
    let (rows, columns) = Term::stderr().size();
    Size {
        columns: columns.into(),
        rows: rows.into(),
    }
}

/// What Ctrl-C does: it stops the work that the menus are waiting for, or else the program.
pub fn interrupt(status: i32) {
    match awaited().take() {
        Some(work) => work.cancel(),
        None => exit(status),
    }
}

fn awaited() -> MutexGuard<'static, Option<Arc<Control>>> {
    static AWAITED: Mutex<Option<Arc<Control>>> = Mutex::new(None);
    AWAITED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The result of some work, unless Ctrl-C stops it.
pub(super) fn unless_interrupted<T>(work: impl FnOnce(&Control) -> T) -> Option<T> {
    let control = Arc::new(Control::new());
    *awaited() = Some(Arc::clone(&control));
    let result = work(&control);
    awaited().take().map(|_| result)
}

/// Gives the terminal back, and ends the program.
fn exit(status: i32) -> ! {
    // The lock is never released, so nothing is drawn once the screen is given back.
    let _stderr = io::stderr().lock();
    restore();
    plugins::clean_up();
    process::exit(status)
}

fn restore() {
    let mut stderr = io::stderr().lock();
    if let Some(saved) = TAKEN.lock().unwrap_or_else(PoisonError::into_inner).take() {
        let _ = stderr.write_all(LEAVE.as_bytes());
        modes::restore(&saved);
    }
}

/// The alternate screen, with keys arriving one by one and unechoed.
pub(super) struct FullScreen(());

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        let saved = modes::take()?;
        *TAKEN.lock().unwrap_or_else(PoisonError::into_inner) = Some(saved);
        let screen = Self(());
        io::stderr().write_all(ENTER.as_bytes())?;
        report::hold_warnings();

        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // A prompt that the shrinking of the window has broken is simply asked again.
            if size().rows >= FEWEST_ROWS {
                restore();
                report_panic(panic);
            }
        }));
        Ok(screen)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
        report::release_warnings();
    }
}

#[cfg(unix)]
mod modes {
    use std::{io, thread};

    use rustix::termios::{
        LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcsetattr,
    };
    use signal_hook::{consts::SIGTERM, iterator::Signals};

    pub type Saved = Termios;

    const DISABLED: u8 = if cfg!(target_os = "linux") { 0 } else { 0xff };

    /// console sets raw mode only while it reads. Between reads, keys would be echoed, and
    /// would wait for a line's end before `poll` saw them.
    pub fn take() -> io::Result<Saved> {
        let mut signals = Signals::new([SIGTERM])?;
        thread::spawn(move || {
            signals
                .forever()
                .next()
                .map(|signal| super::exit(128 + signal))
        });

        let saved = tcgetattr(io::stdin())?;
        let mut modes = saved.clone();
        modes.local_modes -= LocalModes::ECHO | LocalModes::ICANON;
        modes.special_codes[SpecialCodeIndex::VMIN] = 1;
        modes.special_codes[SpecialCodeIndex::VTIME] = 0;
        // These would leave the screen behind; Ctrl-Z is undo instead.
        modes.special_codes[SpecialCodeIndex::VSUSP] = DISABLED;
        modes.special_codes[SpecialCodeIndex::VQUIT] = DISABLED;
        tcsetattr(io::stdin(), OptionalActions::Now, &modes)?;
        Ok(saved)
    }

    pub fn restore(saved: &Saved) {
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, saved);
    }
}

/// A Windows console delivers single keys in any mode, so there is nothing to restore.
#[cfg(not(unix))]
mod modes {
    pub struct Saved;

    pub fn take() -> std::io::Result<Saved> {
        // console does this only when it wants colours, but the screen needs it regardless.
        anstyle_query::windows::enable_ansi_colors();
        Ok(Saved)
    }

    pub fn restore(_: &Saved) {}
}
