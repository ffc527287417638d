//! Runs a child, keeps time, and leaves no process behind.

use std::{
    io::{self, BufRead, BufReader, PipeReader, Read, Write},
    path::{self, Path},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    thread,
    time::{Duration, Instant},
};

use noppa_engine::{DiceSet, Limits};

use super::{
    Check, Combination, Defect, Failure, MAX_TEXT_LENGTH, Tabulated, Term, answer, child,
    protocol::{Frame, MAX_LINE_BYTES, Question, Request},
};
use crate::text::Localized;

pub const TICK: Duration = Duration::from_millis(25);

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
    let started = match Defect::of_file(library) {
        Some(defect) => Err(defect),
        None => {
            start(program, library, &request).map_err(|error| Defect::CannotOpen(error.to_string()))
        }
    };
    let mut heard = Heard {
        request,
        ..Heard::default()
    };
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
pub struct Heard {
    pub tabulated: Tabulated,
    /// The members that were asked for, in order, or the reasons why there are none.
    pub members: Vec<Result<Combination, Localized>>,
    request: Request,
    stage: Check,
    started: bool,
    opened: bool,
    done: bool,
    last_question: Option<Question>,
    noise: Vec<u8>,
    noise_bytes: usize,
}

impl Heard {
    fn take_in(&mut self, message: Message) -> Result<(), Defect> {
        match message {
            Message::Frame(Frame::Started) => self.started = true,
            Message::Frame(Frame::Opened(version)) => {
                self.opened = true;
                self.tabulated.api_version = crate::text::excerpt(&version);
            }
            Message::Frame(Frame::Asking(question)) => self.last_question = Some(question),
            Message::Frame(Frame::Checking(check)) => self.stage = check,
            Message::Frame(Frame::Combination(answers)) => {
                self.tabulated.add(answers, self.request.sides)?
            }
            Message::Frame(Frame::Family(title, example)) => {
                self.tabulated
                    .add_family(title, example, self.request.sides)?
            }
            Message::Frame(Frame::Member(answers)) => {
                if answers.term != *self.awaited_member()? {
                    return Err(Defect::Garbled);
                }
                self.members
                    .push(Ok(Combination::checked(answers, self.request.sides)?));
            }
            Message::Frame(Frame::Declined(reason)) => {
                answer::check_text(self.awaited_member()?, &reason, MAX_TEXT_LENGTH)?;
                self.members.push(Err(reason));
            }
            Message::Frame(Frame::Failed(defect)) => return Err(defect),
            Message::Frame(Frame::Done) => self.done = true,
            Message::Noise(line) => {
                self.noise_bytes += line.len();
                self.noise.extend(line);
                if self.noise.len() > 2 * KEPT_NOISE_BYTES {
                    self.noise.drain(..self.noise.len() - KEPT_NOISE_BYTES);
                }
                if self.noise_bytes > MAX_NOISE_BYTES {
                    return Err(Defect::Flood);
                }
            }
        }
        Ok(())
    }

    fn awaited_member(&self) -> Result<&Term, Defect> {
        self.request
            .members
            .get(self.members.len())
            .ok_or(Defect::Garbled)
    }

    fn failure(&mut self, defect: Defect) -> Failure {
        let stopped_at = self
            .last_question
            .take()
            .filter(|_| self.stage == Check::Answers);
        Failure {
            defect,
            api_version: self.opened.then(|| self.tabulated.api_version.clone()),
            output: String::from_utf8_lossy(&self.noise).into_owned(),
            stage: self.stage,
            last_question: stopped_at.map(Box::new),
        }
    }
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
                    Defect::TimedOut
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
        let output = String::from_utf8_lossy(&self.heard.noise);
        if self.heard.done {
            Ok(())
        } else {
            Err(Defect::of_ending(status, &output, self.heard.opened))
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{junk, plugins::protocol::Answers, text::is_clean};

    fn member() -> Term {
        Term::plain("evens").with_numbers(vec![2])
    }

    fn sound_output() -> Vec<u8> {
        let answers = |term| Answers {
            term,
            place: 1,
            on_general_card: true,
            needs_sides: None,
            texts: ["Name", "when", "what"].map(Localized::everywhere),
            tables: [(1, vec![0, 2, 0, 4, 0, 6])].into(),
        };
        let frames = [
            Frame::Started,
            Frame::Opened("1.0.0".to_owned()),
            Frame::Combination(answers(Term::plain("evens"))),
            Frame::Family(Localized::everywhere("Title"), answers(member())),
            Frame::Member(answers(member())),
            Frame::Declined(Localized::everywhere("why")),
            Frame::Done,
        ];
        frames.iter().flat_map(Frame::encode).collect()
    }

    fn hear(output: &[u8]) -> Result<Heard, Defect> {
        let (sender, messages) = mpsc::sync_channel(output.len() + 1);
        read_output(output, &sender);
        let mut heard = Heard::default();
        (heard.request.members, heard.request.sides) = (vec![member(); 2], 6);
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
                Err(defect) => prop_assert!(is_clean(&defect.to_string())),
                Ok(heard) => {
                    let titles = heard.tabulated.families.iter().map(|family| &family.title);
                    let reasons = heard.members.iter().filter_map(|made| made.as_ref().err());
                    prop_assert!(titles.chain(reasons).all(|text| is_clean(text.get())));
                    for combination in heard.tabulated.specimens().chain(heard.members.iter().flatten()) {
                        prop_assert!(is_clean(combination.name.get()) && is_clean(&combination.id));
                        for (&dice, table) in &combination.tables {
                            prop_assert_eq!(table.points().len(), DiceSet { count: dice, sides: 6 }.distinct());
                        }
                    }
                }
            }
        }
    }
}
