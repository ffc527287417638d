//! Practice in plain mode. It prints a position, reads a move, and prints the verdict on it.

use std::io::{self, BufRead};

use noppa_solver::{Control, Decision, Grade};
use serde_json::{Value, json};

use super::command::{Command, CommandError, ParseContext};
use super::error::InputError;
use super::{Lines, Style, chosen_move, prose, thinking, write, write_line};
use crate::analysis::practice::{Exercise, Practice};
use crate::output::json::{coach, games, joined, review, without_nulls};
use crate::output::view::{advice, lesson, narration};
use crate::support::settings::aim_word;
use crate::support::text::t;

/// Sets exercises until they run out, the input ends or the player types `quit`.
pub fn practise(practice: &mut Practice, json: bool) -> io::Result<()> {
    let style = Style::for_stdin(json);
    let mut lines = Lines::new(io::stdin().lock());
    if style.prompt {
        write_line(&t!("practice-help"))?;
    }
    while let Some(exercise) = thinking(|| practice.next(&Control::new())) {
        print_exercise(style, practice, &exercise)?;
        if !read_answer(style, practice, &exercise, &mut lines)? {
            break;
        }
    }
    let json = json!({ "event": "practised", "tried": practice.tried, "solved": practice.solved });
    print(style, json, &[lesson::tally(practice)])
}

fn print(style: Style, json: Value, prose: &[String]) -> io::Result<()> {
    if style.json {
        write_line(&json.to_string())
    } else {
        write_line(&prose.join("\n"))
    }
}

fn print_exercise(style: Style, practice: &Practice, exercise: &Exercise) -> io::Result<()> {
    let game = &exercise.game;
    let state = &game.state;
    let rules = state.rules();
    let dice = state.dice().unwrap_or_default();
    // A fresh position is from no game.
    let origin = json!({ "event": "position", "game": exercise.past.map(|_| game.id.to_string()) });
    let position = without_nulls(json!({
        "player": game.name(state.seat()),
        "round": state.round(),
        "dice": dice.pips(),
        "rolls_left": state.rolls_left(),
        "served": state.rolls().is_served.then_some(true),
        "announced": state.rolls().announced.map(|id| rules[id].id()),
        "open": rules.ids(state.progress().open()),
        "aim": aim_word(exercise.objective),
        "need": exercise.need(),
        "cards": games::cards(game),
    }));
    let title = format!(
        "{} {} {}.",
        lesson::origin(exercise),
        lesson::remaining(practice),
        narration::round(game)
    );
    let mut lines = vec![title];
    lines.extend(state.present().flat_map(|seat| prose::card(game, seat)));
    lines.push(format!("{}: {dice}", narration::roll(game)));
    lines.push(prose::offers(game));
    lines.push(lesson::task(exercise));
    print(style, joined(origin, position), &lines)
}

/// Reads lines until one is a legal move or `skip`. It returns `false` if the session is over.
fn read_answer(
    style: Style,
    practice: &mut Practice,
    exercise: &Exercise,
    lines: &mut Lines<impl BufRead>,
) -> io::Result<bool> {
    let game = &exercise.game;
    loop {
        if style.prompt {
            write("> ")?;
        }
        let command = match lines.next().transpose()? {
            None => return Ok(false),
            Some((_, Ok(line))) if line.trim().eq_ignore_ascii_case("skip") => return Ok(true),
            Some((_, line)) => line
                .map_err(CommandError::Line)
                .and_then(|line| Command::parse(&line, ParseContext::new(game))),
        };
        if command == Ok(Command::Quit) {
            return Ok(false);
        }
        match answer(practice, exercise, command) {
            Ok(decision) => return print_verdict(style, exercise, &decision).map(|()| true),
            Err(error) => {
                let reason = error.describe(game);
                let json = json!({ "event": "rejected", "reason": reason });
                print(style, json, &[reason])?;
            }
        }
    }
}

fn print_verdict(style: Style, exercise: &Exercise, decision: &Decision) -> io::Result<()> {
    let rulebook = &exercise.game.rulebook;
    let rules = &rulebook.rules;
    let verdict = json!({ "event": "judged", "solved": decision.grade == Grade::Best });
    let mut json = joined(verdict, review::judged(rules, decision));
    json["past"] = json!(exercise.past.map(|play| coach::play(rules, play)));
    json["hint"] = json!(decision.hint.as_ref().map(|hint| coach::hint(rules, hint)));
    let mut lines = lesson::verdict(rulebook, decision);
    if let Some(play) = exercise.past {
        let name = advice::move_in_full(rulebook, play);
        lines.push(t!("practice-past", name));
    }
    lines.push(String::new());
    print(style, json, &lines)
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
