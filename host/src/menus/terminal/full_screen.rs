//! Takes over the terminal for the menus, and gives it back as it was, however they end.

use std::io::{IsTerminal, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::{io, panic};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::{forget_frame, size};
use crate::support::report;
use crate::support::text::t;

/// dialoguer panics in a window that has fewer rows than this.
pub const FEWEST_ROWS: usize = 3;

/// Switches to the alternate screen, and has the terminal mark pastes. It also leaves the
/// application modes of the arrows and the keypad, whose sequences console and crossterm misread.
const ENTER: &str = "\x1b[?1049h\x1b[?2004h\x1b[?1l\x1b>";

/// Resets the colours, shows the cursor, stops the marking of pastes and leaves the alternate screen.
const LEAVE: &str = "\x1b[0m\x1b[?25h\x1b[?2004l\x1b[?1049l";

/// Whether the menus have the terminal. It is changed only while standard error is locked.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Whether there is a terminal on which menus can be drawn.
pub fn is_available() -> bool {
    let all_terminals =
        io::stdin().is_terminal() && io::stdout().is_terminal() && io::stderr().is_terminal();
    // Git Bash's window passes for a terminal but has no console, and an old Windows console does
    // not know escape sequences. Both refuse to have them switched on.
    let has_console = all_terminals && anstyle_query::windows::enable_ansi_colors() != Some(false);
    has_console && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// The menus have the terminal for as long as this value lives.
pub struct FullScreen(());

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        #[cfg(unix)]
        unix::follow_job_control()?;
        let screen = Self(());
        let _stderr = io::stderr().lock();
        // A program that was started in the background stops here until it is brought forward.
        take_terminal()?;
        IS_TAKEN.store(true, SeqCst);
        report::hold_warnings();

        // The game goes on after a panic in the background, so the screen must stay as it is.
        // After a panic in this thread, unwinding gives the terminal back and prints the warning.
        panic::set_hook(Box::new(|panic| {
            // A list that has panicked because the window is too low is simply shown again.
            if size().rows >= FEWEST_ROWS {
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

/// Gives the terminal back, if the menus have it.
pub fn restore() {
    let _stderr = io::stderr().lock();
    if IS_TAKEN.swap(false, SeqCst) {
        release_terminal();
    }
}

fn take_terminal() -> io::Result<()> {
    enable_raw_mode()?;
    #[cfg(unix)]
    unix::keep_signals_and_line_endings()?;
    forget_frame();
    io::stderr().write_all(ENTER.as_bytes())
}

fn release_terminal() {
    #[cfg(unix)]
    if unix::is_in_background() {
        return;
    }
    // If these fail, the terminal has been closed, and nothing is left to restore.
    let _ = io::stderr().write_all(LEAVE.as_bytes());
    let _ = disable_raw_mode();
}

#[cfg(unix)]
mod unix {
    use std::io;
    use std::sync::atomic::Ordering::SeqCst;

    use rustix::termios;
    use rustix::termios::{LocalModes, OptionalActions, OutputModes, SpecialCodeIndex};
    use signal_hook::consts::{SIGCONT, SIGTSTP};
    use signal_hook::low_level::emulate_default_handler;

    use super::{IS_TAKEN, release_terminal, take_terminal};
    use crate::support::signals;

    /// Takes back two parts of raw mode. Ctrl-C must work while the game is busy and reads no
    /// keys, and dialoguer ends its lines with a bare line feed.
    pub fn keep_signals_and_line_endings() -> io::Result<()> {
        const NO_KEY: u8 = if cfg!(target_os = "linux") { 0 } else { 0xff };
        let mut modes = termios::tcgetattr(io::stdin())?;
        modes.local_modes |= LocalModes::ISIG;
        modes.output_modes |= OutputModes::OPOST;
        // Ctrl-Z is undo, so it must not suspend the game.
        modes.special_codes[SpecialCodeIndex::VSUSP] = NO_KEY;
        Ok(termios::tcsetattr(
            io::stdin(),
            OptionalActions::Now,
            &modes,
        )?)
    }

    /// In the background the terminal belongs to another program, and using it would stop this one.
    pub fn is_in_background() -> bool {
        termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != rustix::process::getpgrp())
    }

    /// Gives the terminal back when the program is suspended, and takes it again after `fg`.
    pub fn follow_job_control() -> io::Result<()> {
        signals::watch(&[SIGTSTP, SIGCONT], |signal| {
            let _stderr = io::stderr().lock();
            let is_ours = IS_TAKEN.load(SeqCst) && !is_in_background();
            if signal == SIGTSTP {
                if is_ours {
                    release_terminal();
                }
                let _ = emulate_default_handler(SIGTSTP);
            } else if is_ours {
                // After SIGSTOP crossterm still believes that raw mode is on.
                let _ = crossterm::terminal::disable_raw_mode();
                let _ = take_terminal();
            }
        })
    }
}
