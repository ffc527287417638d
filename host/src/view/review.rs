//! A game's luck and mistakes.

use noppa_engine::Seat;
use noppa_solver::{Decision, Review, SeatReview};

use super::{
    advice::move_in_full,
    chart,
    grid::{Align, Grid},
    heading, paragraphs,
};
use crate::{
    contest::Contest,
    text::{self, decimal, layout::wrap, t},
};

const MISTAKES_SHOWN: usize = 3;
const CHART_HEIGHT: usize = 9;

/// A move that loses less than this is not worth a line.
const SMALLEST_MISTAKE: f64 = 0.05;

/// Each player's total taken apart, the worst moves, and the course of the game.
pub fn review(contest: &Contest, review: &Review, width: usize) -> Vec<String> {
    let title = heading(
        &format!("{}, {}", contest.rulebook.title(), contest.when()),
        width,
    );
    let notes = [
        (!review.exact).then(|| t!("review-estimate")),
        contest.aids.real_dice.then(|| t!("review-real-dice")),
    ];
    let notes = notes
        .into_iter()
        .flatten()
        .flat_map(|note| wrap(&note, width))
        .collect();
    let mistakes = contest
        .game
        .seats()
        .map(|seat| mistakes(contest, seat, &review.seats[seat.0], width));
    paragraphs(
        [title, accounts(contest, review, width), notes]
            .into_iter()
            .chain(mistakes)
            .chain([course(contest, review, width)]),
    )
}

fn accounts(contest: &Contest, review: &Review, width: usize) -> Vec<String> {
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
        let to_come = if contest
            .game
            .cards()
            .iter()
            .all(|card| card.progress().open().is_empty())
        {
            String::new()
        } else {
            decimal(part.to_come, 1)
        };
        [
            contest.name(seat).to_owned(),
            decimal(part.start, 1),
            luck,
            decimal(-part.lost, 1),
            part.total.to_string(),
            to_come,
        ]
    };
    Grid::new(columns, contest.game.seats().zip(&review.seats).map(row)).render(width)
}

fn mistakes(contest: &Contest, seat: Seat, part: &SeatReview, width: usize) -> Vec<String> {
    let worst: Vec<Decision> = part
        .mistakes()
        .into_iter()
        .filter(|mistake| mistake.made.cost >= SMALLEST_MISTAKE)
        .take(MISTAKES_SHOWN)
        .collect();
    if part.decisions.is_empty() {
        return wrap(&t!("review-unjudged", player = contest.name(seat)), width);
    }
    if worst.is_empty() {
        return wrap(&t!("review-flawless", player = contest.name(seat)), width);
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
            [made, best].map(|choice| move_in_full(&contest.rulebook, choice.play));
        [
            round.to_string(),
            position.dice.to_string(),
            position.rolls.left.to_string(),
            made_move,
            best_move,
            decimal(-made.cost, 1),
        ]
    };
    [
        heading(&t!("review-worst", player = contest.name(seat)), width),
        Grid::new(columns, worst.into_iter().map(row)).render(width),
    ]
    .concat()
}

fn course(contest: &Contest, review: &Review, width: usize) -> Vec<String> {
    let initials: Vec<char> = contest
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
            .zip(&contest.players)
            .map(|(mark, player)| format!("{mark} = {}", player.name)),
    );
    [
        heading(&t!("review-course"), width),
        chart::lines(&series, width, CHART_HEIGHT),
        wrap(&t!("review-legend", legend = legend), width),
    ]
    .concat()
}
