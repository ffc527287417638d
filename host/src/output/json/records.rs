//! The records as JSON: high scores, the league table and the players' pages.

use serde_json::{Map, Value, json};

use super::rules::Dice;
use super::{joined, unless_empty, without_nulls};
use crate::analysis::ChoiceStats;
use crate::analysis::league::Everyone;
use crate::analysis::player_page::CardStats;
use crate::analysis::stats::{PlayerResult, PlayerStats, RulesStats};

/// The high scores and the players' figures under each rule set, and their figures over all games.
pub fn stats(by_rules: &[RulesStats], overall: &[PlayerStats]) -> Value {
    json!({
        "rule_sets": Value::from_iter(by_rules.iter().map(rule_set)),
        "players": players(overall),
    })
}

fn rule_set(stats: &RulesStats) -> Value {
    let rules = &stats.rulebook.rules;
    let name = json!({ "rules": stats.rulebook.name.english() });
    let records = json!({
        "combinations": rules.ids(rules.distinct_boxes()),
        "games": stats.games,
        "points_lost_estimated": stats.estimated,
        "high_scores": Value::from_iter(stats.high_scores.iter().map(high_score)),
        "players": players(&stats.players),
    });
    joined(joined(name, json!(Dice::new(rules))), records)
}

fn high_score(result: &PlayerResult) -> Value {
    json!({
        "name": result.name(),
        "total": result.total(),
        "game": result.game.id.to_string(),
        "aids": result.game.flags_for(result.seat),
    })
}

fn players(players: &[PlayerStats]) -> Value {
    let everyone = Everyone::new(players);
    Value::from_iter(players.iter().map(|player| player_stats(player, &everyone)))
}

fn player_stats(player: &PlayerStats, everyone: &Everyone) -> Value {
    let (rulebook, mean) = player.latest_mean();
    let results = json!({
        "name": player.name(),
        "games": player.games(),
        "wins": player.wins(),
        "mean": mean,
        "mean_rules": rulebook.name.english(),
        "best": player.best(),
        "trend": player.trend(),
        "points_lost": unless_empty(&player.lost),
    });
    let choices = json!({ "unaided": choices(&player.unaided), "hinted": choices(&player.hinted) });
    joined(
        joined(results, league_entry(player, everyone)),
        without_nulls(choices),
    )
}

fn choices(stats: &ChoiceStats) -> Option<Value> {
    let by_kind = stats.by_kind().into_iter();
    let json = json!({
        "points_lost": stats.lost,
        "best_move_share": stats.best_shares,
        "lost_by_kind": Value::from_iter(by_kind.map(|(kind, lost)| (kind.id(), lost))),
    });
    (stats.games() > 0).then_some(json)
}

/// A player's record against each rival, by name. A person may have a computer's name, and the
/// computer's key then says so.
fn rivals(player: &PlayerStats, everyone: &Everyone) -> Map<String, Value> {
    let mut rivalries = player.rivalries(everyone);
    rivalries.sort_by_key(|rivalry| rivalry.rival.computer().is_some());
    let mut rivals = Map::new();
    for rivalry in rivalries {
        let name = rivalry.rival.name();
        let suffix = if rivals.contains_key(name) {
            " (computer)"
        } else {
            ""
        };
        let record =
            json!({ "ahead": rivalry.ahead, "behind": rivalry.behind, "level": rivalry.level });
        rivals.insert(format!("{name}{suffix}"), record);
    }
    rivals
}

pub fn player_page(player: &PlayerStats, everyone: &[PlayerStats]) -> Value {
    let name = json!({ "name": player.name(), "games": player.games() });
    let rule_sets = Value::from_iter(player.by_rules().iter().map(card_stats));
    joined(
        joined(name, league_entry(player, &Everyone::new(everyone))),
        json!({ "rule_sets": rule_sets }),
    )
}

/// A game of one player has no winner, so every win is from a contest.
fn league_entry(player: &PlayerStats, everyone: &Everyone) -> Value {
    json!({
        "contests": player.contests(),
        "contests_won": player.wins(),
        "rivals": rivals(player, everyone),
    })
}

fn card_stats(stats: &CardStats) -> Value {
    let rules = &stats.rulebook.rules;
    let total = |result: PlayerResult| {
        json!({
            "total": result.total(),
            "game": result.game.id.to_string(),
            "day": result.game.day(),
        })
    };
    let means = stats.box_means().into_iter();
    let bonuses = stats.bonuses().into_iter();
    let bonuses = bonuses
        .map(|(row, earned)| json!({ "combinations": rules.ids(row.boxes), "earned": earned }));
    json!({
        "rules": stats.rulebook.name.english(),
        "cards": stats.results.len(),
        "mean": stats.mean(),
        "best": total(stats.best()),
        "worst": total(stats.worst()),
        "box_means": Value::from_iter(means.map(|(id, mean)| (rules[id].id(), mean))),
        "bonuses": Value::from_iter(bonuses),
        "totals": Value::from_iter(stats.results.iter().copied().map(total)),
    })
}
