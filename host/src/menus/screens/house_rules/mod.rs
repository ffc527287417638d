//! The house rules menu. Each mechanism that needs more than one question has a file here.

mod bonuses;
mod boxes;
mod cases;
mod columns;
mod difference;
mod joker;
mod order;
mod questions;

use std::io;

use noppa_engine::Limits;

pub use self::boxes::choose_points;
use self::questions::BoxPicker;
use super::rule_editor::RuleEditor;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::list;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::question::{AskError, unless_back};
use crate::rules::RuleSpec;
use crate::rules::mechanisms::order::name as order_name;
use crate::support::text::t;

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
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
    FillFirst,
    Served,
}

pub fn run(editor: &mut RuleEditor) -> io::Result<()> {
    let mut selected = None;
    loop {
        let picker = BoxPicker {
            boxes: editor.boxes(),
        };
        let errors = editor.errors_in(&editor.spec).into_iter();
        let heading = titled(t!("house-title")).with(errors.map(|error| format!("! {error}")));
        let menu = menu(&picker, &editor.spec, editor.limits);
        let Some(item) = menu.choose_from(&heading, &mut selected)? else {
            return Ok(());
        };
        unless_back(edit(editor, &picker, item))?;
    }
}

fn edit(editor: &mut RuleEditor, picker: &BoxPicker, item: MenuItem) -> Result<(), AskError> {
    let limits = editor.limits;
    let mut spec = editor.spec.clone();
    let mechanisms = &mut spec.mechanisms;
    match item {
        MenuItem::Order if mechanisms.columns.is_empty() => {
            order::edit(picker, &mut mechanisms.order)?
        }
        MenuItem::Order | MenuItem::Columns => columns::edit(picker, &mut spec)?,
        MenuItem::Difference => difference::edit(picker, &mut mechanisms.difference)?,
        MenuItem::LastTurn => {
            let default = editor.spec.rolls(limits);
            let current = mechanisms.last_turn_rolls.unwrap_or(default);
            let chosen =
                list::choose_number(t!("house-last-turn"), 1..=Limits::CEILING.rolls, current)?;
            mechanisms.last_turn_rolls =
                Some(chosen.unwrap_or(current)).filter(|&rolls| rolls != default);
        }
        MenuItem::Counted => {
            let max = spec.dice(limits);
            let current = spec.counted_dice(limits).count;
            if let Some(count) = list::choose_number(t!("house-counted"), 1..=max, current)? {
                editor.set_counted(count);
            }
            return Ok(());
        }
        MenuItem::Bonuses => bonuses::edit(picker, mechanisms)?,
        MenuItem::Joker => joker::edit(picker, mechanisms, |mechanisms| {
            let errors = editor.errors_in(&editor.spec);
            let with_joker = editor.errors_in(&RuleSpec {
                mechanisms,
                ..editor.spec.clone()
            });
            with_joker.into_iter().find(|error| !errors.contains(error))
        })?,
        MenuItem::Boxes => boxes::edit(editor, picker, &mut spec)?,
        MenuItem::SavedRolls => mechanisms.saved_rolls = !mechanisms.saved_rolls,
        MenuItem::Served => mechanisms.served = !mechanisms.served,
        MenuItem::FillFirst => {
            let (title, text) = (t!("house-fill-first"), t!("house-fill-first-boxes"));
            mechanisms.fill_first = picker.tick(title, text, &mechanisms.fill_first)?;
        }
        MenuItem::Wins => {
            let heading = titled(t!("house-wins")).with([t!("house-wins-box")]);
            let current = mechanisms.wins.as_ref();
            mechanisms.wins = picker.choose_one(&heading, t!("house-no-box"), current)?;
        }
        MenuItem::Sides => return Ok(editor.choose_sides()?),
    }
    editor.change(|current| *current = spec);
    Ok(())
}

fn menu(picker: &BoxPicker, spec: &RuleSpec, limits: Limits) -> Menu<MenuItem> {
    let mechanisms = &spec.mechanisms;
    let order = if mechanisms.columns.is_empty() {
        order_name(&mechanisms.order)
    } else {
        t!("house-order-by-column")
    };
    let last_turn = mechanisms.last_turn_rolls.unwrap_or(spec.rolls(limits));
    let saved_rolls = if mechanisms.saved_rolls {
        t!("house-rolls-saved")
    } else {
        t!("house-rolls-lost")
    };
    let served = if mechanisms.served {
        t!("house-served-yes")
    } else {
        t!("house-served-no")
    };
    let joker = mechanisms.joker.as_ref().map(|joker| &joker.trigger);
    let mut menu = Menu::new();
    menu.back(t!("menu-done"));
    menu.item(t!("house-order"), MenuItem::Order).value(order);
    menu.item(t!("house-bonus"), MenuItem::Bonuses)
        .value(bonuses::summary(&mechanisms.bonuses));
    menu.item(t!("house-joker"), MenuItem::Joker)
        .value(picker.name(joker));
    menu.item(t!("house-unused-rolls"), MenuItem::SavedRolls)
        .value(saved_rolls);
    menu.item(t!("house-wins"), MenuItem::Wins)
        .value(picker.name(mechanisms.wins.as_ref()));
    menu.item(t!("house-sides"), MenuItem::Sides)
        .value(spec.sides());
    menu.item(t!("house-counted"), MenuItem::Counted)
        .value(spec.counted_dice(limits).count);
    menu.item(t!("house-last-turn"), MenuItem::LastTurn)
        .value(last_turn);
    menu.item(t!("house-columns"), MenuItem::Columns)
        .value(columns::summary(spec));
    menu.item(t!("card-difference"), MenuItem::Difference)
        .value(difference::summary(picker, mechanisms.difference.as_ref()));
    menu.item(t!("house-fill-first"), MenuItem::FillFirst)
        .value(picker.names(&mechanisms.fill_first));
    menu.item(t!("house-served"), MenuItem::Served)
        .value(served);
    menu.item(t!("house-points"), MenuItem::Boxes);
    menu
}
