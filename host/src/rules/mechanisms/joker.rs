//! A combination that can be used in other boxes once its own box is filled, as in Yahtzee.

use noppa_engine::{AwardRow, Joker, MAX_POINTS, Mechanism, MechanismError, Points};
use serde_json::{Value, json};
use toml_edit::{Item, Table, value};

use super::{AwardFormat, MechanismErrors, MechanismFormat, error_at};
use crate::rules::values::{id_list, read_id, read_ids};
use crate::rules::{Id, RuleSpec, Rulebook};
use crate::support::text::t;
use crate::support::toml_file::{FileError, Node, Reader};

pub struct Format;

impl MechanismFormat for Format {
    fn key(&self) -> &'static str {
        "joker"
    }

    fn read(&self, reader: &mut Reader, node: &Node, spec: &mut RuleSpec) {
        spec.spans.insert((Mechanism::Joker, 0), node.span.clone());
        spec.mechanisms.joker = read_joker(reader, node);
    }

    fn write(&self, spec: &RuleSpec) -> Option<Item> {
        let joker = spec.mechanisms.joker.as_ref()?;
        let mut section = Table::new();
        section["combination"] = value(&joker.trigger.value);
        section["extra"] = value(i64::from(joker.extra));
        section["first"] = value(id_list(&joker.first));
        section["in_full"] = value(id_list(&joker.in_full));
        if !joker.forced {
            section["forced"] = value(false);
        }
        if !joker.when_struck {
            section["when_struck"] = value(false);
        }
        Some(section.into())
    }

    fn explain(&self, rulebook: &Rulebook) -> Vec<String> {
        let joker = rulebook.mechanisms().joker.iter();
        joker.map(|joker| explain_joker(rulebook, joker)).collect()
    }

    fn export(&self, rulebook: &Rulebook) -> Option<Value> {
        let fields = rulebook.mechanisms().joker.as_ref().map(|joker| {
            let mut fields = json!({
                "combination": joker.trigger,
                "extra": joker.extra,
                "first": rulebook.in_card_order(&joker.first),
                "in_full": rulebook.in_card_order(&joker.in_full),
            });
            if !joker.forced {
                fields["forced"] = json!(false);
            }
            if !joker.when_struck {
                fields["when_struck"] = json!(false);
            }
            fields
        });
        Some(json!({ "joker": fields }))
    }
}

impl MechanismErrors for Format {
    fn missing_boxes(&self, ids: String, count: usize) -> String {
        t!("rules-joker-box", ids, count)
    }

    fn dropped(&self) -> String {
        t!("setup-joker-dropped")
    }

    fn describe(&self, error: MechanismError, spec: &RuleSpec) -> Option<FileError> {
        let message = match error {
            MechanismError::JokerWithColumns => t!("rules-joker-order"),
            MechanismError::JokerWithSpecialBoxes => t!("rules-joker-boxes"),
            _ => return None,
        };
        Some(error_at(spec, Mechanism::Joker, 0, message))
    }
}

impl AwardFormat for Format {
    fn after_mark(&self, points: Points) -> String {
        t!("marked-joker", points)
    }

    fn row_label(&self, _: &AwardRow) -> String {
        t!("card-jokers")
    }

    fn earned_so_far(&self, points: Points) -> String {
        t!("plain-jokers", points)
    }

    fn card_key(&self) -> &'static str {
        "joker_extras"
    }

    fn mark_key(&self) -> &'static str {
        "joker_extra"
    }

    fn is_always_exported(&self) -> bool {
        true
    }
}

fn read_joker(reader: &mut Reader, node: &Node) -> Option<Joker<Id>> {
    let keys = [
        "combination",
        "extra",
        "first",
        "in_full",
        "forced",
        "when_struck",
    ];
    let fields = reader.fields(node, &keys);
    let field = |key| fields.get(key);
    let extra = field("extra").and_then(|node| reader.number(node, 0..=MAX_POINTS));
    let first = field("first").and_then(|node| read_ids(reader, node));
    let in_full = field("in_full").and_then(|node| read_ids(reader, node));
    let [forced, when_struck] =
        ["forced", "when_struck"].map(|key| field(key).and_then(|node| reader.flag(node)));
    let trigger = reader.required(node, &fields, "combination")?;
    Some(Joker {
        trigger: read_id(reader, trigger)?,
        extra: extra.unwrap_or(0),
        first: first.unwrap_or_default(),
        in_full: in_full.unwrap_or_default(),
        forced: forced.unwrap_or(true),
        when_struck: when_struck.unwrap_or(true),
    })
}

fn explain_joker(rulebook: &Rulebook, joker: &Joker) -> String {
    let name = rulebook.name_of(&joker.trigger);
    let mut sentences = vec![if joker.when_struck {
        t!("explain-joker", name)
    } else {
        t!("explain-joker-unless-struck", name)
    }];
    if joker.extra > 0 {
        sentences.push(t!("explain-joker-extra", name, extra = joker.extra));
    }
    let first = rulebook.names_of(&joker.first);
    if !joker.forced {
        sentences.push(t!("explain-joker-free"));
    } else if !first.is_empty() {
        sentences.push(t!("explain-joker-first", boxes = first.as_str()));
    }
    if !joker.in_full.is_empty() {
        let boxes = rulebook.names_of(&joker.in_full);
        sentences.push(t!("explain-joker-full", boxes));
        if !joker.forced && !first.is_empty() {
            sentences.push(t!("explain-joker-unless", boxes = first));
        }
    }
    sentences.join(" ")
}

/// Says that the dice on the table are a joker, and names the boxes that it is limited to, if any.
pub fn notice(only_boxes: Option<String>) -> String {
    match only_boxes {
        Some(boxes) => t!("illegal-joker", boxes),
        None => t!("joker-free"),
    }
}
