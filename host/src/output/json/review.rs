//! Reviews and judged moves as JSON.

use noppa_engine::{Rules, Seat};
use noppa_solver::{Choice, Decision, Grade, Objective, Review, SeatReview};
use serde_json::{Value, json};

use super::{coach, games, joined, unless_empty, without_nulls};
use crate::game::Game;
use crate::support::settings::aim_word;

pub fn judged(rules: &Rules, decision: &Decision) -> Value {
    judged_by(rules, decision, decision.measure)
}

fn judged_by(rules: &Rules, decision: &Decision, aim: Objective) -> Value {
    let hint = decision.hint.as_ref();
    let ranked = |choice: Choice| {
        let reasons = hint.and_then(|hint| hint.reasons_for(choice.play));
        coach::ranked(rules, choice, reasons)
    };
    without_nulls(json!({
        "round": decision.round,
        "dice": decision.position.dice.pips(),
        "rolls_left": decision.position.rolls.left,
        // Real dice may have been thrown without being typed. `rolls_left` is then an upper limit.
        "roll_unknown": (!decision.is_roll_known).then_some(true),
        "served": decision.position.rolls.is_served.then_some(true),
        "announced": decision.position.rolls.announced.map(|id| rules[id].id()),
        "made": ranked(decision.made),
        "best": ranked(hint.map_or(decision.best, |hint| hint.advice.best_for(aim))),
        "aim": aim_word(aim),
        "kind": decision.kind().id(),
        "grade": decision.grade.id(),
        "points_grade": decision.by_points.id(),
        "chance_grade": decision.by_chance.map(Grade::id),
    }))
}

pub fn review(game: &Game, review: &Review, with_steps: bool) -> Value {
    let rules = game.state.rules();
    let player = |(seat, own): (Seat, &SeatReview)| {
        let mistakes = own.mistakes().into_iter();
        let mistakes = mistakes.map(|mistake| judged_by(rules, mistake, mistake.aim));
        let decisions = own.decisions.iter();
        let missed = decisions.filter(|decision| decision.is_missed_chance());
        let missed: Vec<Value> = missed.map(|decision| judged(rules, decision)).collect();
        without_nulls(json!({
            "name": game.name(seat),
            "start": own.start,
            "revised": own.revised,
            "luck": own.luck,
            "lost": own.lost,
            "total": own.total,
            "to_come": own.to_come,
            "course": own.expected_totals,
            "chances": unless_empty(&own.chances),
            "chance_lost": review.chances_exact.map(|_| own.chance_lost()),
            "moves_judged": own.decisions.len(),
            "mistakes": Value::from_iter(mistakes),
            "missed_chances": unless_empty(&missed),
        }))
    };
    let step = |(seat, decision): (Seat, &Decision)| {
        let player = json!({ "player": game.name(seat) });
        let mut step = joined(player, judged(rules, decision));
        step["hint"] = json!(decision.hint.as_ref().map(|hint| coach::hint(rules, hint)));
        step["cards"] = json!(games::cards(&game.rewound(decision.action_index)));
        step
    };
    without_nulls(json!({
        "game": game.id.to_string(),
        "exact": review.exact,
        "chances_exact": review.chances_exact,
        "players": Value::from_iter(game.state.seats().zip(&review.seats).map(player)),
        "steps": with_steps.then(|| Value::from_iter(review.moves().into_iter().map(step))),
    }))
}
