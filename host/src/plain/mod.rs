//! Plain mode: a command a line in, and lines out, for pipes, programs and screen readers.

mod command;
mod correction;
mod error;
mod json;
mod lines;
mod message;
mod moves;
mod practice;
mod prose;
mod roll_question;

use std::{
    io,
    io::{BufRead, Write},
};

use noppa_engine::{Action, ActionError, Event, Observer, Phase};

use self::{
    command::{Command, CommandError, Setting},
    error::Rejection,
    message::News,
    moves::chosen_move,
    roll_question::RollQuestion,
};
pub use self::{lines::Lines, practice::practise};
use crate::{
    analysis::with_notice,
    game::{Game, players, players::Player},
    output::view::narration,
    referee::{Next, Referee, RefereeError},
    support::text::{lookup, t},
};

/// How a game of plain mode talks.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// Whether it writes JSON instead of prose.
    pub json: bool,
    /// Whether someone is typing, and needs a prompt.
    pub prompt: bool,
}

/// Plays until the game is over, or the input ends or says `quit`.
pub fn play(
    referee: &mut Referee,
    resumed: bool,
    style: Style,
    input: impl BufRead,
    output: impl Write,
) -> io::Result<()> {
    let mut plain = PlainGame {
        referee,
        narrator: Narrator {
            json: style.json,
            output,
            failure: None,
        },
    };
    plain.tell(&if resumed {
        News::Resumed
    } else {
        News::Started
    })?;
    // Someone at a terminal is asked for the roll, and need not be told how to give it.
    if let Some(advice) = prose::which_roll(plain.game()).filter(|_| !style.prompt && !style.json) {
        plain.narrator.write(&(advice + "\n"))?;
    }
    plain.tell_dice()?;
    let (mut lines, mut question) = (Lines::new(input), None::<RollQuestion>);
    while plain.play_for_others()? {
        plain.tell_unsaved()?;
        if let Some(question) = &question {
            plain.narrator.write(&(question.text() + "\n"))?;
        }
        if style.prompt {
            plain.narrator.write("> ")?;
        }
        let Some((_, line)) = lines.next().transpose()? else {
            break;
        };
        let game = plain.referee.game();
        let setting = Setting {
            sides: game.state.rules().dice_set().sides,
            real_dice: game.flags.real_dice,
            players: &game.players,
        };
        let answer = (question.as_ref()).and_then(|question| question.answer(line.as_ref().ok()?));
        match (
            answer,
            line.map_err(CommandError::Line)
                .and_then(|line| Command::parse(&line, setting)),
        ) {
            (Some(command), _) => {
                question = None;
                plain.obey(command)?;
            }
            (_, Ok(Command::Quit)) => break,
            (_, Ok(Command::Undo)) if question.is_some() => {
                question = None;
                plain.ask_for_dice()?;
            }
            _ if question.is_some() => {}
            (_, Ok(command)) => {
                question = style
                    .prompt
                    .then(|| RollQuestion::about(&command, game))
                    .flatten();
                if question.is_none() {
                    plain.obey(command)?;
                }
            }
            (_, Err(error)) => plain.reject(error)?,
        }
    }
    while let Some(unsaved) = plain.referee.secure().filter(|_| style.prompt) {
        let question = format!("{}\n{}\n> ", unsaved.cause, t!("plain-try-saving"));
        plain.narrator.write(&question)?;
        let answer = lines.next().transpose()?;
        if answer.is_none_or(|(_, line)| line.is_ok_and(|line| lookup::key(&line) == "leave")) {
            break;
        }
    }
    let saved = plain.referee.secure().is_none();
    if !saved || !plain.game().is_finished() {
        plain.tell(&News::Left { saved })?;
    }
    Ok(())
}

/// Does some of the solver's work, and says so if it takes a while.
fn thinking<T>(work: impl FnOnce() -> T) -> T {
    with_notice(t!("progress-thinking"), work)
}

/// Writes the news, and observes the game to have some.
struct Narrator<W> {
    json: bool,
    output: W,
    /// Why an event could not be written. An observer cannot say so at the time.
    failure: Option<io::Error>,
}

impl<W: Write> Narrator<W> {
    fn write(&mut self, text: &str) -> io::Result<()> {
        self.output.write_all(text.as_bytes())?;
        self.output.flush()
    }

    fn tell(&mut self, game: &Game, news: &News) -> io::Result<()> {
        let text = if self.json {
            json::tell(game, news)
        } else {
            prose::tell(game, news).join("\n")
        };
        self.write(&(text + "\n"))
    }
}

impl<W: Write> Observer<Game> for Narrator<W> {
    fn notify(&mut self, game: &Game, event: Event) {
        if self.failure.is_none() {
            self.failure = self.tell(game, &News::Happened(event)).err();
        }
    }
}

struct PlainGame<'a, W> {
    referee: &'a mut Referee,
    narrator: Narrator<W>,
}

impl<W: Write> PlainGame<'_, W> {
    fn game(&self) -> &Game {
        self.referee.game()
    }

    fn tell(&mut self, news: &News) -> io::Result<()> {
        self.narrator.tell(self.referee.game(), news)
    }

    /// Tells people what is not on the disk. A program has the warning, and `quit`.
    fn tell_unsaved(&mut self) -> io::Result<()> {
        match self.referee.unsaved().filter(|_| !self.narrator.json) {
            Some(unsaved) => self.narrator.write(&(narration::unsaved(&unsaved) + "\n")),
            None => Ok(()),
        }
    }

    /// Says again what is on the table, for someone who comes to the game at this point.
    fn tell_dice(&mut self) -> io::Result<()> {
        let state = &self.game().state;
        let (seat, rolls) = (state.seat(), state.rolls());
        let rolled = state.dice().map(|dice| Event::Rolled {
            seat,
            dice,
            roll: rolls.made,
            rolls_left: rolls.left,
        });
        let announced = rolls.announced.map(|id| Event::Announced { seat, id });
        for event in rolled.into_iter().chain(announced) {
            self.tell(&News::Happened(event))?;
        }
        self.ask_for_dice()
    }

    fn ask_for_dice(&mut self) -> io::Result<()> {
        let wanted = self.referee.next() == Next::Person
            && matches!(self.game().state.phase(), Phase::Throwing { .. });
        if wanted {
            self.tell(&News::DiceWanted)
        } else {
            Ok(())
        }
    }

    /// Plays until it is a person's move, and tells whether the game goes on.
    fn play_for_others(&mut self) -> io::Result<bool> {
        loop {
            let action = match self.referee.next() {
                Next::Chance(action) => action,
                Next::Computer => {
                    thinking(|| self.referee.computer_move()).expect("it is a computer's move")
                }
                Next::Person => return Ok(true),
                Next::Over => return Ok(false),
            };
            self.make(action)?;
        }
    }

    fn make(&mut self, action: Action) -> io::Result<()> {
        let made = self.referee.play(action, &mut self.narrator);
        self.go_on(action, made)
    }

    fn go_on(&mut self, action: Action, made: Result<(), RefereeError>) -> io::Result<()> {
        self.narrator.failure.take().map_or(Ok(()), Err)?;
        match made {
            Err(error) => self.reject(error),
            Ok(()) if action.is_part_of_turn() && action.marked().is_none() => self.ask_for_dice(),
            Ok(()) => {
                let is_wanted = self.referee.coach().0.coaching.shows_chances;
                if let Some(news) = is_wanted.then(|| self.chances()).flatten() {
                    self.tell(&news)?;
                }
                // The turn that comes now may have waited with its dice.
                self.tell_dice()
            }
        }
    }

    fn chances(&mut self) -> Option<News> {
        let (coach, game) = self.referee.coach();
        Some(News::Chances(
            coach.race(game)?,
            thinking(|| coach.chances(game))?,
        ))
    }

    fn reject(&mut self, reason: impl Into<Rejection>) -> io::Result<()> {
        self.tell(&News::Rejected(reason.into()))
    }

    /// Seats a newcomer, or brings back a player who has left.
    fn join(&mut self, entry: &str) -> io::Result<()> {
        let Game { players, state, .. } = self.game();
        if let Some(seat) = players::find_seat(entry, players).filter(|&seat| state.has_left(seat))
        {
            return self.make(Action::Return(seat));
        }
        let player = Player::parse(entry, players).map_err(RefereeError::Player);
        let joined = player.and_then(|player| self.referee.join(player, &mut self.narrator));
        self.go_on(Action::Join, joined)
    }

    /// Tells of a change that is not a move, and then of how the game stands.
    fn tell_change(&mut self, change: Result<News, Rejection>) -> io::Result<()> {
        match change {
            Ok(news) => self.tell(&news)?,
            Err(reason) => return self.reject(reason),
        }
        match self.game().state.outcome() {
            Some(outcome) => self.tell(&News::Happened(Event::Finished(outcome))),
            None => self.tell_dice(),
        }
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Keep(_)
            | Command::Reroll(_)
            | Command::Score(_)
            | Command::Announce(_)
            | Command::Dice(..)
            | Command::Points(..) => match chosen_move(self.game(), &command) {
                Ok(action) => match thinking(|| self.referee.objection(action)) {
                    Some(objection) => self.tell(&News::Objected(objection)),
                    None => self.make(action),
                },
                Err(reason) => self.reject(reason),
            },
            Command::Correct(seat, round, wanted) => {
                let corrected = correction::make(self.referee, seat, round, wanted);
                self.tell_change(corrected.map(News::Corrected))
            }
            Command::Join(entry) => self.join(&entry),
            Command::Leave(seat) => self.make(Action::Leave(seat)),
            Command::End => self.make(Action::End),
            Command::Rename(seat, name) => {
                let old_name = self.game().name(seat).to_owned();
                match self.referee.rename(seat, &name) {
                    Ok(()) => self.tell(&News::Renamed(seat, old_name)),
                    Err(error) => self.reject(RefereeError::Player(error)),
                }
            }
            Command::Undo => {
                let undone = self.referee.undo().map(News::Undone);
                self.tell_change(undone.ok_or(Rejection::NothingToUndo))
            }
            Command::Redo => {
                let redone = self.referee.redo().map(|_| News::Redone);
                self.tell_change(redone.ok_or(Rejection::NothingToRedo))
            }
            Command::Chances => match self.chances() {
                Some(news) => self.tell(&news),
                None => self.reject(Rejection::NoRace),
            },
            Command::Hint(objective) => {
                let own = self.referee.objected_to();
                match thinking(|| self.referee.hint(objective, own)) {
                    Some(hint) => self.tell(&News::Hint(hint)),
                    None => self.reject(ActionError::NotThrown),
                }
            }
            Command::Card => self.tell(&News::Card),
            Command::Rules => self.tell(&News::Rules),
            Command::Help | Command::Quit => self.tell(&News::Help),
        }
    }
}
