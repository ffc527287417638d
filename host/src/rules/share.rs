//! Shared games: rule files that need no plugin, and that survive being pasted into an email.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, bail};
use noppa_engine::Limits;

use super::write::MAIL_WIDTH;
use super::{BoxSpec, Boxes, EmbeddedTable, RuleSpec, TermLookup, read};
use crate::plugins::Catalogue;
use crate::support::text::layout::wrap;
use crate::support::text::t;
use crate::support::toml_file::{FileError, Source, Spanned};

/// The first line of a shared game. Like [`END`], it is part of the file format.
const BEGINNING: &str = "# A game for Noppa begins here.";

const END: &str = "# The game ends here. Nothing below this line is read.";

/// Writes a rule file that plays as these rules do now, whatever plugins the reader has.
///
/// The stock combinations are embedded too, because a friend may have removed or replaced them.
pub fn share(spec: &RuleSpec, catalogue: &Catalogue, limits: Limits) -> Result<String> {
    let term_lookup = TermLookup::new(spec, catalogue, limits);
    let mut card = spec.card(catalogue, limits);
    let mut tables: Vec<Spanned<EmbeddedTable>> = Vec::new();
    for term in card.iter().flat_map(BoxSpec::terms) {
        if tables.iter().all(|table| table.value.term != term.value) {
            let combination = term_lookup
                .term_combination(&term, None)
                .map_err(|error| anyhow::anyhow!(error.value))?;
            tables.push(EmbeddedTable::new(term.value, combination, term_lookup.dice()).into());
        }
    }
    for box_spec in &mut card {
        // The default name of a box with a condition depends on the plugins.
        if box_spec.name.is_none() && box_spec.own_condition().is_some() {
            box_spec.name = term_lookup
                .box_combination(box_spec)
                .ok()
                .map(|found| found.name);
        }
        // Formatting the condition again gives it spaces at which a long line can be broken.
        let of_cases = box_spec.cases.iter_mut().map(|case| &mut case.when);
        for when in of_cases.chain(&mut box_spec.when) {
            *when = when.condition.clone().into();
        }
    }
    let whole = RuleSpec {
        dice: Some(spec.dice(limits).into()),
        rolls: Some(spec.rolls(limits).into()),
        boxes: Boxes::Listed(card).into(),
        tables,
        ..spec.clone()
    };
    let advice = wrap(&t!("share-advice"), MAIL_WIDTH - 2);
    let advice: String = advice.iter().map(|line| format!("# {line}\n")).collect();
    let source = Source {
        text: format!("{BEGINNING}\n{advice}\n{}\n{END}\n", whole.to_toml()),
        ..Source::default()
    };
    let (_, errors) = source.parse(|reader, root| read::spec(reader, &root, ""));
    if let Some(error) = errors.first() {
        bail!(t!("share-refused", reason = &error.value));
    }
    Ok(source.text)
}

/// Whether a file holds a shared game. Only the start of the file is read.
pub fn is_shared_game(path: &Path) -> bool {
    // A game begins within this many bytes, even in an email.
    const HEAD_BYTES: u64 = 16 << 10;
    let mut head = Vec::new();
    path.is_file()
        && File::open(path)
            .and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head))
            .is_ok()
        && encoding_rs::UTF_8.decode(&head).0.contains(BEGINNING)
}

/// Takes a shared game out of an email, dropping the greeting, the signature and the `>` marks of a
/// reply. Every line keeps its number. A text with no shared game in it is returned unchanged.
pub fn extract(text: &str) -> Result<String, FileError> {
    let Some((greeting, game)) = text.split_once(BEGINNING) else {
        if text.contains(END) {
            return Err(t!("share-cut-short", line = BEGINNING).into());
        }
        return Ok(text.to_owned());
    };
    let margin = greeting.rsplit('\n').next().unwrap_or_default();
    let is_quoted = margin.contains('>');
    let mut kept = "\n".repeat(greeting.matches('\n').count()) + BEGINNING;
    for line in game.lines() {
        let line = if is_quoted {
            line.trim_start_matches(['>', ' ', '\t'])
        } else {
            line
        };
        kept.extend([line, "\n"]);
        if line.trim_start().starts_with(END) {
            return Ok(kept);
        }
    }
    Err(t!("share-cut-short", line = END).into())
}
