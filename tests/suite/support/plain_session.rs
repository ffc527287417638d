//! Drives a game in plain mode one command at a time.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command};

use noppa_engine::Action;
use noppa_tests::Sandbox;

/// A word that is not a command. When the game rejects it, all earlier commands have been handled.
pub const SYNC: &str = "sync";

pub struct PlainSession {
    pub child: Child,
    output: BufReader<ChildStdout>,
}

impl PlainSession {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self { child, output }
    }

    /// Sends lines without waiting. The game may have ended.
    pub fn send(&mut self, lines: &str) {
        let _ = writeln!(self.child.stdin.as_mut().unwrap(), "{lines}");
    }

    /// Reads lines until the game rejects [`SYNC`] or its output ends.
    pub fn read_reply(&mut self) -> Vec<String> {
        let lines = (&mut self.output).lines().map_while(Result::ok);
        lines.take_while(|line| !line.contains(SYNC)).collect()
    }

    /// Sends a command, unless it is empty, and returns all lines that have not been read yet.
    pub fn execute(&mut self, command: &str) -> Vec<String> {
        self.send(format!("{command}\n{SYNC}").trim_start());
        self.read_reply()
    }
}

impl Drop for PlainSession {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// The players' names and the moves of a stored game.
#[derive(Debug, PartialEq)]
pub struct SavedGame {
    pub names: Vec<String>,
    pub moves: Vec<Action>,
}

/// The latest game as it is on disk, and so as it would be resumed.
pub fn saved_game(sandbox: &Sandbox) -> Option<SavedGame> {
    let game = sandbox.store().latest()?;
    let names = game.players.into_iter().map(|player| player.name);
    Some(SavedGame {
        names: names.collect(),
        moves: game.state.history().to_vec(),
    })
}
