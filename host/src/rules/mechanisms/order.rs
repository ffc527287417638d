//! The order in which the boxes are filled. In a game with columns, each column has its own.

use noppa_engine::{MAX_BOXES, MechanismError, Order};
use serde_json::{Value, json};
use toml_edit::{Array, Item, value};

use super::{MechanismErrors, MechanismFormat};
use crate::rules::values::{id_list, read_ids};
use crate::rules::{Id, RuleSpec, Rulebook};
use crate::support::text::{self, t};
use crate::support::toml_file::{FileError, Node, Reader};

pub struct Format;

impl MechanismFormat for Format {
    fn key(&self) -> &'static str {
        "order"
    }

    fn read(&self, reader: &mut Reader, node: &Node, spec: &mut RuleSpec) {
        spec.mechanisms.order = read(reader, node).unwrap_or_default();
    }

    fn write(&self, spec: &RuleSpec) -> Option<Item> {
        Some(write(&spec.mechanisms.order))
    }

    fn explain(&self, rulebook: &Rulebook) -> Vec<String> {
        match &rulebook.mechanisms().order {
            _ if !rulebook.columns.is_empty() => Vec::new(),
            Order::Fixed => vec![t!("explain-fixed")],
            Order::Reverse => vec![t!("explain-reverse")],
            Order::Announced => vec![t!("explain-announced")],
            order @ (Order::Free | Order::Lists(_)) => explain_lists(rulebook, order),
        }
    }

    fn export(&self, rulebook: &Rulebook) -> Option<Value> {
        Some(json!({ "order": rulebook.mechanisms().order }))
    }
}

impl MechanismErrors for Format {
    fn missing_boxes(&self, ids: String, count: usize) -> String {
        t!("rules-key-box", key = self.key(), ids, count)
    }

    fn dropped(&self) -> String {
        t!("setup-order-dropped")
    }

    fn describe(&self, error: MechanismError, spec: &RuleSpec) -> Option<FileError> {
        let MechanismError::ListedTwice = error else {
            return None;
        };
        let repeated = spec.mechanisms.orders().into_iter().find_map(|order| {
            let ids: Vec<&Id> = order.lists().iter().flatten().collect();
            let is_repeat =
                |&index: &usize| ids[..index].iter().any(|id| id.value == ids[index].value);
            Some(ids[(0..ids.len()).find(is_repeat)?])
        })?;
        Some(repeated.error(t!("rules-order-twice", id = &repeated.value)))
    }
}

/// Reads a word, a list of lists of ids, or a single list of ids.
pub(super) fn read(reader: &mut Reader, node: &Node) -> Option<Order<Id>> {
    if !node.is_list() {
        let words = Order::<Id>::WORDS.map(|order| order.word().unwrap_or_default());
        let word = reader.word(node, &words);
        return Order::WORDS.into_iter().find(|order| order.word() == word);
    }
    let mut lists = reader.one_or_more(node, MAX_BOXES)?;
    if !lists.iter().any(Node::is_list) {
        lists = vec![node.clone()];
    }
    let lists = lists.iter().filter_map(|list| read_ids(reader, list));
    Some(Order::of_lists(lists.collect()))
}

pub(super) fn write(order: &Order<Id>) -> Item {
    let lists = order.lists().iter().map(|list| id_list(list));
    order
        .word()
        .map_or_else(|| value(lists.collect::<Array>()), value)
}

/// A sentence for each list of an order, if it has any.
pub(super) fn explain_lists(rulebook: &Rulebook, order: &Order) -> Vec<String> {
    let explain = |list: &Vec<String>| {
        let boxes = text::list(list.iter().map(|id| rulebook.name_of(id)));
        t!("explain-order-list", boxes)
    };
    order.lists().iter().map(explain).collect()
}

/// The words for an order, such as "top to bottom".
pub fn name<Id>(order: &Order<Id>) -> String {
    match order {
        Order::Free => t!("order-free"),
        Order::Fixed => t!("order-fixed"),
        Order::Reverse => t!("order-reverse"),
        Order::Announced => t!("order-announced"),
        Order::Lists(_) => t!("order-lists"),
    }
}
