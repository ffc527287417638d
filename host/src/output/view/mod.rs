//! Text for people, as strings and lines. Nothing here reads a key or writes to the terminal.

pub mod advice;
pub mod card;
pub mod chances;
mod chart;
pub mod colours;
pub mod described_card;
pub mod dice;
pub mod errors;
mod explanation;
pub mod game_over;
mod glyphs;
mod grid;
pub mod league;
pub mod lesson;
mod names;
pub mod narration;
pub mod odds;
pub mod pad;
pub mod player_page;
pub mod plugin_check;
pub mod plugins;
pub mod records;
pub mod review;
pub mod rules;
mod sidebar;
pub mod turn;

use noppa_engine::Points;

pub use self::card::rows::{last_letter, letter};
pub use self::glyphs::{glyphs, set_unicode};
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

/// Paragraphs below a title. Without any paragraphs there is no title either.
fn section(title: String, paragraphs: &[String], width: usize) -> Vec<String> {
    if paragraphs.is_empty() {
        return Vec::new();
    }
    [
        heading(&title, width),
        layout::wrap(&paragraphs.join("\n"), width),
    ]
    .concat()
}

fn join(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().collect::<Vec<_>>().join(separator)
}

/// Puts blocks of lines next to each other. They must be equally tall.
fn side_by_side(blocks: &[Vec<String>], gap: &str) -> Vec<String> {
    let line = |row: usize| join(blocks.iter().map(|block| block[row].clone()), gap);
    (0..blocks.first().map_or(0, Vec::len)).map(line).collect()
}

/// 1, 2, 5, 10, 20, 50 and so on, for the scale of a chart.
pub(super) fn round_numbers() -> impl Iterator<Item = Points> {
    (0..9).flat_map(|power| [1, 2, 5].map(|step| step * Points::pow(10, power)))
}

/// Joins blocks of lines with an empty line between them. Empty blocks are left out.
pub fn paragraphs(blocks: impl IntoIterator<Item = Vec<String>>) -> Vec<String> {
    let blocks: Vec<Vec<String>> = blocks
        .into_iter()
        .filter(|block| !block.is_empty())
        .collect();
    blocks.join(&String::new())
}
