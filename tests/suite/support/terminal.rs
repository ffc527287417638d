//! The real game in a real pseudo-terminal, and the screen that a user would see.

use std::{
    io::{Read, Write},
    num::NonZero,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use noppa_tests::Sandbox;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a test that is about to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// The screen counts as drawn when nothing has been written for this long.
const QUIET: Duration = Duration::from_millis(30);

pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const BACKSPACE: &str = "\x7f";

pub struct Terminal {
    pub master: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    /// Every byte that the game has written.
    pub written: Vec<u8>,
    /// The terminal's modes before the game was started.
    pub modes_before: String,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

fn positive(count: u16) -> NonZero<u16> {
    NonZero::new(count).unwrap()
}

fn size(columns: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols: columns,
        ..PtySize::default()
    }
}

fn modes(master: &dyn MasterPty) -> String {
    #[cfg(unix)]
    return format!("{:?}", master.get_termios());
    #[cfg(not(unix))]
    format!("{:?}", master.get_size().is_ok())
}

impl Terminal {
    pub fn open(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::open_with(sandbox, arguments, (80, 24), &[])
    }

    pub fn open_with(
        sandbox: &Sandbox,
        arguments: &str,
        (columns, rows): (u16, u16),
        variables: &[(&str, &str)],
    ) -> Self {
        let pair = native_pty_system().openpty(size(columns, rows)).unwrap();
        let mut command = CommandBuilder::new(&sandbox.program);
        command.args(arguments.split_whitespace());
        command.cwd(sandbox.path(""));
        command.env("TERM", "xterm-256color");
        ["NO_COLOR", "CLICOLOR"]
            .iter()
            .for_each(|name| command.env_remove(name));
        sandbox
            .environment()
            .into_iter()
            .for_each(|(name, value)| command.env(name, value));
        variables
            .iter()
            .for_each(|(name, value)| command.env(name, value));

        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Self {
            modes_before: modes(&*pair.master),
            child: pair.slave.spawn_command(command).unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            parser: vt100::Parser::new(positive(rows), positive(columns), 0),
            written: Vec::new(),
            output,
        }
    }

    /// Takes in output, and tells whether any came in time.
    fn listen(&mut self, time: Duration) -> bool {
        let Ok(bytes) = self.output.recv_timeout(time) else {
            return false;
        };
        self.parser.process(&bytes);
        self.written.extend(bytes);
        true
    }

    pub fn screen(&self) -> String {
        let screen = self.parser.screen();
        let rows: Vec<String> = screen
            .rows(0, screen.size().1.get())
            .map(|row| row.trim_end().to_owned())
            .collect();
        rows.join("\n").trim_end().to_owned()
    }

    pub fn modes(&self) -> String {
        modes(&*self.master)
    }

    /// Waits until the screen passes a test and has come to rest, and gives it.
    #[track_caller]
    pub fn wait_until(&mut self, test: impl Fn(&str) -> bool) -> String {
        let start = Instant::now();
        while self.listen(QUIET) || !test(&self.screen()) {
            assert!(
                start.elapsed() < PATIENCE,
                "the screen stayed as:\n{}",
                self.screen()
            );
        }
        self.screen()
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        self.wait_until(|screen| screen.contains(text))
    }

    /// Types keys without waiting for anything.
    pub fn send(&mut self, keys: &str) {
        self.keyboard
            .write_all(keys.as_bytes())
            .and_then(|()| self.keyboard.flush())
            .unwrap();
    }

    /// Types keys, and waits for the screen to show a text.
    #[track_caller]
    pub fn press(&mut self, keys: &str, then: &str) -> String {
        self.send(keys);
        self.wait_for(then)
    }

    /// Moves down a list to the item that begins so, and takes it.
    #[track_caller]
    pub fn choose(&mut self, item: &str) {
        let pointed_at = |screen: &str| {
            screen
                .lines()
                .rev()
                .find_map(|line| Some(line.rsplit_once("❯ ")?.1.to_owned()))
        };
        let mut screen =
            self.wait_until(|screen| screen.contains(item) && pointed_at(screen).is_some());
        while let Some(before) = pointed_at(&screen).filter(|selected| !selected.starts_with(item))
        {
            self.send(DOWN);
            screen = self.wait_until(|screen| pointed_at(screen).is_some_and(|now| now != before));
        }
        self.send(ENTER);
        self.wait_until(|now| now != screen);
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.parser
            .screen_mut()
            .set_size(positive(rows), positive(columns));
        self.master.resize(size(columns, rows)).unwrap();
    }

    /// Waits for the game to end, and gives its status.
    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        let start = Instant::now();
        loop {
            let status = self.child.try_wait().unwrap();
            if let (false, Some(status)) = (self.listen(QUIET), status) {
                return status.exit_code();
            }
            assert!(
                start.elapsed() < PATIENCE,
                "the game did not end:\n{}",
                self.screen()
            );
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
