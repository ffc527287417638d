//! Bots: other programs that play in a simulation. Noppa talks to each in lines of JSON.

mod pipes;
mod protocol;

use std::time::Duration;

use anyhow::{Error, Result, anyhow, bail, ensure};
use noppa_engine::{Action, GameState, Limits};
use noppa_solver::Level;

use self::pipes::{PipeError, Pipes};
use self::protocol::AnswerError;
use crate::analysis::{Bot, Entrant};
use crate::game::players::{self, Player, PlayerError};
use crate::rules::Rulebook;
use crate::support::text::layout::ellipsize;
use crate::support::text::{self, clean, excerpt, lookup, t};

/// An error shows this many columns of a bot's last line.
const SHOWN_WIDTH: usize = 200;

/// One entry of `simulate --players`, before any bot has been started.
pub enum Entry {
    Computer(Level),
    /// A program and its arguments.
    Bot(Vec<String>),
}

impl Entry {
    /// Parses entries such as `computer:expert` and `bot:python3 my_bot.py`.
    pub fn parse_all(typed: &[String], limits: Limits) -> Result<Vec<Self>> {
        players::check_count(typed.len(), limits)?;
        typed.iter().map(|entry| Self::parse(entry)).collect()
    }

    fn parse(entry: &str) -> Result<Self> {
        let (kind, command) = entry.split_once(':').unwrap_or((entry, ""));
        if lookup::key(kind) == "bot" {
            let Some(words) = shlex::split(command) else {
                bail!(t!("bot-open-quote", command = excerpt(command)));
            };
            ensure!(!words.is_empty(), t!("bot-no-command"));
            return Ok(Self::Bot(words));
        }
        match Player::parse(entry, &[]) {
            Ok(Player {
                computer: Some(level),
                ..
            }) => Ok(Self::Computer(level)),
            Ok(_) | Err(PlayerError::NameTooLong { .. }) => {
                bail!(t!("simulate-person", name = excerpt(entry.trim())))
            }
            Err(error) => Err(error.into()),
        }
    }
}

/// Starts the bots among these entries. Each has `patience` for one answer.
pub fn start(entries: Vec<Entry>, rulebook: &Rulebook, patience: Duration) -> Result<Vec<Entrant>> {
    let mut names: Vec<String> = Vec::new();
    let start_one = |entry| {
        let words = match entry {
            Entry::Computer(level) => return Ok(Entrant::Computer(level)),
            Entry::Bot(words) => words,
        };
        let name = lookup::numbered("Bot", " ", |name| !names.contains(name));
        names.push(name.clone());
        let pipes = Pipes::open(&words, patience).map_err(|error| {
            let (program, reason) = (excerpt(&words[0]), error.to_string());
            anyhow!(t!("bot-cannot-start", name = &name, program, reason))
        })?;
        let mut bot = RunningBot { name, pipes };
        bot.send(protocol::started(rulebook))?;
        Ok(Entrant::Bot(Box::new(bot)))
    };
    entries.into_iter().map(start_one).collect()
}

struct RunningBot {
    name: String,
    pipes: Pipes,
}

impl RunningBot {
    fn send(&mut self, line: String) -> Result<()> {
        let sent = self.pipes.send(line);
        sent.map_err(|error| self.pipe_error(error))
    }

    fn pipe_error(&mut self, error: PipeError) -> Error {
        let name = &self.name;
        self.fail(match error {
            PipeError::Ended => t!("bot-ended", name),
            PipeError::NotReading => t!("bot-not-reading", name),
            PipeError::Silent(waited) => t!("bot-silent", name, seconds = waited.as_secs()),
        })
    }

    /// Stops the bot, and adds its last line to the cause.
    fn fail(&mut self, cause: String) -> Error {
        self.pipes.kill();
        let last_line = match self.pipes.last_line() {
            Some(line) => t!("bot-last-line", line = ellipsize(&clean(line), SHOWN_WIDTH)),
            None => t!("bot-no-line"),
        };
        anyhow!("{cause} {last_line}")
    }
}

impl Bot for RunningBot {
    fn name(&self) -> &str {
        &self.name
    }

    fn choose(&mut self, game: &GameState, players: &[Player]) -> Result<Action> {
        let position = game.position().expect("the dice are on the table");
        self.send(protocol::choose(game, position, players))?;
        let answer = self.pipes.receive();
        let answer = answer.map_err(|error| self.pipe_error(error))?;
        protocol::parse_answer(&answer, game.rules(), position).map_err(|error| {
            let name = &self.name;
            self.fail(match error {
                AnswerError::NotJson => t!("bot-not-json", name, example = protocol::EXAMPLE),
                AnswerError::NotAMove => t!("bot-nonsense", name, example = protocol::EXAMPLE),
                AnswerError::Illegal => t!(
                    "bot-illegal",
                    name,
                    dice = position.dice.to_string(),
                    left = position.rolls.left,
                    boxes = markable(game)
                ),
            })
        })
    }

    fn finish(&mut self, game: &GameState, players: &[Player]) -> Result<()> {
        self.send(protocol::finished(game, players))
    }
}

/// The ids of the boxes that the dice on the table may go in.
fn markable(game: &GameState) -> String {
    let marks = game.legal_marks().into_iter();
    text::list(marks.map(|mark| game.rules()[mark.id].id()))
}
