//! The commands about rule sets, and the flags that choose one.

use std::{
    collections::{HashMap, hash_map::Entry},
    io,
    path::Path,
};

use anyhow::{Result, bail};
use noppa_engine::{Hand, MAX_SIDES};

use crate::cli::{
    args::{Changes, RulesFlags},
    output::Output,
};
use crate::{
    app::{App, RuleFileError},
    game::typed_dice,
    output::{
        json::{Reply, rules as export},
        view,
    },
    plain::Lines,
    rules::{
        RuleFile, Rulebook, add_rule_file, all_rule_files, find_rule_file, is_shared_game,
        replacement_notes,
    },
    support::{
        files, report,
        report::{UsageError, usage_error},
        text::{display_path, lookup, t},
    },
};

/// A rule file, as flags have changed it.
#[derive(Clone)]
pub struct Chosen {
    pub file: RuleFile,
    pub changed: bool,
}

impl RulesFlags {
    pub fn choose(&self, app: &App) -> Result<Chosen> {
        let Changes {
            dice,
            sides,
            rolls,
            combinations,
        } = &self.changes;
        let mut file = find_rule_file(&app.home, &self.rules)?;
        if let Some(spec) = &mut file.spec {
            spec.dice = dice.map(Into::into).or(spec.dice.take());
            spec.sides = sides.map(Into::into).or(spec.sides.take());
            spec.rolls = rolls.map(Into::into).or(spec.rolls.take());
            if let Some(ids) = combinations {
                spec.list_boxes(
                    ids.iter()
                        .map(|id| lookup::key(id))
                        .filter(|id| !id.is_empty()),
                );
            }
        }
        Ok(Chosen {
            file,
            changed: dice.or(*sides).or(*rolls).is_some() || combinations.is_some(),
        })
    }

    /// For a command that looks at boxes one by one, and so can do without a mechanism
    /// whose boxes have not been asked for.
    pub fn choose_boxes(&self, app: &App) -> Result<Chosen> {
        let mut chosen = self.choose(app)?;
        if let (Some(spec), Some(_)) = (&mut chosen.file.spec, &self.changes.combinations) {
            spec.drop_what_lacks_boxes();
        }
        Ok(chosen)
    }

    pub fn resolve(&self, app: &App) -> Result<Rulebook> {
        self.choose(app)?.resolve(app)
    }
}

impl Chosen {
    pub fn resolve(&self, app: &App) -> Result<Rulebook> {
        app.resolve(&self.file).map_err(|error| match error {
            // The file itself is sound, so the flags that changed it are to blame.
            RuleFileError::Invalid(_) if self.changed && self.file.is_well_formed() => {
                usage_error(error)
            }
            _ => error.into(),
        })
    }

    pub fn read_dice(&self, typed: &str) -> Result<Hand> {
        let sides = self
            .file
            .spec
            .as_ref()
            .map_or(MAX_SIDES, |spec| spec.sides());
        typed_dice::parse(typed, sides).map_err(usage_error)
    }

    /// The rules for a roll, which sets the number of dice if nothing else does.
    pub fn resolve_for(&self, app: &App, roll: Hand) -> Result<Rulebook> {
        let rulebook = self.with_default_dice(roll.len()).resolve(app)?;
        typed_dice::check_roll(roll, &rulebook.rules).map_err(usage_error)?;
        Ok(rulebook)
    }

    fn with_default_dice(&self, dice: u8) -> Self {
        let mut chosen = self.clone();
        if let Some(spec) = chosen
            .file
            .spec
            .as_mut()
            .filter(|spec| spec.dice.is_none() && dice > 0)
        {
            (spec.dice, chosen.changed) = (Some(dice.into()), true);
        }
        chosen
    }
}

pub fn list(app: &App, out: Output) -> Result<()> {
    let (files, catalogue) = (all_rule_files(&app.home), app.catalogue());
    if catalogue.is_empty() {
        report::warn(app.no_plugins_message());
    }
    let hints = || {
        replacement_notes(&files)
            .chain([t!(
                "rules-list-hint",
                folder = display_path(&app.home.rules())
            )])
            .collect()
    };
    out.either(
        || export::list(&files, &catalogue, app.limits()),
        |width| {
            view::paragraphs([
                view::rules::list(&files, &catalogue, app.limits(), width),
                hints(),
            ])
        },
    )
}

pub fn explain(app: &App, out: Output, name: &Path, source: bool) -> Result<()> {
    let file = find_rule_file(&app.home, name)?;
    if source && file.is_well_formed() {
        return out
            .write(|out| writeln!(out, "{}", crate::support::text::clean_lines(file.text())));
    }
    let rulebook = app.resolve(&file)?;
    out.either(
        || export::RuleSet::of(&rulebook),
        |width| view::rules::explain(&rulebook, width),
    )
}

pub fn add(app: &App, out: Output, path: &Path) -> Result<()> {
    if !path.exists() {
        bail!(t!("rules-no-file", file = display_path(path)));
    }
    let file = RuleFile::read(path);
    let rulebook = app.resolve(&file)?;
    let (copy, is_new) = add_rule_file(&app.home, &file)?;
    let name = copy.key.as_str();
    let message = if is_new {
        t!("rules-added", title = rulebook.title(), name = name)
    } else {
        t!("rules-added-before", name = name)
    };
    out.message(
        export::Added {
            added: name,
            file: copy.path.as_deref().map(display_path),
        },
        &message,
    )
}

pub fn share(
    app: &App,
    out: Output,
    flags: &RulesFlags,
    target: Option<&Path>,
    force: bool,
) -> Result<()> {
    let chosen = flags.choose(app)?;
    chosen.resolve(app)?;
    let spec = chosen.file.spec.as_ref().expect("it has been resolved");
    let text = crate::rules::share(spec, &app.catalogue(), app.limits())?;
    let Some(target) = target else {
        return out.write(|out| out.write_all(text.as_bytes()));
    };
    let has_content = target
        .metadata()
        .is_ok_and(|file| file.is_file() && file.len() > 0);
    let is_same_game = || {
        let earlier = is_shared_game(target).then(|| RuleFile::read(target).spec);
        (earlier.flatten()).is_some_and(|earlier| earlier.name.english() == spec.name.english())
    };
    if has_content && !force && !is_same_game() {
        bail!(t!("share-file-taken", file = display_path(target)));
    }
    files::write(target, text).map_err(|error| files::cannot_write(target, error))?;
    out.message(
        Reply::File(display_path(target)),
        &t!("share-written", file = display_path(target)),
    )
}

pub fn score(
    app: &App,
    out: Output,
    flags: &RulesFlags,
    roll: Option<u8>,
    dice: &[String],
) -> Result<()> {
    let chosen = flags.choose_boxes(app)?;
    if let Some(spec) = chosen
        .file
        .spec
        .as_ref()
        .filter(|spec| !spec.mechanisms.saved_rolls)
        && roll > Some(spec.most_own_rolls(app.limits()))
    {
        return Err(usage_error(t!(
            "score-no-such-roll",
            most = spec.most_own_rolls(app.limits())
        )));
    }
    let mut rulebooks = HashMap::new();
    let mut score = |typed: &str| {
        let dice = chosen.read_dice(typed)?;
        let rulebook = match rulebooks.entry(dice.len()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(chosen.resolve_for(app, dice)?),
        };
        let roll = roll.unwrap_or(rulebook.rules.rolls());
        out.either(
            || export::scores(&rulebook.rules, dice, roll),
            |width| view::rules::scores(rulebook, dice, roll, width),
        )
    };
    if !dice.is_empty() {
        return score(&dice.join(" "));
    }
    // Rules that no roll can mend are refused once, not for every line.
    let (catalogue, limits) = (app.catalogue(), app.limits());
    let is_playable = |dice| {
        chosen
            .with_default_dice(dice)
            .file
            .resolve(&catalogue, limits)
            .is_ok()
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
        report::note(&t!(
            "score-bad-line",
            line = number,
            reason = reason.as_str()
        ));
        if out.json {
            // The answers stay in step with the rolls.
            out.message(Reply::Error(reason), "")?;
        }
    }
    if bad_lines > 0 {
        bail!(t!("score-bad-lines", count = bad_lines));
    }
    Ok(())
}
