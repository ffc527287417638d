//! Combinations and their libraries, for players and for plugin authors.

use console::style;
use noppa_engine::ScoreTable;
use serde_json::{Value, json};

use super::{
    grid::{Align, Grid},
    heading, paragraphs,
};
use crate::{
    plugins::{Catalogue, Check, Combination, Entry, Failure, Library, Origin, Status, Tabulated},
    rulesets::{BoxSpec, BoxTexts, fitting_dice},
    text::{self, clean_lines, decimal, layout::wrap, percent, shown, t},
};

/// How many of the last lines that a failing plugin printed are shown.
const OUTPUT_LINES: usize = 30;

fn rule(combination: &Combination) -> String {
    BoxTexts::new(combination, &BoxSpec::default()).rule()
}

/// A table of combinations. Where a row does not fit a line, its rule gets one of its own.
pub fn combinations(listed: &[(&Combination, &Library)], width: usize) -> Vec<String> {
    let table = |rule: &dyn Fn(&Combination) -> String| {
        let columns = [
            t!("column-name"),
            t!("column-id"),
            t!("column-rule"),
            t!("column-dice"),
            t!("column-plugin"),
        ];
        let rows = listed.iter().map(|(combination, library)| {
            [
                combination.name.get().to_owned(),
                combination.id.clone(),
                rule(combination),
                fitting_dice(combination),
                library.name.clone(),
            ]
        });
        Grid::of_words(columns, rows).render(width)
    };
    let (whole, brief) = (table(&rule), table(&|_| String::new()));
    let is_line_a_row = |lines: &[String]| lines.len() == listed.len() + 1;
    if is_line_a_row(&whole) || !is_line_a_row(&brief) {
        return whole;
    }
    let mut lines = vec![brief[0].clone()];
    for (row, (combination, _)) in brief[1..].iter().zip(listed) {
        lines.push(row.clone());
        lines.extend(
            wrap(&format!("  {}", rule(combination)), width)
                .iter()
                .map(|line| super::dim(line)),
        );
    }
    lines
}

/// Combinations, for programs.
pub fn combinations_json(listed: &[(&Combination, &Library)]) -> Value {
    let describe = |(combination, library): &(&Combination, &Library)| {
        json!({
            "id": combination.id,
            "name": combination.name.get(),
            "description": rule(combination),
            "dice": combination.tables.keys().collect::<Vec<_>>(),
            "plugin": library.name,
        })
    };
    listed.iter().map(describe).collect()
}

/// Each library, where it came from, and what became of it.
pub fn libraries(catalogue: &Catalogue, width: usize) -> Vec<String> {
    let describe = |Entry { library, status }: &Entry| {
        let origin = match library.origin {
            Origin::Flag => "--plugin".to_owned(),
            Origin::Folder => "--plugins-dir".to_owned(),
            Origin::User => t!("origin-user"),
            Origin::Stock => t!("origin-stock"),
        };
        let status = match status {
            Status::Loaded(tabulated) => text::list(tabulated.ids()),
            Status::Skipped(failure) => t!("library-skipped", cause = failure.fault.to_string()),
            Status::Removed => t!("library-removed", name = library.name.as_str()),
        };
        let title = format!("{} ({origin})", super::bold(&library.name));
        [
            vec![title, format!("  {}", super::dim(&shown(&library.path)))],
            wrap(&format!("  {status}"), width),
        ]
        .concat()
    };
    let clashes = catalogue
        .clashes()
        .iter()
        .flat_map(|clash| wrap(clash, width));
    paragraphs([
        catalogue.entries().iter().flat_map(describe).collect(),
        clashes.collect(),
    ])
}

/// Each library, for programs.
pub fn libraries_json(catalogue: &Catalogue) -> Value {
    let describe = |Entry { library, status }: &Entry| {
        let (status, combinations, reason) = match status {
            Status::Loaded(tabulated) => ("loaded", tabulated.ids(), None),
            Status::Skipped(failure) => ("skipped", Vec::new(), Some(failure.fault.to_string())),
            Status::Removed => ("removed", Vec::new(), None),
        };
        json!({
            "name": library.name,
            "file": shown(&library.path),
            "origin": library.origin,
            "status": status,
            "combinations": combinations,
            "reason": reason,
        })
    };
    catalogue.entries().iter().map(describe).collect()
}

/// The named checks, and then either what went wrong or what each combination gives.
pub fn check(result: &Result<Tabulated, Failure>, width: usize) -> Vec<String> {
    let failed = result.as_ref().err().map(Failure::check);
    let api_version = result.as_ref().map_or_else(
        |failure| failure.api_version.as_deref(),
        |ok| Some(&ok.api_version),
    );
    let line = |(check, name): (Check, String)| {
        // The checks of the answers run side by side, so one that fails stops them all.
        let verdict = match failed {
            Some(failed) if failed == check => style(t!("check-failed")).red().bold(),
            Some(failed)
                if failed < check || (check >= Check::Ids && failed != Check::CanBeMet) =>
            {
                style(t!("check-not-run")).dim()
            }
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
        Ok(tabulated) => paragraphs(
            tabulated
                .combinations
                .iter()
                .map(|combination| profile(combination, width)),
        ),
        Err(failure) => failure_details(failure, width),
    };
    paragraphs([Check::all().map(line).to_vec(), details])
}

/// The outcome of the checks, for programs.
pub fn check_json(result: &Result<Tabulated, Failure>) -> Value {
    let describe = |combination: &Combination| {
        let odds = combination.tables.values().map(|table| {
            let (chance, mean) = (table.chance(), table.mean());
            json!({ "dice": table.dice(), "chance": chance, "mean_points": mean })
        });
        json!({ "id": combination.id, "name": combination.name.get(), "odds": odds.collect::<Value>() })
    };
    match result {
        Ok(tabulated) => {
            json!({ "ok": true, "combinations": tabulated.combinations.iter().map(describe).collect::<Value>() })
        }
        Err(failure) => {
            json!({ "ok": false, "reason": failure.fault.to_string(), "where": failure.stopped_at(), "output": clean_lines(&failure.output) })
        }
    }
}

fn failure_details(failure: &Failure, width: usize) -> Vec<String> {
    let cause = [t!("check-cause", cause = failure.fault.to_string())]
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
        let mut hits: Vec<_> = table.hits().collect();
        hits.sort_by_key(|&(_, points)| points);
        let mut samples: Vec<_> = [0, hits.len() / 2, hits.len().saturating_sub(1)]
            .iter()
            .filter_map(|&index| hits.get(index))
            .collect();
        samples.dedup();
        let samples = samples
            .iter()
            .map(|(roll, points)| format!("{roll:#}={points}"));
        [
            table.dice().to_string(),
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
