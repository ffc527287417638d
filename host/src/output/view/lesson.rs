//! The lesson of one move, in words: its grade, the better move and the reasons.

use noppa_engine::{Move, Seat};
use noppa_solver::{Decision, DecisionKind, Grade, Objective};

use super::advice::{move_and_reason, move_in_full};
use super::{chances, explanation, narration};
use crate::analysis::practice::{Exercise, Practice, Remaining};
use crate::game::Game;
use crate::rules::Rulebook;
use crate::support::text::{decimal, t};

/// A grade in one word. The best move has none.
pub fn grade_name(grade: Grade) -> String {
    match grade {
        Grade::Best => String::new(),
        Grade::Slip => t!("grade-name-slip"),
        Grade::Mistake => t!("grade-name-mistake"),
        Grade::Blunder => t!("grade-name-blunder"),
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

/// Says whose move it was, and after which roll if that is known. `game` is as before the move.
pub fn status(game: &Game, seat: Seat, decision: &Decision) -> String {
    if decision.is_roll_known {
        narration::roll(game)
    } else {
        game.name(seat).to_owned()
    }
}

/// Judges a move in two lines. The first has its grade and its losses. The second has the better
/// move and the reason for that, or the reason for the move itself if there is no better one.
pub fn verdict(rulebook: &Rulebook, decision: &Decision) -> Vec<String> {
    let Decision { made, best, .. } = *decision;
    let name = move_in_full(rulebook, made.play);
    let mut grade = vec![match decision.grade {
        _ if decision.is_missed_chance() => t!("grade-missed-chance", name),
        Grade::Best if made.play == best.play => t!("grade-best", name),
        Grade::Best => t!("grade-as-good", name),
        Grade::Slip => t!("grade-slip", name),
        Grade::Mistake => t!("grade-mistake", name),
        Grade::Blunder => t!("grade-blunder", name),
    }];
    grade.extend(losses(decision));
    let mut lines = vec![grade.join(" ")];
    if decision.grade > Grade::Best {
        lines.push(better_move(rulebook, decision));
    } else if let Some(hint) = &decision.hint {
        lines.extend(explanation::reason(rulebook, hint, made.play));
    }
    lines
}

/// "Better: Keep 3 4 5 6. A 2 makes Large straight (1 in 6)."
fn better_move(rulebook: &Rulebook, decision: &Decision) -> String {
    let best = decision.best.play;
    let advice = match &decision.hint {
        Some(hint) => move_and_reason(rulebook, hint, best),
        None => format!("{}.", move_in_full(rulebook, best)),
    };
    if decision.is_missed_chance() {
        t!("verdict-likelier", advice)
    } else {
        t!("verdict-better", advice)
    }
}

/// Tells the whole story of a mistake: the dice, the move, the loss and the better move.
pub fn mistake(game: &Game, seat: Seat, decision: &Decision) -> String {
    let rulebook = &game.rulebook;
    let (round, position) = (decision.round, decision.position);
    let when = if position.rolls.is_served {
        t!(
            "mistake-round-and-served",
            round,
            roll = position.rolls.made
        )
    } else if decision.is_roll_known {
        t!("mistake-round-and-roll", round, roll = position.rolls.made)
    } else {
        t!("mistake-round", round)
    };
    let did = match decision.made.play {
        Move::Keep(kept) if kept.is_empty() => t!("mistake-threw-all"),
        Move::Keep(kept) => t!("mistake-kept", dice = kept.to_string()),
        Move::Mark(mark) => {
            let (name, points) = (rulebook.box_name(mark.id), narration::gain(mark));
            t!("mistake-marked", name, points)
        }
        Move::Announce(id) => t!("mistake-announced", name = rulebook.announced_name(id)),
    };
    let (player, dice) = (game.name(seat), position.dice.to_string());
    let loss = match decision.measure {
        Objective::Points => points_lost(decision),
        Objective::Chance => chance_lost(decision),
    };
    let mut sentences = vec![t!("mistake-story", when, player, dice, did)];
    sentences.extend(loss);
    sentences.push(better_move(rulebook, decision));
    sentences.join(" ")
}

/// The sentences on the points and the chance that a move has lost, if it has lost any.
fn losses(decision: &Decision) -> impl Iterator<Item = String> {
    points_lost(decision)
        .into_iter()
        .chain(chance_lost(decision))
}

fn points_lost(decision: &Decision) -> Option<String> {
    let points = decimal(decision.made.cost, 1);
    match (decision.by_points, decision.measure, decision.grade) {
        (Grade::Best, ..) => None,
        (_, Objective::Chance, Grade::Best) => Some(t!("verdict-gamble", points)),
        _ => Some(t!("hint-loses-points", points)),
    }
}

fn chance_lost(decision: &Decision) -> Option<String> {
    let after = decision.made.chance?;
    let [before, after] = [after + decision.made.chance_cost, after].map(chances::percent);
    let is_for_record = (decision.hint.as_ref()).is_some_and(|hint| hint.need.is_some());
    match decision.by_chance? {
        Grade::Best => None,
        _ if is_for_record => Some(t!("verdict-record-chance", before, after)),
        _ => Some(t!("verdict-chance", before, after)),
    }
}

/// Says whether an exercise is new or from one of the player's games.
pub fn origin(exercise: &Exercise) -> String {
    match exercise.past {
        Some(_) => t!("practice-from", when = exercise.game.formatted_date()),
        None => t!("practice-fresh"),
    }
}

/// Says how many exercises follow the current one.
pub fn remaining(practice: &Practice) -> String {
    match practice.remaining() {
        Remaining::Positions(count) => t!("practice-left", count),
        Remaining::MistakesThenFresh(count) => t!("practice-mistakes-left", count),
    }
}

/// Says what to play for in an exercise.
pub fn task(exercise: &Exercise) -> String {
    match (exercise.objective, exercise.need()) {
        (Objective::Points, _) => t!("practice-for-points"),
        (Objective::Chance, None) => t!("practice-for-win"),
        (Objective::Chance, Some(need)) => t!("practice-for-record", need),
    }
}

pub fn tally(practice: &Practice) -> String {
    let (solved, tried) = (practice.solved, practice.tried);
    t!("practice-tally", solved, tried)
}
