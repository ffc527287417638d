//! From state to strings. Nothing here reads a key or writes a byte.

pub mod advice;
pub mod card;
pub mod chances;
mod chart;
pub mod colours;
pub mod described_card;
pub mod dice;
pub mod errors;
pub mod game_over;
mod glyphs;
mod grid;
pub mod lesson;
mod names;
pub mod narration;
pub mod odds;
pub mod plugin_check;
pub mod plugins;
pub mod records;
pub mod review;
pub mod rules;
mod sidebar;
pub mod turn;

pub use self::{
    card::rows::{last_letter, letter},
    glyphs::{glyphs, set_unicode},
};
use crate::support::text::layout;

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
