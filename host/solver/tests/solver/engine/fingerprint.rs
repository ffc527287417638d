//! Which changes to the rules change their fingerprints.

use std::collections::{BTreeMap, HashSet};

use noppa_engine::{BoxDraft, DiceSet, Points, Rules, RulesDraft, ScoreTable};
use serde_json::{Value, json};

/// Between them, four rule sets give every field a value.
fn definitions() -> [Value; 4] {
    let dice = json!({ "count": 1, "sides": 2 });
    let table = |points: [Points; 2]| json!({ "dice": dice, "points": points });
    let boxes = [("a", [4, 0]), ("b", [2, 6]), ("c", [0, 8])];
    let boxes =
        boxes.map(|(id, points)| json!({ "id": id, "tables": [table(points)], "copies": 1 }));
    let bonus = json!({ "boxes": ["b"], "tiers": [{ "threshold": 2, "points": 3 }, { "threshold": 5, "points": 9 }] });
    let joker = json!({ "trigger": "a", "extra": 5, "first": ["b"], "in_full": ["c"], "forced": true, "when_struck": false });
    let after = json!({ "waiting": "c", "awaited": "a" });
    let column = json!({ "id": "x", "times": 2, "order": "free", "rolls": 1 });
    let difference = json!({ "high": "c", "low": "b", "times": "a" });
    let counting = json!({ "boxes": ["b"], "tiers": [{ "threshold": 0, "points": 3 }], "below": 1, "counts": "boxes" });
    let mut all = [
        json!({ "joker": joker, "wins": "a" }),
        json!({ "after": [after], "bonuses": [bonus] }),
        json!({ "columns": [column], "difference": difference, "last_turn_rolls": 3 }),
        json!({ "order": [["b", "a"]], "fill_first": ["c"], "served": true, "total": "bonuses", "bonuses": [counting] }),
    ]
    .map(
        |mechanisms| json!({ "dice": dice, "rolls": 2, "boxes": boxes, "mechanisms": mechanisms }),
    );
    all[2]["boxes"]
        .as_array_mut()
        .unwrap()
        .push(json!({ "id": "d", "tables": [table([3, 5])], "copies": 1 }));
    all[3]["boxes"][0]["minus"] = json!(2);
    all
}

fn rules(definition: &Value) -> Option<Rules> {
    Rules::new(serde_json::from_value(definition.clone()).ok()?).ok()
}

/// Returns the JSON pointer of each leaf, with other values to try in its place.
fn changes(value: &Value, pointer: String) -> Vec<(String, Vec<Value>)> {
    let inner = |(key, value): (String, &Value)| changes(value, format!("{pointer}/{key}"));
    let others = match value {
        Value::Object(fields) => {
            return fields
                .iter()
                .map(|(key, value)| (key.clone(), value))
                .flat_map(inner)
                .collect();
        }
        Value::Array(items) if !items.is_empty() => {
            return (0..)
                .map(|index: u8| index.to_string())
                .zip(items)
                .flat_map(inner)
                .collect();
        }
        Value::Number(number) => vec![json!(number.as_u64().unwrap() + 1)],
        Value::Bool(flag) => vec![json!(!flag)],
        Value::String(_) => ["a", "b", "c", "d", "fixed", "all", "points"]
            .map(Value::from)
            .into(),
        Value::Null | Value::Array(_) => Vec::new(),
    };
    vec![(
        pointer,
        others.into_iter().filter(|other| other != value).collect(),
    )]
}

#[test]
fn every_field_but_an_id_changes_the_fingerprints() {
    let mut tried = BTreeMap::<String, bool>::new();
    for definition in definitions() {
        let original = rules(&definition).unwrap();
        let whole = serde_json::to_value(original.definition()).unwrap();
        for (pointer, others) in changes(&whole, String::new()) {
            let field = pointer.replace(|c: char| c.is_ascii_digit(), "");
            let is_tried = tried.entry(field).or_default();
            for other in others {
                let mut changed = whole.clone();
                *changed.pointer_mut(&pointer).unwrap() = other;
                if let Some(changed) = rules(&changed).filter(|_| !pointer.ends_with("/id")) {
                    assert_ne!(changed.fingerprint(), original.fingerprint(), "{pointer}");
                    assert_ne!(
                        changed.game_fingerprint(),
                        original.game_fingerprint(),
                        "{pointer}"
                    );
                    *is_tried = true;
                }
            }
        }
    }
    // A new field is listed here until one of the definitions gives it a value.
    let is_covered = |field: &str| {
        tried
            .iter()
            .any(|(other, &is_tried)| is_tried && other.starts_with(field))
    };
    let untried = tried
        .keys()
        .filter(|field| !is_covered(field) && !field.contains("/dice/"));
    let of_tables = "/mechanisms/counted";
    assert_eq!(
        untried.collect::<Vec<_>>(),
        ["/boxes//id", "/mechanisms/columns//id", of_tables]
    );
}

#[test]
fn reordering_after_rules_or_bonuses_keeps_the_game_fingerprint() {
    let [_, mut definition, ..] = definitions();
    let mechanisms = &mut definition["mechanisms"];
    let others = [
        ("after", json!({ "waiting": "b", "awaited": "a" })),
        (
            "bonuses",
            json!({ "boxes": ["a"], "tiers": [{ "threshold": 1, "points": 1 }] }),
        ),
    ];
    for (key, other) in &others {
        mechanisms[key].as_array_mut().unwrap().push(other.clone());
    }
    let original = rules(&definition).unwrap();
    for (key, _) in others {
        definition["mechanisms"][key]
            .as_array_mut()
            .unwrap()
            .reverse();
        let turned = rules(&definition).unwrap();
        assert_eq!(turned.game_fingerprint(), original.game_fingerprint());
        assert_ne!(turned.fingerprint(), original.fingerprint());
    }
}

#[test]
fn other_dice_change_the_fingerprint_even_with_the_same_table_entries() {
    let fingerprints = [(1, 3), (2, 2)].map(|(count, sides)| {
        let dice = DiceSet { count, sides };
        let only = BoxDraft::new("a", ScoreTable::new(dice, vec![1, 2, 3]).unwrap());
        Rules::new(RulesDraft::new(dice, 1, vec![only]))
            .unwrap()
            .fingerprint()
    });
    assert_eq!(HashSet::from(fingerprints).len(), 2);
}

#[test]
fn ids_never_matter_and_box_order_changes_the_game_only_if_it_is_fixed() {
    for mut definition in definitions().into_iter().take(2) {
        let renamed = definition.to_string().replace("\"a\"", "\"z\"");
        let renamed = rules(&serde_json::from_str(&renamed).unwrap()).unwrap();
        assert_eq!(
            renamed.fingerprint(),
            rules(&definition).unwrap().fingerprint()
        );
        for order in ["free", "fixed"] {
            definition["mechanisms"]["order"] = json!(order);
            let mut moved = definition.clone();
            moved["boxes"].as_array_mut().unwrap().swap(0, 1);
            if let (Some(original), Some(moved)) = (rules(&definition), rules(&moved)) {
                assert_ne!(original.fingerprint(), moved.fingerprint());
                assert_eq!(
                    original.game_fingerprint() == moved.game_fingerprint(),
                    order == "free"
                );
            }
        }
    }
}
