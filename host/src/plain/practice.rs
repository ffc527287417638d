//! Practice in plain mode: a position out, a move in, and its verdict out.

use std::{
    io,
    io::{BufRead, Write},
};

use noppa_engine::Points;
use noppa_solver::{Control, Decision, Grade};
use serde::Serialize;

use super::{
    Lines, Style,
    command::{Command, CommandError, Setting},
    error::Rejection,
    moves::chosen_move,
    prose,
};
use crate::{
    analysis::{
        practice::{Exercise, Practice},
        with_notice,
    },
    output::{
        json,
        json::{coach, games, review},
        view::{advice, lesson, narration},
    },
    support::{settings::aim_word, text::t},
};

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Told<'a> {
    Position {
        /// That of the mistake; none for a fresh position.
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

struct Tutor<W> {
    style: Style,
    output: W,
}

/// Sets at most `count` exercises, until they or the input end or that says `quit`.
pub fn practise(
    practice: &mut Practice,
    count: usize,
    style: Style,
    input: impl BufRead,
    output: impl Write,
) -> io::Result<()> {
    let (mut tutor, mut lines) = (Tutor { style, output }, Lines::new(input));
    if style.prompt {
        writeln!(tutor.output, "{}", t!("practice-help"))?;
    }
    for _ in 0..count {
        let next = with_notice(t!("progress-thinking"), || practice.next(&Control::new()));
        let Some(exercise) = next else {
            break;
        };
        tutor.set(&exercise)?;
        if !tutor.hear(practice, &exercise, &mut lines)? {
            break;
        }
    }
    let Practice { tried, solved, .. } = *practice;
    tutor.tell(
        Told::Practised { tried, solved },
        vec![lesson::tally(practice)],
    )
}

impl<W: Write> Tutor<W> {
    fn tell(&mut self, json: Told, prose: Vec<String>) -> io::Result<()> {
        let text = if self.style.json {
            json::line(&json)
        } else {
            prose.join("\n")
        };
        writeln!(self.output, "{text}")?;
        self.output.flush()
    }

    fn set(&mut self, exercise: &Exercise) -> io::Result<()> {
        let (game, state) = (&exercise.game, &exercise.game.state);
        let (rules, dice) = (state.rules(), state.dice().unwrap_or_default());
        let json = Told::Position {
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
        let cards = state.present().flat_map(|seat| prose::card(game, seat));
        let table = [
            format!("{}: {dice}", narration::roll(game)),
            prose::offers(game),
            lesson::task(exercise),
        ];
        self.tell(
            json,
            [title].into_iter().chain(cards).chain(table).collect(),
        )
    }

    /// Takes lines until one is a move or skips the exercise, and tells whether to go on.
    fn hear(
        &mut self,
        practice: &mut Practice,
        exercise: &Exercise,
        lines: &mut Lines<impl BufRead>,
    ) -> io::Result<bool> {
        let game = &exercise.game;
        let setting = Setting {
            sides: game.state.rules().dice_set().sides,
            real_dice: false,
            players: &game.players,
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
                    .and_then(|line| Command::parse(&line, setting)),
            };
            if command == Ok(Command::Quit) {
                return Ok(false);
            }
            match answer(practice, exercise, command) {
                Ok(decision) => return self.judge(exercise, &decision).map(|()| true),
                Err(rejection) => {
                    let reason = rejection.describe(game);
                    self.tell(Told::Rejected { reason: &reason }, vec![reason.clone()])?;
                }
            }
        }
    }

    fn judge(&mut self, exercise: &Exercise, decision: &Decision) -> io::Result<()> {
        let (rulebook, hint) = (&exercise.game.rulebook, decision.hint.as_ref());
        let json = Told::Judged {
            solved: decision.grade == Grade::Best,
            judged: Box::new(review::judged(&rulebook.rules, decision)),
            past: exercise
                .past
                .map(|play| coach::Play::of(&rulebook.rules, play)),
            hint: hint.map(|hint| coach::hint(&rulebook.rules, hint)),
        };
        let past = (exercise.past)
            .map(|play| t!("practice-past", name = advice::move_in_full(rulebook, play)));
        let prose = [lesson::verdict_in_full(rulebook, decision)]
            .into_iter()
            .chain(lesson::reasons(rulebook, decision));
        self.tell(json, prose.chain(past).chain([String::new()]).collect())
    }
}

fn answer(
    practice: &mut Practice,
    exercise: &Exercise,
    command: Result<Command, CommandError>,
) -> Result<Decision, Rejection> {
    let action = match command? {
        Command::Dice(..) | Command::Points(..) => return Err(Rejection::NotAMove),
        command => chosen_move(&exercise.game, &command)?,
    };
    let judge = || practice.answer(exercise, action, &Control::new());
    Ok(with_notice(t!("progress-thinking"), judge)?)
}
