//! Lists, finds and saves rule files: the stock ones and the ones in the user's folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use noppa_engine::Limits;

use super::rule_file::{key_of, without_txt};
use super::{MAX_TITLE_LENGTH, RuleFile, RuleSpec};
use crate::plugins::{Catalogue, TabulatedPlugin};
use crate::support::paths::Home;
use crate::support::report::usage_error;
use crate::support::text::{Localized, excerpt, lookup, t};
use crate::support::{files, text};

/// The rule set that is played when none is named.
pub const DEFAULT_RULES: &str = "general";

/// A group of related rule sets, by which the menus list them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RuleFamily {
    General,
    Nordic,
    American,
    /// The games of the Yamb kind, whose cards have several columns.
    Columns,
    Other,
    /// The user's own files.
    Own,
}

struct Stock {
    key: &'static str,
    family: RuleFamily,
    text: &'static str,
}

impl Stock {
    fn file(&self) -> RuleFile {
        RuleFile::from_text(self.key, self.text)
    }
}

macro_rules! stock {
    ($($key:literal: $family:ident),* $(,)?) => {
        &[$(Stock {
            key: $key,
            family: RuleFamily::$family,
            text: include_str!(concat!("../../rules/", $key, ".toml")),
        }),*]
    };
}

const STOCK: &[Stock] = stock![
    "general": General,
    "yatzy": Nordic,
    "forced-yatzy": Nordic,
    "maxi-yatzy": Nordic,
    "yahtzee": American,
    "yacht": American,
    "maxi-yatzy-saved": Nordic,
    "yacht-dice": American,
    "generala": Other,
    "kismet": American,
    "balut": Other,
    "yamb": Columns,
    "yams": Columns,
    "triple-yahtzee": American,
    "kniffel": American,
    "dice-poker": Other,
    "jamb": Columns,
    "balut-points": Other,
];

/// The names by which `--rules` knows the stock rule sets.
pub fn stock_keys() -> impl Iterator<Item = &'static str> {
    STOCK.iter().map(|stock| stock.key)
}

pub fn family_of(file: &RuleFile) -> RuleFamily {
    match STOCK.iter().find(|stock| stock.key == file.key) {
        Some(stock) if file.path.is_none() => stock.family,
        _ => RuleFamily::Own,
    }
}

/// The stock rule files, followed by the user's. A user's file replaces the stock file that has
/// the same key.
pub fn all_rule_files(home: &Home) -> Vec<RuleFile> {
    let mut all: Vec<RuleFile> = STOCK.iter().map(Stock::file).collect();
    for path in own_rule_paths(home) {
        let mut file = RuleFile::read(&path);
        match all.iter_mut().find(|earlier| earlier.key == file.key) {
            Some(stock) if stock.path.is_none() => *stock = file,
            Some(_) => {
                let message = t!("rules-name-taken", name = &file.key);
                file.errors.push(message.into());
                all.push(file);
            }
            None => all.push(file),
        }
    }
    all
}

/// A sentence for each of these files that replaces a stock rule set.
pub fn replacement_notes(files: &[RuleFile]) -> impl Iterator<Item = String> {
    let is_users = |key: &str| {
        files
            .iter()
            .any(|file| file.key == key && file.path.is_some())
    };
    stock_keys()
        .filter(move |key| is_users(key))
        .map(|key| t!("rules-hides-stock", name = key))
}

/// The paths of the rule files in the user's folder, including links that lead nowhere.
pub fn own_rule_paths(home: &Home) -> Vec<PathBuf> {
    let mut paths = files::list(&home.rules);
    paths.retain(|path| {
        files::has_extension(&without_txt(path), "toml") && (path.is_file() || !path.exists())
    });
    paths
}

/// Finds a rule file by its path, its key, its file name or the name of its rule set.
pub fn find_rule_file(home: &Home, typed: &Path) -> Result<RuleFile> {
    let name = typed.to_string_lossy();
    let looks_like_file = typed.components().count() > 1 || files::has_extension(typed, "toml");
    if looks_like_file && typed.exists() {
        return Ok(RuleFile::read(typed));
    }
    if let Some(file) = rule_file_with_key(home, &lookup::key(&name)) {
        return Ok(file);
    }
    let all = all_rule_files(home);
    let is_meant = |file: &&RuleFile| {
        let file_name = file.path.as_ref().and_then(|path| path.file_name());
        file_name == Some(typed.as_os_str()) || lookup::key(file.name()) == lookup::key(&name)
    };
    match all.iter().find(is_meant) {
        Some(file) => Ok(file.clone()),
        None if typed.is_file() => Ok(RuleFile::read(typed)),
        None if looks_like_file => bail!(t!("rules-no-file", file = text::display_path(typed))),
        None => {
            let message = t!("rules-unknown", name = excerpt(&name));
            let keys = all.iter().map(|file| &file.key);
            Err(usage_error(lookup::suggest(message, &name, keys)))
        }
    }
}

/// The user's rule file with this key, or else the stock one. No other file is read.
pub fn rule_file_with_key(home: &Home, key: &str) -> Option<RuleFile> {
    if let Some(path) = own_rule_paths(home).iter().find(|path| key_of(path) == key) {
        return Some(RuleFile::read(path));
    }
    STOCK.iter().find(|stock| stock.key == key).map(Stock::file)
}

/// The path in the user's folder for a rule set with this name. Only the name's letters and digits
/// are used, so a name such as `../x` cannot lead out of the folder.
pub fn path_for_name(home: &Home, name: &str) -> Result<PathBuf> {
    check_title(name)?;
    let key = lookup::file_key(name);
    let all = all_rule_files(home);
    match all.into_iter().find(|file| file.key == key) {
        Some(RuleFile {
            path: Some(path), ..
        }) => Ok(path),
        None if !files::is_device_name(&key) => Ok(home.rules.join(format!("{key}.toml"))),
        _ => bail!(t!("rules-own-name-taken", name = excerpt(name))),
    }
}

fn check_title(name: &str) -> Result<()> {
    if lookup::file_key(name).is_empty() || text::check_name(name, MAX_TITLE_LENGTH).is_err() {
        bail!(t!("rules-bad-name", most = MAX_TITLE_LENGTH));
    }
    Ok(())
}

/// Copies a valid rule file into the user's folder. No file is replaced: a name that is taken gets
/// a number.
///
/// It returns the copy, and whether that is new. If the folder already has the same text, apart
/// from spacing, that file is returned instead.
pub fn add_rule_file(home: &Home, file: &RuleFile) -> Result<(RuleFile, bool)> {
    let all = all_rule_files(home);
    let text = format!("{}\n", file.text().trim());
    let is_copy = |other: &&RuleFile| {
        let has_same_text = other.text().split_whitespace().eq(text.split_whitespace());
        other.path.is_some() && other.is_well_formed() && has_same_text
    };
    if let Some(copy) = all.iter().find(is_copy) {
        return Ok((copy.clone(), false));
    }
    let key = lookup::file_key(&file.key);
    let wanted: String = key.chars().take(MAX_TITLE_LENGTH).collect();
    let wanted = if wanted.is_empty() {
        "rules"
    } else {
        wanted.trim_end_matches('-')
    };
    let path = |key: &str| home.rules.join(format!("{key}.toml"));
    let is_free = |key: &String| {
        !files::is_device_name(key)
            && !path(key).exists()
            && all.iter().all(|other| other.key != *key)
    };
    let path = path(&lookup::numbered(wanted, "-", is_free));
    files::write(&path, text).map_err(|error| files::cannot_write(&path, error))?;
    Ok((RuleFile::read(&path), true))
}

/// Puts a rule file from a backup into the user's folder, unless a file there has the same
/// content. It keeps its name if no other file has that, and otherwise gets a number.
pub fn restore_rule_file(home: &Home, name: &Path, content: &[u8]) -> Result<bool> {
    let paths = own_rule_paths(home);
    if paths
        .iter()
        .any(|path| fs::read(path).is_ok_and(|own| own == content))
    {
        return Ok(false);
    }
    let path = |stem: &str| home.rules.join(format!("{stem}.toml"));
    let is_free = |stem: &String| {
        !path(stem).exists() && paths.iter().all(|own| key_of(own) != key_of(&path(stem)))
    };
    let path = path(&lookup::numbered(
        &files::stem(&without_txt(name)),
        "-",
        is_free,
    ));
    files::write(&path, content).map_err(|error| files::cannot_write(&path, error))?;
    Ok(true)
}

/// Writes a rule set to a path. If it is a change of the user's own `original`, the file keeps the
/// comments and the layout of every key that has not changed.
pub fn save_rule_file(spec: &RuleSpec, original: Option<&RuleFile>, path: &Path) -> Result<()> {
    let text = original.and_then(|file| file.text_for(spec));
    files::write(path, text.unwrap_or_else(|| spec.to_toml()))
        .map_err(|error| files::cannot_write(path, error))
}

/// Gives one of the user's rule sets another name, and moves its file to match.
pub fn rename_rule_file(home: &Home, file: &RuleFile, name: &str) -> Result<RuleFile> {
    let (Some(old_path), Some(spec)) = (&file.path, &file.spec) else {
        bail!(file.describe(file.errors()));
    };
    // A file that replaces a stock rule set may keep that rule set's name.
    let path = if lookup::file_key(name) == file.key {
        check_title(name)?;
        old_path.clone()
    } else {
        path_for_name(home, name)?
    };
    if path != *old_path && path.exists() {
        bail!(t!("rules-own-name-taken", name = excerpt(name)));
    }
    let renamed = RuleSpec {
        name: Localized::untranslated(text::single_spaced(name)),
        ..spec.clone()
    };
    // The new file is in place before the old one goes, so a crash cannot lose the rules.
    save_rule_file(&renamed, Some(file), &path)?;
    if path != *old_path {
        delete_rule_file(old_path)?;
    }
    Ok(RuleFile::read(&path))
}

pub fn delete_rule_file(path: &Path) -> Result<()> {
    fs::remove_file(path).map_err(|error| files::cannot_write(path, error))
}

/// The default rule set. It has every combination that fits the dice, unless its plugin opts out.
pub fn general_game() -> RuleSpec {
    STOCK[0]
        .file()
        .spec
        .expect("the stock rule files are valid")
}

/// The ids of a plugin's combinations that are on the general game's card.
pub fn on_general_card<'a>(
    plugin: &'a TabulatedPlugin,
    catalogue: &Catalogue,
    limits: Limits,
) -> Vec<&'a str> {
    let card = general_game().card(catalogue, limits);
    let mut ids = plugin.ids();
    ids.retain(|id| card.iter().any(|spec| spec.id.value == *id));
    ids
}
