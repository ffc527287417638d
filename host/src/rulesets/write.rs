//! Writes a rule set as a rule file.

use noppa_engine::Order;
use toml_edit::{Array, DocumentMut, InlineTable, Table, Value, value};

use super::{BoxSpec, Boxes, Points, Spec, parse::VERSION};
use crate::{
    document::At,
    text::{ENGLISH, Localized},
};

impl Spec {
    /// The text of a rule file that reads back as this rule set.
    pub fn to_toml(&self) -> String {
        let mut file = DocumentMut::new();
        file["version"] = value(i64::from(VERSION));
        file["name"] = value(localized(&self.name));
        for (key, count) in [("dice", &self.dice), ("rolls", &self.rolls)] {
            if let Some(count) = count {
                file[key] = value(i64::from(count.value));
            }
        }
        file["order"] = value(if self.order == Order::Fixed {
            "fixed"
        } else {
            "free"
        });
        match &self.boxes.value {
            Boxes::Listed(boxes) => {
                file["combinations"] = value(one_a_line(boxes.iter().map(score_box).collect()))
            }
            Boxes::AllThatFit { except } => {
                file["combinations"] = value("all");
                file["except"] = value(one_a_line(ids(except)));
            }
        }
        if let Some(bonus) = &self.bonus {
            let mut table = Table::new();
            table["combinations"] = value(ids(&bonus.boxes));
            table["threshold"] = value(i64::from(bonus.threshold.value));
            table["points"] = value(i64::from(bonus.points));
            file["bonus"] = table.into();
        }
        if let Some(At { value: joker, .. }) = &self.joker {
            let mut table = Table::new();
            table["combination"] = value(&joker.trigger.value);
            table["extra"] = value(i64::from(joker.extra));
            table["first"] = value(ids(&joker.first));
            table["in_full"] = value(ids(&joker.in_full));
            file["joker"] = table.into();
        }
        file.to_string()
    }
}

fn localized(text: &Localized) -> Value {
    match text.0.get(ENGLISH) {
        Some(only) if text.0.len() == 1 => only.into(),
        _ => text.0.iter().collect::<InlineTable>().into(),
    }
}

fn ids(ids: &[At<String>]) -> Array {
    ids.iter().map(|id| &id.value).collect()
}

fn score_box(spec: &BoxSpec) -> Value {
    let points = match spec.points {
        Points::Plugin => None,
        Points::Fixed(points) => Some(i64::from(points).into()),
        Points::AllDice => Some("all-dice".into()),
    };
    let fields: [(&str, Option<Value>); 4] = [
        ("id", Some((&spec.id.value).into())),
        ("name", spec.name.as_ref().map(localized)),
        ("points", points),
        (
            "extra",
            (spec.extra > 0).then(|| i64::from(spec.extra).into()),
        ),
    ];
    let table: InlineTable = fields
        .into_iter()
        .filter_map(|(key, value)| Some((key, value?)))
        .collect();
    if table.len() == 1 {
        (&spec.id.value).into()
    } else {
        table.into()
    }
}

fn one_a_line(mut items: Array) -> Array {
    items
        .iter_mut()
        .for_each(|item| item.decor_mut().set_prefix("\n  "));
    items.set_trailing_comma(true);
    items.set_trailing("\n");
    items
}
