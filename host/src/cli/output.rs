//! Prints the results of commands on standard output, as text for people or as JSON for programs.

use std::io::{self, Write};
use std::num::NonZero;

use anyhow::Result;
use console::{Term, style};
use serde_json::Value;

use crate::plugins::Watcher;
use crate::support::report;

/// Output that goes to a file or a pipe is laid out this wide, so that a row stays a line.
const PIPE_WIDTH: usize = 200;

/// Standard output, in the format that `--json` has chosen.
#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints a result as JSON, or else as lines that are laid out for the terminal's width.
    pub fn either(
        self,
        json: impl FnOnce() -> Value,
        lines: impl FnOnce(usize) -> Vec<String>,
    ) -> Result<()> {
        self.lines(|width| {
            if self.json {
                vec![json().to_string()]
            } else {
                lines(width)
            }
        })
    }

    /// Prints lines that are laid out for the terminal's width.
    pub fn lines(self, lay_out: impl FnOnce(usize) -> Vec<String>) -> Result<()> {
        let size = Term::stdout().size_checked();
        let lines = lay_out(size.map_or_else(pipe_width, |(_, columns)| columns.into()));
        self.write(|out| lines.iter().try_for_each(|line| writeln!(out, "{line}")))
    }

    /// Prints a result as JSON, or else as one message.
    pub fn message(self, json: Value, message: &str) -> Result<()> {
        self.either(|| json, |_| vec![message.to_owned()])
    }

    /// Calls `write` with buffered standard output, and then flushes it.
    pub fn write(self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let mut out = io::BufWriter::new(io::stdout().lock());
        Ok(write(&mut out).and_then(|()| out.flush())?)
    }
}

/// The width for a pipe or a file, which the variable `COLUMNS` can set.
fn pipe_width() -> usize {
    let columns = std::env::var("COLUMNS")
        .ok()
        .and_then(|text| text.parse::<NonZero<u16>>().ok());
    columns.map_or(PIPE_WIDTH, |columns| columns.get().into())
}

/// Prints the progress of git and cargo on standard error.
pub struct ToolMessages;

impl Watcher for ToolMessages {
    fn step(&self, step: String) {
        report::note(&step);
    }

    /// Cargo's own colours cannot be let through, so its errors and warnings get theirs here.
    fn line(&self, line: String) {
        let text = style(&line).for_stderr();
        let text = match line.split([':', '[']).next() {
            Some("error" | "fatal") => text.red().bold(),
            Some("warning") => text.yellow().bold(),
            _ => text,
        };
        let _ = writeln!(io::stderr(), "{text}");
    }

    fn lends_terminal(&self) -> bool {
        true
    }

    /// Ctrl-C reaches the tool by itself.
    fn is_stopped(&self) -> bool {
        false
    }
}
