//! Plain mode, for pipes, programs and screen readers. It reads one command per line and prints
//! lines of prose or JSON, and it never moves the cursor.
//!
//! A line is parsed into a `Command`, which the referee carries out. Each result is a
//! `Message`, which `prose.rs` or `json.rs` formats.

mod command;
mod correction;
mod error;
mod json;
mod lines;
mod message;
mod practice;
mod prose;
mod question;

use std::io::{self, IsTerminal, Write};

use noppa_engine::{Action, ActionError, Event, GameState, Hand, Observer, Phase, Seat};

use self::command::{Command, CommandError, ParseContext, TypedCorrection, TypedRoll};
use self::error::InputError;
pub use self::lines::Lines;
use self::message::Message;
pub use self::practice::practise;
use self::question::{Answered, Question};
use crate::analysis::with_notice;
use crate::game::players::Player;
use crate::game::{Game, players};
use crate::output::view::narration;
use crate::referee::{Next, Referee, RefereeError};
use crate::support::text::{lookup, t};

#[derive(Clone, Copy, Debug)]
struct Style {
    /// Whether the output is JSON instead of prose.
    json: bool,
    /// Whether someone is typing, and needs a prompt.
    prompt: bool,
}

impl Style {
    /// The style for standard input. Only a person at a terminal gets prompts.
    fn for_stdin(json: bool) -> Self {
        let prompt = !json && io::stdin().is_terminal();
        Self { json, prompt }
    }
}

/// Plays until the game is over, the input ends or the player types `quit`.
pub fn play(referee: &mut Referee, resumed: bool, json: bool) -> io::Result<()> {
    let style = Style::for_stdin(json);
    let narrator = Narrator { json, error: None };
    let mut plain = PlainGame { referee, narrator };
    plain.print(&if resumed {
        Message::Resumed
    } else {
        Message::Started
    })?;
    // Someone at a terminal is asked which roll their dice are from, so they need no instructions.
    if !style.prompt
        && !style.json
        && let Some(help) = prose::which_roll(plain.game())
    {
        write_line(&help)?;
    }
    plain.print_dice()?;
    let mut lines = Lines::new(io::stdin().lock());
    let mut question: Option<Question> = None;
    while plain.play_for_others()? {
        plain.print_unsaved()?;
        if let Some(question) = &question {
            write_line(&question.text(plain.game()))?;
        }
        if style.prompt {
            write("> ")?;
        }
        let Some((_, line)) = lines.next().transpose()? else {
            break;
        };
        let game = plain.referee.game();
        let command = line
            .clone()
            .map_err(CommandError::Line)
            .and_then(|line| Command::parse(&line, ParseContext::new(game)));
        if command == Ok(Command::Quit) {
            break;
        }
        let answered = match (&question, command) {
            (Some(_), Ok(Command::Undo)) => {
                question = None;
                plain.ask_for_dice()?;
                None
            }
            // Any other line that is not an answer makes the question repeat.
            (Some(asked), _) => line
                .ok()
                .and_then(|line| asked.answer(&line, plain.referee)),
            (None, Ok(command)) if style.prompt => Some(Question::about(command, plain.referee)),
            (None, Ok(command)) => Some(Answered::Complete(command)),
            (None, Err(error)) => plain.reject(error).map(|()| None)?,
        };
        match answered {
            Some(Answered::Complete(command)) => {
                question = None;
                plain.execute(command)?;
            }
            Some(Answered::Waiting(next)) => question = Some(next),
            None => {}
        }
    }
    while let Some(unsaved) = plain.referee.retry_save().filter(|_| style.prompt) {
        let question = format!("{}\n{}\n> ", unsaved.cause, t!("plain-try-saving"));
        write(&question)?;
        let answer = lines.next().transpose()?;
        if answer.is_none_or(|(_, line)| line.is_ok_and(|line| lookup::key(&line) == "leave")) {
            break;
        }
    }
    let saved = plain.referee.retry_save().is_none();
    if !saved || !plain.game().is_finished() {
        plain.print(&Message::Quit { saved })?;
    }
    Ok(())
}

/// Turns a command into the move that it means. A command that is not a move is an error.
fn chosen_move(game: &Game, command: &Command) -> Result<Action, InputError> {
    let state = &game.state;
    let find = |name, likely| game.rulebook.find_box_among(name, likely);
    Ok(match command {
        Command::Keep(dice) => Action::Keep(*dice),
        Command::Reroll(dice) => Action::Keep(all_but(state, *dice)?),
        Command::Score(name) => {
            let offered = state.legal_marks().iter().map(|mark| mark.id).collect();
            Action::Mark(find(name, offered)?)
        }
        Command::Announce(name) => Action::Announce(find(name, state.rules().announced_boxes())?),
        &Command::Dice(dice, roll) if roll == TypedRoll::default() => Action::Throw(dice),
        &Command::Dice(dice, roll) => {
            Action::LaterThrow(dice, roll.or(state.rolls_made().saturating_add(1)))
        }
        Command::Points(claim) => Action::Points(claim.find(game, state.claimable())?),
        _ => return Err(InputError::NotAMove),
    })
}

/// The dice that stay on the table when `thrown` are thrown again.
fn all_but(state: &GameState, thrown: Hand) -> Result<Hand, ActionError> {
    match state.dice() {
        None => Err(ActionError::NotThrown),
        Some(dice) if state.rolls_left() > 0 && !dice.contains(thrown) => {
            Err(ActionError::NotShowing(thrown.minus(dice)))
        }
        Some(dice) => Ok(dice.minus(thrown)),
    }
}

/// Runs some work of the solver, and prints a notice if it takes a while.
fn thinking<T>(work: impl FnOnce() -> T) -> T {
    with_notice(t!("progress-thinking"), work)
}

/// Writes to standard output at once, because the reader may be waiting for it.
fn write(text: &str) -> io::Result<()> {
    io::stdout().write_all(text.as_bytes())?;
    io::stdout().flush()
}

fn write_line(line: &str) -> io::Result<()> {
    write(&format!("{line}\n"))
}

/// Prints messages, including one for each event of the game that it observes.
struct Narrator {
    json: bool,
    /// The error from printing an event. It is kept for later, because an observer cannot return
    /// it.
    error: Option<io::Error>,
}

impl Narrator {
    fn print(&self, game: &Game, message: &Message) -> io::Result<()> {
        if self.json {
            write_line(&json::format(game, message).to_string())
        } else {
            write_line(&prose::format(game, message).join("\n"))
        }
    }
}

impl Observer<Game> for Narrator {
    fn notify(&mut self, game: &Game, event: Event) {
        if self.error.is_none() {
            self.error = self.print(game, &Message::Event(event)).err();
        }
    }
}

struct PlainGame<'a> {
    referee: &'a mut Referee,
    narrator: Narrator,
}

impl PlainGame<'_> {
    fn game(&self) -> &Game {
        self.referee.game()
    }

    fn print(&mut self, message: &Message) -> io::Result<()> {
        self.narrator.print(self.referee.game(), message)
    }

    /// Tells a person if the game is not saved. A program gets the warning and the `quit` event.
    fn print_unsaved(&mut self) -> io::Result<()> {
        match self.referee.unsaved().filter(|_| !self.narrator.json) {
            Some(unsaved) => write_line(&narration::unsaved(&unsaved)),
            None => Ok(()),
        }
    }

    /// Prints the dice on the table again, for someone who comes to the game at this point.
    fn print_dice(&mut self) -> io::Result<()> {
        let state = &self.game().state;
        let seat = state.seat();
        let rolls = state.rolls();
        let rolled = state.dice().map(|dice| Event::Rolled {
            seat,
            dice,
            roll: rolls.made,
            rolls_left: rolls.left,
        });
        let announced = rolls.announced.map(|id| Event::Announced { seat, id });
        for event in rolled.into_iter().chain(announced) {
            self.print(&Message::Event(event))?;
        }
        self.ask_for_dice()
    }

    fn ask_for_dice(&mut self) -> io::Result<()> {
        let is_throwing = matches!(self.game().state.phase(), Phase::Throwing { .. });
        if is_throwing && self.referee.next() == Next::Person {
            self.print(&Message::DiceWanted)?;
        }
        Ok(())
    }

    /// Plays until it is a person's move. It returns `false` if the game ends first.
    fn play_for_others(&mut self) -> io::Result<bool> {
        loop {
            let action = match self.referee.next() {
                Next::Throw(action) | Next::Tie(action) => action,
                Next::Computer => {
                    thinking(|| self.referee.computer_move()).expect("it is a computer's move")
                }
                Next::Person => return Ok(true),
                Next::GameOver => return Ok(false),
            };
            self.make(action)?;
        }
    }

    fn make(&mut self, action: Action) -> io::Result<()> {
        let result = self.referee.play(action, &mut self.narrator);
        self.after_action(action, result)
    }

    /// Prints what follows an action: its error, or else what the next player needs to know.
    fn after_action(&mut self, action: Action, result: Result<(), RefereeError>) -> io::Result<()> {
        if let Some(error) = self.narrator.error.take() {
            return Err(error);
        }
        if let Err(error) = result {
            return self.reject(error);
        }
        if action.is_part_of_turn() && action.marked().is_none() {
            return self.ask_for_dice();
        }
        if self.referee.coach().0.settings.shows_chances
            && let Some(chances) = self.chances()
        {
            self.print(&chances)?;
        }
        // The next turn may have been interrupted earlier, and so may have dice already.
        self.print_dice()
    }

    fn chances(&mut self) -> Option<Message> {
        let (coach, game) = self.referee.coach();
        let race = coach.race(game)?;
        Some(Message::Chances(race, thinking(|| coach.chances(game))?))
    }

    fn reject(&mut self, reason: impl Into<InputError>) -> io::Result<()> {
        self.print(&Message::Rejected(reason.into()))
    }

    /// Adds a new player, or brings back a player who has left.
    fn join(&mut self, entry: &str) -> io::Result<()> {
        let Game { players, state, .. } = self.game();
        if let Some(seat) = players::find_seat(entry, players).filter(|&seat| state.has_left(seat))
        {
            return self.make(Action::Return(seat));
        }
        let player = Player::parse(entry, players).map_err(RefereeError::Player);
        let joined = player.and_then(|player| self.referee.join(player, &mut self.narrator));
        self.after_action(Action::Join, joined)
    }

    fn correct(
        &mut self,
        seat: Seat,
        round: usize,
        typed: &TypedCorrection,
    ) -> Result<Message, InputError> {
        let turn = self.referee.typed_turn(seat, round)?;
        let correction = correction::find(self.game(), turn, typed)?;
        let has_changed = self.referee.correct(correction)?;
        Ok(Message::Corrected(has_changed.then_some(correction)))
    }

    /// Prints an undo, a redo or a correction, and then the state of the game.
    fn print_change(&mut self, change: Result<Message, InputError>) -> io::Result<()> {
        match change {
            Ok(message) => self.print(&message)?,
            Err(reason) => return self.reject(reason),
        }
        match self.game().state.outcome() {
            Some(outcome) => self.print(&Message::Event(Event::Finished(outcome))),
            None => self.print_dice(),
        }
    }

    fn execute(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Keep(_)
            | Command::Reroll(_)
            | Command::Score(_)
            | Command::Announce(_)
            | Command::Dice(..)
            | Command::Points(..) => match chosen_move(self.game(), &command) {
                Ok(action) => match thinking(|| self.referee.objection(action)) {
                    Some(objection) => self.print(&Message::Objected(objection)),
                    None => self.make(action),
                },
                Err(reason) => self.reject(reason),
            },
            Command::Correct(seat, round, wanted) => {
                let corrected = self.correct(seat, round, &wanted);
                self.print_change(corrected)
            }
            Command::Turn(seat) => self.make(Action::Turn(seat)),
            Command::Join(entry) => self.join(&entry),
            Command::Leave(seat) => self.make(Action::Leave(seat)),
            Command::End => self.make(Action::End),
            Command::Rename(seat, name) => {
                let old_name = self.game().name(seat).to_owned();
                match self.referee.rename(seat, &name) {
                    Ok(()) => self.print(&Message::Renamed(seat, old_name)),
                    Err(error) => self.reject(RefereeError::Player(error)),
                }
            }
            Command::Undo => {
                let undone = self.referee.undo().map(Message::Undone);
                self.print_change(undone.ok_or(InputError::NothingToUndo))
            }
            Command::Redo => {
                let redone = self.referee.redo().map(|_| Message::Redone);
                self.print_change(redone.ok_or(InputError::NothingToRedo))
            }
            Command::Chances => match self.chances() {
                Some(message) => self.print(&message),
                None => self.reject(InputError::NoRace),
            },
            Command::Hint(objective) => {
                let own = self.referee.objected_to();
                match thinking(|| self.referee.hint(objective, own)) {
                    Some(hint) => self.print(&Message::Hint(hint)),
                    None => self.reject(ActionError::NotThrown),
                }
            }
            Command::Card => self.print(&Message::Card),
            Command::Rules => self.print(&Message::Rules),
            Command::Help | Command::Quit => self.print(&Message::Help),
        }
    }
}
