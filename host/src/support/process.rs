//! Starting other programs so that they can be ended together with everything that they start.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::locked;

/// A longer line from a program comes in pieces.
const MAX_LINE_BYTES: u64 = 4096;

/// A program that gets this many lines ahead of its reader has to wait.
const MAX_WAITING_LINES: usize = 256;

/// The ids of the processes that belong to a [`KillOnDrop`].
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// Makes the program the leader of a new process group, on systems that have such groups. Ctrl-C at
/// the terminal then no longer reaches it.
pub fn lead_group(command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(not(unix))]
    let _ = command;
}

/// Ends the process group that this process leads, if it leads one.
fn kill_group(id: u32) {
    #[cfg(unix)]
    if let Some(leader) = rustix::process::Pid::from_raw(id as i32) {
        let _ = rustix::process::kill_process_group(leader, rustix::process::Signal::KILL);
    }
    #[cfg(not(unix))]
    let _ = id;
}

/// Ends every process group that is still running. This is for an exit that drops no values.
pub fn kill_all_groups() {
    locked(&RUNNING).iter().copied().for_each(kill_group);
}

/// A running program that does not outlive this value.
pub struct KillOnDrop {
    pub child: Child,
}

impl KillOnDrop {
    pub fn new(child: Child) -> Self {
        locked(&RUNNING).push(child.id());
        Self { child }
    }

    /// Ends the program, and its process group if it leads one.
    pub fn kill(&mut self) {
        kill_group(self.child.id());
        let _ = self.child.kill();
    }
}

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        self.kill();
        locked(&RUNNING).retain(|&id| id != self.child.id());
        let _ = self.child.wait();
    }
}

/// Reads a program's output on a thread of its own, so that the caller can wait with a deadline. The
/// lines are not safe to print yet.
pub fn read_lines(output: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = mpsc::sync_channel(MAX_WAITING_LINES);
    let mut output = BufReader::new(output);
    thread::spawn(move || {
        let mut line = Vec::new();
        while let Ok(1..) = (output.by_ref().take(MAX_LINE_BYTES)).read_until(b'\n', &mut line)
            && (sender.send(String::from_utf8_lossy(&line).trim_end().to_owned())).is_ok()
        {
            line.clear();
        }
    });
    lines
}
