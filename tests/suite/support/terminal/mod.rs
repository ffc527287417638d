//! The real game in a real pseudo-terminal, and the screen that a user would see.

mod probe;

use std::{
    collections::HashSet,
    io::{Read, Write},
    num::NonZero,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use noppa_tests::Sandbox;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use self::probe::{MARK, Probe};

/// Only a test that is about to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// How long to listen before looking at the game again.
const GLANCE: Duration = Duration::from_millis(2);

/// Where the system cannot tell, a game that is silent for this long has done its drawing.
const QUIET: Duration = Duration::from_millis(250);

pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const HOME: &str = "\x1b[H";
pub const END: &str = "\x1b[F";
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
    probe: Probe,
    marks_heard: usize,
}

fn positive(count: u16) -> NonZero<u16> {
    NonZero::new(count).unwrap()
}

pub fn parser(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(positive(rows), positive(columns), 0)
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
        let modes_before = modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        Self {
            probe: Probe::new(&*pair.master, child.process_id().unwrap()),
            marks_heard: 0,
            modes_before,
            child,
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            parser: parser(columns, rows),
            written: Vec::new(),
            output,
        }
    }

    /// Takes in output, and tells whether any came in time.
    fn listen(&mut self, time: Duration) -> bool {
        let Ok(mut bytes) = self.output.recv_timeout(time) else {
            return false;
        };
        self.marks_heard += bytes.extract_if(.., |byte| *byte == MARK).count();
        self.parser.process(&bytes);
        self.written.extend(bytes);
        true
    }

    /// Takes in all that the game has written so far.
    pub fn catch_up(&mut self) {
        let heard = self.marks_heard;
        if !self.probe.mark_output() {
            while self.listen(QUIET) {}
            return;
        }
        while self.marks_heard == heard {
            assert!(self.listen(PATIENCE), "the terminal is stuck");
        }
    }

    /// Whether the game has dealt with every key, and the screen shows all that came of it.
    fn is_at_rest(&mut self) -> bool {
        self.listen(GLANCE);
        let is_idle = self.has_ended().then_some(true).or(self.probe.wants_key());
        if is_idle == Some(true) {
            self.catch_up();
        }
        is_idle.unwrap_or_else(|| !self.listen(QUIET))
    }

    #[track_caller]
    fn persist(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) -> String {
        let start = Instant::now();
        while !is_done(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "the screen stayed as:\n{}",
                self.screen()
            );
        }
        self.screen()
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

    /// Waits until the game wants a key and the screen passes a test, and gives the screen.
    #[track_caller]
    pub fn wait_until(&mut self, test: impl Fn(&str) -> bool) -> String {
        self.persist(|terminal| terminal.is_at_rest() && test(&terminal.screen()))
    }

    /// Waits for a text that the game shows while it is busy, and reads no keys.
    #[track_caller]
    pub fn glimpse(&mut self, text: &str) {
        self.persist(|terminal| terminal.listen(GLANCE) && terminal.screen().contains(text));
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

    /// Types keys, and waits for the screen to show a text. Like a person, it lets the game answer
    /// each Enter before it types on, because a list discards the keys that were typed ahead.
    #[track_caller]
    pub fn press(&mut self, keys: &str, then: &str) -> String {
        for (index, line) in keys.split_inclusive(ENTER).enumerate() {
            if index > 0 {
                self.wait_until(|_| true);
            }
            self.send(line);
        }
        self.wait_for(then)
    }

    /// Sends text all at once, as a paste arrives, and waits for the game to deal with it.
    #[track_caller]
    pub fn paste(&mut self, text: &str) -> String {
        self.send(text);
        self.wait_until(|_| true)
    }

    /// Moves down a list to the item that begins so, and takes it.
    #[track_caller]
    pub fn choose(&mut self, item: &str) {
        let pointed_at = |screen: &str| {
            screen
                .lines()
                .rev()
                .find_map(|line| Some(line.rsplit_once("❯ ")?.1.trim_start().to_owned()))
        };
        let item = item.trim_start();
        let may_have = |screen: &str| {
            screen.contains(item) || screen.contains(" ▼\n") || screen.contains("Type to search")
        };
        let mut screen = self.wait_until(|screen| may_have(screen) && pointed_at(screen).is_some());
        // A list goes round, so the search must end by itself.
        let mut seen = HashSet::new();
        while let Some(before) = pointed_at(&screen).filter(|selected| !selected.starts_with(item))
        {
            assert!(
                seen.insert(screen.clone()),
                "no item begins with {item:?}:\n{screen}"
            );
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

    /// Sends the game a signal, by its name.
    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        noppa_tests::succeed(std::process::Command::new("sh").args(["-c", &kill]));
    }

    /// Waits for a state of the terminal that the game is in while it reads no keys.
    #[track_caller]
    pub fn watch_for(&mut self, test: impl Fn(&Self) -> bool) {
        self.persist(|terminal| !terminal.listen(GLANCE) && test(terminal));
    }

    fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// Waits for the game to end, and gives its status as a shell would.
    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        self.persist(|terminal| !terminal.listen(GLANCE) && terminal.has_ended());
        self.catch_up();
        let status = self.child.wait().unwrap();
        match status.signal().and_then(|name| name.split(':').next()) {
            None => status.exit_code(),
            Some("Hangup") => 128 + 1,
            Some("Interrupt") => 128 + 2,
            Some("Quit") => 128 + 3,
            Some("Terminated") => 128 + 15,
            Some(other) => panic!("the game has died of {other}"),
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
