//! What there is to learn from one move: its grade, the better move and the reasons.

use noppa_engine::Seat;
use noppa_solver::{Decision, DecisionKind, Grade, Objective};

use super::{
    advice::{move_in_full, move_name, why},
    chances, narration,
};
use crate::{
    analysis::practice::{Exercise, Practice},
    game::Game,
    rules::Rulebook,
    support::text::{decimal, t},
};

/// The sign of a grade, as in chess.
pub fn sign(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "",
        Grade::Slip => "?!",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
    }
}

pub fn kind(kind: DecisionKind) -> String {
    match kind {
        DecisionKind::FirstKeep => t!("kind-first-keep"),
        DecisionKind::LaterKeep => t!("kind-later-keep"),
        DecisionKind::Stopping => t!("kind-stopping"),
        DecisionKind::Box => t!("kind-box"),
        DecisionKind::Announcing => t!("kind-announcing"),
    }
}

/// Whose move it was, and at which roll if that is known. The game stands before it.
pub fn status(game: &Game, seat: Seat, decision: &Decision) -> String {
    match decision.is_roll_known {
        true => narration::roll(game),
        false => game.name(seat).to_owned(),
    }
}

/// A move's grade, and the better one.
pub fn verdict(rulebook: &Rulebook, decision: &Decision) -> String {
    let Decision { made, best, .. } = *decision;
    let name = move_in_full(rulebook, made.play);
    let grade = match decision.grade {
        _ if decision.is_missed_chance() => t!("grade-missed-chance", name = name),
        Grade::Best if made.play == best.play => t!("grade-best", name = name),
        Grade::Best => t!("grade-as-good", name = name),
        Grade::Slip => t!("grade-slip", name = name),
        Grade::Mistake => t!("grade-mistake", name = name),
        Grade::Blunder => t!("grade-blunder", name = name),
    };
    let name = move_in_full(rulebook, best.play);
    let better = (decision.grade > Grade::Best).then(|| match decision.is_missed_chance() {
        true => t!("verdict-likelier", name = name),
        false => t!("verdict-better", name = name),
    });
    Vec::from_iter([grade].into_iter().chain(better)).join(" ")
}

/// What a move has cost, if anything.
pub fn losses(decision: &Decision) -> Option<String> {
    let made = decision.made;
    let points = (decision.by_points > Grade::Best).then(|| decimal(made.cost, 1));
    let chance = (made.chance).filter(|_| decision.by_chance > Some(Grade::Best));
    let chance = chance.map(|after| {
        let [before, after] = [after + made.chance_cost, after].map(chances::percent);
        t!("verdict-chance", before = before, after = after)
    });
    let points = points.map(|points| match (decision.measure, decision.grade) {
        (Objective::Chance, Grade::Best) => t!("verdict-gamble", points = points),
        _ => t!("verdict-points", points = points),
    });
    Some(Vec::from_iter(points.into_iter().chain(chance)).join(" ")).filter(|text| !text.is_empty())
}

/// The verdict with its losses.
pub fn verdict_in_full(rulebook: &Rulebook, decision: &Decision) -> String {
    Vec::from_iter(
        [verdict(rulebook, decision)]
            .into_iter()
            .chain(losses(decision)),
    )
    .join(" ")
}

/// What the better move and the one made lead to, a line each, where anything can be said.
pub fn reasons(rulebook: &Rulebook, decision: &Decision) -> Vec<String> {
    let plays = [decision.best.play, decision.made.play];
    let whys = plays.map(|play| (decision.hint.as_ref()).map(|hint| why(rulebook, hint, play)));
    let count = match whys[0] == whys[1] {
        // What is so after either move tells nothing of the choice.
        true => usize::from(plays[0] == plays[1]),
        false => 2,
    };
    let line = |(play, why): (_, Option<String>)| {
        let why = why.filter(|why| !why.is_empty())?;
        Some(format!("{}: {why}", move_name(rulebook, play)))
    };
    plays
        .into_iter()
        .zip(whys)
        .take(count)
        .filter_map(line)
        .collect()
}

/// Where an exercise is from.
pub fn origin(exercise: &Exercise) -> String {
    match exercise.past {
        Some(_) => t!("practice-from", when = exercise.game.formatted_date()),
        None => t!("practice-fresh"),
    }
}

/// What an exercise asks for.
pub fn task(exercise: &Exercise) -> String {
    match (exercise.objective, exercise.need()) {
        (Objective::Points, _) => t!("practice-for-points"),
        (Objective::Chance, None) => t!("practice-for-win"),
        (Objective::Chance, Some(need)) => t!("practice-for-record", need = need),
    }
}

pub fn tally(practice: &Practice) -> String {
    t!(
        "practice-tally",
        solved = practice.solved,
        tried = practice.tried
    )
}
