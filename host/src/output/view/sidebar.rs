//! What a wide window has beside the cards: the race, and the latest marks.

use noppa_engine::{Mark, Seat};

use super::{colours, dim, glyphs, narration};
use crate::{
    game::Game,
    support::text::{
        layout,
        layout::{ellipsize, widest},
        t,
    },
};

/// The least width that is worth it, and the most that it takes.
pub const WIDTHS: (usize, usize) = (32, 52);

const NAME_WIDTH: usize = 12;

/// The rows for everyone's bar and a round of marks.
pub fn height(game: &Game) -> usize {
    3 + 2 * game.state.present().count()
}

/// At most so many rows. The marks come oldest first.
pub fn panel(game: &Game, marks: &[(Seat, Mark)], columns: usize, rows: usize) -> Vec<String> {
    let state = &game.state;
    let name = |seat| ellipsize(game.name(seat), NAME_WIDTH);
    let names = widest(state.seats().map(name));
    let named = |seat| colours::of(seat).apply_to(layout::left(&name(seat), names));
    let best = state
        .cards()
        .iter()
        .map(|card| card.total())
        .max()
        .unwrap_or(0);
    let digits = best.to_string().len().max(3);
    // The leader's bar grows through the game, and is whole at its end.
    let played = state
        .cards()
        .iter()
        .map(|card| card.marks().len())
        .max()
        .unwrap_or(0);
    let longest = (columns - names - digits - 2) * played / state.rules().boxes().len();
    let bar = |seat: Seat| {
        let total = game.total(seat);
        let length = (longest * total.max(0) as usize).div_ceil(best.max(1) as usize);
        let bar = colours::of(seat).apply_to(glyphs().bar.to_string().repeat(length));
        format!("{} {total:>digits$} {bar}", named(seat))
    };
    let mark = |&(seat, mark): &(Seat, Mark)| {
        let entry = ellipsize(&narration::entry(game, mark), columns - names - 1);
        format!("{} {entry}", named(seat))
    };
    let log = (!marks.is_empty()).then(|| [String::new(), dim(&t!("race-latest"))]);
    [dim(&t!("race-title"))]
        .into_iter()
        .chain(state.present().map(bar))
        .chain(log.into_iter().flatten())
        .chain(marks.iter().rev().map(mark))
        .take(rows)
        .collect()
}
