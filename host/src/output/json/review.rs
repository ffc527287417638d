//! Reviews and judged moves as JSON.

use std::ops::Not;

use noppa_engine::{Points, Rules, Seat};
use noppa_solver::{Choice, Decision, Grade, Objective, SeatReview};
use serde::Serialize;

use super::coach::RankedMove;
use super::{coach, games};
use crate::game::Game;
use crate::support::settings::aim_word;

#[derive(Serialize)]
pub struct Review<'a> {
    game: String,
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    chances_exact: Option<bool>,
    players: Vec<Reviewed<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Step<'a>>>,
}

#[derive(Serialize)]
struct Reviewed<'a> {
    name: &'a str,
    start: f64,
    revised: f64,
    luck: f64,
    lost: f64,
    total: Points,
    to_come: f64,
    course: &'a [f64],
    #[serde(skip_serializing_if = "<[f64]>::is_empty")]
    chances: &'a [f64],
    #[serde(skip_serializing_if = "Option::is_none")]
    chance_lost: Option<f64>,
    moves_judged: usize,
    mistakes: Vec<Judged<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    missed_chances: Vec<Judged<'a>>,
}

#[derive(Serialize)]
pub struct Judged<'a> {
    round: usize,
    dice: Vec<u8>,
    rolls_left: u8,
    /// Real dice may have been thrown without being typed. `rolls_left` is then an upper limit.
    #[serde(skip_serializing_if = "Not::not")]
    roll_unknown: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    announced: Option<&'a str>,
    made: RankedMove<'a>,
    best: RankedMove<'a>,
    aim: &'static str,
    kind: &'static str,
    grade: &'static str,
    points_grade: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance_grade: Option<&'static str>,
}

#[derive(Serialize)]
struct Step<'a> {
    player: &'a str,
    #[serde(flatten)]
    judged: Judged<'a>,
    hint: Option<coach::Hint<'a>>,
    /// Everyone's cards before the move.
    cards: serde_json::Value,
}

pub fn judged<'a>(rules: &'a Rules, decision: &Decision) -> Judged<'a> {
    judged_by(rules, decision, decision.measure)
}

fn judged_by<'a>(rules: &'a Rules, decision: &Decision, aim: Objective) -> Judged<'a> {
    let hint = decision.hint.as_ref();
    let ranked = |choice: Choice| {
        let reasons = hint.and_then(|hint| hint.reasons_for(choice.play));
        coach::ranked(rules, choice, reasons)
    };
    Judged {
        round: decision.round,
        dice: decision.position.dice.pips(),
        rolls_left: decision.position.rolls.left,
        roll_unknown: !decision.is_roll_known,
        announced: decision.position.rolls.announced.map(|id| rules[id].id()),
        made: ranked(decision.made),
        best: ranked(hint.map_or(decision.best, |hint| hint.advice.best_for(aim))),
        aim: aim_word(aim),
        kind: decision.kind().id(),
        grade: decision.grade.id(),
        points_grade: decision.by_points.id(),
        chance_grade: decision.by_chance.map(Grade::id),
    }
}

pub fn review<'a>(
    game: &'a Game,
    review: &'a noppa_solver::Review,
    with_steps: bool,
) -> Review<'a> {
    let rules = game.state.rules();
    let player = |(seat, seat_review): (Seat, &'a SeatReview)| Reviewed {
        name: game.name(seat),
        start: seat_review.start,
        revised: seat_review.revised,
        luck: seat_review.luck,
        lost: seat_review.lost,
        total: seat_review.total,
        to_come: seat_review.to_come,
        course: &seat_review.expected_totals,
        chances: &seat_review.chances,
        chance_lost: review.chances_exact.map(|_| seat_review.chance_lost()),
        moves_judged: seat_review.decisions.len(),
        mistakes: seat_review
            .mistakes()
            .into_iter()
            .map(|mistake| judged_by(rules, mistake, mistake.aim))
            .collect(),
        missed_chances: (seat_review.decisions.iter())
            .filter(|decision| decision.is_missed_chance())
            .map(|decision| judged(rules, decision))
            .collect(),
    };
    let step = |(seat, decision): (Seat, &Decision)| Step {
        player: game.name(seat),
        judged: judged(rules, decision),
        hint: decision.hint.as_ref().map(|hint| coach::hint(rules, hint)),
        cards: serde_json::json!(games::cards(&game.rewound(decision.action_index))),
    };
    Review {
        game: game.id.to_string(),
        exact: review.exact,
        chances_exact: review.chances_exact,
        players: game.state.seats().zip(&review.seats).map(player).collect(),
        steps: with_steps.then(|| review.moves().into_iter().map(step).collect()),
    }
}
