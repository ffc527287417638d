//! Rule sets in words, made from the rules themselves.

use noppa_engine::{BoxId, Hand, Limits, SIDES};

use super::grid::{Align, Grid};
use super::{heading, paragraphs};
use crate::plugins::Catalogue;
use crate::rules::{RuleFile, Rulebook, mechanisms};
use crate::support::text::layout::wrap;
use crate::support::text::t;
use crate::support::toml_file::FileError;

/// Explains how a turn goes, each mechanism, and how the game ends.
fn general_rules(rulebook: &Rulebook) -> Vec<String> {
    let rules = &rulebook.rules;
    let sides = rules.dice_set().sides;
    let turn = t!("explain-turn", dice = rules.dice(), rolls = rules.rolls());
    let mut sentences = vec![turn];
    if sides != SIDES {
        sentences.insert(0, t!("explain-sides", sides));
    }
    sentences.extend(mechanisms::explain(rulebook));
    sentences.push(t!("explain-end", rounds = rules.boxes().len()));
    sentences
}

/// The name of a box, with its number of copies if it has several.
fn counted_name(rulebook: &Rulebook, id: BoxId) -> String {
    match (rulebook.texts(id).name(), rulebook.rules[id].copies().len()) {
        (name, 1) => name.to_owned(),
        (name, copies) => t!("box-copies", name, copies),
    }
}

/// The whole rule set as sentences.
pub fn sentences(rulebook: &Rulebook) -> Vec<String> {
    let boxes = rulebook.rows().iter();
    let boxes = boxes.map(|id| format!("{}: {}.", counted_name(rulebook, id), rulebook.rule(id)));
    general_rules(rulebook).into_iter().chain(boxes).collect()
}

/// The whole rule set, with a table of the boxes.
pub fn explain(rulebook: &Rulebook, width: usize) -> Vec<String> {
    let columns = [
        t!("column-box"),
        t!("column-id"),
        t!("column-condition"),
        t!("column-points"),
    ];
    let rows = rulebook.rows().iter().map(|id| {
        [
            counted_name(rulebook, id),
            rulebook.row_id(id).to_owned(),
            rulebook.texts(id).condition().to_owned(),
            rulebook.scoring(id),
        ]
    });
    paragraphs([
        heading(&rulebook.title(), width),
        wrap(&general_rules(rulebook).join("\n"), width),
        Grid::left_aligned(columns, rows).render(width),
    ])
}

/// A short description of a rule set, or the first reason why it cannot be played.
pub fn summary(file: &RuleFile, resolved: &Result<Rulebook, Vec<FileError>>) -> String {
    match resolved {
        Ok(rulebook) => file
            .description()
            .map_or_else(|| rulebook.shape(), str::to_owned),
        Err(errors) => t!(
            "rules-unavailable",
            reason = errors.first().map_or("", |error| &error.value)
        ),
    }
}

/// A table with a row for each rule set.
pub fn list(
    files: &[RuleFile],
    catalogue: &Catalogue,
    limits: Limits,
    width: usize,
) -> Vec<String> {
    let columns = ["--rules".to_owned(), t!("column-name"), t!("column-game")];
    let rows = files.iter().map(|file| {
        [
            file.key.clone(),
            file.name().to_owned(),
            summary(file, &file.resolve(catalogue, limits)),
        ]
    });
    Grid::left_aligned(columns, rows).render(width)
}

/// The points that the dice give in each box, if they are roll number `roll` of the turn.
pub fn scores(rulebook: &Rulebook, dice: Hand, roll: u8, width: usize) -> Vec<String> {
    let rules = &rulebook.rules;
    let mut columns = vec![(dice.to_string(), Align::Left)];
    for name in &rulebook.columns {
        columns.push((name.get().to_owned(), Align::Right));
    }
    if rulebook.columns.is_empty() {
        columns.push((t!("column-points"), Align::Right));
    }
    let mut rows = Vec::new();
    for row in rulebook.rows().iter() {
        let mut cells = vec![rulebook.texts(row).name().to_owned()];
        for id in rules.row_of(row).iter() {
            cells.push(rules[id].table_after(roll).get(dice).to_string());
        }
        rows.push(cells);
    }
    Grid { columns, rows }.render(width)
}
