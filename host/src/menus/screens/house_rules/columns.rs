//! Editing the columns.

use std::io;

use anyhow::ensure;
use noppa_engine::{Column, MAX_COLUMN_TIMES, MAX_COLUMNS, Order};

use super::questions::BoxPicker;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::{list, question};
use crate::plugins;
use crate::rules::mechanisms::order;
use crate::rules::{Id, RuleSpec, mechanisms};
use crate::support::text::{self, Localized, lookup, t};

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Name,
    Order,
    Times,
    Rolls,
    Remove,
}

pub fn summary(spec: &RuleSpec) -> String {
    let columns = &spec.mechanisms.columns;
    if columns.is_empty() {
        return "1".to_owned();
    }
    text::list(columns.iter().map(|column| name(spec, column)))
}

fn name(spec: &RuleSpec, column: &Column<Id>) -> String {
    spec.column_name(column).get().to_owned()
}

/// Lets the player add columns and change them, until they are done.
pub fn edit(picker: &BoxPicker, spec: &mut RuleSpec) -> io::Result<()> {
    loop {
        let columns = &spec.mechanisms.columns;
        let mut menu = Menu::new();
        menu.back(t!("menu-done"));
        for (index, column) in columns.iter().enumerate() {
            menu.item(name(spec, column), index)
                .value(mechanisms::columns::summary(column));
        }
        if columns.len() < MAX_COLUMNS {
            menu.item(t!("house-column-add"), columns.len());
        }
        let heading = titled(t!("house-columns")).with([t!("house-columns-text")]);
        let Some(mut index) = menu.choose(&heading)? else {
            return Ok(());
        };
        if index == columns.len() {
            // A card without columns becomes the first column, and the new one is the second.
            if columns.is_empty() {
                let order = std::mem::take(&mut spec.mechanisms.order);
                add(spec, order);
                index += 1;
            }
            add(spec, Order::Free);
        }
        edit_one(picker, spec, index)?;
    }
}

fn add(spec: &mut RuleSpec, order: Order<Id>) {
    let columns = &mut spec.mechanisms.columns;
    let mut letters = ('a'..='z').map(String::from);
    let id = letters.find(|id| columns.iter().all(|column| column.id != *id));
    columns.push(Column {
        order,
        ..Column::new(id.expect("there are more letters than columns"))
    });
}

fn edit_one(picker: &BoxPicker, spec: &mut RuleSpec, index: usize) -> io::Result<()> {
    loop {
        let name = name(spec, &spec.mechanisms.columns[index]);
        let column = &mut spec.mechanisms.columns[index];
        let rolls =
            |rolls: Option<u8>| rolls.map_or_else(|| t!("house-none"), |rolls| rolls.to_string());
        let mut menu = Menu::new();
        menu.back(t!("menu-done"));
        menu.item(t!("column-name"), MenuItem::Name).value(&name);
        menu.item(t!("house-order"), MenuItem::Order)
            .value(order::name(&column.order));
        menu.item(t!("house-times"), MenuItem::Times)
            .value(column.times);
        menu.item(t!("house-column-rolls"), MenuItem::Rolls)
            .value(rolls(column.rolls));
        menu.item(t!("seating-remove"), MenuItem::Remove);
        match menu.choose(&titled(&name))? {
            None => return Ok(()),
            Some(MenuItem::Name) => rename(spec, index, &name)?,
            Some(MenuItem::Order) => super::order::edit(picker, &mut column.order)?,
            Some(MenuItem::Times) => {
                let heading = titled(t!("house-times"));
                let times = question::ask_number(heading, 1..=MAX_COLUMN_TIMES, column.times)?;
                column.times = times.unwrap_or(column.times);
            }
            Some(MenuItem::Rolls) => {
                let limits = [None].into_iter().chain((1..=Column::MAX_ROLLS).map(Some));
                let items: Vec<_> = limits.map(|limit| (rolls(limit), limit)).collect();
                let heading =
                    titled(t!("house-column-rolls")).with([t!("house-column-rolls-text")]);
                column.rolls =
                    list::choose(&heading, &items, Some(&column.rolls))?.unwrap_or(column.rolls);
            }
            Some(MenuItem::Remove) => {
                remove(spec, index);
                return Ok(());
            }
        }
    }
}

fn rename(spec: &mut RuleSpec, index: usize, current: &str) -> io::Result<()> {
    let mut others = spec.mechanisms.columns.clone();
    others.remove(index);
    let parse = |typed: &str| {
        let name = text::check_name(typed, mechanisms::columns::MAX_NAME_LENGTH)?;
        let has_same_name =
            |other: &Column<Id>| lookup::key(spec.column_name(other).get()) == lookup::key(&name);
        ensure!(
            !others.iter().any(has_same_name),
            t!("house-column-taken", name)
        );
        Ok(name)
    };
    let heading = titled(t!("column-name")).with([t!("ask-name", name = current)]);
    let Some(name) = question::ask(&heading, parse)? else {
        return Ok(());
    };
    // Plain mode and exports call a column by its id, so the id follows the name if it can.
    let id = lookup::key(&name);
    let column = &mut spec.mechanisms.columns[index];
    spec.column_names.remove(&column.id);
    if plugins::is_id(&id) && others.iter().all(|other| other.id != id) {
        column.id = id;
    }
    spec.column_names
        .insert(column.id.clone(), Localized::untranslated(name));
    Ok(())
}

/// Removes a column. If only one is left, and it has no rule but its order, the card goes back to
/// having no columns.
fn remove(spec: &mut RuleSpec, index: usize) {
    let mechanisms = &mut spec.mechanisms;
    spec.column_names
        .remove(&mechanisms.columns.remove(index).id);
    if let [column] = &mechanisms.columns[..]
        && column.times == 1
        && column.rolls.is_none()
    {
        mechanisms.order = column.order.clone();
        mechanisms.columns.clear();
        spec.column_names.clear();
    }
}
