//! Rule sets in words, made from the rules themselves.

use noppa_engine::{Hand, Limits, Order};
use serde_json::{Map, Value, json};

use super::{
    grid::{Align, Grid},
    heading, paragraphs,
};
use crate::{
    document::Fault,
    plugins::Catalogue,
    rulesets::{RuleFile, Rulebook},
    text::{layout::wrap, shown, t},
};

/// How a turn goes, the bonus and the joker.
fn general_rules(rulebook: &Rulebook) -> Vec<String> {
    let rules = &rulebook.rules;
    let mut sentences = vec![
        t!("explain-turn", dice = rules.dice(), rolls = rules.rolls()),
        match rules.order() {
            Order::Free => t!("explain-free"),
            Order::Fixed => t!("explain-fixed"),
        },
        t!("explain-end", rounds = rules.boxes().len()),
    ];
    sentences.extend(rules.bonus().map(|bonus| {
        t!(
            "explain-bonus",
            points = bonus.points,
            threshold = bonus.threshold,
            boxes = rulebook.box_names(bonus.boxes)
        )
    }));
    sentences.extend(rules.joker().map(|joker| {
        let name = rulebook.box_name(joker.trigger);
        let parts = [
            Some(t!("explain-joker", name = name)),
            (joker.extra > 0).then(|| t!("explain-joker-extra", name = name, extra = joker.extra)),
            (!joker.first.is_empty()).then(|| {
                t!(
                    "explain-joker-first",
                    boxes = rulebook.box_names(joker.first)
                )
            }),
            (!joker.in_full.is_empty()).then(|| {
                t!(
                    "explain-joker-full",
                    boxes = rulebook.box_names(joker.in_full)
                )
            }),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }));
    sentences
}

/// The whole rule set as sentences.
pub fn sentences(rulebook: &Rulebook) -> Vec<String> {
    let boxes = rulebook
        .boxes
        .iter()
        .map(|texts| format!("{}: {}.", texts.name(), texts.rule()));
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
    let rows = rulebook
        .boxes
        .iter()
        .zip(rulebook.rules.boxes())
        .map(|(texts, score_box)| {
            [
                texts.name().to_owned(),
                score_box.id().to_owned(),
                texts.condition().to_owned(),
                texts.scoring(),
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

/// A rule set, for programs.
pub fn json(rulebook: &Rulebook) -> Value {
    let rules = &rulebook.rules;
    let boxes = rulebook.boxes.iter().zip(rules.boxes());
    json!({
        "name": rulebook.name.get(),
        "dice": rules.dice(),
        "rolls": rules.rolls(),
        "order": if rules.order() == Order::Fixed { "fixed" } else { "free" },
        "combinations": boxes.map(|(texts, score_box)| json!({ "id": score_box.id(), "name": texts.name(), "description": texts.rule() })).collect::<Value>(),
        "bonus": rules.bonus().map(|bonus| json!({ "combinations": rules.ids(bonus.boxes), "threshold": bonus.threshold, "points": bonus.points })),
        "joker": rules.joker().map(|joker| json!({
            "combination": rules[joker.trigger].id(), "extra": joker.extra, "first": rules.ids(joker.first), "in_full": rules.ids(joker.in_full),
        })),
    })
}

/// A rule set's shape, or the first reason why it cannot be played.
pub fn availability(resolved: &Result<Rulebook, Vec<Fault>>) -> String {
    match resolved {
        Ok(rulebook) => rulebook.shape(),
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
            availability(&file.resolve(catalogue, limits)),
        ]
    });
    Grid::of_words(columns, rows).render(width)
}

/// Every rule set, for programs.
pub fn list_json(files: &[RuleFile], catalogue: &Catalogue, limits: Limits) -> Value {
    let describe = |file: &RuleFile| {
        let resolved = file.resolve(catalogue, limits);
        json!({
            "id": file.key,
            "name": file.name(),
            "file": file.path.as_deref().map(shown),
            "available": resolved.is_ok(),
            "reason": resolved.err().map(|faults| file.describe(&faults)),
        })
    };
    files.iter().map(describe).collect()
}

/// What a roll gives in each box.
pub fn scores(rulebook: &Rulebook, roll: Hand, width: usize) -> Vec<String> {
    let rows = rulebook
        .boxes
        .iter()
        .zip(rulebook.rules.boxes())
        .map(|(texts, score_box)| {
            [
                texts.name().to_owned(),
                score_box.table().get(roll).to_string(),
            ]
        });
    Grid::new(
        [
            (roll.to_string(), Align::Left),
            (t!("column-points"), Align::Right),
        ],
        rows,
    )
    .render(width)
}

/// What a roll gives in each box, for programs.
pub fn scores_json(rulebook: &Rulebook, roll: Hand) -> Value {
    let scores = rulebook.rules.boxes().iter().map(|score_box| {
        (
            score_box.id().to_owned(),
            score_box.table().get(roll).into(),
        )
    });
    json!({ "scores": scores.collect::<Map<_, _>>() })
}
