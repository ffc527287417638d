//! A bot's process, and the pipes to it. Nothing that the bot does can block Noppa for long.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

use crate::support::process::{self, KillOnDrop};
use crate::support::report;
use crate::support::text::clean;

/// A bot that leaves this many lines unread is taken not to read at all.
const MAX_UNREAD_LINES: usize = 1024;

/// When its input has ended, a bot has this long to finish its work.
const TIME_TO_FINISH: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PipeError {
    #[error("the bot has ended")]
    Ended,
    #[error("the bot does not read its input")]
    NotReading,
    #[error("the bot has not answered in {0:?}")]
    Silent(Duration),
}

pub struct Pipes {
    process: KillOnDrop,
    /// It is `None` once the bot's input has been closed.
    input: Option<SyncSender<String>>,
    output: Receiver<String>,
    /// This is disconnected when all of the bot's standard error has been shown.
    messages_shown: Receiver<()>,
    last_line: Option<String>,
    patience: Duration,
}

impl Pipes {
    /// Starts a program, without a shell. `words` is the program and its arguments.
    pub fn open(words: &[String], patience: Duration) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        process::lead_group(&mut command);
        let mut process = KillOnDrop::new(command.spawn()?);
        let child = &mut process.child;

        let mut stdin = child.stdin.take().expect("it is piped");
        let (input, to_write) = mpsc::sync_channel::<String>(MAX_UNREAD_LINES);
        thread::spawn(move || {
            let mut lines = to_write.into_iter();
            lines.try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        let messages = process::read_lines(child.stderr.take().expect("it is piped"));
        let (showing, messages_shown) = mpsc::channel();
        thread::spawn(move || {
            for line in messages {
                report::note(&clean(&line));
            }
            drop(showing);
        });
        Ok(Self {
            output: process::read_lines(child.stdout.take().expect("it is piped")),
            input: Some(input),
            messages_shown,
            last_line: None,
            patience,
            process,
        })
    }

    /// Sends a line. If the bot has ended, that shows only when an answer is due.
    pub fn send(&mut self, line: String) -> Result<(), PipeError> {
        match self.input.as_ref().map(|input| input.try_send(line + "\n")) {
            Some(Err(TrySendError::Full(_))) => Err(PipeError::NotReading),
            _ => Ok(()),
        }
    }

    /// Waits for the next line that is not blank.
    pub fn receive(&mut self) -> Result<String, PipeError> {
        let start = Instant::now();
        while let Some(time_left) = self.patience.checked_sub(start.elapsed()) {
            match self.output.recv_timeout(time_left) {
                Ok(line) if line.is_empty() => {}
                Ok(line) => return Ok(self.last_line.insert(line).clone()),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => {
                    self.wait_for_end();
                    return Err(PipeError::Ended);
                }
            }
        }
        Err(PipeError::Silent(self.patience))
    }

    /// The last line that has been received.
    pub fn last_line(&self) -> Option<&str> {
        self.last_line.as_deref()
    }

    pub fn kill(&mut self) {
        self.process.kill();
    }

    /// Waits until the bot has ended, but no longer than [`TIME_TO_FINISH`].
    fn wait_for_end(&mut self) {
        let start = Instant::now();
        while matches!(self.process.child.try_wait(), Ok(None)) && start.elapsed() < TIME_TO_FINISH
        {
            thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Drop for Pipes {
    fn drop(&mut self) {
        self.input = None;
        self.wait_for_end();
        self.kill();
        let _ = self.messages_shown.recv_timeout(TIME_TO_FINISH);
    }
}
