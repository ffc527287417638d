//! The lesson of one move, in words: its grade, the better move and the reasons.

use noppa_engine::Seat;
use noppa_solver::{Decision, DecisionKind, Grade, Objective};

use super::advice::{move_in_full, move_name, why};
use super::{chances, narration};
use crate::analysis::practice::{Exercise, Practice};
use crate::game::Game;
use crate::rules::Rulebook;
use crate::support::text::{decimal, t};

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

/// Says whose move it was, and after which roll if that is known. `game` is as before the move.
pub fn status(game: &Game, seat: Seat, decision: &Decision) -> String {
    if decision.is_roll_known {
        narration::roll(game)
    } else {
        game.name(seat).to_owned()
    }
}

/// A move's grade, and the better move if there is one.
pub fn verdict(rulebook: &Rulebook, decision: &Decision) -> String {
    let Decision { made, best, .. } = *decision;
    let name = move_in_full(rulebook, made.play);
    let grade = match decision.grade {
        _ if decision.is_missed_chance() => t!("grade-missed-chance", name),
        Grade::Best if made.play == best.play => t!("grade-best", name),
        Grade::Best => t!("grade-as-good", name),
        Grade::Slip => t!("grade-slip", name),
        Grade::Mistake => t!("grade-mistake", name),
        Grade::Blunder => t!("grade-blunder", name),
    };
    let name = move_in_full(rulebook, best.play);
    let better = match decision.grade {
        Grade::Best => return grade,
        _ if decision.is_missed_chance() => t!("verdict-likelier", name),
        _ => t!("verdict-better", name),
    };
    format!("{grade} {better}")
}

/// The points and the chance that a move has lost, if any.
pub fn losses(decision: &Decision) -> Option<String> {
    let made = decision.made;
    let mut parts = Vec::new();
    if decision.by_points > Grade::Best {
        let points = decimal(made.cost, 1);
        parts.push(match (decision.measure, decision.grade) {
            (Objective::Chance, Grade::Best) => t!("verdict-gamble", points),
            _ => t!("verdict-points", points),
        });
    }
    if let Some(after) = made
        .chance
        .filter(|_| decision.by_chance > Some(Grade::Best))
    {
        let [before, after] = [after + made.chance_cost, after].map(chances::percent);
        parts.push(t!("verdict-chance", before, after));
    }
    (!parts.is_empty()).then(|| parts.join(" "))
}

/// The verdict with its losses.
pub fn verdict_in_full(rulebook: &Rulebook, decision: &Decision) -> String {
    let mut parts = vec![verdict(rulebook, decision)];
    parts.extend(losses(decision));
    parts.join(" ")
}

/// A line about where the best move leads, and one about the move that was made. Either may be
/// missing.
pub fn reasons(rulebook: &Rulebook, decision: &Decision) -> Vec<String> {
    let Some(hint) = &decision.hint else {
        return Vec::new();
    };
    let (best, made) = (decision.best.play, decision.made.play);
    let mut reasons = vec![(best, why(rulebook, hint, best))];
    if made != best {
        reasons.push((made, why(rulebook, hint, made)));
        // A reason that holds for both moves says nothing about the choice.
        if reasons[0].1 == reasons[1].1 {
            return Vec::new();
        }
    }
    reasons.retain(|(_, why)| !why.is_empty());
    let line = |(play, why)| format!("{}: {why}", move_name(rulebook, play));
    reasons.into_iter().map(line).collect()
}

/// Says whether an exercise is new or from one of the player's games.
pub fn origin(exercise: &Exercise) -> String {
    match exercise.past {
        Some(_) => t!("practice-from", when = exercise.game.formatted_date()),
        None => t!("practice-fresh"),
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
