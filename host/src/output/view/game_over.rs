//! The end of a game: the podium, personal bests, and how the evening stands.

use noppa_engine::{Points, Seat};

use super::{
    colours, glyphs,
    grid::{Align, Grid},
    names::abbreviate,
    narration,
};
use crate::{
    analysis::evening::{Evening, Tally},
    game::Game,
    support::{
        text,
        text::{
            layout,
            layout::{widest, wrap},
            t,
        },
    },
};

/// The winner's step, in rows. Each place below is a row lower.
const HIGHEST_STEP: usize = 3;
/// The least, and the usual.
const STEP_WIDTHS: (usize, usize) = (9, 13);
const GAP: usize = 4;

/// The podium, and beside or below it the standings of those who have no step. `risen` is how
/// far the steps have come up, from 0 to 1. A game of one, or a narrow window, gets only a list.
pub fn standings(game: &Game, columns: usize, risen: f64) -> Vec<String> {
    let (places, mut lines) = (game.standings(), narration::standings(game));
    let stayed = places
        .iter()
        .filter(|(_, seat)| !game.state.has_left(*seat));
    let mut best = Vec::from_iter(stayed.take(HIGHEST_STEP).copied());
    let wanted = widest(best.iter().map(|&(_, seat)| game.name(seat))).max(STEP_WIDTHS.1);
    let width = (columns / best.len()).saturating_sub(1).min(wanted);
    if places.len() == 1 || width < STEP_WIDTHS.0 {
        return lines;
    }
    let others = lines.split_off(best.len());
    if best.len() > 1 {
        best.swap(0, 1);
    }
    let names = Vec::from_iter(game.players.iter().map(|player| player.name.as_str()));
    let names = abbreviate(&names, width);
    let steps = Vec::from_iter(best.iter().map(|&(place, seat)| {
        let height = (HIGHEST_STEP + 1).saturating_sub(place).max(1);
        let height = (height as f64 * risen).ceil().max(1.0) as usize;
        step(game, (place, seat), &names[seat.0], (width, height))
    }));
    let across = |row: usize| Vec::from_iter(steps.iter().map(|step| step[row].as_str())).join(" ");
    let mut podium = Vec::from_iter((0..steps[0].len()).map(across));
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
    (place, seat): (usize, Seat),
    name: &str,
    (width, height): (usize, usize),
) -> Vec<String> {
    let (colour, block) = (colours::of(seat), glyphs().bar.to_string());
    let (star, total) = (glyphs().star, game.total(seat));
    let total = if game.has_won(seat) {
        format!("{star} {total} {star}")
    } else {
        total.to_string()
    };
    let painted = |line: &str| {
        colour
            .clone()
            .bold()
            .apply_to(layout::centre(line, width))
            .to_string()
    };
    let number = format!(" {place} ");
    let side = (width - number.len()) / 2;
    let foot = format!(
        "{}{}{}",
        colour.apply_to(block.repeat(side)),
        colour.clone().reverse().apply_to(&number),
        colour.apply_to(block.repeat(width - number.len() - side))
    );
    let above = vec![painted(""); HIGHEST_STEP - height];
    let body = vec![colour.apply_to(block.repeat(width)).to_string(); height - 1];
    [
        above,
        vec![painted(name), painted(&total)],
        body,
        vec![foot],
    ]
    .concat()
}

pub fn personal_best(game: &Game, seat: Seat, before: Points) -> String {
    let text = t!(
        "end-best",
        player = game.name(seat),
        total = game.total(seat),
        before = before
    );
    let line = format!("{0} {text} {0}", glyphs().star);
    colours::of(seat).bold().apply_to(line).to_string()
}

/// Everyone's wins and points: a table if it fits these rows, or else a sentence.
pub fn evening(evening: &Evening, columns: usize, rows: usize) -> Vec<String> {
    if evening.tallies.len() >= rows {
        let each = |tally: &Tally| {
            t!(
                "end-evening-player",
                player = tally.name,
                wins = tally.wins,
                points = tally.points
            )
        };
        let players = text::list(evening.tallies.iter().map(each));
        return wrap(&t!("end-evening-so-far", players = players), columns);
    }
    let heads = [
        (t!("end-evening", games = evening.games), Align::Left),
        (t!("column-wins"), Align::Right),
        (t!("column-total"), Align::Right),
    ];
    let row = |tally: &Tally| {
        [
            tally.name.to_owned(),
            tally.wins.to_string(),
            tally.points.to_string(),
        ]
    };
    Grid::new(heads, evening.tallies.iter().map(row)).render(columns)
}

/// "Wins so far: Ann 2, Bo 1".
pub fn wins_so_far(evening: &Evening) -> String {
    let each = evening
        .tallies
        .iter()
        .map(|tally| format!("{} {}", tally.name, tally.wins));
    t!("end-evening-so-far", players = text::list(each))
}

/// So many rows of confetti, after it has fallen so many steps.
pub fn confetti(columns: usize, rows: usize, fallen: usize) -> Vec<String> {
    let pieces = [glyphs().star, glyphs().pip, glyphs().dot];
    let piece = |column: usize, age: usize| {
        // Any scatter will do, as long as a piece keeps its looks while it falls.
        let scatter = ((column * 31 + age * 977) as u64)
            .pow(2)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            >> 40;
        match scatter as usize {
            number if number.is_multiple_of(13) => colours::of(Seat(number / 64))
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
