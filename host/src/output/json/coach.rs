//! The solver's results as JSON: hints, odds and simulations.

use std::collections::BTreeMap;

use noppa_engine::{BoxId, Move, Points, Rules};
use noppa_solver::{BoxOdds, Choice, Reasons, SimulationStats};
use serde::Serialize;

use super::Object;
use crate::analysis;
use crate::support::settings::aim_word;

#[derive(Serialize)]
pub struct Solved {
    pub expected_score: f64,
    pub exact: bool,
}

/// The chance of a race that is solved from the start of a game.
#[derive(Serialize)]
#[serde(untagged)]
pub enum SolvedRace {
    Target {
        need: Points,
        chance: f64,
        exact: bool,
    },
    Duel {
        first_wins: f64,
        exact: bool,
    },
}

#[derive(Serialize)]
pub struct Hint<'a> {
    /// Whether the figures that rank the moves are exact.
    exact: bool,
    aim: &'static str,
    #[serde(flatten)]
    chances: Option<ChanceDetails>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bonuses_exact: Option<bool>,
    moves: Vec<RankedMove<'a>>,
}

#[derive(Serialize)]
struct ChanceDetails {
    points_exact: bool,
    chances_exact: bool,
    /// Whether the best move for points gives a clearly worse chance than another move.
    disagree: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    need: Option<Points>,
}

#[derive(Serialize)]
pub struct RankedMove<'a> {
    #[serde(flatten)]
    play: Play<'a>,
    expected: f64,
    cost: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance_cost: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    aims: Option<Vec<Aim<'a>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bonuses: Vec<BonusChance>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Play<'a> {
    Keep(Vec<u8>),
    Score(&'a str),
    Announce(&'a str),
}

impl<'a> Play<'a> {
    pub fn new(rules: &'a Rules, play: Move) -> Self {
        match play {
            Move::Keep(dice) => Self::Keep(dice.pips()),
            Move::Mark(mark) => Self::Score(rules[mark.id].id()),
            Move::Announce(id) => Self::Announce(rules[id].id()),
        }
    }
}

#[derive(Serialize)]
struct Aim<'a> {
    id: &'a str,
    chance: f64,
    mean_points: f64,
    zero_chance: f64,
}

#[derive(Serialize)]
struct BonusChance {
    /// The index among the bonuses, which are counted column by column.
    bonus: usize,
    chance: f64,
}

pub(super) fn ranked<'a>(
    rules: &'a Rules,
    choice: Choice,
    reasons: Option<&Reasons>,
) -> RankedMove<'a> {
    let aim = |aim: &noppa_solver::LikelyBox| Aim {
        id: rules[aim.id].id(),
        chance: aim.chance,
        mean_points: aim.mean_points,
        zero_chance: aim.zero_chance,
    };
    let bonus = |&(counter, chance): &(usize, f64)| BonusChance {
        bonus: rules.counters()[..counter]
            .iter()
            .filter(|counter| counter.pays())
            .count(),
        chance,
    };
    let with_aims = reasons.filter(|reasons| !reasons.likely_boxes.is_empty());
    let tiers = reasons.iter().flat_map(|reasons| &reasons.tiers);
    RankedMove {
        play: Play::new(rules, choice.play),
        expected: choice.expected,
        cost: choice.cost,
        chance: choice.chance,
        chance_cost: choice.chance.map(|_| choice.chance_cost),
        aims: with_aims.map(|reasons| reasons.likely_boxes.iter().map(aim).collect()),
        bonuses: tiers.map(bonus).collect(),
    }
}

pub fn hint<'a>(rules: &'a Rules, hint: &noppa_solver::Hint) -> Hint<'a> {
    let advice = &hint.advice;
    Hint {
        exact: advice.is_ranked_exactly(),
        aim: aim_word(advice.objective),
        chances: advice.chances_exact.map(|chances_exact| ChanceDetails {
            points_exact: advice.exact,
            chances_exact,
            disagree: advice.disagreement().is_some(),
            need: hint.need,
        }),
        bonuses_exact: (!hint.reasons[0].tiers.is_empty()).then_some(hint.tiers_exact),
        moves: hint
            .moves()
            .map(|(choice, reasons)| ranked(rules, choice, Some(reasons)))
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

pub fn odds<'a>(rules: &'a Rules, odds: &analysis::CardOdds) -> Odds<'a> {
    let describe = |&(odds, adds): &(BoxOdds, f64)| BoxFigures {
        id: rules[odds.id].id(),
        one_throw: odds.one_throw,
        one_turn: odds.one_turn,
        mean_points: odds.mean_points,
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
    histogram: &'a BTreeMap<Points, u64>,
}

#[derive(Serialize)]
struct BoxResults {
    mean: f64,
    zero_rate: f64,
}

pub fn simulation<'a>(rules: &'a Rules, simulation: &'a analysis::Simulation) -> Simulation<'a> {
    let player = |(name, stats): &'a (String, SimulationStats)| {
        let box_results = |id: BoxId| {
            let mean = stats.box_mean(id);
            let zero_rate = stats.box_zero_rate(id);
            (rules[id].id(), BoxResults { mean, zero_rate })
        };
        Results {
            name,
            mean: stats.mean(),
            sd: stats.sd(),
            wins: stats.wins,
            win_interval: (simulation.players.len() > 1).then(|| stats.win_interval()),
            bonus_rate: rules.pays_for_sums().then(|| stats.bonus_rate()),
            combinations: rules.distinct_boxes().iter().map(box_results).collect(),
            histogram: &stats.histogram,
        }
    };
    Simulation {
        games: simulation.games,
        seed: simulation.seed,
        exact: simulation.exact,
        players: simulation.players.iter().map(player).collect(),
    }
}
