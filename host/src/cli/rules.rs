//! The commands about rule sets, and the flags that choose one.

use std::{
    collections::{HashMap, hash_map::Entry},
    io,
    path::Path,
};

use anyhow::{Result, anyhow, bail};
use noppa_engine::Hand;
use serde_json::json;

use super::{args::RulesFlags, output::Output};
use crate::{
    app::App,
    plain::Lines,
    report::{self, WrongUsage, wrong_usage},
    rulesets::{RuleFile, Rulebook, all_rule_files, find_rule_file},
    text::{lookup, t},
    typed_dice, view,
};

/// A rule file, as flags have changed it.
#[derive(Clone)]
pub struct Chosen {
    pub file: RuleFile,
    pub changed: bool,
}

impl RulesFlags {
    pub fn choose(&self, app: &App) -> Result<Chosen> {
        let mut file = find(app, &self.rules)?;
        if let Some(spec) = &mut file.spec {
            spec.dice = self.dice.map(Into::into).or(spec.dice.take());
            spec.rolls = self.rolls.map(Into::into).or(spec.rolls.take());
            if let Some(ids) = &self.combinations {
                spec.list_boxes(
                    ids.iter()
                        .map(|id| lookup::key(id))
                        .filter(|id| !id.is_empty()),
                );
            }
        }
        Ok(Chosen {
            file,
            changed: self.dice.is_some() || self.rolls.is_some() || self.combinations.is_some(),
        })
    }

    pub fn resolve(&self, app: &App) -> Result<Rulebook> {
        self.choose(app)?.resolve(app)
    }
}

impl Chosen {
    pub fn resolve(&self, app: &App) -> Result<Rulebook> {
        self.file
            .resolve(&*app.catalogue()?, app.limits())
            .map_err(|faults| {
                let description = self.file.describe(&faults);
                if self.changed && self.file.is_well_formed() {
                    wrong_usage(description)
                } else {
                    anyhow!(description)
                }
            })
    }

    /// The rules for a roll, which sets the number of dice if nothing else does.
    pub fn resolve_for(&self, app: &App, roll: Hand) -> Result<Rulebook> {
        let mut chosen = self.clone();
        if let Some(spec) = chosen
            .file
            .spec
            .as_mut()
            .filter(|spec| spec.dice.is_none() && !roll.is_empty())
        {
            (spec.dice, chosen.changed) = (Some(roll.len().into()), true);
        }
        let rulebook = chosen.resolve(app)?;
        typed_dice::check_roll(roll, &rulebook.rules).map_err(wrong_usage)?;
        Ok(rulebook)
    }
}

fn find(app: &App, name: &Path) -> Result<RuleFile> {
    let file = find_rule_file(&app.home, name)?;
    if let (Some(spec), Some(_)) = (&file.spec, &file.path) {
        let doubts = spec.doubts(&*app.catalogue()?, app.limits());
        doubts
            .chunks(1)
            .for_each(|doubt| report::warn(file.describe(doubt)));
    }
    Ok(file)
}

pub fn list(app: &App, out: Output) -> Result<()> {
    let (files, catalogue) = (all_rule_files(&app.home), app.catalogue()?);
    let hint = || {
        vec![t!(
            "rules-list-hint",
            folder = crate::text::shown(&app.home.rules())
        )]
    };
    out.either(
        || view::rules::list_json(&files, &catalogue, app.limits()),
        |width| {
            view::paragraphs([
                view::rules::list(&files, &catalogue, app.limits(), width),
                hint(),
            ])
        },
    )
}

pub fn explain(app: &App, out: Output, name: &Path, source: bool) -> Result<()> {
    let file = find(app, name)?;
    if source && file.is_well_formed() {
        return out.write(|out| writeln!(out, "{}", crate::text::clean_lines(file.text())));
    }
    let rulebook = Chosen {
        file,
        changed: false,
    }
    .resolve(app)?;
    out.either(
        || view::rules::json(&rulebook),
        |width| view::rules::explain(&rulebook, width),
    )
}

pub fn score(app: &App, out: Output, flags: &RulesFlags, dice: &[String]) -> Result<()> {
    let chosen = flags.choose(app)?;
    let mut rulebooks = HashMap::new();
    let mut score = |typed: &str| {
        let roll = typed_dice::parse(typed).map_err(wrong_usage)?;
        let rulebook = match rulebooks.entry(roll.len()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(chosen.resolve_for(app, roll)?),
        };
        out.either(
            || view::rules::scores_json(rulebook, roll),
            |width| view::rules::scores(rulebook, roll, width),
        )
    };
    if !dice.is_empty() {
        return score(&dice.join(" "));
    }
    // Rules that no roll can mend are refused once, not for every line.
    let mut rolls = (1..=app.limits().dice).filter_map(|dice| Hand::all(dice).next());
    if !rolls.any(|roll| chosen.resolve_for(app, roll).is_ok()) {
        chosen.resolve(app)?;
    }

    let mut bad_lines = 0usize;
    for line in Lines::new(io::stdin().lock()) {
        let (number, line) = line?;
        let Err(error) = line.map_err(wrong_usage).and_then(|line| score(&line)) else {
            continue;
        };
        let WrongUsage(reason) = error.downcast()?;
        bad_lines += 1;
        report::note(&t!(
            "score-bad-line",
            line = number,
            reason = reason.as_str()
        ));
        if out.json {
            // The answers stay in step with the rolls.
            out.message(json!({ "error": reason }), "")?;
        }
    }
    if bad_lines > 0 {
        bail!(t!("score-bad-lines", count = bad_lines));
    }
    Ok(())
}
