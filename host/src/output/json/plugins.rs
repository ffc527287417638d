//! Combinations, plugin libraries and the result of `plugin check` as JSON.

use noppa_engine::ScoreTable;
use serde::Serialize;

use crate::plugins::{
    Catalogue, Combination, Entry, Family, Library, Origin, PluginError, Status, TabulatedPlugin,
};
use crate::rules::{BoxSpec, BoxTexts};
use crate::support::text::{clean_lines, display_path};

#[derive(Serialize)]
pub struct Listed<'a> {
    id: &'a str,
    name: &'a str,
    description: String,
    dice: Vec<u8>,
    plugin: &'a str,
}

pub fn combinations<'a>(listed: &[(&'a Combination, &'a Library)]) -> Vec<Listed<'a>> {
    let describe = |&(combination, library): &(&'a Combination, &'a Library)| Listed {
        id: &combination.id,
        name: combination.name.get(),
        description: BoxTexts::new(combination, &BoxSpec::default()).rule(),
        dice: combination.tables.keys().copied().collect(),
        plugin: &library.name,
    };
    listed.iter().map(describe).collect()
}

#[derive(Serialize)]
pub struct Loaded<'a> {
    name: &'a str,
    file: String,
    origin: &'a Origin,
    status: &'static str,
    combinations: Vec<&'a str>,
    families: Vec<&'a str>,
    reason: Option<String>,
}

pub fn libraries<'a>(catalogue: &'a Catalogue) -> Vec<Loaded<'a>> {
    let describe = |Entry { library, status }: &'a Entry| {
        let (status, loaded, reason) = match status {
            Status::Loaded(tabulated) => ("loaded", Some(tabulated), None),
            Status::Skipped(error) => ("skipped", None, Some(error.kind.to_string())),
            Status::Removed => ("removed", None, None),
        };
        Loaded {
            name: &library.name,
            file: display_path(&library.path),
            origin: &library.origin,
            status,
            combinations: loaded.map(TabulatedPlugin::ids).unwrap_or_default(),
            families: loaded.map(TabulatedPlugin::family_ids).unwrap_or_default(),
            reason,
        }
    };
    catalogue.entries().iter().map(describe).collect()
}

#[derive(Serialize)]
pub struct Installed<'a> {
    pub file: String,
    pub combinations: &'a [&'a str],
    pub families: Vec<&'a str>,
    pub on_general_card: &'a [&'a str],
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Checked<'a> {
    Passed {
        ok: bool,
        combinations: Vec<Profile<'a>>,
        families: Vec<FamilyProfile<'a>>,
    },
    Failed {
        ok: bool,
        reason: String,
        r#where: Option<String>,
        output: String,
    },
}

#[derive(Serialize)]
pub struct Profile<'a> {
    id: &'a str,
    name: &'a str,
    odds: Vec<Odds>,
}

#[derive(Serialize)]
struct Odds {
    dice: u8,
    sides: u8,
    chance: f64,
    mean_points: f64,
}

#[derive(Serialize)]
pub struct FamilyProfile<'a> {
    id: &'a str,
    name: &'a str,
    example: Profile<'a>,
}

pub fn checked<'a>(result: &'a Result<TabulatedPlugin, PluginError>) -> Checked<'a> {
    let odds = |table: &ScoreTable| Odds {
        dice: table.dice().count,
        sides: table.dice().sides,
        chance: table.chance(),
        mean_points: table.mean(),
    };
    let profile = |combination: &'a Combination| Profile {
        id: &combination.id,
        name: combination.name.get(),
        odds: combination.tables.values().map(odds).collect(),
    };
    let family = |family: &'a Family| FamilyProfile {
        id: &family.term.id,
        name: family.title.get(),
        example: profile(&family.example),
    };
    match result {
        Ok(tabulated) => Checked::Passed {
            ok: true,
            combinations: tabulated.combinations.iter().map(profile).collect(),
            families: tabulated.families.iter().map(family).collect(),
        },
        Err(error) => Checked::Failed {
            ok: false,
            reason: error.kind.to_string(),
            r#where: error.stopped_at(),
            output: clean_lines(&error.output),
        },
    }
}
