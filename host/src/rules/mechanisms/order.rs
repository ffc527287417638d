//! The order in which the boxes are filled. In a game with columns, each column has its own.

use noppa_engine::Order;
use serde_json::{Value, json};
use toml_edit::{Item, value};

use super::MechanismFormat;
use crate::rules::{RuleSpec, Rulebook};
use crate::support::text::t;
use crate::support::toml_file::{Node, Reader};

pub struct Format;

impl MechanismFormat for Format {
    fn key(&self) -> &'static str {
        "order"
    }

    fn read(&self, reader: &mut Reader, node: &Node, spec: &mut RuleSpec) {
        spec.mechanisms.order = read(reader, node).unwrap_or_default();
    }

    fn write(&self, spec: &RuleSpec) -> Option<Item> {
        Some(value(spec.mechanisms.order.id()))
    }

    fn explain(&self, rulebook: &Rulebook) -> Vec<String> {
        match rulebook.mechanisms().order {
            _ if !rulebook.columns.is_empty() => Vec::new(),
            Order::Free => Vec::new(),
            Order::Fixed => vec![t!("explain-fixed")],
            Order::Reverse => vec![t!("explain-reverse")],
            Order::Announced => vec![t!("explain-announced")],
        }
    }

    fn export(&self, rulebook: &Rulebook) -> Option<Value> {
        Some(json!({ "order": rulebook.mechanisms().order }))
    }
}

pub(super) fn read(reader: &mut Reader, node: &Node) -> Option<Order> {
    let word = reader.word(node, &Order::ALL.map(Order::id))?;
    Order::ALL.into_iter().find(|order| order.id() == word)
}

/// The words for an order, such as "top to bottom".
pub fn name(order: Order) -> String {
    match order {
        Order::Free => t!("order-free"),
        Order::Fixed => t!("order-fixed"),
        Order::Reverse => t!("order-reverse"),
        Order::Announced => t!("order-announced"),
    }
}
