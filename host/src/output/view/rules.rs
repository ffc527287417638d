//! Rule sets in words, made from the rules themselves.

use noppa_engine::{BoxId, Hand, Limits, SIDES};

use super::grid::Grid;
use super::{glyphs, heading, paragraphs, section};
use crate::plugins::Catalogue;
use crate::rules::mechanisms::{after, bonus};
use crate::rules::{RuleFile, Rulebook, mechanisms};
use crate::support::text::{self, t};
use crate::support::toml_file::FileError;

/// Says what the players try to do, and how a turn goes.
fn aim(rulebook: &Rulebook) -> Vec<String> {
    let rules = &rulebook.rules;
    let sides = rules.dice_set().sides;
    let mut sentences = vec![t!("explain-aim", rounds = rules.boxes().len())];
    sentences.extend((sides != SIDES).then(|| t!("explain-sides", sides)));
    sentences.push(t!(
        "explain-turn",
        dice = rules.dice(),
        rolls = rules.rolls()
    ));
    sentences.push(if rules.boxes().iter().any(|each| each.minus() > 0) {
        t!("explain-mark-with-minus")
    } else {
        t!("explain-mark")
    });
    sentences
}

/// The rules that a game with only plain boxes lacks: its mechanisms, and its unusual boxes.
fn special_rules(rulebook: &Rulebook) -> Vec<String> {
    let mut sentences = mechanisms::explain(rulebook);
    let rows_where = |is_so: &dyn Fn(BoxId) -> bool| {
        let rows = rulebook.rows().iter().filter(|&id| is_so(id));
        let names = text::list(rows.map(|id| rulebook.texts(id).name()));
        (!names.is_empty()).then_some(names)
    };
    let with_copies = rows_where(&|id| rulebook.rules[id].copies().len() > 1);
    sentences.extend(with_copies.map(|boxes| t!("explain-copies", boxes)));
    let by_roll = rows_where(&|id| rulebook.texts(id).depends_on_roll());
    sentences.extend(by_roll.map(|boxes| t!("explain-by-roll", boxes)));
    let with_minus = rows_where(&|id| rulebook.rules[id].minus() > 0);
    sentences.extend(with_minus.map(|boxes| t!("explain-minus", boxes)));
    for id in rulebook.rows().iter() {
        if let Some(other) = after::awaited_by(rulebook, id) {
            let (name, other) = (rulebook.texts(id).name(), rulebook.name_of(other));
            sentences.push(t!("explain-after", name, other));
        }
    }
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
    [aim(rulebook), special_rules(rulebook), boxes.collect()].concat()
}

/// The whole rule set for the command line, with the ids that commands and rule files need.
pub fn explain(rulebook: &Rulebook, width: usize) -> Vec<String> {
    explain_with(rulebook, |id| rulebook.row_id(id), width)
}

/// The whole rule set for the menus, and how to read its card on the screen.
pub fn for_players(rulebook: &Rulebook, width: usize) -> Vec<String> {
    let mut legend = vec![t!("explain-card", dot = glyphs().dot.to_string())];
    let awards = rulebook.rules.award_rows();
    let pace = awards
        .iter()
        .find_map(|award| bonus::even_pace(rulebook, award));
    legend.extend(pace.map(|pace| t!("explain-pace", pace)));
    if !rulebook.columns.is_empty() {
        let (down, up) = (glyphs().down.to_string(), glyphs().up.to_string());
        legend.push(t!("explain-column-signs", down, up));
    }
    let legend = section(t!("explain-card-title"), &legend, width);
    paragraphs([explain_with(rulebook, |_| "", width), legend])
}

fn explain_with<'a>(
    rulebook: &Rulebook,
    id_of: impl Fn(BoxId) -> &'a str,
    width: usize,
) -> Vec<String> {
    let boxes = Grid::new(rulebook.rows().iter())
        .left(t!("column-box"), |id| counted_name(rulebook, id))
        .left(t!("column-id"), id_of)
        .left(t!("column-condition"), |id| rulebook.texts(id).condition())
        .left(t!("column-points"), |id| rulebook.scoring(id))
        .render(width);
    paragraphs([
        heading(&rulebook.title(), width),
        section(t!("explain-aim-title"), &aim(rulebook), width),
        section(t!("explain-special-title"), &special_rules(rulebook), width),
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
    let points = |id: BoxId| rules[id].points(dice, roll);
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
