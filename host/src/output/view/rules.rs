//! Rule sets in words, made from the rules themselves.

use noppa_engine::{BoxId, Hand, Limits, SIDES};

use super::grid::Grid;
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
    let boxes = Grid::new(rulebook.rows().iter())
        .left(t!("column-box"), |id| counted_name(rulebook, id))
        .left(t!("column-id"), |id| rulebook.row_id(id))
        .left(t!("column-condition"), |id| rulebook.texts(id).condition())
        .left(t!("column-points"), |id| rulebook.scoring(id))
        .render(width);
    paragraphs([
        heading(&rulebook.title(), width),
        wrap(&general_rules(rulebook).join("\n"), width),
        boxes,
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
    let summary = |file: &RuleFile| summary(file, &file.resolve(catalogue, limits));
    Grid::new(files)
        .left("--rules".to_owned(), |file| &file.key)
        .left(t!("column-name"), RuleFile::name)
        .left(t!("column-game"), summary)
        .render(width)
}

/// The points that the dice give in each box, if they are roll number `roll` of the turn.
pub fn scores(rulebook: &Rulebook, dice: Hand, roll: u8, width: usize) -> Vec<String> {
    let rules = &rulebook.rules;
    let points = |id: BoxId| rules[id].table_after(roll).get(dice);
    let mut grid = Grid::new(rulebook.rows().iter());
    grid.left(dice.to_string(), |row| rulebook.texts(row).name());
    for (column, name) in rulebook.columns.iter().enumerate() {
        let title = name.get().to_owned();
        grid.right(title, |row| points(rules.in_column(row, column)));
    }
    if rulebook.columns.is_empty() {
        grid.right(t!("column-points"), points);
    }
    grid.render(width)
}
