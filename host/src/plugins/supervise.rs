//! Runs a child, keeps time, and leaves no process behind.

use std::{
    io,
    io::{PipeReader, Write},
    path,
    path::Path,
    process::{Child, Command, Stdio},
    sync::{
        mpsc,
        mpsc::{Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use noppa_engine::{DiceSet, Limits};

use super::{
    Defect, Failure, child,
    child_output::{Heard, Message, read_output},
    protocol::{Frame, Request},
};
use crate::support::text::t;

pub const TICK: Duration = Duration::from_millis(25);

/// A plugin that has printed this much when its time runs out was busy flooding.
const BUSY_NOISE_BYTES: usize = 256 << 10;

/// How many deadlines all the answers of a library may take together.
const DEADLINES_IN_ALL: u32 = 4;

/// How far a deadline stretches on a machine that is slow even to start a process.
const MOST_STRETCH: u32 = 10;

/// Has a child of `program` ask a library. Gives what it told, and whether that was all.
pub fn run(
    program: &Path,
    library: &Path,
    request: Request,
    deadline: Duration,
) -> (Heard, Result<(), Failure>) {
    let rolls: usize = request.dice_sets().map(DiceSet::distinct).sum();
    let usual_rolls: usize = Request::whole(Limits::DEFAULT.dice.into())
        .dice_sets()
        .map(DiceSet::distinct)
        .sum();
    let work = (rolls / usual_rolls).max(1) as u32;
    // Opening a named pipe would wait for ever.
    let started = if library.exists() && !library.is_file() {
        Err(Defect::CannotOpen(t!("not-a-file")))
    } else {
        start(program, library, &request).map_err(|error| Defect::CannotOpen(error.to_string()))
    };
    let mut heard = Heard::of(request);
    let ending = started.and_then(|(child, output)| {
        let (sender, messages) = mpsc::sync_channel(64);
        thread::spawn(move || read_output(output, &sender));
        let mut watch = Watch {
            child,
            messages,
            heard: &mut heard,
        };
        watch.until_done(deadline, DEADLINES_IN_ALL * work)
    });
    let ending = ending.map_err(|defect| heard.failure(defect));
    (heard, ending)
}

fn start(program: &Path, library: &Path, request: &Request) -> io::Result<(Child, PipeReader)> {
    let (reader, writer) = io::pipe()?;
    let mut command = Command::new(program);
    command
        .arg(child::COMMAND)
        // A bare name would send the system's loader searching.
        .arg(path::absolute(library)?)
        .stdin(Stdio::piped())
        .stdout(writer.try_clone()?)
        .stderr(writer);
    if !request.trace {
        command.env("RUST_BACKTRACE", "0");
    }
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let line = serde_json::to_string(request)? + "\n";
    let mut child = command.spawn()?;
    // The child reads this before it runs a plugin's code. If it is gone, the watch says how.
    let _ = child
        .stdin
        .as_mut()
        .map(|pipe| pipe.write_all(line.as_bytes()));
    Ok((child, reader))
}

struct Watch<'a> {
    child: Child,
    messages: Receiver<Message>,
    heard: &'a mut Heard,
}

impl Watch<'_> {
    fn until_done(&mut self, deadline: Duration, deadlines_in_all: u32) -> Result<(), Defect> {
        let begun = Instant::now();
        // No plugin code runs before the child has started, so only the machine is timed.
        let mut allowed = deadline * MOST_STRETCH;
        let (mut silence, mut in_all, mut last_look) = (Duration::ZERO, Duration::ZERO, begun);
        while !self.heard.done {
            match self.messages.recv_timeout(TICK) {
                Ok(message) => {
                    if matches!(message, Message::Frame(Frame::Started)) && !self.heard.started {
                        allowed = (begun.elapsed() * 20).clamp(deadline, allowed);
                    }
                    if matches!(message, Message::Frame(_)) {
                        silence = Duration::ZERO;
                    }
                    self.heard.take_in(message)?;
                }
                Err(error) => {
                    self.check_alive()?;
                    if error == RecvTimeoutError::Disconnected {
                        thread::sleep(Duration::from_millis(1));
                    }
                }
            }
            // Time in which the game itself was kept from running is not the plugin's.
            let passed = std::mem::replace(&mut last_look, Instant::now())
                .elapsed()
                .min(2 * TICK);
            silence += passed;
            in_all += passed;
            if silence > allowed || in_all > allowed * deadlines_in_all {
                let flooding = self.heard.noise_bytes > BUSY_NOISE_BYTES && silence > allowed;
                return Err(if flooding {
                    Defect::Flood
                } else {
                    // A fault may end one thread and leave the process waiting.
                    Defect::of_last_words(&self.heard.noise).unwrap_or(Defect::TimedOut)
                });
            }
        }
        Ok(())
    }

    /// Fails if the child has ended without being done.
    fn check_alive(&mut self) -> Result<(), Defect> {
        let Ok(Some(status)) = self.child.try_wait() else {
            return Ok(());
        };
        self.kill();
        // Its last words may still be on their way.
        while let Ok(message) = self.messages.recv_timeout(Duration::from_secs(1)) {
            self.heard.take_in(message)?;
        }
        if self.heard.done {
            Ok(())
        } else {
            Err(Defect::of_last_words(&self.heard.noise)
                .unwrap_or_else(|| Defect::of_status(status, self.heard.opened)))
        }
    }

    fn kill(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        self.kill();
        let _ = self.child.wait();
    }
}
