//! The one way out of the program.
//!
//! Quitting, the end of input, an error, a panic, Ctrl-C and a closed terminal all come to
//! [`exit`]. It tries once more to save, restores the terminal, reports lost marks, and sets the
//! exit status.

use std::sync::Mutex;
use std::{io, process};

use crate::support::report::{self, UsageError};
use crate::support::text::t;
use crate::{menus, plugins, storage};

const FAILURE: i32 = 1;
pub const WRONG_USAGE: u8 = 2;
/// This is the status that Rust itself gives after a panic.
const PANIC: i32 = 101;
const SIGINT: i32 = 2;

/// Why the program ends.
pub enum Reason {
    Done,
    Error(anyhow::Error),
    Panic,
    Signal(i32),
}

impl From<anyhow::Result<()>> for Reason {
    fn from(result: anyhow::Result<()>) -> Self {
        let Err(error) = result else {
            return Self::Done;
        };
        match error.downcast_ref::<io::Error>().map(io::Error::kind) {
            Some(io::ErrorKind::BrokenPipe) => Self::Done,
            Some(io::ErrorKind::Interrupted) => Self::Signal(SIGINT),
            _ => Self::Error(error),
        }
    }
}

/// Ends the program. Any thread may call this.
pub fn exit(reason: Reason) -> ! {
    // If a signal comes while the program is ending, the second caller waits here for good.
    static ENDING: Mutex<()> = Mutex::new(());
    let _ending = ENDING.lock();
    let losses = storage::close_all_games();
    // This lock is never released either, so nothing is drawn after the screen is restored.
    let _stderr = io::stderr().lock();
    menus::terminal::restore();
    crate::support::process::kill_all_groups();
    plugins::clean_up();

    report::release_warnings();
    if let Reason::Error(error) = &reason {
        report_error(error.to_string());
    }
    for loss in &losses {
        report_error(format!("{} {}", t!("lost", marks = loss.marks), loss.cause));
    }
    process::exit(match reason {
        Reason::Done if losses.is_empty() => 0,
        Reason::Error(error) if error.is::<UsageError>() => WRONG_USAGE.into(),
        Reason::Done | Reason::Error(_) => FAILURE,
        Reason::Panic => PANIC,
        Reason::Signal(signal) => {
            // A shell's loop stops only for a program that has really died of the signal.
            #[cfg(unix)]
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            128 + signal
        }
    })
}

fn report_error(message: String) {
    if message.contains('\n') {
        report::note(&message);
    } else {
        report::note(&t!("error", message));
    }
}

/// Makes Ctrl-C stop the work that the menus are waiting for, or else end the program.
pub fn on_ctrl_c() {
    // This sets no handler if the program was started with the signal ignored.
    let _ = ctrlc::try_set_handler(|| {
        if !menus::stop_work() {
            exit(Reason::Signal(SIGINT));
        }
    });
}

/// Makes a closed terminal and `kill` end the program through [`exit`].
#[cfg(unix)]
pub fn on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
    crate::support::signals::watch(&[SIGHUP, SIGQUIT, SIGTERM], |signal| {
        exit(Reason::Signal(signal))
    })
}
