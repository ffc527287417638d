//! The child process that loads a library, and the watchdog threads that end it.

use std::ffi::OsString;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Barrier};
use std::time::Duration;
use std::{io, process, thread};

use noppa_engine::DiceSet;

use super::protocol::{Frame, Request};
use super::questions::ask;
use super::{ErrorKind, MAX_MEGABYTES};

/// The first argument that makes the program a child. The second is the library's path.
pub const COMMAND: &str = "__tabulate";

/// Runs the child with the arguments that follow [`COMMAND`]. Returns `None` if the arguments or
/// the game's request are invalid.
pub fn run(arguments: &[OsString]) -> Option<()> {
    let [path] = arguments else {
        return None;
    };
    let request = io::stdin().lines().next()?.ok()?;
    let request: Request = serde_json::from_str(&request).ok()?;
    if !request.dice_sets().all(DiceSet::is_possible) {
        return None;
    }
    start_watchdogs();
    send(&Frame::Started);
    send(&ask(Path::new(path), &request, send).map_or_else(Frame::Failed, |()| Frame::Done));
    Some(())
}

fn send(frame: &Frame) {
    if io::stdout().write_all(&frame.encode()).is_err() {
        die();
    }
}

/// Ends the child when the game has exited, or when the plugin uses too much memory.
fn start_watchdogs() {
    start_watchdog(|| {
        // The game writes nothing more to this pipe, which closes however the game exits.
        let _ = io::stdin().read_to_end(&mut Vec::new());
        die();
    });
    start_watchdog(|| {
        loop {
            thread::sleep(Duration::from_millis(20));
            if memory_stats::memory_stats()
                .is_some_and(|used| used.physical_mem >> 20 > MAX_MEGABYTES)
            {
                send(&Frame::Failed(ErrorKind::Memory));
                die();
            }
        }
    });
}

/// Starts a thread and waits until it runs. A thread needs the dynamic loader's lock to start, and
/// a library that hangs in its initialiser never releases that lock.
fn start_watchdog(watchdog: fn()) {
    let running = Arc::new(Barrier::new(2));
    let started = Arc::clone(&running);
    thread::spawn(move || {
        started.wait();
        watchdog();
    });
    running.wait();
}

/// Ends the process at once. `exit` would wait for the loader's lock, which a hung plugin may hold.
fn die() -> ! {
    #[cfg(unix)]
    {
        use rustix::process::{Signal, getpid, kill_process_group};
        // The child leads a process group, which includes any process that the plugin has started.
        let _ = kill_process_group(getpid(), Signal::KILL);
    }
    process::abort()
}
