//! What `plugin check` tells a plugin's author.

use console::style;
use noppa_engine::{DiceSet, SIDES, ScoreTable};

use super::{
    grid::{Align, Grid},
    heading, odds, paragraphs,
    plugins::rule,
};
use crate::{
    plugins::{Check, Combination, PluginError, TabulatedPlugin},
    support::{
        text,
        text::{clean_lines, decimal, layout::wrap, percent, t},
    },
};

/// How many of the last lines that a failing plugin printed are shown.
const OUTPUT_LINES: usize = 30;

/// The named checks, and then either what went wrong or what each combination gives.
pub fn lines(result: &Result<TabulatedPlugin, PluginError>, width: usize) -> Vec<String> {
    let failed = result.as_ref().err().map(PluginError::check);
    let api_version = result.as_ref().map_or_else(
        |failure| failure.api_version.as_deref(),
        |ok| Some(&ok.api_version),
    );
    let line = |(check, name): (Check, String)| {
        let verdict = match (failed, check) {
            // What is not answered in time is not answered.
            (Some(Check::InTime), Check::Answers) => style(t!("check-failed")).red().bold(),
            (Some(failed), _) if failed == check => style(t!("check-failed")).red().bold(),
            (Some(failed), _) if failed < check => style(t!("check-not-run")).dim(),
            _ => style(t!("check-passed")).green(),
        };
        let version = api_version
            .filter(|_| check == Check::ApiVersion)
            .map(|version| format!(" ({version})"));
        format!(
            "{} {name}{}",
            text::layout::left(&verdict.to_string(), 8),
            version.unwrap_or_default()
        )
    };
    let details = match result {
        Ok(tabulated) => {
            let combinations = tabulated
                .combinations
                .iter()
                .map(|combination| profile(combination, width));
            let families = tabulated.families.iter().map(|family| {
                let title = t!(
                    "check-family",
                    title = family.title.get(),
                    id = family.label()
                );
                [heading(&title, width), profile(&family.example, width)].concat()
            });
            paragraphs(combinations.chain(families))
        }
        Err(failure) => failure_details(failure, width),
    };
    let has_families = result
        .as_ref()
        .is_ok_and(|plugin| !plugin.families.is_empty());
    let applies = |&(check, _): &(Check, String)| {
        check != Check::OddNumbers || has_families || failed == Some(check)
    };
    paragraphs([
        Check::all().into_iter().filter(applies).map(line).collect(),
        details,
    ])
}

fn failure_details(failure: &PluginError, width: usize) -> Vec<String> {
    let cause = [t!("check-cause", cause = failure.kind.to_string())]
        .into_iter()
        .chain(failure.stopped_at());
    let output = clean_lines(&failure.output);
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
    let columns = [
        (t!("column-dice"), Align::Right),
        (t!("column-one-throw"), Align::Right),
        (t!("column-mean-throw"), Align::Right),
        (t!("column-samples"), Align::Left),
    ];
    let row = |table: &ScoreTable| {
        let (chance, mean) = (table.chance(), table.mean());
        let samples = odds::samples(table).into_iter().map(|(roll, points)| {
            format!(
                "{}={points}",
                roll.to_string()
                    .replace(' ', if table.dice().sides > 9 { "-" } else { "" })
            )
        });
        [
            match table.dice() {
                DiceSet {
                    count,
                    sides: SIDES,
                } => count.to_string(),
                DiceSet { count, sides } => format!("{count}d{sides}"),
            },
            percent(chance, 3),
            decimal(mean, 2),
            text::list(samples),
        ]
    };
    let title = format!(
        "{} ({}): {}",
        combination.name.get(),
        combination.id,
        rule(combination)
    );
    [
        heading(&title, width),
        Grid::new(columns, combination.tables.values().map(row)).render(width),
    ]
    .concat()
}
