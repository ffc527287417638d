//! Runs a child process, enforces its deadlines, and leaves no process behind.

use std::io::{PipeReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, path, thread};

use noppa_engine::{DiceSet, Limits, SIDES};

use super::child_output::{ChildOutput, Message, read_output};
use super::protocol::{Frame, Request};
use super::{ErrorKind, PluginError, child};
use crate::support::process::{self, KillOnDrop};
use crate::support::text::t;

/// How often a silent child is checked.
pub const TICK: Duration = Duration::from_millis(25);

/// A plugin that times out after printing this much is reported as printing too much.
const FLOODING_BYTES: usize = 256 << 10;

/// All the answers of a library together may take this many times the deadline of one answer.
const TOTAL_DEADLINES: u32 = 4;

/// On a machine that is slow even to start a process, the deadline grows up to this many times.
const MAX_DEADLINE_FACTOR: u32 = 10;

/// Starts `program` as a child that questions a library. Returns the child's output, together with
/// the error that stopped it early, if any.
pub fn run(
    program: &Path,
    library: &Path,
    request: Request,
    deadline: Duration,
) -> (ChildOutput, Result<(), PluginError>) {
    // A request for more rolls than usual gets proportionally more time in total.
    let rolls = |request: &Request| request.dice_sets().map(DiceSet::distinct).sum::<usize>();
    let default_request = Request::whole_library(Limits::DEFAULT.dice, SIDES);
    let work = (rolls(&request) / rolls(&default_request)).max(1) as u32;
    // Opening a named pipe would wait for ever.
    let started = if library.exists() && !library.is_file() {
        Err(ErrorKind::CannotOpen(t!("not-a-file")))
    } else {
        start(program, library, &request).map_err(|error| ErrorKind::CannotOpen(error.to_string()))
    };
    let mut output = ChildOutput::new(request);
    let result = started.and_then(|(child, pipe)| {
        let (sender, messages) = mpsc::sync_channel(64);
        thread::spawn(move || read_output(pipe, &sender));
        let mut supervisor = Supervisor {
            process: KillOnDrop::new(child),
            messages,
            output: &mut output,
        };
        supervisor.wait_until_done(deadline, TOTAL_DEADLINES * work)
    });
    let result = result.map_err(|kind| output.detailed_error(kind));
    (output, result)
}

fn start(program: &Path, library: &Path, request: &Request) -> io::Result<(Child, PipeReader)> {
    let (reader, writer) = io::pipe()?;
    let mut command = Command::new(program);
    command
        .arg(child::COMMAND)
        // Given only a file name, the system's loader would search its own folders.
        .arg(path::absolute(library)?)
        .stdin(Stdio::piped())
        .stdout(writer.try_clone()?)
        .stderr(writer);
    if !request.trace {
        command.env("RUST_BACKTRACE", "0");
    }
    process::lead_group(&mut command);
    let line = serde_json::to_string(request)? + "\n";
    let mut child = command.spawn()?;
    // The child reads this before it runs any plugin code. If the child has already died, the
    // supervisor finds out why.
    if let Some(pipe) = &mut child.stdin {
        let _ = pipe.write_all(line.as_bytes());
    }
    Ok((child, reader))
}

struct Supervisor<'a> {
    process: KillOnDrop,
    messages: Receiver<Message>,
    output: &'a mut ChildOutput,
}

impl Supervisor<'_> {
    fn wait_until_done(
        &mut self,
        deadline: Duration,
        total_deadlines: u32,
    ) -> Result<(), ErrorKind> {
        let start_time = Instant::now();
        // No plugin code runs before `Frame::Started`, so the wait for it measures the machine.
        let mut allowed = deadline * MAX_DEADLINE_FACTOR;
        let mut silence = Duration::ZERO;
        let mut total = Duration::ZERO;
        let mut last_check = start_time;
        while !self.output.done {
            match self.messages.recv_timeout(TICK) {
                Ok(message) => {
                    if matches!(message, Message::Frame(Frame::Started)) && !self.output.started {
                        allowed = (start_time.elapsed() * 20).clamp(deadline, allowed);
                    }
                    if matches!(message, Message::Frame(_)) {
                        silence = Duration::ZERO;
                    }
                    self.output.receive(message)?;
                }
                Err(error) => {
                    self.check_alive()?;
                    if error == RecvTimeoutError::Disconnected {
                        thread::sleep(Duration::from_millis(1));
                    }
                }
            }
            // Time in which the game itself was not running does not count against the plugin.
            let passed = std::mem::replace(&mut last_check, Instant::now())
                .elapsed()
                .min(2 * TICK);
            silence += passed;
            total += passed;
            if silence > allowed || total > allowed * total_deadlines {
                let flooding = self.output.printed_bytes > FLOODING_BYTES && silence > allowed;
                return Err(if flooding {
                    ErrorKind::Flood
                } else {
                    // A panic may end one thread and leave the process waiting.
                    ErrorKind::from_output(&self.output.printed).unwrap_or(ErrorKind::TimedOut)
                });
            }
        }
        Ok(())
    }

    /// Fails if the child has ended without being done.
    fn check_alive(&mut self) -> Result<(), ErrorKind> {
        let Ok(Some(status)) = self.process.child.try_wait() else {
            return Ok(());
        };
        self.process.kill();
        // The end of its output may still be in the pipe.
        while let Ok(message) = self.messages.recv_timeout(Duration::from_secs(1)) {
            self.output.receive(message)?;
        }
        if self.output.done {
            Ok(())
        } else {
            Err(ErrorKind::from_output(&self.output.printed)
                .unwrap_or_else(|| ErrorKind::from_status(status, self.output.opened)))
        }
    }
}
