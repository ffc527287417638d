//! The solver's results as JSON: hints, odds and simulations.

use noppa_engine::{BoxId, Move, Rules};
use noppa_solver::{BoxOdds, Choice, Hint, LikelyBox, Reasons};
use serde_json::{Value, json};

use super::{joined, unless_empty, without_nulls};
use crate::analysis::{CardOdds, PlayerResults, Simulation};
use crate::support::settings::aim_word;

pub fn play(rules: &Rules, play: Move) -> Value {
    match play {
        Move::Keep(dice) => json!({ "keep": dice.pips() }),
        Move::Mark(mark) => json!({ "score": rules[mark.id].id() }),
        Move::Announce(id) => json!({ "announce": rules[id].id() }),
    }
}

pub(super) fn ranked(rules: &Rules, choice: Choice, reasons: Option<&Reasons>) -> Value {
    let aim = |aim: &LikelyBox| {
        json!({
            "id": rules[aim.id].id(),
            "chance": aim.chance,
            "mean_points": aim.mean_points,
            "zero_chance": aim.zero_chance,
        })
    };
    // A bonus is known by its index among the bonuses, which are counted column by column.
    let bonus = |&(counter, chance): &(usize, f64)| {
        let earlier = rules.counters()[..counter].iter();
        json!({ "bonus": earlier.filter(|counter| counter.pays()).count(), "chance": chance })
    };
    let likely_boxes = reasons.iter().flat_map(|reasons| &reasons.likely_boxes);
    let tiers = reasons.iter().flat_map(|reasons| &reasons.tiers);
    let figures = without_nulls(json!({
        "expected": choice.expected,
        "cost": choice.cost,
        "chance": choice.chance,
        "chance_cost": choice.chance.map(|_| choice.chance_cost),
        "aims": unless_empty(&Vec::from_iter(likely_boxes.map(aim))),
        "bonuses": unless_empty(&Vec::from_iter(tiers.map(bonus))),
    }));
    joined(play(rules, choice.play), figures)
}

pub fn hint(rules: &Rules, hint: &Hint) -> Value {
    let advice = &hint.advice;
    let has_chances = advice.chances_exact.is_some();
    let ranked = |(choice, reasons)| ranked(rules, choice, Some(reasons));
    without_nulls(json!({
        "exact": advice.is_ranked_exactly(),
        "aim": aim_word(advice.objective),
        "points_exact": has_chances.then_some(advice.exact),
        "chances_exact": advice.chances_exact,
        "disagree": has_chances.then(|| advice.disagreement().is_some()),
        "need": hint.need.filter(|_| has_chances),
        "bonuses_exact": (!hint.reasons[0].tiers.is_empty()).then_some(hint.tiers_exact),
        "moves": Value::from_iter(hint.moves().map(ranked)),
    }))
}

pub fn odds(rules: &Rules, odds: &CardOdds) -> Value {
    let describe = |&(odds, adds): &(BoxOdds, f64)| {
        json!({
            "id": rules[odds.id].id(),
            "one_throw": odds.one_throw,
            "one_turn": odds.one_turn,
            "mean_points": odds.mean_points,
            "adds": adds,
        })
    };
    json!({
        "combinations": Value::from_iter(odds.boxes.iter().map(describe)),
        "expected_score": odds.best_total,
        "exact": odds.exact,
    })
}

pub fn simulation(rules: &Rules, simulation: &Simulation) -> Value {
    let player = |PlayerResults {
                      name,
                      stats,
                      points_lost,
                  }: &PlayerResults| {
        let box_results = |id: BoxId| {
            let json = json!({ "mean": stats.box_mean(id), "zero_rate": stats.box_zero_rate(id) });
            (rules[id].id(), json)
        };
        let mut json = json!({
            "name": name,
            "mean": stats.mean(),
            "sd": stats.sd(),
            "wins": stats.wins,
            "win_interval": (simulation.players.len() > 1).then(|| stats.win_interval()),
            "bonus_rate": rules.pays_for_sums().then(|| stats.bonus_rate()),
            "combinations": Value::from_iter(rules.distinct_boxes().iter().map(box_results)),
            "histogram": stats.histogram,
        });
        if let Some(points_lost) = points_lost {
            json["points_lost"] = json!(points_lost);
        }
        json
    };
    json!({
        "games": simulation.games,
        "seed": simulation.seed,
        "exact": simulation.exact,
        "players": Value::from_iter(simulation.players.iter().map(player)),
    })
}
