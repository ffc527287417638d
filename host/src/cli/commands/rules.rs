//! The commands about rule sets, `rules`, `share` and `score`, and how flags choose a rule set.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io;
use std::path::Path;

use anyhow::{Result, bail};
use noppa_engine::{Hand, MAX_SIDES};
use serde_json::json;

use crate::app::{App, RuleFileError};
use crate::cli::args::{Rules, RulesFlags, Score, Share};
use crate::cli::output::Output;
use crate::game::typed_dice;
use crate::output::json::rules as export;
use crate::output::view;
use crate::plain::Lines;
use crate::rules::{
    BoxSpec, RuleFile, Rulebook, add_rule_file, all_rule_files, find_rule_file, is_shared_game,
    replacement_notes,
};
use crate::support::report::{UsageError, usage_error};
use crate::support::text::{clean_lines, display_path, t};
use crate::support::{files, report};

/// A rule file with the changes that flags such as `--dice` have made to it.
#[derive(Clone)]
pub struct ChosenRules {
    pub file: RuleFile,
    pub changed: bool,
}

impl RulesFlags {
    pub fn choose(&self, app: &App) -> Result<ChosenRules> {
        let changes = &self.changes;
        let mut file = find_rule_file(&app.home, &self.rules)?;
        if let Some(spec) = &mut file.spec {
            spec.dice = changes.dice.map(Into::into).or(spec.dice.take());
            spec.sides = changes.sides.map(Into::into).or(spec.sides.take());
            spec.rolls = changes.rolls.map(Into::into).or(spec.rolls.take());
            if let Some(lists) = &changes.combinations {
                spec.list_boxes(BoxSpec::parse_list(&lists.join(",")).map_err(usage_error)?);
            }
        }
        let has_numbers = changes.dice.or(changes.sides).or(changes.rolls).is_some();
        Ok(ChosenRules {
            file,
            changed: has_numbers || changes.combinations.is_some(),
        })
    }

    /// Like [`RulesFlags::choose`], for a command that looks at the boxes one by one. It drops any
    /// mechanism whose boxes `--combinations` has left out, where `choose` would lead to an error.
    pub fn choose_boxes(&self, app: &App) -> Result<ChosenRules> {
        let mut chosen = self.choose(app)?;
        if let (Some(spec), Some(_)) = (&mut chosen.file.spec, &self.changes.combinations) {
            spec.drop_incomplete_mechanisms();
        }
        Ok(chosen)
    }

    pub fn resolve(&self, app: &App) -> Result<Rulebook> {
        self.choose(app)?.resolve(app)
    }
}

impl ChosenRules {
    pub fn resolve(&self, app: &App) -> Result<Rulebook> {
        app.resolve(&self.file).map_err(|error| match error {
            // The file itself is valid, so the error comes from the flags that changed it.
            RuleFileError::Invalid(_) if self.changed && self.file.is_well_formed() => {
                usage_error(error)
            }
            _ => error.into(),
        })
    }

    pub fn parse_dice(&self, typed: &str) -> Result<Hand> {
        let spec = self.file.spec.as_ref();
        let sides = spec.map_or(MAX_SIDES, |spec| spec.sides());
        typed_dice::parse(typed, sides).map_err(usage_error)
    }

    /// Resolves the rules for a roll. If the rule set states no number of dice, the roll's is used.
    pub fn resolve_for(&self, app: &App, roll: Hand) -> Result<Rulebook> {
        let rulebook = self.with_default_dice(roll.len()).resolve(app)?;
        typed_dice::check_roll(roll, &rulebook.rules).map_err(usage_error)?;
        Ok(rulebook)
    }

    fn with_default_dice(&self, dice: u8) -> Self {
        let mut chosen = self.clone();
        if let Some(spec) = &mut chosen.file.spec
            && spec.dice.is_none()
            && dice > 0
        {
            spec.dice = Some(dice.into());
            chosen.changed = true;
        }
        chosen
    }
}

pub fn rules(app: &App, out: Output, flags: &Rules) -> Result<()> {
    match (&flags.add, &flags.rules) {
        (Some(path), _) => add(app, out, path),
        (None, Some(name)) => explain(app, out, name, flags.source),
        (None, None) => list(app, out),
    }
}

fn list(app: &App, out: Output) -> Result<()> {
    let files = all_rule_files(&app.home);
    let catalogue = app.catalogue();
    if catalogue.is_empty() {
        report::warn(app.no_plugins_message());
    }
    let mut hints: Vec<String> = replacement_notes(&files).collect();
    hints.push(t!(
        "rules-list-hint",
        folder = display_path(&app.home.rules)
    ));
    out.either(
        || export::list(&files, &catalogue, app.limits()),
        |width| {
            let list = view::rules::list(&files, &catalogue, app.limits(), width);
            view::paragraphs([list, hints])
        },
    )
}

fn explain(app: &App, out: Output, name: &Path, source: bool) -> Result<()> {
    let file = find_rule_file(&app.home, name)?;
    if source && file.is_well_formed() {
        return out.write(|out| writeln!(out, "{}", clean_lines(file.text())));
    }
    let rulebook = app.resolve(&file)?;
    out.either(
        || export::rule_set(&rulebook),
        |width| view::rules::explain(&rulebook, width),
    )
}

fn add(app: &App, out: Output, path: &Path) -> Result<()> {
    if !path.exists() {
        bail!(t!("rules-no-file", file = display_path(path)));
    }
    let file = RuleFile::read(path);
    let rulebook = app.resolve(&file)?;
    let (copy, is_new) = add_rule_file(&app.home, &file)?;
    let name = copy.key.as_str();
    let message = if is_new {
        t!("rules-added", title = rulebook.title(), name)
    } else {
        t!("rules-added-before", name)
    };
    let file = copy.path.as_deref().map(display_path);
    out.message(json!({ "added": name, "file": file }), &message)
}

pub fn share(app: &App, out: Output, flags: &Share) -> Result<()> {
    let rules = RulesFlags {
        rules: flags.rules.clone(),
        changes: flags.changes.clone(),
    };
    let chosen = rules.choose(app)?;
    chosen.resolve(app)?;
    let spec = chosen.file.spec.as_ref().expect("it has been resolved");
    let text = crate::rules::share(spec, &app.catalogue(), app.limits())?;
    let Some(target) = &flags.out else {
        return out.write(|out| out.write_all(text.as_bytes()));
    };
    let has_content = target
        .metadata()
        .is_ok_and(|file| file.is_file() && file.len() > 0);
    let is_same_game = || {
        let earlier = is_shared_game(target).then(|| RuleFile::read(target).spec);
        (earlier.flatten()).is_some_and(|earlier| earlier.name.english() == spec.name.english())
    };
    if has_content && !flags.force && !is_same_game() {
        bail!(t!("share-file-taken", file = display_path(target)));
    }
    files::write(target, text).map_err(|error| files::cannot_write(target, error))?;
    let message = t!("share-written", file = display_path(target));
    out.message(json!({ "file": display_path(target) }), &message)
}

pub fn score(app: &App, out: Output, flags: &Score) -> Result<()> {
    let chosen = flags.rules.choose_boxes(app)?;
    let limits = app.limits();
    if let Some(spec) = &chosen.file.spec {
        let max_roll = spec.max_own_rolls(limits);
        if !spec.mechanisms.saved_rolls && flags.roll > Some(max_roll) {
            return Err(usage_error(t!("score-no-such-roll", most = max_roll)));
        }
    }
    let mut rulebooks = HashMap::new();
    let mut score = |typed: &str| {
        let dice = chosen.parse_dice(typed)?;
        let rulebook = match rulebooks.entry(dice.len()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(chosen.resolve_for(app, dice)?),
        };
        let roll = flags.roll.unwrap_or(rulebook.rules.rolls());
        out.either(
            || export::scores(&rulebook.rules, dice, roll),
            |width| view::rules::scores(rulebook, dice, roll, width),
        )
    };
    if !flags.dice.is_empty() {
        return score(&flags.dice.join(" "));
    }
    // Rules that work with no number of dice are reported once, and not for every line.
    let catalogue = app.catalogue();
    let is_playable = |dice| {
        let file = chosen.with_default_dice(dice).file;
        file.resolve(&catalogue, limits).is_ok()
    };
    if !(1..=limits.dice).any(is_playable) {
        chosen.resolve(app)?;
    }

    let mut bad_lines = 0usize;
    for line in Lines::new(io::stdin().lock()) {
        let (number, line) = line?;
        let Err(error) = line.map_err(usage_error).and_then(|line| score(&line)) else {
            continue;
        };
        let UsageError(reason) = error.downcast()?;
        bad_lines += 1;
        report::note(&t!("score-bad-line", line = number, reason = &reason));
        if out.json {
            // A program gets one line of output for each line of input.
            out.message(json!({ "error": reason }), "")?;
        }
    }
    if bad_lines > 0 {
        bail!(t!("score-bad-lines", count = bad_lines));
    }
    Ok(())
}
