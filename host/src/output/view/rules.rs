//! Rule sets in words, made from the rules themselves.

use noppa_engine::{BoxId, Hand, Limits, SIDES};

use super::{
    grid::{Align, Grid},
    heading, paragraphs,
};
use crate::{
    plugins::Catalogue,
    rules::{RuleFile, Rulebook, mechanisms},
    support::{
        text::{layout::wrap, t},
        toml_file::FileError,
    },
};

/// How a turn goes, and each mechanism.
fn general_rules(rulebook: &Rulebook) -> Vec<String> {
    let (rules, sides) = (&rulebook.rules, rulebook.rules.dice_set().sides);
    let sides = (sides != SIDES).then(|| t!("explain-sides", sides = sides));
    let turn = t!("explain-turn", dice = rules.dice(), rolls = rules.rolls());
    sides
        .into_iter()
        .chain([turn])
        .chain([t!("explain-end", rounds = rules.boxes().len())])
        .chain(mechanisms::explain(rulebook))
        .collect()
}

/// The name of a box, and how many times it stands on the card if more than once.
fn counted_name(rulebook: &Rulebook, id: BoxId) -> String {
    match (rulebook.texts(id).name(), rulebook.rules[id].copies().len()) {
        (name, 1) => name.to_owned(),
        (name, copies) => t!("box-copies", name = name, copies = copies),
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
    let general = general_rules(rulebook)
        .iter()
        .flat_map(|sentence| wrap(sentence, width))
        .collect();
    paragraphs([
        heading(&rulebook.title(), width),
        general,
        Grid::of_words(columns, rows).render(width),
    ])
}

/// What kind of game a rule set is, or the first reason why it cannot be played.
pub fn summary(file: &RuleFile, resolved: &Result<Rulebook, Vec<FileError>>) -> String {
    match resolved {
        Ok(rulebook) => file
            .description()
            .map_or_else(|| rulebook.shape(), str::to_owned),
        Err(faults) => t!(
            "rules-unavailable",
            reason = faults.first().map_or("", |fault| &fault.value)
        ),
    }
}

/// Every rule set, a row each.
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
    Grid::of_words(columns, rows).render(width)
}

/// What dice give in each box, as some roll of a turn.
pub fn scores(rulebook: &Rulebook, dice: Hand, roll: u8, width: usize) -> Vec<String> {
    let rules = &rulebook.rules;
    let names = rulebook.columns.iter().map(|name| name.get().to_owned());
    let headings = names.chain(rulebook.columns.is_empty().then(|| t!("column-points")));
    let columns = [(dice.to_string(), Align::Left)]
        .into_iter()
        .chain(headings.map(|heading| (heading, Align::Right)));
    let rows = rulebook.rows().iter().map(|row| {
        let points = rules
            .row_of(row)
            .iter()
            .map(|id| rules[id].table_after(roll).get(dice).to_string());
        [rulebook.texts(row).name().to_owned()]
            .into_iter()
            .chain(points)
            .collect()
    });
    Grid::of_any_width(columns.collect(), rows.collect()).render(width)
}
