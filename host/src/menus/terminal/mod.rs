//! Takes over the terminal for the menus, and gives it back as it was, however they end.

pub(in crate::menus) mod keyboard;
pub(in crate::menus) mod relay;
pub(in crate::menus) mod ui;

use std::{
    io::{
        Write, {self},
    },
    panic,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use console::Term;

use crate::{
    output::view::turn::Size,
    support::{report, text::t},
};

/// dialoguer panics in a terminal with fewer rows.
pub(in crate::menus) const FEWEST_ROWS: usize = 3;

/// How often the size of the window is looked at, since no event tells of a change.
pub(in crate::menus) const GLANCE: Duration = Duration::from_millis(100);

/// The alternate screen, with pastes marked.
const ENTER: &str = "\x1b[?1049h\x1b[?2004h";
const LEAVE: &str = "\x1b[0m\x1b[?25h\x1b[?2004l\x1b[?1049l";

/// The terminal's own modes, while the menus have it.
static TAKEN: Mutex<Option<modes::Saved>> = Mutex::new(None);

/// How often the menus have taken the terminal: once, and again after each stop.
static TAKINGS: AtomicUsize = AtomicUsize::new(0);

/// What is drawn on. When it has changed, all must be drawn anew.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::menus) struct Canvas {
    pub size: Size,
    takings: usize,
}

/// Whether there is a terminal on which menus can be drawn.
pub fn is_available() -> bool {
    use io::IsTerminal;
    let all_terminals =
        io::stdin().is_terminal() && Term::stdout().is_term() && Term::stderr().is_term();
    // Git Bash's window passes for a terminal but has no console, and an old console knows no
    // escape sequences. Any other has them from here on.
    let has_console = all_terminals && anstyle_query::windows::enable_ansi_colors() != Some(false);
    has_console && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

pub(in crate::menus) fn canvas() -> Canvas {
    let (rows, columns) = Term::stderr().size();
    Canvas {
        size: Size {
            columns: columns.into(),
            rows: rows.into(),
        },
        takings: TAKINGS.load(Relaxed),
    }
}

fn taken() -> MutexGuard<'static, Option<modes::Saved>> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// In the background, the terminal is another's, and touching it would stop the program.
fn occupy(saved: &modes::Saved) -> io::Result<()> {
    if saved.is_in_foreground() {
        modes::set_for_menus(saved)?;
        io::stderr().write_all(ENTER.as_bytes())?;
        TAKINGS.fetch_add(1, Relaxed);
    }
    Ok(())
}

fn vacate(saved: &modes::Saved) {
    if saved.is_in_foreground() {
        let _ = io::stderr().write_all(LEAVE.as_bytes());
        modes::restore(saved);
    }
}

/// Gives the terminal back, if the menus have it.
pub fn restore() {
    let _stderr = io::stderr().lock();
    taken().take().inspect(vacate);
}

/// A program that is stopped leaves the terminal as it was, and `fg` brings the menus back.
#[cfg(unix)]
fn heed_signals() -> io::Result<()> {
    use signal_hook::{
        consts::{SIGCONT, SIGTSTP},
        low_level::emulate_default_handler,
    };
    crate::support::signals::watch(&[SIGTSTP, SIGCONT], |signal| {
        let _stderr = io::stderr().lock();
        if signal == SIGTSTP {
            taken().as_ref().map(vacate);
            let _ = emulate_default_handler(SIGTSTP);
        } else {
            taken().as_ref().map(occupy);
        }
    })
}

/// The alternate screen, with keys arriving one by one and unechoed.
pub struct FullScreen(());

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        #[cfg(unix)]
        heed_signals()?;
        let screen = Self(());
        let _stderr = io::stderr().lock();
        let saved = modes::save()?;
        // Begun in the background, the program stops here until it is brought forward.
        modes::set_for_menus(&saved)?;
        occupy(taken().insert(saved))?;
        report::hold_warnings();

        // The game goes on after a panic in the background, so the screen must stay as it is.
        // After one in this thread, unwinding gives the terminal back and prints the warning.
        panic::set_hook(Box::new(|panic| {
            // A list that the shrinking of the window has broken is simply shown again.
            if canvas().size.rows >= FEWEST_ROWS {
                report::warn(t!("panicked", details = panic.to_string()));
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
    use std::{
        io,
        os::fd::{AsFd, OwnedFd},
    };

    use rustix::termios::{
        InputModes, LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcgetpgrp,
        tcsetattr,
    };

    pub struct Saved {
        terminal: OwnedFd,
        modes: Termios,
    }

    impl Saved {
        pub fn is_in_foreground(&self) -> bool {
            !tcgetpgrp(&self.terminal).is_ok_and(|group| group != rustix::process::getpgrp())
        }
    }

    const DISABLED: u8 = if cfg!(target_os = "linux") { 0 } else { 0xff };

    pub fn save() -> io::Result<Saved> {
        Ok(Saved {
            terminal: io::stdin().as_fd().try_clone_to_owned()?,
            modes: tcgetattr(io::stdin())?,
        })
    }

    pub fn set_for_menus(saved: &Saved) -> io::Result<()> {
        let mut modes = saved.modes.clone();
        modes.local_modes -= LocalModes::ECHO | LocalModes::ICANON | LocalModes::IEXTEN;
        // Ctrl-S would freeze the screen, and a pasted CR LF would be two lines.
        modes.input_modes -= InputModes::IXON | InputModes::ICRNL;
        modes.special_codes[SpecialCodeIndex::VMIN] = 1;
        modes.special_codes[SpecialCodeIndex::VTIME] = 0;
        // Ctrl-Z is undo.
        modes.special_codes[SpecialCodeIndex::VSUSP] = DISABLED;
        Ok(tcsetattr(&saved.terminal, OptionalActions::Now, &modes)?)
    }

    pub fn restore(saved: &Saved) {
        let _ = tcsetattr(&saved.terminal, OptionalActions::Now, &saved.modes);
    }
}

/// A Windows console delivers single keys in any mode, so there is nothing to restore.
#[cfg(not(unix))]
mod modes {
    pub struct Saved;

    impl Saved {
        pub fn is_in_foreground(&self) -> bool {
            true
        }
    }

    pub fn save() -> std::io::Result<Saved> {
        Ok(Saved)
    }

    pub fn set_for_menus(_: &Saved) -> std::io::Result<()> {
        Ok(())
    }

    pub fn restore(_: &Saved) {}
}
