//! A game in one file that needs no plugin, and finding it again in a letter.

use anyhow::{Result, bail};
use noppa_engine::Limits;

use super::{BoxSpec, Boxes, Carried, Lexicon, Spec, parse, write::MAIL_WIDTH};
use crate::{
    document::{At, Fault, Source},
    plugins::Catalogue,
    text::{layout::wrap, t},
};

/// The first line of a shared game. Like [`END`], it is part of the format.
pub const BEGINNING: &str = "# A game for Noppa begins here.";

const END: &str = "# The game ends here. Nothing below this line is read.";

impl Spec {
    /// The text of a file that plays as these rules do now, whatever plugins a machine has.
    ///
    /// The stock combinations are carried too: a friend may have removed or replaced any.
    pub fn share(&self, catalogue: &Catalogue, limits: Limits) -> Result<String> {
        let (lexicon, dice) = (Lexicon::new(self, catalogue, limits), self.dice(limits));
        let mut card = self.card(catalogue, limits);
        let mut tables: Vec<At<Carried>> = Vec::new();
        for term in card.iter().flat_map(BoxSpec::terms) {
            if tables.iter().all(|table| table.value.term != term.value) {
                let combination = lexicon
                    .of_term(&term, None)
                    .map_err(|fault| anyhow::anyhow!(fault.value))?;
                tables.push(Carried::of(term.value, combination, dice).into());
            }
        }
        // Such a box's default name depends on the plugins.
        for spec in card
            .iter_mut()
            .filter(|spec| spec.when.is_some() && spec.name.is_none())
        {
            spec.name = lexicon
                .of_box(spec)
                .ok()
                .map(|combination| combination.name);
        }
        let whole = Self {
            dice: Some(dice.into()),
            rolls: Some(self.rolls(limits).into()),
            boxes: Boxes::Listed(card).into(),
            tables,
            ..self.clone()
        };
        let advice = wrap(&t!("share-advice"), MAIL_WIDTH - 2);
        let advice: String = advice.iter().map(|line| format!("# {line}\n")).collect();
        let source = Source {
            name: String::new(),
            text: format!("{BEGINNING}\n{advice}\n{}\n{END}\n", whole.to_toml()),
        };
        let (_, faults) = source.parse(|reader, root| parse::spec(reader, &root, ""));
        if let Some(fault) = faults.first() {
            bail!(t!("share-refused", reason = fault.value.as_str()));
        }
        Ok(source.text)
    }
}

/// A shared game without the greeting, the signature and the `>` of a reply around it.
/// Every line keeps its number. Any other text is left as it is.
pub fn unwrap(text: &str) -> Result<String, Fault> {
    let Some((greeting, game)) = text.split_once(BEGINNING) else {
        return Ok(text.to_owned());
    };
    let is_quoted = greeting
        .rsplit('\n')
        .next()
        .is_some_and(|margin| margin.contains('>'));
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
