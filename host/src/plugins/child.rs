//! The child process: loads one library, asks it about every roll, and tells the game.

use std::{
    cell::Cell,
    collections::BTreeMap,
    ffi::OsString,
    io::{self, Read, Write},
    path::Path,
    process,
    sync::{Arc, Barrier},
    thread,
    time::{Duration, Instant},
};

use noppa_engine::{Hand, Limits, MAX_BOXES, SIDES};
use noppa_plugin_api::{MAX_POINTS, abi::Boxed};

use super::{
    Fault, answer,
    library::{self, Refusal},
    protocol::{Answers, Frame, Question},
};
use crate::text;

/// The first argument that makes the program a child. It is followed by the most dice,
/// the word `trace` or any other, and the library's path.
pub const COMMAND: &str = "__tabulate";

/// Asks the child to announce every question, so that a crash can be pinned on a roll.
pub(super) const TRACE: &str = "trace";

/// The most memory that the child may fill.
pub(super) const MAX_MEGABYTES: usize = 512;

// Points that a plugin may give must fit a score table.
const _: () = assert!(MAX_POINTS <= noppa_engine::MAX_POINTS as u32);

const HEARTBEAT: Duration = Duration::from_millis(50);

/// Does the child's work with the arguments after [`COMMAND`]; `None` if they are wrong.
pub fn run(arguments: &[OsString]) -> Option<()> {
    let [most_dice, mode, path] = arguments else {
        return None;
    };
    let most_dice = most_dice
        .to_str()?
        .parse()
        .ok()
        .filter(|&dice| dice <= Limits::CEILING.dice)?;
    start_guards();
    send(&Frame::Started);
    let faces = |roll: Hand| roll.faces().map(|face| face.pips().into()).collect();
    let asker = Asker {
        rolls: (1..=most_dice)
            .map(|dice| (dice, Hand::all(dice).map(faces).collect()))
            .collect(),
        trace: mode == TRACE,
        last_heard: Instant::now().into(),
    };
    send(
        &asker
            .ask_library(Path::new(path))
            .map_or_else(Frame::Failed, |()| Frame::Done),
    );
    Some(())
}

fn send(frame: &Frame) {
    if io::stdout().write_all(&frame.encode()).is_err() {
        die();
    }
}

/// Ends the child when the game is gone, or when the plugin eats memory.
fn start_guards() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, setrlimit};
        // A crashing plugin must not leave a core file at every start.
        let _ = setrlimit(
            Resource::Core,
            Rlimit {
                current: Some(0),
                maximum: Some(0),
            },
        );
    }
    start_guard(|| {
        // The game never writes to this pipe, and its end closes however the game ends.
        let _ = io::stdin().read_to_end(&mut Vec::new());
        die();
    });
    start_guard(|| {
        loop {
            thread::sleep(Duration::from_millis(20));
            if memory_stats::memory_stats()
                .is_some_and(|used| used.physical_mem >> 20 > MAX_MEGABYTES)
            {
                send(&Frame::Failed(Fault::Memory));
                die();
            }
        }
    });
}

/// Starts a thread and waits until it runs. A thread needs the loader's lock to start, and
/// a library that hangs in its initialiser never gives that back.
fn start_guard(guard: fn()) {
    let running = Arc::new(Barrier::new(2));
    let started = Arc::clone(&running);
    thread::spawn(move || {
        started.wait();
        guard();
    });
    running.wait();
}

/// Ends at once: `exit` would wait for the loader's lock, which a hung plugin may hold.
fn die() -> ! {
    #[cfg(unix)]
    {
        use rustix::process::{Signal, getpid, kill_process_group};
        // The child leads a group, which holds any process that the plugin has started.
        let _ = kill_process_group(getpid(), Signal::KILL);
    }
    process::abort()
}

struct Asker {
    /// Every roll, by number of dice.
    rolls: BTreeMap<u8, Vec<Vec<u32>>>,
    trace: bool,
    last_heard: Cell<Instant>,
}

impl Asker {
    fn ask_library(&self, path: &Path) -> Result<(), Fault> {
        let opened = library::open(path).map_err(|refusal| match refusal {
            Refusal::CannotOpen(reason) => Fault::CannotOpen(reason),
            Refusal::NotAPlugin => Fault::NotAPlugin,
            Refusal::Incompatible(version) => Fault::Incompatible(version),
        })?;
        send(&Frame::Opened(opened.api_version));
        let combinations = opened.plugin.combinations()();
        if !(1..=MAX_BOXES).contains(&combinations.len()) {
            return Err(Fault::Count(combinations.len()));
        }
        for combination in &combinations {
            let answers = self.ask_combination(combination)?;
            send(&Frame::Answers(answers));
        }
        Ok(())
    }

    fn ask_combination(&self, combination: &Boxed) -> Result<Answers, Fault> {
        let mut answers = self.describe(combination);
        answer::check_words(&answers)?;
        if self.describe(combination) != answers {
            return Err(Fault::Unsteady {
                id: answers.id,
                roll: Vec::new(),
            });
        }
        for (&dice, table) in &mut answers.tables {
            let rolls = &self.rolls[&dice];
            for roll in rolls {
                table.push(self.score(combination, &answers.id, roll)?);
            }
            // Backwards the second time, so that state which repeats in a cycle shows too.
            for (roll, &first) in rolls.iter().zip(table.iter()).rev() {
                if self.score(combination, &answers.id, roll)? != first {
                    return Err(Fault::Unsteady {
                        id: answers.id,
                        roll: roll.clone(),
                    });
                }
            }
        }
        Ok(answers)
    }

    /// All but the points: an empty table stands for each number of dice that fits.
    fn describe(&self, combination: &Boxed) -> Answers {
        self.announce("", &[]);
        let texts = text::languages().into_iter().filter_map(|language| {
            let texts = combination.texts(language.into()).into_option()?;
            let texts = [texts.name, texts.condition, texts.scoring].map(String::from);
            Some((language.to_owned(), texts))
        });
        let fitting = self
            .rolls
            .keys()
            .copied()
            .filter(|&dice| combination.fits(dice.into(), SIDES.into()));
        Answers {
            id: combination.id().into(),
            place: combination.place(),
            texts: texts.collect(),
            tables: fitting.map(|dice| (dice, Vec::new())).collect(),
        }
    }

    fn score(&self, combination: &Boxed, id: &str, roll: &[u32]) -> Result<u16, Fault> {
        self.announce(id, roll);
        match combination.score(roll.into(), SIDES.into()).into_option() {
            None => Ok(0),
            Some(points @ 1..=MAX_POINTS) => Ok(points as u16),
            Some(points) => Err(Fault::Points {
                id: id.to_owned(),
                roll: roll.to_vec(),
                points,
            }),
        }
    }

    fn announce(&self, id: &str, roll: &[u32]) {
        if self.trace || self.last_heard.get().elapsed() > HEARTBEAT {
            send(&Frame::Asking(Question {
                id: id.to_owned(),
                roll: roll.to_vec(),
            }));
            self.last_heard.set(Instant::now());
        }
    }
}
