//! Games for spreadsheets.

use std::{
    collections::{HashMap, HashSet},
    io,
};

use noppa_engine::{Award, Card, Points, Rules};

use super::json::{
    awards::{column_totals, exported_awards},
    games::box_points,
};
use crate::{game::Game, rules::mechanisms::award_format};

/// Games as CSV: a row for each player of each game, and a column for each box in any, and then for
/// each further sum that any has.
pub fn write_csv(games: &[Game], separator: char, out: &mut dyn io::Write) -> io::Result<()> {
    const FIRST: [&str; 10] = [
        "game", "finished", "rules", "dice", "rolls", "player", "computer", "place", "won", "total",
    ];
    const LAST: [&str; 3] = ["real_dice", "undone_throw", "hints"];
    let mut seen = HashSet::new();
    let boxes = games
        .iter()
        .flat_map(|game| game.state.rules().boxes())
        .map(|score_box| score_box.id());
    let boxes: Vec<&str> = boxes.filter(|&id| seen.insert(id)).collect();
    let mut seen = HashSet::new();
    let all_sums = games
        .iter()
        .flat_map(|game| sums(game.state.rules(), &game.state.cards()[0]));
    let headings: Vec<String> = all_sums
        .map(|(heading, _)| heading)
        .filter(|heading| seen.insert(heading.clone()))
        .collect();

    // Written through a buffer, a closed pipe stays the plain I/O error that ends quietly.
    let mut csv = ::csv::WriterBuilder::new()
        .delimiter(separator as u8)
        .from_writer(Vec::new());
    let as_text = |text: &str| as_text(text, if separator == ',' { ";" } else { "," });
    let awards: Vec<&str> = fixed_awards()
        .map(|award| award_format(award).card_key())
        .collect();
    let fixed = [&FIRST[..], &awards, &LAST].concat();
    // A box's id has no space, so these headings can be no other box's.
    let of_boxes = boxes.iter().map(|&id| match fixed.contains(&id) {
        true => format!("{id} (box)"),
        false => id.to_owned(),
    });
    let all = (fixed.iter().map(|&heading| heading.to_owned()))
        .chain(of_boxes)
        .chain(headings.iter().cloned());
    csv.write_record(all.map(|heading| as_text(&heading)))?;
    for game in games {
        let rules = game.state.rules();
        for (place, seat) in game.standings() {
            let card = game.state.card(seat);
            let first: [String; FIRST.len()] = [
                as_text(&game.id.to_string()),
                game.formatted_date(),
                as_text(game.rulebook.name.english()),
                rules.dice().to_string(),
                rules.rolls().to_string(),
                as_text(game.name(seat)),
                game.player(seat)
                    .computer
                    .map_or("", |level| level.id())
                    .to_owned(),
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
            let points = boxes
                .iter()
                .map(|id| rules.find(id).and_then(|id| box_points(rules, card, id)));
            let own: HashMap<_, _> = sums(rules, card).collect();
            let points = points.chain(headings.iter().map(|heading| own.get(heading).copied()));
            csv.write_record(first.into_iter().chain(awards).chain(last).chain(
                points.map(|points| points.map(|points| points.to_string()).unwrap_or_default()),
            ))?;
        }
    }
    out.write_all(
        &csv.into_inner()
            .map_err(::csv::IntoInnerError::into_error)?,
    )
}

/// The awards that have a column whatever the rules are.
fn fixed_awards() -> impl Iterator<Item = Award> {
    Award::ALL
        .into_iter()
        .filter(|&award| award_format(award).is_always_exported())
}

/// The figures that only some rules have, by their headings. Each heading has a space, so it
/// cannot be a box's id.
fn sums(rules: &Rules, card: &Card) -> impl Iterator<Item = (String, Points)> {
    let optional_key = |award| {
        let format = award_format(award);
        (!format.is_always_exported()).then(|| format.card_key())
    };
    let awards = exported_awards(rules).filter_map(move |award| {
        Some((
            format!("{} total", optional_key(award)?),
            card.awarded(award),
        ))
    });
    let columns = column_totals(rules, card).map(move |(id, sum)| {
        let is_awards_key = Award::ALL.map(optional_key).contains(&Some(id));
        let suffix = if is_awards_key { " (column)" } else { "" };
        (format!("{id} total{suffix}"), sum)
    });
    awards.chain(columns)
}

/// Keeps a spreadsheet from running a name as a formula, also one that splits cells at
/// another separator than the file's.
fn as_text(text: &str, other_separator: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    Vec::from_iter(text.split(other_separator).map(guard)).join(other_separator)
}
