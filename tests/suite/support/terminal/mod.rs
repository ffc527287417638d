//! Runs the real game in a pseudo-terminal, and reads the screen that a user would see.

mod probe;

use std::collections::HashSet;
use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use noppa_tests::Sandbox;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use self::probe::{MARKER, Probe};

/// How long to wait for the game. Only a test that is about to fail waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

/// How long to wait for output before checking on the game again.
const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// On a system where [`Probe`] cannot tell, a game that is silent for this long is taken to have
/// finished drawing.
const QUIET_PERIOD: Duration = Duration::from_millis(250);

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
    markers_read: usize,
}

fn non_zero(count: u16) -> NonZero<u16> {
    NonZero::new(count).unwrap()
}

pub fn parser(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(non_zero(rows), non_zero(columns), 0)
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

    /// Like [`Self::open`], with a window size and extra environment variables.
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
        for name in ["NO_COLOR", "CLICOLOR"] {
            command.env_remove(name);
        }
        for (name, value) in sandbox.environment() {
            command.env(name, value);
        }
        for (name, value) in variables {
            command.env(name, value);
        }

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
            markers_read: 0,
            modes_before,
            child,
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            parser: parser(columns, rows),
            written: Vec::new(),
            output,
        }
    }

    /// Reads one piece of output, and returns whether any came in time.
    fn read_output(&mut self, time: Duration) -> bool {
        let Ok(mut bytes) = self.output.recv_timeout(time) else {
            return false;
        };
        self.markers_read += bytes.extract_if(.., |byte| *byte == MARKER).count();
        self.parser.process(&bytes);
        self.written.extend(bytes);
        true
    }

    /// Reads everything that the game has written so far.
    pub fn read_pending_output(&mut self) {
        let markers_before = self.markers_read;
        if !self.probe.write_marker() {
            while self.read_output(QUIET_PERIOD) {}
            return;
        }
        while self.markers_read == markers_before {
            assert!(self.read_output(TIMEOUT), "the terminal is stuck");
        }
    }

    /// Whether the game has handled every key, and the screen shows the result.
    fn is_idle(&mut self) -> bool {
        self.read_output(POLL_INTERVAL);
        let is_idle = self.has_ended().then_some(true).or(self.probe.wants_key());
        if is_idle == Some(true) {
            self.read_pending_output();
        }
        is_idle.unwrap_or_else(|| !self.read_output(QUIET_PERIOD))
    }

    /// Calls `is_done` until it returns true, and returns the screen. It panics after [`TIMEOUT`].
    #[track_caller]
    fn poll_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) -> String {
        let start = Instant::now();
        while !is_done(self) {
            assert!(
                start.elapsed() < TIMEOUT,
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

    /// Waits until the game is idle and the screen passes a test, and returns the screen.
    #[track_caller]
    pub fn wait_until(&mut self, test: impl Fn(&str) -> bool) -> String {
        self.poll_until(|terminal| terminal.is_idle() && test(&terminal.screen()))
    }

    /// Waits until new output puts a text on the screen. Unlike [`Self::wait_for`], it does not
    /// need the game to be idle, so it can catch a progress bar.
    #[track_caller]
    pub fn wait_for_output(&mut self, text: &str) {
        self.poll_until(|terminal| {
            terminal.read_output(POLL_INTERVAL) && terminal.screen().contains(text)
        });
    }

    /// Waits until the game is idle and the screen shows a text, and returns the screen.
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
    pub fn press(&mut self, keys: &str, expected: &str) -> String {
        for (index, line) in keys.split_inclusive(ENTER).enumerate() {
            if index > 0 {
                self.wait_until(|_| true);
            }
            self.send(line);
        }
        self.wait_for(expected)
    }

    /// Sends text all at once, as a paste arrives, and waits for the game to deal with it.
    #[track_caller]
    pub fn paste(&mut self, text: &str) -> String {
        self.send(text);
        self.wait_until(|_| true)
    }

    /// Moves down a list to the item that begins with `item`, and presses Enter. In the list of rule
    /// sets, the family before the name is left out.
    #[track_caller]
    pub fn choose(&mut self, item: &str) {
        let selected_item = |screen: &str| {
            let mut lines = screen.lines().rev();
            let (_, label) = lines.find_map(|line| line.rsplit_once("❯ "))?;
            let after_family = label
                .split_once("  ")
                .filter(|_| screen.contains("a family of games"));
            Some(
                after_family
                    .map_or(label, |(_, rest)| rest)
                    .trim_start()
                    .to_owned(),
            )
        };
        let item = item.trim_start();
        let may_list_item = |screen: &str| {
            screen.contains(item) || screen.contains(" ▼\n") || screen.contains("type to search")
        };
        let mut screen =
            self.wait_until(|screen| may_list_item(screen) && selected_item(screen).is_some());
        // A list wraps around, so a screen that comes twice means that the item is missing.
        let mut seen = HashSet::new();
        while let Some(before) =
            selected_item(&screen).filter(|selected| !selected.starts_with(item))
        {
            assert!(
                seen.insert(screen.clone()),
                "no item begins with {item:?}:\n{screen}"
            );
            self.send(DOWN);
            screen =
                self.wait_until(|screen| selected_item(screen).is_some_and(|now| now != before));
        }
        self.send(ENTER);
        self.wait_until(|now| now != screen);
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.parser
            .screen_mut()
            .set_size(non_zero(rows), non_zero(columns));
        self.master.resize(size(columns, rows)).unwrap();
    }

    /// Sends the game a signal, by its name.
    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        noppa_tests::run_checked(std::process::Command::new("sh").args(["-c", &kill]));
    }

    /// Waits until the output pauses and the terminal passes a test. The game need not be idle.
    #[track_caller]
    pub fn wait_for_state(&mut self, test: impl Fn(&Self) -> bool) {
        self.poll_until(|terminal| !terminal.read_output(POLL_INTERVAL) && test(terminal));
    }

    fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// Waits for the game to end, and returns its exit status as a shell would report it.
    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        self.poll_until(|terminal| !terminal.read_output(POLL_INTERVAL) && terminal.has_ended());
        self.read_pending_output();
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
