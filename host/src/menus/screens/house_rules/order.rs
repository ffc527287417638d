//! Choosing the order in which the boxes of a card or of a column are filled.

use std::io;

use noppa_engine::Order;

use super::questions::BoxPicker;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::rules::Id;
use crate::rules::mechanisms::order::name;
use crate::support::text::t;

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    /// The box with this index comes next.
    Box(usize),
    NewList,
    Done,
}

pub fn edit(picker: &BoxPicker, order: &mut Order<Id>) -> io::Result<()> {
    let mut orders = Vec::from(Order::WORDS);
    orders.push(Order::Lists(Vec::new()));
    let mut menu = Menu::new();
    for (index, each) in orders.iter().enumerate() {
        menu.item(name(each), index);
    }
    let mut selected = orders.iter().position(|each| each.word() == order.word());
    let heading = titled(t!("house-order")).with([t!("house-order-text")]);
    let chosen = match menu.choose_from(&heading, &mut selected)? {
        Some(index) if orders[index].word().is_none() => ask_lists(picker)?,
        index => index.map(|index| orders.swap_remove(index)),
    };
    if let Some(chosen) = chosen {
        *order = chosen;
    }
    Ok(())
}

/// Asks for the boxes of each list, one after another. Esc gives `None`.
fn ask_lists(picker: &BoxPicker) -> io::Result<Option<Order<Id>>> {
    let mut lists: Vec<Vec<Id>> = Vec::new();
    let mut current: Vec<Id> = Vec::new();
    loop {
        let mut menu = Menu::new();
        let so_far = || lists.iter().chain([&current]);
        for (index, (texts, spec)) in picker.boxes.iter().enumerate() {
            if so_far().flatten().all(|id| id.value != spec.id.value) {
                menu.item(texts.name(), MenuItem::Box(index));
            }
        }
        if !current.is_empty() {
            menu.item(t!("house-order-new-list"), MenuItem::NewList);
        }
        menu.item(t!("menu-done"), MenuItem::Done);
        let numbered = so_far().zip(1..);
        let lines = numbered.map(|(list, number)| format!("{number}. {}", picker.names(list)));
        let heading = titled(t!("house-order")).with(lines.chain([t!("house-order-next")]));
        match menu.choose(&heading)? {
            None => return Ok(None),
            Some(MenuItem::Box(index)) => current.push(picker.boxes[index].1.id.clone()),
            Some(MenuItem::NewList) => lists.push(std::mem::take(&mut current)),
            Some(MenuItem::Done) => break,
        }
    }
    lists.push(current);
    Ok(Some(Order::of_lists(lists)))
}
