//! House rules: the dice, the columns, each box, and the mechanisms.

mod bonuses;
mod boxes;
mod columns;
mod difference;
mod joker;
mod questions;

use std::io;

use noppa_engine::Limits;

pub use self::boxes::choose_points;
use self::questions::Questions;
use super::rule_editor::RuleEditor;
use crate::{
    menus::widgets::{heading::titled, list, list::aligned},
    plugins::Catalogue,
    rules::{RuleSpec, mechanisms::order},
    support::text::t,
};

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Done,
    Order,
    Bonuses,
    Joker,
    Boxes,
    SavedRolls,
    Wins,
    Sides,
    Columns,
    Difference,
    Counted,
    LastTurn,
}

pub fn run(editor: &mut RuleEditor, catalogue: &Catalogue, limits: Limits) -> io::Result<()> {
    let mut topic = Topic::Done;
    loop {
        let ask = Questions {
            boxes: editor.boxes(catalogue, limits),
        };
        let faults_of = |spec: &RuleSpec| {
            let faults = spec.resolve(catalogue, limits).err().unwrap_or_default();
            Vec::from_iter(faults.into_iter().map(|fault| fault.value))
        };
        let faults = faults_of(&editor.spec);
        let heading =
            titled(t!("house-title")).with(faults.iter().map(|fault| format!("! {fault}")));
        topic = list::choose(&heading, &topics(&ask, &editor.spec, limits), Some(&topic))?
            .unwrap_or(Topic::Done);
        let mut spec = editor.spec.clone();
        let mechanisms = &mut spec.mechanisms;
        match topic {
            Topic::Done => return Ok(()),
            Topic::Order if mechanisms.columns.is_empty() => {
                columns::choose_order(&mut mechanisms.order)?
            }
            Topic::Order | Topic::Columns => columns::edit(&mut spec)?,
            Topic::Difference => difference::edit(&ask, &mut mechanisms.difference)?,
            Topic::LastTurn => {
                let usual = editor.spec.rolls(limits);
                let present = mechanisms.last_turn_rolls.unwrap_or(usual);
                let chosen =
                    list::choose_number(t!("house-last-turn"), 1..=Limits::CEILING.rolls, present)?;
                mechanisms.last_turn_rolls =
                    Some(chosen.unwrap_or(present)).filter(|&rolls| rolls != usual);
            }
            Topic::Counted => {
                let (most, present) = (spec.dice(limits), spec.counted_dice(limits).count);
                if let Some(count) = list::choose_number(t!("house-counted"), 1..=most, present)? {
                    editor.set_counted(count, catalogue, limits);
                }
                continue;
            }
            Topic::Bonuses => bonuses::edit(&ask, &mut mechanisms.bonuses)?,
            Topic::Joker => joker::edit(&ask, mechanisms, |mechanisms| {
                let tried = faults_of(&RuleSpec {
                    mechanisms,
                    ..editor.spec.clone()
                });
                tried.into_iter().find(|fault| !faults.contains(fault))
            })?,
            Topic::Boxes => boxes::edit(&ask, &mut spec, catalogue, limits)?,
            Topic::SavedRolls => mechanisms.saved_rolls = !mechanisms.saved_rolls,
            Topic::Wins => {
                let heading = titled(t!("house-wins")).with([t!("house-wins-box")]);
                ask.choose_one(&heading, t!("house-no-box"), &mut mechanisms.wins)?;
            }
            Topic::Sides => {
                editor.choose_sides(catalogue, limits)?;
                continue;
            }
        }
        editor.change(|present| *present = spec);
    }
}

fn topics(ask: &Questions, spec: &RuleSpec, limits: Limits) -> Vec<(String, Topic)> {
    let mechanisms = &spec.mechanisms;
    let order = if mechanisms.columns.is_empty() {
        order::name(mechanisms.order)
    } else {
        t!("house-order-by-column")
    };
    let last_turn = mechanisms.last_turn_rolls.unwrap_or(spec.rolls(limits));
    let saved_rolls = if mechanisms.saved_rolls {
        t!("house-rolls-saved")
    } else {
        t!("house-rolls-lost")
    };
    aligned(vec![
        (t!("menu-done"), String::new(), Topic::Done),
        (t!("house-order"), order, Topic::Order),
        (
            t!("house-bonus"),
            bonuses::summary(&mechanisms.bonuses),
            Topic::Bonuses,
        ),
        (
            t!("house-joker"),
            ask.name(mechanisms.joker.as_ref().map(|joker| &joker.trigger)),
            Topic::Joker,
        ),
        (t!("house-unused-rolls"), saved_rolls, Topic::SavedRolls),
        (
            t!("house-wins"),
            ask.name(mechanisms.wins.as_ref()),
            Topic::Wins,
        ),
        (t!("house-sides"), spec.sides().to_string(), Topic::Sides),
        (
            t!("house-counted"),
            spec.counted_dice(limits).count.to_string(),
            Topic::Counted,
        ),
        (
            t!("house-last-turn"),
            last_turn.to_string(),
            Topic::LastTurn,
        ),
        (t!("house-columns"), columns::summary(spec), Topic::Columns),
        (
            t!("card-difference"),
            difference::summary(ask, mechanisms.difference.as_ref()),
            Topic::Difference,
        ),
        (t!("house-points"), String::new(), Topic::Boxes),
    ])
}
