//! Games and records as JSON and CSV. Nothing here changes with the language.

use std::io;

use noppa_engine::Seat;
use serde_json::{Map, Value, json};

use super::stats::{Career, RulesStats};
use crate::contest::Contest;

/// Each player's total, by name.
pub fn totals(contest: &Contest) -> Map<String, Value> {
    contest
        .game
        .seats()
        .map(|seat| (contest.name(seat).to_owned(), contest.total(seat).into()))
        .collect()
}

/// Each player's card. An open box is `null`.
pub fn cards(contest: &Contest) -> Vec<Value> {
    let rules = contest.game.rules();
    let card = |seat: Seat| {
        let card = contest.game.card(seat);
        let boxes: Map<String, Value> = rules
            .all_boxes()
            .iter()
            .map(|id| (rules[id].id().to_owned(), card.points(id).into()))
            .collect();
        json!({
            "name": contest.name(seat),
            "computer": contest.player(seat).computer.map(|level| level.id()),
            "card": boxes,
            "bonus": card.bonus(),
            "joker_extras": card.joker_extras(),
            "total": card.total(),
        })
    };
    contest.game.seats().map(card).collect()
}

/// A game with everyone's card.
pub fn game(contest: &Contest) -> Value {
    let outcome = contest.game.outcome();
    json!({
        "id": contest.id.to_string(),
        "started": contest.started,
        "finished": outcome.map(|_| contest.updated),
        "rules": contest.rulebook.name.english(),
        "dice": contest.game.rules().dice(),
        "rolls": contest.game.rules().rolls(),
        "totals": totals(contest),
        "winner": contest.winner().map(|seat| contest.name(seat)),
        "by_lot": outcome.is_some_and(|outcome| outcome.by_lot),
        "real_dice": contest.aids.real_dice,
        "undone_throw": contest.aids.undone_throw,
        "hints": contest.aids.hints,
        "players": cards(contest),
    })
}

/// Games as a JSON array, a line each. Only one game is in memory as JSON at a time.
pub fn write_json(games: &[Contest], out: &mut dyn io::Write) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, contest) in games.iter().enumerate() {
        write!(
            out,
            "{}{}",
            if index == 0 { "" } else { ",\n" },
            game(contest)
        )?;
    }
    out.write_all(b"]\n")
}

/// Games as CSV: a row for each player of each game, and a column for each box in any.
pub fn write_csv(games: &[Contest], out: &mut dyn io::Write) -> io::Result<()> {
    const COLUMNS: [&str; 15] = [
        "game",
        "finished",
        "rules",
        "dice",
        "rolls",
        "player",
        "computer",
        "place",
        "won",
        "total",
        "bonus",
        "joker_extras",
        "real_dice",
        "undone_throw",
        "hints",
    ];
    let mut seen = std::collections::HashSet::new();
    let boxes = games
        .iter()
        .flat_map(|contest| contest.game.rules().boxes())
        .map(|score_box| score_box.id());
    let boxes: Vec<&str> = boxes.filter(|&id| seen.insert(id)).collect();

    // Written through a buffer, a closed pipe stays the plain I/O error that ends quietly.
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(COLUMNS.iter().chain(&boxes).map(|name| as_text(name)))?;
    for contest in games {
        let rules = contest.game.rules();
        for (place, seat) in contest.standings() {
            let card = contest.game.card(seat);
            let row: [String; COLUMNS.len()] = [
                as_text(&contest.id.to_string()),
                contest.when(),
                as_text(contest.rulebook.name.english()),
                rules.dice().to_string(),
                rules.rolls().to_string(),
                as_text(contest.name(seat)),
                contest
                    .player(seat)
                    .computer
                    .map_or("", |level| level.id())
                    .to_owned(),
                place.to_string(),
                (contest.winner() == Some(seat)).to_string(),
                card.total().to_string(),
                card.bonus().to_string(),
                card.joker_extras().to_string(),
                contest.aids.real_dice.to_string(),
                contest.aids.undone_throw.to_string(),
                contest.aids.hints.to_string(),
            ];
            let points = boxes
                .iter()
                .map(|id| rules.find(id).and_then(|id| card.points(id)));
            csv.write_record(row.into_iter().chain(
                points.map(|points| points.map(|points| points.to_string()).unwrap_or_default()),
            ))?;
        }
    }
    out.write_all(&csv.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// Keeps a spreadsheet from running a name as a formula, also one that splits cells at
/// semicolons, as it does in Finland and Norway.
fn as_text(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    text.split(';').map(guard).collect::<Vec<_>>().join(";")
}

/// The high scores and players' figures of each rule set, and the players' over all games.
pub fn stats(by_rules: &[RulesStats], overall: &[Career]) -> Value {
    let career = |career: &Career| {
        json!({
            "name": career.name(),
            "games": career.games(),
            "wins": career.wins(),
            "mean": career.mean(),
            "best": career.best(),
            "trend": career.trend(),
            "points_lost": (!career.lost.is_empty()).then_some(&career.lost),
        })
    };
    let rule_set = |stats: &RulesStats| {
        let high_scores = stats.high_scores.iter().map(|part| {
            json!({ "name": part.name(), "total": part.total(), "game": part.contest.id.to_string(), "aids": part.contest.aids })
        });
        json!({
            "rules": stats.rulebook.name.english(),
            "dice": stats.rulebook.rules.dice(),
            "rolls": stats.rulebook.rules.rolls(),
            "combinations": stats.rulebook.rules.ids(stats.rulebook.rules.all_boxes()),
            "games": stats.games,
            "points_lost_estimated": stats.estimated,
            "high_scores": high_scores.collect::<Value>(),
            "players": stats.careers.iter().map(career).collect::<Value>(),
        })
    };
    json!({ "rule_sets": by_rules.iter().map(rule_set).collect::<Value>(), "players": overall.iter().map(career).collect::<Value>() })
}
