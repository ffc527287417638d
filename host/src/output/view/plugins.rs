//! Lists of combinations, families and plugin libraries.

use noppa_engine::Limits;

use super::grid::Grid;
use super::{heading, paragraphs};
use crate::plugins::{
    Catalogue, Combination, Family, GitUrl, Installed, Library, Origin, PluginEntry, Status, Update,
};
use crate::rules::{BoxSpec, BoxTexts, fitting_dice, general_game, on_general_card};
use crate::support::text::layout::wrap;
use crate::support::text::{self, display_path, t};

pub fn rule(combination: &Combination) -> String {
    BoxTexts::new(combination, &[], &BoxSpec::default()).rule()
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

/// The warning that comes before code is fetched and run.
pub fn runs_code(urls: &[GitUrl]) -> String {
    let addresses: String = urls.iter().map(|url| format!("\n  {url}")).collect();
    format!(
        "{}{addresses}\n{}",
        t!("plugin-runs-code"),
        t!("plugin-trust")
    )
}

/// A plugin's name, with its version if it has one.
pub fn title(name: &str, version: Option<&String>) -> String {
    version.map_or_else(|| name.to_owned(), |version| format!("{name} {version}"))
}

/// Says what has been installed, and which of its combinations are on the general game's card.
pub fn added(
    installed: &Installed,
    catalogue: &Catalogue,
    limits: Limits,
    width: usize,
) -> Vec<String> {
    let plugin = &installed.plugin;
    let on_card = on_general_card(plugin, catalogue, limits);
    let dice = general_game().dice(limits);
    let mut lines = vec![t!(
        "plugin-added",
        plugin = title(&installed.name, plugin.about.version.as_ref()),
        file = display_path(&installed.file)
    )];
    let mut switched_off = Vec::new();
    let mut need_other_dice = Vec::new();
    let mut off_card = Vec::new();
    for combination in &plugin.combinations {
        if on_card.contains(&combination.id.as_str()) {
            continue;
        }
        if catalogue.is_switched_off(&combination.id) {
            switched_off.push(&combination.id);
        } else if combination.on_general_card && !combination.tables.contains_key(&dice) {
            need_other_dice.push(&combination.id);
        } else {
            off_card.push(&combination.id);
        }
    }
    let mut say = |sentence: String| lines.extend(wrap(&sentence, width));
    if installed.has_replaced {
        say(t!("plugin-has-replaced"));
    }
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
    if !switched_off.is_empty() {
        say(t!("library-switched-off", ids = text::list(switched_off)));
    }
    if let Some(family) = plugin.families.first() {
        say(t!("families-text", term = family.term.to_string()));
    }
    lines
}

/// Says which plugins were updated, and which needed no update. See also [`update_failure`].
pub fn updates(updates: &[Update], width: usize) -> Vec<String> {
    if updates.is_empty() {
        return wrap(&t!("plugin-none-from-url"), width);
    }
    let describe = |update: &Update| {
        let old = title(&update.name, update.old_version.as_ref());
        Some(match update.result.as_ref().ok()? {
            None => t!("plugin-up-to-date", plugin = old),
            Some(installed) => match &installed.plugin.about.version {
                Some(version) if Some(version) != update.old_version.as_ref() => {
                    t!("plugin-updated", plugin = old, version)
                }
                _ => t!("plugin-updated-same-version", plugin = old),
            },
        })
    };
    let sentences = updates.iter().filter_map(describe);
    sentences.flat_map(|line| wrap(&line, width)).collect()
}

/// Says why an update failed, if it did.
pub fn update_failure(update: &Update) -> Option<String> {
    let cause = update.result.as_ref().err()?;
    let plugin = title(&update.name, update.old_version.as_ref());
    Some(format!("{cause} {}", t!("plugin-stays", plugin)))
}

/// One word for the place in which a library was found.
pub fn origin(library: &Library) -> String {
    match library.origin {
        Origin::Flag => "--plugin".to_owned(),
        Origin::Folder => "--plugins-dir".to_owned(),
        Origin::User => t!("origin-user"),
        Origin::Stock => t!("origin-stock"),
    }
}

/// A plugin's description, and where it came from.
pub fn facts(entry: &PluginEntry) -> Vec<String> {
    let about = entry.about();
    let source = entry.note().source.map(|source| source.to_string());
    let repository = about.repository.filter(|url| Some(url) != source.as_ref());
    let facts = [
        about.description,
        source.map(|source| t!("library-source", source)),
        repository.map(|url| t!("library-repository", url)),
    ];
    facts.into_iter().flatten().collect()
}

/// Each library, where it came from, and whether it was loaded.
pub fn libraries(catalogue: &Catalogue, width: usize) -> Vec<String> {
    let describe = |entry: &PluginEntry| {
        let library = &entry.library;
        let mut details = facts(entry);
        details.push(match &entry.status {
            Status::Loaded(tabulated) => text::list(tabulated.exports()),
            Status::Skipped(error) => {
                library.with_remedy(t!("library-skipped", cause = error.kind.to_string()))
            }
            Status::Removed => t!("library-removed", name = &library.name),
        });
        let switched_off = entry.switched_off();
        if !switched_off.is_empty() {
            details.push(t!("library-switched-off", ids = text::list(switched_off)));
        }
        let title = title(&super::bold(&library.name), entry.about().version.as_ref());
        let mut lines = vec![
            format!("{title} ({})", origin(library)),
            format!("  {}", super::dim(&display_path(&library.path))),
        ];
        lines.extend(
            details
                .iter()
                .flat_map(|line| wrap(&format!("  {line}"), width)),
        );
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
