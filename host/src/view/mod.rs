//! From state to strings. Nothing here reads a key or writes a byte.

pub mod advice;
pub mod card;
pub mod chances;
mod chart;
pub mod colours;
pub mod dice;
pub mod ending;
mod glyphs;
mod grid;
pub mod lesson;
mod names;
pub mod odds;
pub mod page;
pub mod play;
pub mod plugin_check;
pub mod plugins;
mod race;
pub mod records;
pub mod refusal;
pub mod review;
mod rows;
pub mod rules;
pub mod turn;

pub use glyphs::{glyphs, set_unicode};
pub use rows::{last_letter, letter};

use crate::text::layout;

fn bold(text: &str) -> String {
    console::style(text).bold().to_string()
}

fn dim(text: &str) -> String {
    console::style(text).dim().to_string()
}

fn heading(text: &str, width: usize) -> Vec<String> {
    layout::wrap(text, width)
        .iter()
        .map(|line| bold(line))
        .collect()
}

/// Blocks of lines with an empty line between them. Empty blocks are left out.
pub fn paragraphs(blocks: impl IntoIterator<Item = Vec<String>>) -> Vec<String> {
    let blocks: Vec<Vec<String>> = blocks
        .into_iter()
        .filter(|block| !block.is_empty())
        .collect();
    blocks.join(&String::new())
}
