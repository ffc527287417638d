//! Combinations, plugin libraries and the result of `plugin check` as JSON.

use noppa_engine::ScoreTable;
use serde_json::{Value, json};

use crate::plugins::{
    Catalogue, Combination, Family, Library, PluginEntry, PluginError, Status, TabulatedPlugin,
};
use crate::rules::{BoxSpec, BoxTexts};
use crate::support::text::{clean_lines, display_path};

pub fn combinations(listed: &[(&Combination, &Library)]) -> Value {
    let describe = |&(combination, library): &(&Combination, &Library)| {
        json!({
            "id": combination.id,
            "name": combination.name.get(),
            "description": BoxTexts::new(combination, &BoxSpec::default()).rule(),
            "dice": Vec::from_iter(combination.tables.keys()),
            "plugin": library.name,
        })
    };
    listed.iter().map(describe).collect()
}

pub fn libraries(catalogue: &Catalogue) -> Value {
    let describe = |PluginEntry { library, status }: &PluginEntry| {
        let (status, loaded, reason) = match status {
            Status::Loaded(tabulated) => ("loaded", Some(tabulated), None),
            Status::Skipped(error) => ("skipped", None, Some(error.kind.to_string())),
            Status::Removed => ("removed", None, None),
        };
        json!({
            "name": library.name,
            "file": display_path(&library.path),
            "origin": library.origin,
            "status": status,
            "combinations": loaded.map(TabulatedPlugin::ids).unwrap_or_default(),
            "families": loaded.map(TabulatedPlugin::family_ids).unwrap_or_default(),
            "reason": reason,
        })
    };
    catalogue.entries().iter().map(describe).collect()
}

pub fn checked(result: &Result<TabulatedPlugin, PluginError>) -> Value {
    match result {
        Ok(tabulated) => json!({
            "ok": true,
            "combinations": Value::from_iter(tabulated.combinations.iter().map(profile)),
            "families": Value::from_iter(tabulated.families.iter().map(family_profile)),
        }),
        Err(error) => json!({
            "ok": false,
            "reason": error.kind.to_string(),
            "where": error.stopped_at(),
            "output": clean_lines(&error.output),
        }),
    }
}

fn profile(combination: &Combination) -> Value {
    let odds = |table: &ScoreTable| {
        json!({
            "dice": table.dice().count,
            "sides": table.dice().sides,
            "chance": table.chance(),
            "mean_points": table.mean(),
        })
    };
    let odds: Value = combination.tables.values().map(odds).collect();
    json!({ "id": combination.id, "name": combination.name.get(), "odds": odds })
}

fn family_profile(family: &Family) -> Value {
    json!({ "id": family.term.id, "name": family.title.get(), "example": profile(&family.example) })
}
