//! Practice in plain mode. It prints a position, reads a move, and prints the verdict on it.

use std::io::{self, BufRead, Write};

use noppa_engine::Points;
use noppa_solver::{Control, Decision, Grade};
use serde::Serialize;

use super::command::{Command, CommandError, ParseContext};
use super::error::InputError;
use super::{Lines, Style, chosen_move, prose, thinking};
use crate::analysis::practice::{Exercise, Practice};
use crate::output::json::{self, coach, games, review};
use crate::output::view::{advice, lesson, narration};
use crate::support::settings::aim_word;
use crate::support::text::t;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum JsonEvent<'a> {
    Position {
        /// The id of the game in which the mistake was made. A fresh position has none.
        game: Option<String>,
        player: &'a str,
        round: usize,
        dice: Vec<u8>,
        rolls_left: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        announced: Option<&'a str>,
        open: Vec<String>,
        aim: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        need: Option<Points>,
        cards: Vec<games::PlayerCard<'a>>,
    },
    Judged {
        solved: bool,
        #[serde(flatten)]
        judged: Box<review::Judged<'a>>,
        /// The move that was made in the game.
        past: Option<coach::Play<'a>>,
        hint: Option<coach::Hint<'a>>,
    },
    Rejected {
        reason: &'a str,
    },
    Practised {
        tried: usize,
        solved: usize,
    },
}

struct PlainPractice<W> {
    style: Style,
    output: W,
}

/// Gives up to `count` exercises. It stops early if they run out, the input ends or the player
/// types `quit`.
pub fn practise(
    practice: &mut Practice,
    count: usize,
    style: Style,
    input: impl BufRead,
    output: impl Write,
) -> io::Result<()> {
    let mut plain = PlainPractice { style, output };
    let mut lines = Lines::new(input);
    if style.prompt {
        writeln!(plain.output, "{}", t!("practice-help"))?;
    }
    for _ in 0..count {
        let Some(exercise) = thinking(|| practice.next(&Control::new())) else {
            break;
        };
        plain.print_exercise(&exercise)?;
        if !plain.read_answer(practice, &exercise, &mut lines)? {
            break;
        }
    }
    let Practice { tried, solved, .. } = *practice;
    let json = JsonEvent::Practised { tried, solved };
    plain.print(json, vec![lesson::tally(practice)])
}

impl<W: Write> PlainPractice<W> {
    fn print(&mut self, json: JsonEvent, prose: Vec<String>) -> io::Result<()> {
        let text = if self.style.json {
            json::line(&json)
        } else {
            prose.join("\n")
        };
        writeln!(self.output, "{text}")?;
        self.output.flush()
    }

    fn print_exercise(&mut self, exercise: &Exercise) -> io::Result<()> {
        let game = &exercise.game;
        let state = &game.state;
        let rules = state.rules();
        let dice = state.dice().unwrap_or_default();
        let json = JsonEvent::Position {
            game: exercise.past.map(|_| game.id.to_string()),
            player: game.name(state.seat()),
            round: state.round(),
            dice: dice.pips(),
            rolls_left: state.rolls_left(),
            announced: state.rolls().announced.map(|id| rules[id].id()),
            open: rules.ids(state.progress().open()),
            aim: aim_word(exercise.objective),
            need: exercise.need(),
            cards: games::cards(game),
        };
        let title = format!("{}. {}.", lesson::origin(exercise), narration::round(game));
        let mut lines = vec![title];
        lines.extend(state.present().flat_map(|seat| prose::card(game, seat)));
        lines.push(format!("{}: {dice}", narration::roll(game)));
        lines.push(prose::offers(game));
        lines.push(lesson::task(exercise));
        self.print(json, lines)
    }

    /// Reads lines until one is a legal move or `skip`. It returns `false` if the session is over.
    fn read_answer(
        &mut self,
        practice: &mut Practice,
        exercise: &Exercise,
        lines: &mut Lines<impl BufRead>,
    ) -> io::Result<bool> {
        let game = &exercise.game;
        let context = ParseContext {
            real_dice: false,
            ..ParseContext::new(game)
        };
        loop {
            if self.style.prompt {
                write!(self.output, "> ")?;
                self.output.flush()?;
            }
            let command = match lines.next().transpose()? {
                None => return Ok(false),
                Some((_, Ok(line))) if line.trim().eq_ignore_ascii_case("skip") => return Ok(true),
                Some((_, line)) => line
                    .map_err(CommandError::Line)
                    .and_then(|line| Command::parse(&line, context)),
            };
            if command == Ok(Command::Quit) {
                return Ok(false);
            }
            match answer(practice, exercise, command) {
                Ok(decision) => return self.print_verdict(exercise, &decision).map(|()| true),
                Err(error) => {
                    let reason = error.describe(game);
                    self.print(
                        JsonEvent::Rejected { reason: &reason },
                        vec![reason.clone()],
                    )?;
                }
            }
        }
    }

    fn print_verdict(&mut self, exercise: &Exercise, decision: &Decision) -> io::Result<()> {
        let rulebook = &exercise.game.rulebook;
        let rules = &rulebook.rules;
        let json = JsonEvent::Judged {
            solved: decision.grade == Grade::Best,
            judged: Box::new(review::judged(rules, decision)),
            past: exercise.past.map(|play| coach::Play::new(rules, play)),
            hint: decision.hint.as_ref().map(|hint| coach::hint(rules, hint)),
        };
        let mut lines = vec![lesson::verdict_in_full(rulebook, decision)];
        lines.extend(lesson::reasons(rulebook, decision));
        if let Some(play) = exercise.past {
            let name = advice::move_in_full(rulebook, play);
            lines.push(t!("practice-past", name));
        }
        lines.push(String::new());
        self.print(json, lines)
    }
}

fn answer(
    practice: &mut Practice,
    exercise: &Exercise,
    command: Result<Command, CommandError>,
) -> Result<Decision, InputError> {
    let action = match command? {
        Command::Dice(..) | Command::Points(..) => return Err(InputError::NotAMove),
        command => chosen_move(&exercise.game, &command)?,
    };
    Ok(thinking(|| {
        practice.answer(exercise, action, &Control::new())
    })?)
}
