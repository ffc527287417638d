//! The columns, and the order of the boxes in each.

use std::io;

use anyhow::ensure;
use noppa_engine::{Column, MAX_COLUMN_TIMES, MAX_COLUMNS, Order};

use crate::{
    menus::widgets::{heading::titled, list, list::aligned, question},
    plugins,
    rules::{RuleSpec, mechanisms, mechanisms::order},
    support::{
        text,
        text::{Localized, lookup, t},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Done,
    Name,
    Order,
    Times,
    Rolls,
    Remove,
}

pub fn summary(spec: &RuleSpec) -> String {
    match &spec.mechanisms.columns[..] {
        [] => "1".to_owned(),
        columns => text::list(
            columns
                .iter()
                .map(|column| spec.column_name(column).get().to_owned()),
        ),
    }
}

pub fn choose_order(order: &mut Order) -> io::Result<()> {
    let items = Order::ALL.map(|order| (order::name(order), order));
    let heading = titled(t!("house-order")).with([t!("house-order-text")]);
    *order = list::choose(&heading, &items, Some(order))?.unwrap_or(*order);
    Ok(())
}

/// Lets the player add columns and change them, until they are done.
pub fn edit(spec: &mut RuleSpec) -> io::Result<()> {
    loop {
        let columns = &spec.mechanisms.columns;
        let row = |(place, column): (usize, &Column)| {
            (
                spec.column_name(column).get().to_owned(),
                mechanisms::columns::summary(column),
                Some(place),
            )
        };
        let another = (columns.len() < MAX_COLUMNS)
            .then(|| (t!("house-column-add"), String::new(), Some(columns.len())));
        let done = (t!("menu-done"), String::new(), None);
        let items = aligned(
            [done]
                .into_iter()
                .chain(columns.iter().enumerate().map(row))
                .chain(another)
                .collect(),
        );
        let heading = titled(t!("house-columns")).with([t!("house-columns-text")]);
        let Some(mut place) = list::choose(&heading, &items, None)?.flatten() else {
            return Ok(());
        };
        if place == columns.len() {
            // The card as it was becomes the first column.
            if columns.is_empty() {
                let order = std::mem::take(&mut spec.mechanisms.order);
                add(spec, order);
                place += 1;
            }
            add(spec, Order::Free);
        }
        edit_one(spec, place)?;
    }
}

fn add(spec: &mut RuleSpec, order: Order) {
    let columns = &mut spec.mechanisms.columns;
    let mut letters = ('a'..='z').map(String::from);
    let id = letters.find(|id| columns.iter().all(|column| column.id != *id));
    columns.push(Column {
        order,
        ..Column::new(id.expect("there are more letters than columns"))
    });
}

fn edit_one(spec: &mut RuleSpec, place: usize) -> io::Result<()> {
    loop {
        let name = spec
            .column_name(&spec.mechanisms.columns[place])
            .get()
            .to_owned();
        let column = &mut spec.mechanisms.columns[place];
        let rolls =
            |rolls: Option<u8>| rolls.map_or_else(|| t!("house-none"), |rolls| rolls.to_string());
        let items = aligned(vec![
            (t!("menu-done"), String::new(), Topic::Done),
            (t!("column-name"), name.clone(), Topic::Name),
            (t!("house-order"), order::name(column.order), Topic::Order),
            (t!("house-times"), column.times.to_string(), Topic::Times),
            (t!("house-column-rolls"), rolls(column.rolls), Topic::Rolls),
            (t!("seating-remove"), String::new(), Topic::Remove),
        ]);
        match list::choose(&titled(&name), &items, None)?.unwrap_or(Topic::Done) {
            Topic::Done => return Ok(()),
            Topic::Name => rename(spec, place, &name)?,
            Topic::Order => choose_order(&mut column.order)?,
            Topic::Times => {
                column.times = question::ask_number(
                    titled(t!("house-times")),
                    1..=MAX_COLUMN_TIMES,
                    column.times,
                )?
                .unwrap_or(column.times)
            }
            Topic::Rolls => {
                let limits = [None].into_iter().chain((1..=Column::MAX_ROLLS).map(Some));
                let items = Vec::from_iter(limits.map(|limit| (rolls(limit), limit)));
                let heading =
                    titled(t!("house-column-rolls")).with([t!("house-column-rolls-text")]);
                column.rolls =
                    list::choose(&heading, &items, Some(&column.rolls))?.unwrap_or(column.rolls);
            }
            Topic::Remove => {
                remove(spec, place);
                return Ok(());
            }
        }
    }
}

fn rename(spec: &mut RuleSpec, place: usize, present: &str) -> io::Result<()> {
    let all = spec.mechanisms.columns.iter().enumerate();
    let others: Vec<&Column> = all
        .filter(|&(other, _)| other != place)
        .map(|(_, column)| column)
        .collect();
    let read = |typed: &str| {
        let name = text::check_name(typed, mechanisms::columns::MAX_NAME_LENGTH)?;
        let has_same_name =
            |other: &&Column| lookup::key(spec.column_name(other).get()) == lookup::key(&name);
        ensure!(
            !others.iter().any(has_same_name),
            t!("house-column-taken", name = name)
        );
        Ok(name)
    };
    let Some(name) = question::ask(
        &titled(t!("column-name")).with([t!("ask-name", name = present)]),
        read,
    )?
    else {
        return Ok(());
    };
    // In plain mode and in exports a column goes by its id, so that follows the name if it can.
    let id = Some(lookup::key(&name))
        .filter(|id| plugins::is_id(id) && others.iter().all(|other| other.id != *id));
    let column = &mut spec.mechanisms.columns[place];
    spec.column_names.remove(&column.id);
    column.id = id.unwrap_or_else(|| column.id.clone());
    spec.column_names
        .insert(column.id.clone(), Localized::untranslated(name));
    Ok(())
}

/// A last column that only has an order is a card with no columns.
fn remove(spec: &mut RuleSpec, place: usize) {
    let mechanisms = &mut spec.mechanisms;
    spec.column_names
        .remove(&mechanisms.columns.remove(place).id);
    if let [
        Column {
            times: 1,
            rolls: None,
            order,
            ..
        },
    ] = mechanisms.columns[..]
    {
        mechanisms.order = order;
        mechanisms.columns.clear();
        spec.column_names.clear();
    }
}
