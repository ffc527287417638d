//! Runs the user's own git and cargo, and passes on what they report.

use std::env;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Command, Stdio};
use std::sync::mpsc::RecvTimeoutError;

use anyhow::{Result, anyhow};

use super::supervise::TICK;
use crate::support::files::cannot_write;
use crate::support::process::{self, KillOnDrop};
use crate::support::text::{clean, display_path, t};

/// Follows the cloning, building and checking of a plugin.
pub trait Watcher {
    /// Announces the next step.
    fn step(&self, step: String);

    /// Shows a line that git or cargo has written. It is safe to print.
    fn line(&self, line: String);

    /// Whether a tool may use the terminal, as git does to ask for a password.
    fn lends_terminal(&self) -> bool;

    /// Whether the user has asked for the work to stop.
    fn is_stopped(&self) -> bool;
}

/// Runs a tool. It returns the tool's standard output, or `None` if the tool failed or was stopped.
/// If the tool is not installed, the error is `if_missing`.
pub(super) fn run(
    command: &mut Command,
    if_missing: String,
    watcher: &dyn Watcher,
) -> Result<Option<Vec<u8>>> {
    let tool = display_path(command.get_program().as_ref());
    // Unlike a pipe, a file needs no second thread to empty it.
    let output = tempfile::tempfile().map_err(|error| cannot_write(&env::temp_dir(), error))?;
    run_with_output(command, output, watcher).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => anyhow!(if_missing),
        _ => anyhow!(t!("plugin-tool-failed", tool, reason = error.to_string())),
    })
}

fn run_with_output(
    command: &mut Command,
    mut output: File,
    watcher: &dyn Watcher,
) -> io::Result<Option<Vec<u8>>> {
    command
        .stdin(Stdio::null())
        .stdout(output.try_clone()?)
        .stderr(Stdio::piped());
    if !watcher.lends_terminal() {
        command
            .env("GIT_TERMINAL_PROMPT", "0")
            .env("SSH_ASKPASS_REQUIRE", "force");
        process::lead_group(command);
    }
    let mut tool = KillOnDrop::new(command.spawn()?);
    let lines = process::read_lines(tool.child.stderr.take().expect("it is piped"));
    loop {
        match lines.recv_timeout(TICK) {
            _ if watcher.is_stopped() => return Ok(None),
            Ok(line) => watcher.line(clean(&line)),
            Err(RecvTimeoutError::Timeout) if tool.child.try_wait()?.is_none() => {}
            // A server that the tool has started, such as a compiler's cache, may keep the pipe open.
            Err(_) => break,
        }
    }
    if !tool.child.wait()?.success() {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    output.rewind()?;
    output.read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}
