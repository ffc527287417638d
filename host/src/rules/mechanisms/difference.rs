//! Points for how far one box is above another, such as (Max - Min) x Ones in Yamb.

use noppa_engine::{AwardRow, BoxId, Difference, MAX_POINTS, Mechanism, MechanismError, Points};
use serde_json::{Value, json};
use toml_edit::{Item, Table, value};

use super::{AwardFormat, MechanismErrors, MechanismFormat, error_at};
use crate::rules::values::read_id;
use crate::rules::{Id, RuleSpec, Rulebook};
use crate::support::text::t;
use crate::support::toml_file::{FileError, Node, Reader};

pub struct Format;

impl MechanismFormat for Format {
    fn key(&self) -> &'static str {
        "difference"
    }

    fn read(&self, reader: &mut Reader, node: &Node, spec: &mut RuleSpec) {
        spec.spans
            .insert((Mechanism::Difference, 0), node.span.clone());
        spec.mechanisms.difference = read_difference(reader, node);
    }

    fn write(&self, spec: &RuleSpec) -> Option<Item> {
        let Difference { high, low, times } = spec.mechanisms.difference.as_ref()?;
        let mut section = Table::new();
        section["high"] = value(&high.value);
        section["low"] = value(&low.value);
        if let Some(times) = times {
            section["times"] = value(&times.value);
        }
        Some(section.into())
    }

    fn explain(&self, rulebook: &Rulebook) -> Vec<String> {
        let Some(difference) = &rulebook.mechanisms().difference else {
            return Vec::new();
        };
        let gap = formula(difference, |id| rulebook.name_of(id).to_owned());
        let high = rulebook.name_of(&difference.high);
        let low = rulebook.name_of(&difference.low);
        vec![t!("explain-difference", high, low, gap)]
    }

    fn export(&self, rulebook: &Rulebook) -> Option<Value> {
        Some(json!({ "difference": rulebook.mechanisms().difference.as_ref()? }))
    }
}

impl MechanismErrors for Format {
    fn missing_boxes(&self, ids: String, count: usize) -> String {
        t!("rules-key-box", key = self.key(), ids, count)
    }

    fn dropped(&self) -> String {
        t!("setup-difference-dropped")
    }

    fn describe(&self, error: MechanismError, spec: &RuleSpec) -> Option<FileError> {
        let message = match error {
            MechanismError::DifferenceBoxes => t!("rules-difference-boxes"),
            MechanismError::DifferenceWithMinus => t!("rules-difference-minus"),
            MechanismError::DifferencePoints { most: 0 } => t!("rules-difference-never"),
            MechanismError::DifferencePoints { most: max } => {
                t!("rules-difference-points", most = max, limit = MAX_POINTS)
            }
            _ => return None,
        };
        Some(error_at(spec, Mechanism::Difference, 0, message))
    }
}

impl AwardFormat for Format {
    fn after_mark(&self, points: Points) -> String {
        t!("marked-difference", points)
    }

    fn row_label(&self, _: &AwardRow) -> String {
        t!("card-difference")
    }

    fn earned_so_far(&self, points: Points) -> String {
        t!("plain-difference", points)
    }

    fn card_key(&self) -> &'static str {
        "difference"
    }
}

fn read_difference(reader: &mut Reader, node: &Node) -> Option<Difference<Id>> {
    let fields = reader.fields(node, &["high", "low", "times"]);
    let [high, low] = ["high", "low"].map(|key| {
        reader
            .required(node, &fields, key)
            .and_then(|node| read_id(reader, node))
    });
    let times = fields.get("times").and_then(|node| match node.as_number() {
        Some(_) => reader.error(node, t!("rules-difference-times")),
        None => read_id(reader, node),
    });
    Some(Difference {
        high: high?,
        low: low?,
        times,
    })
}

/// The difference as a formula of its boxes' names, such as "(Max - Min) x Ones".
pub fn formula<Id>(difference: &Difference<Id>, name: impl Fn(&Id) -> String) -> String {
    let gap = format!("{} - {}", name(&difference.high), name(&difference.low));
    match &difference.times {
        Some(times) => format!("({gap}) x {}", name(times)),
        None => gap,
    }
}

/// Says what a box's points are for, if it is the high or the low box of a difference.
pub fn purpose_of(rulebook: &Rulebook, id: BoxId) -> Option<String> {
    let Difference { high, low, .. } = rulebook.mechanisms().difference.as_ref()?;
    match rulebook.row_id(id) {
        own if own == high => Some(t!("scoring-high", other = rulebook.name_of(low))),
        own if own == low => Some(t!("scoring-low", other = rulebook.name_of(high))),
        _ => None,
    }
}
