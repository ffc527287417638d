//! The child process, in which a library is asked, and the guards that end it.

use std::{
    ffi::OsString,
    io,
    io::{Read, Write},
    path::Path,
    process,
    sync::{Arc, Barrier},
    thread,
    time::Duration,
};

use noppa_engine::DiceSet;

use super::{
    Defect,
    limits::MAX_MEGABYTES,
    protocol::{Frame, Request},
    questions::ask,
};

/// The first argument that makes the program a child. The second is the library's path.
pub const COMMAND: &str = "__tabulate";

/// Does the child's work with the arguments after [`COMMAND`]; `None` if they or the
/// game's request are wrong.
pub fn run(arguments: &[OsString]) -> Option<()> {
    let [path] = arguments else {
        return None;
    };
    let request = io::stdin().lines().next()?.ok()?;
    let request = serde_json::from_str::<Request>(&request).ok();
    let request = request.filter(|request| request.dice_sets().all(DiceSet::is_possible))?;
    start_guards();
    send(&Frame::Started);
    send(&ask(Path::new(path), &request, send).map_or_else(Frame::Failed, |()| Frame::Done));
    Some(())
}

fn send(frame: &Frame) {
    if io::stdout().write_all(&frame.encode()).is_err() {
        die();
    }
}

/// Ends the child when the game is gone, or when the plugin eats memory.
fn start_guards() {
    start_guard(|| {
        // The game writes no more to this pipe, and its end closes however the game ends.
        let _ = io::stdin().read_to_end(&mut Vec::new());
        die();
    });
    start_guard(|| {
        loop {
            thread::sleep(Duration::from_millis(20));
            if memory_stats::memory_stats()
                .is_some_and(|used| used.physical_mem >> 20 > MAX_MEGABYTES)
            {
                send(&Frame::Failed(Defect::Memory));
                die();
            }
        }
    });
}

/// Starts a thread and waits until it runs. A thread needs the loader's lock to start, and
/// a library that hangs in its initialiser never gives that back.
fn start_guard(guard: fn()) {
    let running = Arc::new(Barrier::new(2));
    let started = Arc::clone(&running);
    thread::spawn(move || {
        started.wait();
        guard();
    });
    running.wait();
}

/// Ends at once: `exit` would wait for the loader's lock, which a hung plugin may hold.
fn die() -> ! {
    #[cfg(unix)]
    {
        use rustix::process::{Signal, getpid, kill_process_group};
        // The child leads a group, which holds any process that the plugin has started.
        let _ = kill_process_group(getpid(), Signal::KILL);
    }
    process::abort()
}
