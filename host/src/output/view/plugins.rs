//! Combinations, families and their libraries.

use std::path::Path;

use super::{grid::Grid, heading, paragraphs};
use crate::{
    plugins::{Catalogue, Combination, Entry, Family, Library, Origin, Status, TabulatedPlugin},
    rules::{BoxSpec, BoxTexts, fitting_dice},
    support::{
        text,
        text::{display_path, layout::wrap, t},
    },
};

pub(super) fn rule(combination: &Combination) -> String {
    BoxTexts::new(combination, &BoxSpec::default()).rule()
}

/// A table of combinations.
pub fn combinations(listed: &[(&Combination, &Library)], width: usize) -> Vec<String> {
    let rows = listed
        .iter()
        .map(|&(combination, library)| (combination.name.get(), combination, library));
    grid(
        [t!("column-name"), t!("column-id")],
        &rows.collect::<Vec<_>>(),
        width,
    )
}

/// A table of families, each by its example.
pub fn families(listed: &[(&Family, &Library)], width: usize) -> Vec<String> {
    let Some((first, _)) = listed.first() else {
        return Vec::new();
    };
    let rows = listed
        .iter()
        .map(|&(family, library)| (family.title.get(), &family.example, library));
    [
        heading(&t!("families-title"), width),
        wrap(&t!("families-text", term = first.term.to_string()), width),
        grid(
            [t!("column-family"), t!("column-example")],
            &rows.collect::<Vec<_>>(),
            width,
        ),
    ]
    .concat()
}

/// Where a row does not fit a line, its rule gets one of its own.
fn grid(
    [name, id]: [String; 2],
    rows: &[(&str, &Combination, &Library)],
    width: usize,
) -> Vec<String> {
    let grid = |rule: &dyn Fn(&Combination) -> String| {
        let columns = [
            name.clone(),
            id.clone(),
            t!("column-rule"),
            t!("column-dice"),
            t!("column-plugin"),
        ];
        let rows = rows.iter().map(|&(name, combination, library)| {
            [
                name.to_owned(),
                combination.id.clone(),
                rule(combination),
                fitting_dice(combination),
                library.name.clone(),
            ]
        });
        Grid::of_words(columns, rows).render(width)
    };
    let (whole, brief) = (grid(&rule), grid(&|_| String::new()));
    let is_line_a_row = |lines: &[String]| lines.len() == rows.len() + 1;
    if is_line_a_row(&whole) || !is_line_a_row(&brief) {
        return whole;
    }
    let mut lines = vec![brief[0].clone()];
    for (row, (_, combination, _)) in brief[1..].iter().zip(rows) {
        lines.push(row.clone());
        lines.extend(
            wrap(&format!("  {}", rule(combination)), width)
                .iter()
                .map(|line| super::dim(line)),
        );
    }
    lines
}

/// What has been installed, and which of it is on the general game's card with so many dice.
pub fn added(
    plugin: &TabulatedPlugin,
    file: &Path,
    on_card: &[&str],
    dice: u8,
    width: usize,
) -> Vec<String> {
    let mut lines = vec![t!(
        "plugin-added",
        ids = text::list(plugin.exports()),
        file = display_path(file)
    )];
    let others = plugin
        .combinations
        .iter()
        .filter(|combination| !on_card.contains(&combination.id.as_str()));
    let (misfits, off_card): (Vec<_>, Vec<_>) = others.partition(|combination| {
        combination.on_general_card && !combination.tables.contains_key(&dice)
    });
    let ids = |combinations: Vec<&Combination>| {
        text::list(combinations.iter().map(|combination| &combination.id))
    };
    let sentences = [
        (!on_card.is_empty()).then(|| t!("plugin-on-card", ids = text::list(on_card))),
        (!misfits.is_empty())
            .then(|| t!("plugin-on-card-other-dice", dice = dice, ids = ids(misfits))),
        (!off_card.is_empty()).then(|| t!("plugin-off-card", ids = ids(off_card))),
        plugin
            .families
            .first()
            .map(|family| t!("families-text", term = family.term.to_string())),
    ];
    lines.extend(
        sentences
            .iter()
            .flatten()
            .flat_map(|sentence| wrap(sentence, width)),
    );
    lines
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
            Status::Loaded(tabulated) => text::list(tabulated.exports()),
            Status::Skipped(failure) => t!("library-skipped", cause = failure.kind.to_string()),
            Status::Removed => t!("library-removed", name = library.name.as_str()),
        };
        let title = format!("{} ({origin})", super::bold(&library.name));
        [
            vec![
                title,
                format!("  {}", super::dim(&display_path(&library.path))),
            ],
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
