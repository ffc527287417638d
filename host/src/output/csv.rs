//! Writes games as CSV, for spreadsheets.

use std::collections::{HashMap, HashSet};
use std::io;

use noppa_engine::{Award, Card, Points, Rules};

use super::json::awards::{column_totals, exported_awards};
use super::json::games::box_points;
use crate::game::Game;
use crate::rules::mechanisms::award_format;

/// Writes a row for each player of each game. After the fixed columns, there is a column for each
/// box that any of the games has, and then one for each optional sum that any of them has.
pub fn write_csv(games: &[Game], separator: char, out: &mut dyn io::Write) -> io::Result<()> {
    const FIRST: [&str; 10] = [
        "game", "finished", "rules", "dice", "rolls", "player", "computer", "place", "won", "total",
    ];
    const LAST: [&str; 3] = ["real_dice", "undone_throw", "hints"];
    let mut boxes: Vec<&str> = Vec::new();
    let mut sum_headings: Vec<String> = Vec::new();
    for game in games {
        let rules = game.state.rules();
        boxes.extend(rules.boxes().iter().map(|score_box| score_box.id()));
        sum_headings.extend(sums(rules, &game.state.cards()[0]).map(|(heading, _)| heading));
    }
    let mut seen = HashSet::new();
    boxes.retain(|&id| seen.insert(id));
    let mut seen = HashSet::new();
    sum_headings.retain(|heading| seen.insert(heading.clone()));

    // The CSV goes to a buffer first, so that a closed pipe gives a plain I/O error, on which the
    // program ends quietly.
    let mut csv = ::csv::WriterBuilder::new()
        .delimiter(separator as u8)
        .from_writer(Vec::new());
    let as_text = |text: &str| as_text(text, if separator == ',' { ";" } else { "," });
    let awards: Vec<&str> = fixed_awards()
        .map(|award| award_format(award).card_key())
        .collect();
    let fixed = [&FIRST[..], &awards, &LAST].concat();
    let mut headings: Vec<String> = fixed.iter().map(|&heading| heading.to_owned()).collect();
    for &id in &boxes {
        // An id has no spaces, so the suffix cannot make this the heading of another box.
        let suffix = if fixed.contains(&id) { " (box)" } else { "" };
        headings.push(format!("{id}{suffix}"));
    }
    headings.extend_from_slice(&sum_headings);
    csv.write_record(headings.iter().map(|heading| as_text(heading)))?;
    for game in games {
        let rules = game.state.rules();
        for (place, seat) in game.standings() {
            let card = game.state.card(seat);
            let level = game.player(seat).computer;
            let first: [String; FIRST.len()] = [
                as_text(&game.id.to_string()),
                game.formatted_date(),
                as_text(game.rulebook.name.english()),
                rules.dice().to_string(),
                rules.rolls().to_string(),
                as_text(game.name(seat)),
                level.map_or("", |level| level.id()).to_owned(),
                place.to_string(),
                game.has_won(seat).to_string(),
                card.total().to_string(),
            ];
            let awards = fixed_awards().map(|award| card.awarded(award).to_string());
            let last: [String; LAST.len()] = [
                game.flags.real_dice.to_string(),
                game.flags.undone_throw.to_string(),
                game.flags_for(seat).hints.to_string(),
            ];
            let mut record = first.to_vec();
            record.extend(awards);
            record.extend(last);
            let cell =
                |points: Option<Points>| points.map_or(String::new(), |points| points.to_string());
            for id in &boxes {
                let points = rules.find(id).and_then(|id| box_points(rules, card, id));
                record.push(cell(points));
            }
            let sums: HashMap<_, _> = sums(rules, card).collect();
            for heading in &sum_headings {
                record.push(cell(sums.get(heading).copied()));
            }
            csv.write_record(record)?;
        }
    }
    let buffer = csv.into_inner().map_err(|error| error.into_error())?;
    out.write_all(&buffer)
}

/// The awards that have a column whatever the rules are.
fn fixed_awards() -> impl Iterator<Item = Award> {
    Award::ALL
        .into_iter()
        .filter(|&award| award_format(award).is_always_exported())
}

/// The sums that only some rules have, with their headings. Each heading has a space, so it
/// cannot be a box's id.
fn sums(rules: &Rules, card: &Card) -> impl Iterator<Item = (String, Points)> {
    let optional_key = |award| {
        let format = award_format(award);
        (!format.is_always_exported()).then(|| format.card_key())
    };
    let awards = exported_awards(rules).filter_map(move |award| {
        let key = optional_key(award)?;
        Some((format!("{key} total"), card.awarded(award)))
    });
    let columns = column_totals(rules, card).map(move |(id, sum)| {
        let is_awards_key = Award::ALL.map(optional_key).contains(&Some(id));
        let suffix = if is_awards_key { " (column)" } else { "" };
        (format!("{id} total{suffix}"), sum)
    });
    awards.chain(columns)
}

/// Keeps a spreadsheet from running a name as a formula, even if the spreadsheet splits cells at
/// `other_separator` instead of the file's separator.
fn as_text(text: &str, other_separator: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    let parts: Vec<String> = text.split(other_separator).map(guard).collect();
    parts.join(other_separator)
}
