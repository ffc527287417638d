//! A game as one web page that needs no other file: its cards, and a chart of the totals.

use std::cmp::Reverse;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use noppa_engine::{Points, Seat};

use super::view::card::rows::{self, Row};
use super::view::{colours, narration, records, round_numbers};
use crate::game::Game;
use crate::support::text::{self, t};

/// The size of the part of the chart that the lines are in.
const PLOT_WIDTH: f64 = 480.0;
const PLOT_HEIGHT: f64 = 210.0;

/// The room for the scale on the left, and for the players' names on the right.
const LEFT_MARGIN: f64 = 44.0;
const RIGHT_MARGIN: f64 = 200.0;

const LINE_HEIGHT: f64 = 16.0;

/// The whole page. maud escapes every text that is put into it.
pub fn page(game: &Game) -> String {
    let round = (!game.is_finished()).then(|| narration::round(game));
    let title = game.rulebook.title();
    let seats: Vec<Seat> = game.state.seats().collect();
    let page = html! {
        (DOCTYPE)
        html lang=(text::language()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("html.css"))) }
            }
            body {
                h1 { (title) }
                p.when { (text::list([game.formatted_date()].into_iter().chain(round))) }
                p.verdict { (records::remarks(game).join(" ")) }
                div.cards {
                    @if game.rulebook.columns.is_empty() {
                        (card(game, &seats))
                    } @else {
                        @for &seat in &seats { (card(game, &[seat])) }
                    }
                }
                section {
                    h2 { (t!("page-chart")) }
                    (chart(game))
                }
            }
        }
    };
    page.into_string() + "\n"
}

/// One table, with these players side by side, or with the columns of one player.
fn card(game: &Game, seats: &[Seat]) -> Markup {
    let rulebook = &game.rulebook;
    let colour = |seat| format!("color:{}", colours::css(seat));
    let class = |row: &Row| match row {
        Row::Boxes(_) => "box",
        Row::Total => "total",
        _ => "sum",
    };
    let mut rows = rows::all(&rulebook.rules);
    rows.retain(|row| *row != Row::SavedRolls);
    html! {
        table {
            @if !rulebook.columns.is_empty() {
                caption style=(colour(seats[0])) { (narration::total(game, seats[0])) }
            }
            thead { tr {
                th {}
                @if rulebook.columns.is_empty() {
                    @for &seat in seats { th style=(colour(seat)) { (narration::noted_name(game, seat)) } }
                }
                @for name in &rulebook.columns { th { (name.get()) } }
            } }
            tbody {
                @for row in &rows {
                    tr class=(class(row)) {
                        th { (row.label(rulebook)) }
                        @for &seat in seats {
                            @for column in 0..rulebook.columns.len().max(1) {
                                td { (cell(game, row, seat, column)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn cell(game: &Game, row: &Row, seat: Seat, column: usize) -> String {
    let (rules, card) = (game.state.rules(), game.state.card(seat));
    match &row.in_column(rules, column) {
        Row::Boxes(boxes) => text::list(boxes.iter().filter_map(|id| card.points(id))),
        Row::Sum(award_row) => card.standing(rules, award_row).sum.to_string(),
        Row::Paid(award_row) => card.standing(rules, award_row).paid.to_string(),
        Row::BoxSum => card.points_in(rules.column(column)).to_string(),
        Row::Total => card.total_of(rules.column(column)).to_string(),
        Row::SavedRolls | Row::Blank => String::new(),
    }
}

/// Each player's total, round by round. The lines are named at their ends, so that the chart can
/// be read without colours.
fn chart(game: &Game) -> Markup {
    let rounds = game.state.rules().boxes().len();
    let mut seats: Vec<Seat> = game.state.seats().collect();
    seats.sort_by_key(|&seat| Reverse(game.total(seat)));
    let totals_of = |seat: Seat| {
        let marks = game.state.card(seat).marks().iter();
        marks.scan(0, |total, mark| {
            *total += mark.gain();
            Some(*total)
        })
    };
    let all_totals = || seats.iter().flat_map(|&seat| totals_of(seat));
    let (lowest, highest) = (
        all_totals().fold(0, Points::min),
        all_totals().fold(0, Points::max),
    );
    let step = round_step((highest - lowest) / 5);
    let bottom = lowest.div_euclid(step) * step;
    let top = ((highest + step - 1) / step * step).max(bottom + step);
    let x = |round: usize| (LEFT_MARGIN + PLOT_WIDTH * round as f64 / rounds as f64).round();
    let y = |total: Points| {
        (LINE_HEIGHT + PLOT_HEIGHT * f64::from(top - total) / f64::from(top - bottom)).round()
    };
    let line = |seat: Seat| {
        let mut path = format!("M{} {}", x(0), y(0));
        for (total, round) in totals_of(seat).zip(1..) {
            path += &format!("L{} {}", x(round), y(total));
        }
        path
    };
    // A name is moved down if it would run into the one above.
    let mut lowest_name = 0.0_f64;
    let mut names = Vec::new();
    for &seat in &seats {
        lowest_name = y(game.total(seat)).max(lowest_name + LINE_HEIGHT);
        names.push((seat, lowest_name));
    }
    let width = x(rounds) + RIGHT_MARGIN;
    let height = lowest_name.max(y(bottom)) + 2.0 * LINE_HEIGHT;
    let rounds_per_label = round_step(rounds as Points / 16) as usize;
    html! {
        svg viewBox={ "0 0 " (width) " " (height) } role="img" {
            @for total in (bottom..=top).step_by(step as usize) {
                path d={ "M" (x(0)) " " (y(total)) "h" (PLOT_WIDTH) } stroke="#ddd" {}
                text x=(x(0) - 6.0) y=(y(total)) dy="4" text-anchor="end" { (total) }
            }
            @for round in (0..=rounds).step_by(rounds_per_label).skip(1) {
                text x=(x(round)) y=(y(bottom) + LINE_HEIGHT) dy="4" text-anchor="middle" { (round) }
            }
            @for (seat, name_height) in names {
                @let colour = colours::css(seat);
                path d=(line(seat)) fill="none" stroke=(colour) stroke-width="2.5" {}
                text x=(x(rounds) + 8.0) y=(name_height) dy="4" fill=(colour) font-weight="600" {
                    (narration::total(game, seat))
                }
            }
        }
    }
}

/// The first of 1, 2, 5, 10, 20 and so on that is above `number`.
fn round_step(number: Points) -> Points {
    round_numbers()
        .find(|&step| step > number)
        .unwrap_or(number)
}
