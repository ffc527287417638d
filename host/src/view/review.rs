//! A game's luck and mistakes.

use noppa_engine::Seat;
use noppa_solver::{Decision, Review, SeatReview};
use serde_json::{Value, json};

use super::{
    advice::{move_in_full, move_json},
    chart,
    grid::{Align, Grid},
    heading, paragraphs,
};
use crate::{
    store::Record,
    text::{self, decimal, layout::wrap, t},
};

const MISTAKES_SHOWN: usize = 3;
const CHART_HEIGHT: usize = 9;

/// A move that loses less than this is not worth a line.
const SMALLEST_MISTAKE: f64 = 0.05;

/// Each player's total taken apart, the worst moves, and the course of the game.
pub fn review(record: &Record, review: &Review, width: usize) -> Vec<String> {
    let title = heading(
        &format!("{}, {}", record.rulebook.title(), record.when()),
        width,
    );
    let notes = [
        (!review.exact).then(|| t!("review-estimate")),
        record.aids.real_dice.then(|| t!("review-real-dice")),
    ];
    let notes = notes
        .into_iter()
        .flatten()
        .flat_map(|note| wrap(&note, width))
        .collect();
    let mistakes = record
        .game
        .seats()
        .map(|seat| mistakes(record, seat, &review.seats[seat.0], width));
    paragraphs(
        [title, accounts(record, review, width), notes]
            .into_iter()
            .chain(mistakes)
            .chain([course(record, review, width)]),
    )
}

fn accounts(record: &Record, review: &Review, width: usize) -> Vec<String> {
    let columns = [
        (t!("column-player"), Align::Left),
        (t!("column-start"), Align::Right),
        (t!("column-luck"), Align::Right),
        (t!("column-choices"), Align::Right),
        (t!("column-total"), Align::Right),
        (t!("column-to-come"), Align::Right),
    ];
    let row = |(seat, part): (Seat, &SeatReview)| {
        let luck = format!(
            "{}{}",
            if part.luck >= 0.05 { "+" } else { "" },
            decimal(part.luck, 1)
        );
        let to_come = if record.is_finished() {
            String::new()
        } else {
            decimal(part.to_come, 1)
        };
        [
            record.name(seat).to_owned(),
            decimal(part.start, 1),
            luck,
            decimal(-part.lost, 1),
            part.total.to_string(),
            to_come,
        ]
    };
    Grid::new(columns, record.game.seats().zip(&review.seats).map(row)).render(width)
}

fn mistakes(record: &Record, seat: Seat, part: &SeatReview, width: usize) -> Vec<String> {
    let worst: Vec<Decision> = part
        .mistakes()
        .into_iter()
        .filter(|mistake| mistake.made.cost >= SMALLEST_MISTAKE)
        .take(MISTAKES_SHOWN)
        .collect();
    if worst.is_empty() {
        return wrap(&t!("review-flawless", player = record.name(seat)), width);
    }
    let columns = [
        (t!("column-round"), Align::Right),
        (t!("column-dice"), Align::Left),
        (t!("column-rolls-left"), Align::Right),
        (t!("column-made"), Align::Left),
        (t!("column-better"), Align::Left),
        (t!("column-cost"), Align::Right),
    ];
    let row = |Decision {
                   round,
                   position,
                   made,
                   best,
                   ..
               }: Decision| {
        let [made_move, best_move] =
            [made, best].map(|choice| move_in_full(&record.rulebook, choice.play));
        [
            round.to_string(),
            position.dice.to_string(),
            position.rolls_left.to_string(),
            made_move,
            best_move,
            decimal(-made.cost, 1),
        ]
    };
    [
        heading(&t!("review-worst", player = record.name(seat)), width),
        Grid::new(columns, worst.into_iter().map(row)).render(width),
    ]
    .concat()
}

fn course(record: &Record, review: &Review, width: usize) -> Vec<String> {
    let initials: Vec<char> = record
        .players
        .iter()
        .filter_map(|player| player.name.chars().next())
        .collect();
    let usable = |initial: &char| {
        initial.is_ascii_alphabetic()
            && initials.iter().filter(|other| *other == initial).count() == 1
    };
    let marks: Vec<char> = if initials.iter().all(usable) {
        initials.clone()
    } else {
        ('1'..='9').chain('a'..='z').collect()
    };
    let series: Vec<(char, &[f64])> = marks
        .iter()
        .zip(&review.seats)
        .map(|(&mark, part)| (mark, &part.course[..]))
        .collect();
    let legend = text::list(
        marks
            .iter()
            .zip(&record.players)
            .map(|(mark, player)| format!("{mark} = {}", player.name)),
    );
    [
        heading(&t!("review-course"), width),
        chart::lines(&series, width, CHART_HEIGHT),
        wrap(&t!("review-legend", legend = legend), width),
    ]
    .concat()
}

/// A review, for programs.
pub fn json(record: &Record, review: &Review) -> Value {
    let rules = record.game.rules();
    let mistake = |Decision {
                       round,
                       position,
                       made,
                       best,
                       ..
                   }: Decision| {
        json!({
            "round": round,
            "dice": position.dice.pips(),
            "rolls_left": position.rolls_left,
            "made": move_json(rules, made),
            "best": move_json(rules, best),
        })
    };
    let player = |(seat, part): (Seat, &SeatReview)| {
        json!({
            "name": record.name(seat),
            "start": part.start,
            "luck": part.luck,
            "lost": part.lost,
            "total": part.total,
            "to_come": part.to_come,
            "course": part.course,
            "mistakes": part.mistakes().into_iter().map(mistake).collect::<Value>(),
        })
    };
    json!({ "game": record.id.to_string(), "exact": review.exact, "players": record.game.seats().zip(&review.seats).map(player).collect::<Value>() })
}
