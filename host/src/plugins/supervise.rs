//! Runs a child for each library, keeps time, and leaves no process behind.

use std::{
    io::{self, BufRead, BufReader, PipeReader, Read},
    num::NonZero,
    path::{self, Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    thread,
    time::{Duration, Instant},
};

use noppa_engine::{Hand, Limits};

use super::{
    Failure, Fault, Tabulated, child,
    protocol::{Frame, MAX_LINE_BYTES, Question},
};

const TICK: Duration = Duration::from_millis(25);

/// A plugin may print this much; more is a flood.
const MAX_NOISE_BYTES: usize = 32 << 20;

/// A plugin that has printed this much when its time runs out was busy flooding.
const BUSY_NOISE_BYTES: usize = 256 << 10;

/// How much of the end of a plugin's output is kept for its author.
const KEPT_NOISE_BYTES: usize = 8 << 10;

/// How many deadlines all the answers of a library may take together.
const DEADLINES_IN_ALL: u32 = 4;

/// How far a deadline stretches on a machine that is slow even to start a process.
const MOST_STRETCH: u32 = 10;

/// Turns libraries into tables.
#[derive(Clone, Debug)]
pub struct Tabulator {
    /// The game's own executable.
    pub program: PathBuf,
    /// The most dice to make tables for.
    pub most_dice: u8,
    /// How long a plugin may take over one answer.
    pub deadline: Duration,
}

impl Tabulator {
    /// Tabulates the libraries side by side, so that hung ones share one deadline.
    pub fn tabulate_all(&self, paths: &[&Path]) -> Vec<Result<Tabulated, Failure>> {
        let at_once = 2 * thread::available_parallelism().map_or(1, NonZero::get);
        let (finished, one_finished) = mpsc::channel();
        thread::scope(|scope| {
            let mut workers = Vec::new();
            for (index, path) in paths.iter().enumerate() {
                if index >= at_once {
                    // Wait for a turn, but not behind a plugin that may never end.
                    let _ = one_finished.recv_timeout(TICK);
                }
                let finished = finished.clone();
                workers.push(scope.spawn(move || {
                    let result = self.tabulate(path, false);
                    let _ = finished.send(());
                    result
                }));
            }
            workers
                .into_iter()
                .map(|worker| worker.join().expect("supervising does not panic"))
                .collect()
        })
    }

    /// Tabulates one library for its author: for any number of dice that a game can have,
    /// noting the roll on which it fails, and also refusing a combination that is useless.
    pub fn check(&self, path: &Path) -> Result<Tabulated, Failure> {
        let thorough = Self {
            most_dice: Limits::CEILING.dice,
            ..self.clone()
        };
        let tabulated = thorough.tabulate(path, true)?;
        for combination in &tabulated.combinations {
            let fault = match &combination.tables {
                tables if tables.is_empty() => Fault::NeverFits,
                tables if tables.values().all(|table| table.max() == 0) => Fault::NeverMet,
                _ => continue,
            };
            let api_version = Some(tabulated.api_version.clone());
            return Err(Failure {
                api_version,
                ..fault(combination.id.clone()).into()
            });
        }
        Ok(tabulated)
    }

    fn tabulate(&self, path: &Path, trace: bool) -> Result<Tabulated, Failure> {
        if let Some(fault) = Fault::of_file(path) {
            return Err(fault.into());
        }
        let (child, output) = self
            .start(path, trace)
            .map_err(|error| Fault::CannotOpen(error.to_string()))?;
        let (sender, messages) = mpsc::sync_channel(64);
        thread::spawn(move || read_output(output, &sender));
        let rolls = |dice| (1..=dice).map(Hand::distinct).sum::<usize>();
        let work = (rolls(self.most_dice) / rolls(Limits::DEFAULT.dice)).max(1) as u32;
        let mut watch = Watch {
            child,
            messages,
            heard: Heard::default(),
        };
        let result = watch.until_done(self.deadline, DEADLINES_IN_ALL * work);
        let Heard {
            tabulated,
            opened,
            last_question,
            noise,
            ..
        } = std::mem::take(&mut watch.heard);
        match result {
            Ok(()) => Ok(tabulated),
            Err(fault) => Err(Failure {
                fault,
                api_version: opened.then_some(tabulated.api_version),
                output: String::from_utf8_lossy(&noise).into_owned(),
                last_question: last_question.filter(|_| trace).map(Box::new),
            }),
        }
    }

    fn start(&self, path: &Path, trace: bool) -> io::Result<(Child, PipeReader)> {
        let (reader, writer) = io::pipe()?;
        let mut command = Command::new(&self.program);
        command
            .args([
                child::COMMAND,
                &self.most_dice.to_string(),
                if trace { child::TRACE } else { "quiet" },
            ])
            // A bare name would send the system's loader searching.
            .arg(path::absolute(path)?)
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer);
        if !trace {
            command.env("RUST_BACKTRACE", "0");
        }
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok((command.spawn()?, reader))
    }
}

enum Message {
    Frame(Frame),
    Noise(Vec<u8>),
}

fn read_output(output: impl Read, sender: &SyncSender<Message>) {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let message = match output
            .by_ref()
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut line)
        {
            Ok(0) | Err(_) => return,
            Ok(_) if line == b"\n" => continue,
            Ok(_) => Frame::decode(&line).map_or(Message::Noise(line), Message::Frame),
        };
        if sender.send(message).is_err() {
            return;
        }
    }
}

/// What a child has said so far.
#[derive(Default)]
struct Heard {
    tabulated: Tabulated,
    started: bool,
    opened: bool,
    done: bool,
    last_question: Option<Question>,
    noise: Vec<u8>,
    noise_bytes: usize,
}

impl Heard {
    fn take_in(&mut self, message: Message) -> Result<(), Fault> {
        match message {
            Message::Frame(Frame::Started) => self.started = true,
            Message::Frame(Frame::Opened(version)) => {
                self.opened = true;
                self.tabulated.api_version = crate::text::excerpt(&version);
            }
            Message::Frame(Frame::Asking(question)) => self.last_question = Some(question),
            Message::Frame(Frame::Answers(answers)) => self.tabulated.add(answers)?,
            Message::Frame(Frame::Failed(fault)) => return Err(fault),
            Message::Frame(Frame::Done) => self.done = true,
            Message::Noise(line) => {
                self.noise_bytes += line.len();
                self.noise.extend(line);
                if self.noise.len() > 2 * KEPT_NOISE_BYTES {
                    self.noise.drain(..self.noise.len() - KEPT_NOISE_BYTES);
                }
                if self.noise_bytes > MAX_NOISE_BYTES {
                    return Err(Fault::Flood);
                }
            }
        }
        Ok(())
    }
}

struct Watch {
    child: Child,
    messages: Receiver<Message>,
    heard: Heard,
}

impl Watch {
    fn until_done(&mut self, deadline: Duration, deadlines_in_all: u32) -> Result<(), Fault> {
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
                    Fault::Flood
                } else {
                    Fault::TimedOut
                });
            }
        }
        Ok(())
    }

    /// Fails if the child has ended without being done.
    fn check_alive(&mut self) -> Result<(), Fault> {
        let Ok(Some(status)) = self.child.try_wait() else {
            return Ok(());
        };
        self.kill();
        // Its last words may still be on their way.
        while let Ok(message) = self.messages.recv_timeout(Duration::from_secs(1)) {
            self.heard.take_in(message)?;
        }
        let output = String::from_utf8_lossy(&self.heard.noise);
        if self.heard.done {
            Ok(())
        } else {
            Err(Fault::of_ending(status, &output, self.heard.opened))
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

impl Drop for Watch {
    fn drop(&mut self) {
        self.kill();
        let _ = self.child.wait();
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{junk, plugins::protocol::Answers, text::is_clean};

    fn sound_output() -> Vec<u8> {
        let texts = [("en".to_owned(), ["Name", "when", "what"].map(String::from))].into();
        let tables = [(1, vec![0, 2, 0, 4, 0, 6])].into();
        let answers = Answers {
            id: "evens".to_owned(),
            place: 1,
            texts,
            tables,
        };
        let frames = [
            Frame::Started,
            Frame::Opened("1.0.0".to_owned()),
            Frame::Answers(answers),
            Frame::Done,
        ];
        frames.iter().flat_map(Frame::encode).collect()
    }

    fn hear(output: &[u8]) -> Result<Heard, Fault> {
        let (sender, messages) = mpsc::sync_channel(output.len() + 1);
        read_output(output, &sender);
        let mut heard = Heard::default();
        messages
            .try_iter()
            .try_for_each(|message| heard.take_in(message))
            .map(|()| heard)
    }

    #[test]
    fn an_unfinished_line_of_noise_does_not_spoil_a_frame() {
        let heard = hear(&[b"thinking...", &sound_output()[..]].concat()).unwrap();
        assert!(heard.done);
        assert_eq!(
            heard.tabulated.combinations[0].tables[&1].points(),
            [0, 2, 0, 4, 0, 6]
        );
    }

    proptest! {
        #![proptest_config(junk::seeded(2000))]

        #[test]
        fn a_damaged_answer_gives_a_fault_or_sound_combinations(output in junk::damaged(sound_output())) {
            match hear(&output) {
                Err(fault) => prop_assert!(is_clean(&fault.to_string())),
                Ok(heard) => for combination in heard.tabulated.combinations {
                    prop_assert!(is_clean(combination.name.get()) && is_clean(&combination.id));
                    for (dice, table) in combination.tables {
                        prop_assert_eq!(table.points().len(), Hand::distinct(dice));
                    }
                }
            }
        }
    }
}
