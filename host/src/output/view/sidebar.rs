//! The panel beside the cards in a wide window. It has a bar for each total, and the latest marks.

use noppa_engine::{Mark, Seat};

use super::{colours, dim, glyphs, narration};
use crate::game::Game;
use crate::support::text::layout::{ellipsize, widest};
use crate::support::text::{layout, t};

pub const MIN_WIDTH: usize = 32;
pub const MAX_WIDTH: usize = 52;

const NAME_WIDTH: usize = 12;

/// The number of rows that everyone's bar and one round of marks need.
pub fn height(game: &Game) -> usize {
    3 + 2 * game.state.present().count()
}

/// Draws the panel in at most `rows` rows. `marks` has the oldest mark first.
pub fn panel(game: &Game, marks: &[(Seat, Mark)], columns: usize, rows: usize) -> Vec<String> {
    let state = &game.state;
    let name = |seat| ellipsize(game.name(seat), NAME_WIDTH);
    let names = widest(state.seats().map(name));
    let named = |seat| colours::player(seat).apply_to(layout::left(&name(seat), names));
    let cards = state.cards().iter();
    let best = cards.clone().map(|card| card.total()).max().unwrap_or(0);
    let digits = widest(cards.clone().map(|card| card.total().to_string())).max(3);
    // The leader's bar grows through the game, and reaches its full length at the end.
    let played = cards.map(|card| card.marks().len()).max().unwrap_or(0);
    let longest = (columns - names - digits - 2) * played / state.rules().boxes().len();
    let bar = |seat: Seat| {
        let total = game.total(seat);
        let length = (longest * total.max(0) as usize).div_ceil(best.max(1) as usize);
        let bar = colours::player(seat).apply_to(glyphs().bar.to_string().repeat(length));
        format!("{} {total:>digits$} {bar}", named(seat))
    };
    let mark = |&(seat, mark): &(Seat, Mark)| {
        let entry = ellipsize(&narration::entry(game, mark), columns - names - 1);
        format!("{} {entry}", named(seat))
    };
    let mut lines = vec![dim(&t!("race-title"))];
    lines.extend(state.present().map(bar));
    if !marks.is_empty() {
        lines.extend([String::new(), dim(&t!("race-latest"))]);
    }
    lines.extend(marks.iter().rev().take(rows).map(mark));
    lines.truncate(rows);
    lines
}
