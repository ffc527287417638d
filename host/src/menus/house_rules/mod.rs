//! House rules: the dice's sides, each box, and the mechanisms.

mod bonuses;
mod boxes;
mod card;
mod joker;

use std::io;

use noppa_engine::{Limits, Order};

pub use self::boxes::choose_points;
use self::card::Card;
use super::{
    ui::{Ui, aligned, titled},
    workbench::Workbench,
};
use crate::{plugins::Catalogue, rulesets::Spec, text::t};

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
}

pub fn run(
    ui: &Ui,
    workbench: &mut Workbench,
    catalogue: &Catalogue,
    limits: Limits,
) -> io::Result<()> {
    let mut topic = Topic::Done;
    loop {
        let card = Card {
            ui,
            boxes: workbench.boxes(catalogue, limits),
        };
        let faults = workbench
            .spec
            .resolve(catalogue, limits)
            .err()
            .into_iter()
            .flatten();
        let heading =
            titled(t!("house-title")).with(faults.map(|fault| format!("! {}", fault.value)));
        topic = ui
            .choose(&heading, &topics(&card, &workbench.spec), Some(&topic))?
            .unwrap_or(Topic::Done);
        let mut spec = workbench.spec.clone();
        let mechanisms = &mut spec.mechanisms;
        match topic {
            Topic::Done => return Ok(()),
            Topic::Order if mechanisms.order == Order::Free => mechanisms.order = Order::Fixed,
            Topic::Order => mechanisms.order = Order::Free,
            Topic::Bonuses => bonuses::edit(&card, &mut mechanisms.bonuses)?,
            Topic::Joker => joker::edit(&card, mechanisms)?,
            Topic::Boxes => boxes::edit(&card, &mut spec, catalogue, limits)?,
            Topic::SavedRolls => mechanisms.saved_rolls = !mechanisms.saved_rolls,
            Topic::Wins => {
                let heading = titled(t!("house-wins")).with([t!("house-wins-box")]);
                card.choose_one(&heading, t!("house-no-box"), &mut mechanisms.wins)?;
            }
            Topic::Sides => {
                workbench.choose_sides(ui, catalogue, limits)?;
                continue;
            }
        }
        workbench.change(|present| *present = spec);
    }
}

fn topics(card: &Card, spec: &Spec) -> Vec<(String, Topic)> {
    let mechanisms = &spec.mechanisms;
    let order = match mechanisms.order {
        Order::Free => t!("house-order-free"),
        Order::Fixed => t!("house-order-fixed"),
    };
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
            card.name(mechanisms.joker.as_ref().map(|joker| &joker.trigger)),
            Topic::Joker,
        ),
        (t!("house-unused-rolls"), saved_rolls, Topic::SavedRolls),
        (
            t!("house-wins"),
            card.name(mechanisms.wins.as_ref()),
            Topic::Wins,
        ),
        (t!("house-sides"), spec.sides().to_string(), Topic::Sides),
        (t!("house-points"), String::new(), Topic::Boxes),
    ])
}
