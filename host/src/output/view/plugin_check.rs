//! The report that `plugin check` shows to a plugin's author.

use console::style;
use noppa_engine::{DiceSet, SIDES, ScoreTable};

use super::grid::Grid;
use super::plugins::rule;
use super::{heading, odds, paragraphs};
use crate::plugins::{Check, Combination, PluginError, TabulatedPlugin};
use crate::support::text::layout::wrap;
use crate::support::text::{self, clean_lines, decimal, percent, t};

/// How many of the last lines that a failing plugin printed are shown.
const OUTPUT_LINES: usize = 30;

/// The result of each check, and then either the error or each combination's odds.
pub fn lines(result: &Result<TabulatedPlugin, PluginError>, width: usize) -> Vec<String> {
    let (failed, api_version, has_families) = match result {
        Ok(plugin) => (None, Some(&plugin.api_version), !plugin.families.is_empty()),
        Err(error) => (Some(error.check()), error.api_version.as_ref(), false),
    };
    let mut checks = Vec::new();
    for (check, mut name) in Check::all() {
        if check == Check::OddNumbers && !has_families && failed != Some(check) {
            continue;
        }
        let verdict = match (failed, check) {
            // A plugin that does not answer in time has not answered at all.
            (Some(Check::InTime), Check::Answers) => style(t!("check-failed")).red().bold(),
            (Some(failed), _) if failed == check => style(t!("check-failed")).red().bold(),
            (Some(failed), _) if failed < check => style(t!("check-not-run")).dim(),
            _ => style(t!("check-passed")).green(),
        };
        if let (Check::ApiVersion, Some(version)) = (check, api_version) {
            name += &format!(" ({version})");
        }
        let verdict = text::layout::left(&verdict.to_string(), 8);
        checks.push(format!("{verdict} {name}"));
    }
    let mut blocks = vec![checks];
    match result {
        Ok(plugin) => {
            for combination in &plugin.combinations {
                blocks.push(profile(combination, width));
            }
            for family in &plugin.families {
                let title = family.title.get();
                let title = t!("check-family", title, id = family.label());
                blocks.push([heading(&title, width), profile(&family.example, width)].concat());
            }
        }
        Err(error) => blocks.push(error_details(error, width)),
    }
    paragraphs(blocks)
}

fn error_details(error: &PluginError, width: usize) -> Vec<String> {
    let cause = [t!("check-cause", cause = error.kind.to_string())]
        .into_iter()
        .chain(error.stopped_at());
    let output = clean_lines(&error.output);
    // abi_stable adds its own lines to a panic, which say nothing about the plugin.
    let printed: Vec<&str> = output
        .lines()
        .take_while(|line| !line.contains("Attempted to panic across the ffi"))
        .filter(|line| !line.starts_with("file:") && !line.starts_with("line:"))
        .collect();
    let last = printed[printed.len().saturating_sub(OUTPUT_LINES)..]
        .iter()
        .map(|line| format!("  {}", text::layout::ellipsize(line, 300)));
    let title = (!printed.is_empty()).then(|| t!("check-output"));
    paragraphs([
        cause.flat_map(|line| wrap(&line, width)).collect(),
        title.into_iter().chain(last).collect(),
    ])
}

fn profile(combination: &Combination, width: usize) -> Vec<String> {
    let dice = |table: &ScoreTable| match table.dice() {
        DiceSet { count, sides } if sides != SIDES => format!("{count}d{sides}"),
        dice => dice.count.to_string(),
    };
    let samples = |table: &ScoreTable| {
        let separator = if table.dice().sides > 9 { "-" } else { "" };
        let samples = odds::samples(table)
            .into_iter()
            .map(|(roll, points)| format!("{}={points}", roll.to_string().replace(' ', separator)));
        text::list(samples)
    };
    let table = Grid::new(combination.tables.values())
        .right(t!("column-dice"), dice)
        .right(t!("column-one-throw"), |table| percent(table.chance(), 3))
        .right(t!("column-mean-throw"), |table| decimal(table.mean(), 2))
        .left(t!("column-samples"), samples)
        .render(width);
    let (name, id) = (combination.name.get(), &combination.id);
    let title = format!("{name} ({id}): {}", rule(combination));
    [heading(&title, width), table].concat()
}
