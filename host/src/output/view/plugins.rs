//! Lists of combinations, families and plugin libraries.

use std::path::Path;

use super::grid::Grid;
use super::{heading, paragraphs};
use crate::plugins::{
    Catalogue, Combination, Family, Library, Origin, PluginEntry, Status, TabulatedPlugin,
};
use crate::rules::{BoxSpec, BoxTexts, fitting_dice};
use crate::support::text::layout::wrap;
use crate::support::text::{self, display_path, t};

pub(super) fn rule(combination: &Combination) -> String {
    BoxTexts::new(combination, &BoxSpec::default()).rule()
}

/// A table of combinations.
pub fn combinations(listed: &[(&Combination, &Library)], width: usize) -> Vec<String> {
    let rows: Vec<_> = listed
        .iter()
        .map(|&(combination, library)| (combination.name.get(), combination, library))
        .collect();
    grid([t!("column-name"), t!("column-id")], &rows, width)
}

/// A table of families, each shown by its example.
pub fn families(listed: &[(&Family, &Library)], width: usize) -> Vec<String> {
    let Some((first, _)) = listed.first() else {
        return Vec::new();
    };
    let rows: Vec<_> = listed
        .iter()
        .map(|&(family, library)| (family.title.get(), &family.example, library))
        .collect();
    [
        heading(&t!("families-title"), width),
        wrap(&t!("families-text", term = first.term.to_string()), width),
        grid([t!("column-family"), t!("column-example")], &rows, width),
    ]
    .concat()
}

/// If the rows do not fit on one line each, every rule gets a line of its own below its row.
fn grid(
    [name, id]: [String; 2],
    rows: &[(&str, &Combination, &Library)],
    width: usize,
) -> Vec<String> {
    let grid = |rule: &dyn Fn(&Combination) -> String| {
        Grid::new(rows)
            .left(name.clone(), |(name, ..)| name)
            .left(id.clone(), |(_, combination, _)| &combination.id)
            .left(t!("column-rule"), |(_, combination, _)| rule(combination))
            .left(t!("column-dice"), |(_, combination, _)| {
                fitting_dice(combination)
            })
            .left(t!("column-plugin"), |(.., library)| &library.name)
            .render(width)
    };
    let (whole, brief) = (grid(&rule), grid(&|_| String::new()));
    let has_one_line_per_row = |lines: &[String]| lines.len() == rows.len() + 1;
    if has_one_line_per_row(&whole) || !has_one_line_per_row(&brief) {
        return whole;
    }
    let mut lines = vec![brief[0].clone()];
    for (row, (_, combination, _)) in brief[1..].iter().zip(rows) {
        lines.push(row.clone());
        for line in wrap(&format!("  {}", rule(combination)), width) {
            lines.push(super::dim(&line));
        }
    }
    lines
}

/// Says what a plugin has installed, and which of its combinations are on the general game's card
/// with this number of dice.
pub fn added(
    plugin: &TabulatedPlugin,
    file: &Path,
    on_card: &[&str],
    dice: u8,
    width: usize,
) -> Vec<String> {
    let ids = text::list(plugin.exports());
    let mut lines = vec![t!("plugin-added", ids, file = display_path(file))];
    let mut need_other_dice = Vec::new();
    let mut off_card = Vec::new();
    for combination in &plugin.combinations {
        if on_card.contains(&combination.id.as_str()) {
            continue;
        }
        if combination.on_general_card && !combination.tables.contains_key(&dice) {
            need_other_dice.push(&combination.id);
        } else {
            off_card.push(&combination.id);
        }
    }
    let mut say = |sentence: String| lines.extend(wrap(&sentence, width));
    if !on_card.is_empty() {
        say(t!("plugin-on-card", ids = text::list(on_card)));
    }
    if !need_other_dice.is_empty() {
        let ids = text::list(need_other_dice);
        say(t!("plugin-on-card-other-dice", dice, ids));
    }
    if !off_card.is_empty() {
        say(t!("plugin-off-card", ids = text::list(off_card)));
    }
    if let Some(family) = plugin.families.first() {
        say(t!("families-text", term = family.term.to_string()));
    }
    lines
}

/// Each library, where it came from, and whether it was loaded.
pub fn libraries(catalogue: &Catalogue, width: usize) -> Vec<String> {
    let describe = |PluginEntry { library, status }: &PluginEntry| {
        let origin = match library.origin {
            Origin::Flag => "--plugin".to_owned(),
            Origin::Folder => "--plugins-dir".to_owned(),
            Origin::User => t!("origin-user"),
            Origin::Stock => t!("origin-stock"),
        };
        let status = match status {
            Status::Loaded(tabulated) => text::list(tabulated.exports()),
            Status::Skipped(error) => t!("library-skipped", cause = error.kind.to_string()),
            Status::Removed => t!("library-removed", name = &library.name),
        };
        let title = format!("{} ({origin})", super::bold(&library.name));
        let mut lines = vec![
            title,
            format!("  {}", super::dim(&display_path(&library.path))),
        ];
        lines.extend(wrap(&format!("  {status}"), width));
        lines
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
