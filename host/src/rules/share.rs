//! A game in one file that needs no plugin, and finding it again in a letter.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Result, bail};
use noppa_engine::Limits;

use super::{BoxSpec, Boxes, EmbeddedTable, RuleSpec, TermLookup, read, write::MAIL_WIDTH};
use crate::{
    plugins::Catalogue,
    support::{
        text::{layout::wrap, t},
        toml_file::{FileError, Source, Spanned},
    },
};

/// The first line of a shared game. Like [`END`], it is part of the format.
const BEGINNING: &str = "# A game for Noppa begins here.";

const END: &str = "# The game ends here. Nothing below this line is read.";

/// The text of a file that plays as these rules do now, whatever plugins a machine has.
///
/// The stock combinations are carried too: a friend may have removed or replaced any.
pub fn share(spec: &RuleSpec, catalogue: &Catalogue, limits: Limits) -> Result<String> {
    let (term_lookup, dice) = (
        TermLookup::new(spec, catalogue, limits),
        spec.dice_set(limits),
    );
    let mut card = spec.card(catalogue, limits);
    let mut tables: Vec<Spanned<EmbeddedTable>> = Vec::new();
    for term in card.iter().flat_map(BoxSpec::terms) {
        if tables.iter().all(|table| table.value.term != term.value) {
            let combination = term_lookup
                .of_term(&term, None)
                .map_err(|fault| anyhow::anyhow!(fault.value))?;
            tables.push(EmbeddedTable::of(term.value, combination, term_lookup.dice()).into());
        }
    }
    for box_spec in card.iter_mut().filter(|box_spec| box_spec.when.is_some()) {
        // Such a box's default name depends on the plugins.
        box_spec.name = box_spec
            .name
            .take()
            .or_else(|| Some(term_lookup.of_box(box_spec).ok()?.name));
        // Written afresh, it has spaces at which a long line can be broken.
        box_spec.when = box_spec.when.take().map(|when| when.condition.into());
    }
    let whole = RuleSpec {
        dice: Some(dice.count.into()),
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
    let (_, faults) = source.parse(|reader, root| read::spec(reader, &root, ""));
    if let Some(fault) = faults.first() {
        bail!(t!("share-refused", reason = fault.value.as_str()));
    }
    Ok(source.text)
}

/// Whether a file holds a shared game, by a look at its head.
pub fn is_shared_game(path: &Path) -> bool {
    // A game begins within so many bytes, even in a letter.
    const HEAD_BYTES: u64 = 16 << 10;
    let mut head = Vec::new();
    let is_read = path.is_file()
        && File::open(path)
            .and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head))
            .is_ok();
    is_read && encoding_rs::UTF_8.decode(&head).0.contains(BEGINNING)
}

/// A shared game without the greeting, the signature and the `>` of a reply around it.
/// Every line keeps its number. Any other text is left as it is.
pub fn unwrap(text: &str) -> Result<String, FileError> {
    let Some((greeting, state)) = text.split_once(BEGINNING) else {
        if text.contains(END) {
            return Err(t!("share-cut-short", line = BEGINNING).into());
        }
        return Ok(text.to_owned());
    };
    let is_quoted = greeting
        .rsplit('\n')
        .next()
        .is_some_and(|margin| margin.contains('>'));
    let mut kept = "\n".repeat(greeting.matches('\n').count()) + BEGINNING;
    for line in state.lines() {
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
