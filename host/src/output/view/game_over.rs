//! The end of a game: the podium, personal bests, and how the evening stands.

use noppa_engine::{Points, Seat};

use super::grid::Grid;
use super::names::abbreviate;
use super::{colours, glyphs, names, narration, side_by_side};
use crate::analysis::evening::{Evening, Tally};
use crate::game::Game;
use crate::support::text::layout::{widest, wrap};
use crate::support::text::{self, layout, t};

/// The height of the winner's step, in rows. Each lower place is one row lower.
const HIGHEST_STEP: usize = 3;
const MIN_STEP_WIDTH: usize = 9;
const DEFAULT_STEP_WIDTH: usize = 13;
const GAP: usize = 4;

/// The podium, with the other players' standings beside or below it. `risen` is how far the steps
/// have come up, from 0 to 1. A game of one player, or a narrow window, gets only a list.
pub fn standings(game: &Game, columns: usize, risen: f64) -> Vec<String> {
    let places = game.standings();
    let mut lines = narration::standings(game);
    let mut best = places.clone();
    best.retain(|&(_, seat)| !game.state.has_left(seat));
    best.truncate(HIGHEST_STEP);
    let wanted = widest(best.iter().map(|&(_, seat)| game.name(seat))).max(DEFAULT_STEP_WIDTH);
    let width = (columns / best.len()).saturating_sub(1).min(wanted);
    if places.len() == 1 || width < MIN_STEP_WIDTH {
        return lines;
    }
    let others = lines.split_off(best.len());
    if best.len() > 1 {
        best.swap(0, 1);
    }
    let names = abbreviate(&names::all(game), width);
    let mut steps = Vec::new();
    for (place, seat) in best {
        let height = (HIGHEST_STEP + 1).saturating_sub(place).max(1);
        let height = (height as f64 * risen).ceil().max(1.0) as usize;
        steps.push(step(game, place, seat, &names[seat.0], width, height));
    }
    let mut podium = side_by_side(&steps, " ");
    if others.len() <= podium.len() && widest(&podium) + GAP + widest(&others) <= columns {
        for (line, other) in podium.iter_mut().rev().zip(others.iter().rev()) {
            *line += &format!("{}{other}", " ".repeat(GAP));
        }
    } else {
        podium.extend(wrap(&others.join(&format!(" {} ", glyphs().dot)), columns));
    }
    podium
}

fn step(
    game: &Game,
    place: usize,
    seat: Seat,
    name: &str,
    width: usize,
    height: usize,
) -> Vec<String> {
    let colour = colours::player(seat);
    let block = glyphs().bar.to_string();
    let star = glyphs().star;
    let name = match format!("{star} {name} {star}") {
        starred if game.has_won(seat) && layout::width(&starred) <= width => starred,
        _ => name.to_owned(),
    };
    let total = match t!("scoring-fixed", points = game.total(seat)) {
        with_unit if layout::width(&with_unit) <= width => with_unit,
        _ => game.total(seat).to_string(),
    };
    let bold = colour.clone().bold();
    let painted = |line: &str| bold.apply_to(layout::centre(line, width)).to_string();
    let number = format!(" {place} ");
    let side = (width - number.len()) / 2;
    let foot = format!(
        "{}{}{}",
        colour.apply_to(block.repeat(side)),
        colour.clone().reverse().apply_to(&number),
        colour.apply_to(block.repeat(width - number.len() - side))
    );
    let block_row = colour.apply_to(block.repeat(width)).to_string();
    let mut lines = vec![painted(""); HIGHEST_STEP - height];
    lines.extend([painted(&name), painted(&total)]);
    lines.extend(vec![block_row; height - 1]);
    lines.push(foot);
    lines
}

pub fn personal_best(game: &Game, seat: Seat, before: Points) -> String {
    let text = t!(
        "end-best",
        player = game.name(seat),
        total = game.total(seat),
        before
    );
    let line = format!("{0} {text} {0}", glyphs().star);
    colours::player(seat).bold().apply_to(line).to_string()
}

/// Everyone's wins and points, as a table if that fits in `rows`, and otherwise as a sentence.
pub fn evening(evening: &Evening, columns: usize, rows: usize) -> Vec<String> {
    if evening.tallies.len() >= rows {
        let describe = |tally: &Tally| {
            t!(
                "end-evening-player",
                player = tally.name,
                wins = tally.wins,
                points = tally.points
            )
        };
        let players = text::list(evening.tallies.iter().map(describe));
        return wrap(&t!("end-evening-so-far", players), columns);
    }
    Grid::new(&evening.tallies)
        .left(t!("end-evening", games = evening.games), |tally| tally.name)
        .right(t!("column-wins"), |tally| tally.wins)
        .right(t!("column-total"), |tally| tally.points)
        .render(columns)
}

/// "Wins so far: Ann 2, Bo 1".
pub fn wins_so_far(evening: &Evening) -> String {
    let describe = |tally: &Tally| format!("{} {}", tally.name, tally.wins);
    let players = text::list(evening.tallies.iter().map(describe));
    t!("end-evening-so-far", players)
}

/// Rows of confetti, after it has fallen `fallen` rows from the top.
pub fn confetti(columns: usize, rows: usize, fallen: usize) -> Vec<String> {
    let pieces = [glyphs().star, glyphs().pip, glyphs().dot];
    let piece = |column: usize, age: usize| {
        // Any hash will do, as long as a piece looks the same all the way down.
        let scatter = ((column * 31 + age * 977) as u64)
            .pow(2)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            >> 40;
        match scatter as usize {
            number if number.is_multiple_of(13) => colours::player(Seat(number / 64))
                .apply_to(pieces[number / 16 % pieces.len()])
                .to_string(),
            _ => " ".to_owned(),
        }
    };
    let row = |row: usize| {
        let age = fallen.checked_sub(row)?;
        Some((1..columns).map(|column| piece(column, age)).collect())
    };
    (0..rows)
        .map(|index| row(index).unwrap_or_default())
        .collect()
}
