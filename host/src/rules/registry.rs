//! The rule files that there are: the stock ones, and those in the user's folder.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::{RuleFile, RuleSpec, rule_file::without_txt};
use crate::support::{
    files,
    paths::Home,
    report::wrong_usage,
    text::{
        excerpt, lookup, t, {self},
    },
};

/// The rule set that is played when none is named.
pub const DEFAULT_RULES: &str = "general";

macro_rules! stock {
    ($($key:literal),*) => { [$(($key, include_str!(concat!("../../rules/", $key, ".toml")))),*] };
}

const STOCK: [(&str, &str); 14] = stock![
    "general",
    "yatzy",
    "forced-yatzy",
    "maxi-yatzy",
    "yahtzee",
    "yacht",
    "maxi-yatzy-saved",
    "yacht-dice",
    "generala",
    "kismet",
    "balut",
    "yamb",
    "yams",
    "triple-yahtzee"
];

/// The stock rule sets of the first release come first. No user's file can have their names.
/// Anyone may have used a later name before the game did, and then their own file keeps it.
const RESERVED: usize = 6;

/// What `--rules` calls the stock rule sets.
pub fn stock_keys() -> impl Iterator<Item = &'static str> {
    STOCK.into_iter().map(|(key, _)| key)
}

/// The stock rule sets, then the user's.
pub fn all_rule_files(home: &Home) -> Vec<RuleFile> {
    let mut all: Vec<RuleFile> = STOCK
        .iter()
        .map(|(key, text)| RuleFile::from_text(key, text))
        .collect();
    for path in files::list(&home.rules()) {
        let is_rule_file = files::has_extension(&without_txt(&path), "toml");
        if is_rule_file && (path.is_file() || !path.exists()) {
            let mut file = RuleFile::read(&path);
            let namesake = all.iter().position(|earlier| earlier.key == file.key);
            if let Some(stock) =
                namesake.filter(|&place| place >= RESERVED && all[place].path.is_none())
            {
                all.remove(stock);
            } else if namesake.is_some() {
                file.faults
                    .push(t!("rules-name-taken", name = file.key.as_str()).into());
            }
            all.push(file);
        }
    }
    all
}

/// The rule file that a person means by a name or a path.
pub fn find_rule_file(home: &Home, typed: &Path) -> Result<RuleFile> {
    let name = typed.to_string_lossy();
    let looks_like_file = typed.components().count() > 1 || files::has_extension(typed, "toml");
    if looks_like_file && typed.exists() {
        return Ok(RuleFile::read(typed));
    }
    if let Some((key, text)) = STOCK[..RESERVED]
        .iter()
        .find(|(key, _)| *key == lookup::key(&name))
    {
        return Ok(RuleFile::from_text(key, text));
    }
    let all = all_rule_files(home);
    let has_key = |file: &&RuleFile| {
        let file_name = file.path.as_ref().and_then(|path| path.file_name());
        file.key == lookup::key(&name) || file_name == Some(typed.as_os_str())
    };
    let find = |files: &[&RuleFile]| {
        let mut files = files.iter().copied();
        let by_key = files.clone().find(has_key);
        by_key
            .or_else(|| files.find(|file| lookup::key(file.name()) == lookup::key(&name)))
            .cloned()
    };
    // Whatever a name meant before a stock rule set had it, it still means.
    let is_later_stock = |file: &&RuleFile| {
        file.path.is_none() && STOCK[..RESERVED].iter().all(|(key, _)| *key != file.key)
    };
    let (later, earlier): (Vec<_>, Vec<_>) = all.iter().partition(is_later_stock);
    let in_folder = || typed.is_file().then(|| RuleFile::read(typed));
    match find(&earlier).or_else(in_folder).or_else(|| find(&later)) {
        Some(file) => Ok(file),
        None if looks_like_file => bail!(t!("rules-no-file", file = text::shown(typed))),
        None => {
            let message = t!("rules-unknown", name = excerpt(&name));
            Err(wrong_usage(lookup::suggest(
                message,
                &name,
                all.iter().map(|file| &file.key),
            )))
        }
    }
}

/// The rule file that the list of them has under a key.
pub fn rule_file_with_key(home: &Home, key: &str) -> Option<RuleFile> {
    match STOCK[..RESERVED].iter().find(|(stock, _)| *stock == key) {
        Some((key, text)) => Some(RuleFile::from_text(key, text)),
        None => all_rule_files(home)
            .into_iter()
            .find(|file| file.key == key),
    }
}

/// The file in the user's folder for a rule set of this name. Only the letters and digits
/// of the name are used, so it can be no path.
pub fn path_for_name(home: &Home, name: &str) -> Result<PathBuf> {
    let key = lookup::file_key(name);
    if key.is_empty() || !text::is_clean(name) || text::length(name) > super::MAX_TITLE_LENGTH {
        bail!(t!("rules-bad-name", most = super::MAX_TITLE_LENGTH));
    }
    match all_rule_files(home)
        .into_iter()
        .find(|file| file.key == key)
    {
        Some(RuleFile {
            path: Some(path), ..
        }) => Ok(path),
        None if !files::is_device_name(&key) => Ok(home.rules().join(format!("{key}.toml"))),
        _ => bail!(t!("rules-name-taken", name = key)),
    }
}

/// Puts a copy of a sound rule file among the user's own. It replaces nothing: a name that
/// is taken gets a number. Gives the copy, and whether it is new: one that says the same,
/// however it is spaced, may be there already.
pub fn add_rule_file(home: &Home, file: &RuleFile) -> Result<(RuleFile, bool)> {
    let (all, text) = (all_rule_files(home), format!("{}\n", file.text().trim()));
    let is_copy = |other: &&RuleFile| {
        let says_the_same = other.text().split_whitespace().eq(text.split_whitespace());
        other.path.is_some() && other.is_well_formed() && says_the_same
    };
    if let Some(copy) = all.iter().find(is_copy) {
        return Ok((copy.clone(), false));
    }
    let wanted: String = lookup::file_key(&file.key)
        .chars()
        .take(super::MAX_TITLE_LENGTH)
        .collect();
    let wanted = if wanted.is_empty() {
        "rules"
    } else {
        wanted.trim_end_matches('-')
    };
    let path = |key: &str| home.rules().join(format!("{key}.toml"));
    let is_free = |key: &String| {
        !files::is_device_name(key)
            && !path(key).exists()
            && all.iter().all(|other| other.key != *key)
    };
    let path = path(&lookup::numbered(wanted, "-", is_free));
    files::write(&path, text).map_err(|error| files::cannot_write(&path, error))?;
    Ok((RuleFile::read(&path), true))
}

/// Writes a rule set to a file.
pub fn save_rule_file(spec: &RuleSpec, path: &Path) -> Result<()> {
    files::write(path, spec.to_toml()).map_err(|error| files::cannot_write(path, error))
}

/// The rule set that has every combination that fits and has not asked to stay off it.
pub fn general_game() -> RuleSpec {
    let (key, text) = STOCK[0];
    RuleFile::from_text(key, text)
        .spec
        .expect("the stock rule files are sound")
}
