//! Combinations, plugin libraries and the result of `plugin check` as JSON.

use noppa_engine::{Limits, ScoreTable};
use serde_json::{Value, json};

use crate::plugins::{
    Catalogue, Combination, Family, Installed, Library, PluginEntry, PluginError, Status,
    TabulatedPlugin, Update,
};
use crate::rules::{BoxSpec, BoxTexts, on_general_card};
use crate::support::text::{clean_lines, display_path};

pub fn combinations(listed: &[(&Combination, &Library)]) -> Value {
    let describe = |&(combination, library): &(&Combination, &Library)| {
        json!({
            "id": combination.id,
            "name": combination.name.get(),
            "description": BoxTexts::new(combination, &[], &BoxSpec::default()).rule(),
            "dice": Vec::from_iter(combination.tables.keys()),
            "plugin": library.name,
        })
    };
    listed.iter().map(describe).collect()
}

pub fn libraries(catalogue: &Catalogue) -> Value {
    catalogue.entries().iter().map(library).collect()
}

fn library(entry: &PluginEntry) -> Value {
    let (status, reason) = match &entry.status {
        Status::Loaded(_) => ("loaded", None),
        Status::Skipped(error) => ("skipped", Some(error.kind.to_string())),
        Status::Removed => ("removed", None),
    };
    let about = entry.about();
    let mut json = json!({
        "name": entry.library.name,
        "file": display_path(&entry.library.path),
        "origin": entry.library.origin,
        "status": status,
        "combinations": entry.plugin().map(TabulatedPlugin::ids).unwrap_or_default(),
        "families": entry.plugin().map(TabulatedPlugin::family_ids).unwrap_or_default(),
        "reason": reason,
        "switched_off": entry.switched_off(),
        "source": entry.note().source.map(|source| source.to_string()),
        "version": about.version,
    });
    for (key, text) in [
        ("description", about.description),
        ("repository", about.repository),
    ] {
        if let Some(text) = text {
            json[key] = text.into();
        }
    }
    json
}

pub fn added(installed: &Installed, catalogue: &Catalogue, limits: Limits) -> Value {
    let plugin = &installed.plugin;
    json!({
        "name": installed.name,
        "version": plugin.about.version,
        "file": display_path(&installed.file),
        "combinations": plugin.ids(),
        "families": plugin.family_ids(),
        "on_general_card": on_general_card(plugin, catalogue, limits),
    })
}

pub fn updates(updates: &[Update]) -> Value {
    let describe = |update: &Update| {
        let (status, version) = match &update.result {
            Ok(Some(installed)) => ("updated", &installed.plugin.about.version),
            Ok(None) => ("unchanged", &update.old_version),
            Err(_) => ("failed", &update.old_version),
        };
        let reason = update.result.as_ref().err().map(ToString::to_string);
        json!({ "name": update.name, "status": status, "version": version, "reason": reason })
    };
    json!({ "plugins": Value::from_iter(updates.iter().map(describe)) })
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
