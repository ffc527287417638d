//! A game in plain mode that is given one command at a time.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command},
};

use noppa_engine::Action;
use noppa_tests::Sandbox;

/// No command. Its refusal tells that all before it has been dealt with.
pub const SYNC: &str = "sync";

pub struct Talk {
    pub game: Child,
    output: BufReader<ChildStdout>,
}

impl Talk {
    pub fn start(command: &mut Command) -> Self {
        let mut game = command.spawn().unwrap();
        let output = BufReader::new(game.stdout.take().unwrap());
        Self { game, output }
    }

    /// Sends lines without waiting. The game may have ended.
    pub fn send(&mut self, lines: &str) {
        let _ = writeln!(self.game.stdin.as_mut().unwrap(), "{lines}");
    }

    /// The lines up to the next refusal of [`SYNC`], or to the end.
    pub fn hear(&mut self) -> Vec<String> {
        let lines = (&mut self.output).lines().map_while(Result::ok);
        lines.take_while(|line| !line.contains(SYNC)).collect()
    }

    /// Gives a command, or none if it is empty, and gives all that has been said since the last.
    pub fn say(&mut self, command: &str) -> Vec<String> {
        self.send(format!("{command}\n{SYNC}").trim_start());
        self.hear()
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        let _ = self.game.kill().and_then(|()| self.game.wait());
    }
}

/// The names and the moves of the latest game, as it would resume.
pub fn on_disk(sandbox: &Sandbox) -> Option<(Vec<String>, Vec<Action>)> {
    let contest = sandbox.store().latest()?;
    let names = contest.players.into_iter().map(|player| player.name);
    Some((names.collect(), contest.state.history().to_vec()))
}
