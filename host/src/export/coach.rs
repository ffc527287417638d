//! The solver's figures: moves, reviews, odds and simulations.

use std::collections::BTreeMap;

use noppa_engine::{BoxId, Move, Rules, Seat};
use noppa_solver::{BoxOdds, Choice, Decision, SeatReview, Tally};
use serde::Serialize;

use super::Object;
use crate::{contest::Contest, referee, solving};

#[derive(Serialize)]
pub struct Solved {
    pub expected_score: f64,
    pub exact: bool,
}

#[derive(Serialize)]
pub struct Hint<'a> {
    exact: bool,
    moves: Vec<RankedMove<'a>>,
}

#[derive(Serialize)]
struct RankedMove<'a> {
    #[serde(flatten)]
    play: Play<'a>,
    expected: f64,
    cost: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    aims: Option<Vec<Aim<'a>>>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Play<'a> {
    Keep(Vec<u8>),
    Score(&'a str),
    Announce(&'a str),
}

#[derive(Serialize)]
struct Aim<'a> {
    id: &'a str,
    chance: f64,
    mean_points: f64,
    zero_chance: f64,
}

fn ranked(
    rules: &Rules,
    Choice {
        play,
        expected,
        cost,
    }: Choice,
) -> RankedMove<'_> {
    let play = match play {
        Move::Keep(dice) => Play::Keep(dice.pips()),
        Move::Mark(mark) => Play::Score(rules[mark.id].id()),
        Move::Announce(id) => Play::Announce(rules[id].id()),
    };
    RankedMove {
        play,
        expected,
        cost,
        aims: None,
    }
}

pub fn hint<'a>(rules: &'a Rules, hint: &referee::Hint) -> Hint<'a> {
    let aim = |aim: &noppa_solver::Aim| Aim {
        id: rules[aim.id].id(),
        chance: aim.chance,
        mean_points: aim.mean_points,
        zero_chance: aim.zero_chance,
    };
    let moves = hint.moves.iter().map(|(choice, aims)| RankedMove {
        aims: matches!(choice.play, Move::Keep(_)).then(|| aims.iter().map(aim).collect()),
        ..ranked(rules, *choice)
    });
    Hint {
        exact: hint.exact,
        moves: moves.collect(),
    }
}

#[derive(Serialize)]
pub struct Review<'a> {
    game: String,
    exact: bool,
    players: Vec<Reviewed<'a>>,
}

#[derive(Serialize)]
struct Reviewed<'a> {
    name: &'a str,
    start: f64,
    luck: f64,
    lost: f64,
    total: u32,
    to_come: f64,
    course: &'a [f64],
    mistakes: Vec<Mistake<'a>>,
}

#[derive(Serialize)]
struct Mistake<'a> {
    round: usize,
    dice: Vec<u8>,
    rolls_left: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    announced: Option<&'a str>,
    made: RankedMove<'a>,
    best: RankedMove<'a>,
}

pub fn review<'a>(contest: &'a Contest, review: &'a noppa_solver::Review) -> Review<'a> {
    let rules = contest.game.rules();
    let mistake = |decision: Decision| Mistake {
        round: decision.round,
        dice: decision.position.dice.pips(),
        rolls_left: decision.position.rolls.left,
        announced: decision.position.rolls.announced.map(|id| rules[id].id()),
        made: ranked(rules, decision.made),
        best: ranked(rules, decision.best),
    };
    let player = |(seat, part): (Seat, &'a SeatReview)| Reviewed {
        name: contest.name(seat),
        start: part.start,
        luck: part.luck,
        lost: part.lost,
        total: part.total,
        to_come: part.to_come,
        course: &part.course,
        mistakes: part.mistakes().into_iter().map(mistake).collect(),
    };
    Review {
        game: contest.id.to_string(),
        exact: review.exact,
        players: contest
            .game
            .seats()
            .zip(&review.seats)
            .map(player)
            .collect(),
    }
}

#[derive(Serialize)]
pub struct Odds<'a> {
    combinations: Vec<BoxFigures<'a>>,
    #[serde(flatten)]
    total: Solved,
}

#[derive(Serialize)]
struct BoxFigures<'a> {
    id: &'a str,
    one_throw: f64,
    one_turn: f64,
    mean_points: f64,
    adds: f64,
}

pub fn odds<'a>(rules: &'a Rules, odds: &solving::CardOdds) -> Odds<'a> {
    let describe = |&(
        BoxOdds {
            id,
            one_throw,
            one_turn,
            mean_points,
        },
        adds,
    ): &(BoxOdds, f64)| BoxFigures {
        id: rules[id].id(),
        one_throw,
        one_turn,
        mean_points,
        adds,
    };
    Odds {
        combinations: odds.boxes.iter().map(describe).collect(),
        total: Solved {
            expected_score: odds.best_total,
            exact: odds.exact,
        },
    }
}

#[derive(Serialize)]
pub struct Simulation<'a> {
    games: u64,
    seed: u64,
    exact: bool,
    players: Vec<Results<'a>>,
}

#[derive(Serialize)]
struct Results<'a> {
    name: &'a str,
    mean: f64,
    sd: f64,
    wins: u64,
    win_interval: Option<(f64, f64)>,
    bonus_rate: Option<f64>,
    combinations: Object<'a, BoxResults>,
    histogram: &'a BTreeMap<u32, u64>,
}

#[derive(Serialize)]
struct BoxResults {
    mean: f64,
    zero_rate: f64,
}

pub fn simulation<'a>(rules: &'a Rules, simulation: &'a solving::Simulation) -> Simulation<'a> {
    let player = |(name, tally): &'a (String, Tally)| {
        let of_box = |id: BoxId| {
            (
                rules[id].id(),
                BoxResults {
                    mean: tally.box_mean(id),
                    zero_rate: tally.box_zero_rate(id),
                },
            )
        };
        Results {
            name,
            mean: tally.mean(),
            sd: tally.sd(),
            wins: tally.wins,
            win_interval: (simulation.players.len() > 1).then(|| tally.win_interval()),
            bonus_rate: rules.pays_for_sums().then(|| tally.bonus_rate()),
            combinations: rules.distinct_boxes().iter().map(of_box).collect(),
            histogram: &tally.histogram,
        }
    };
    Simulation {
        games: simulation.games,
        seed: simulation.seed,
        exact: simulation.exact,
        players: simulation.players.iter().map(player).collect(),
    }
}
