//! A game as one web page that needs no other file: its cards, and a chart of the totals.

use noppa_engine::{Points, Seat};

use super::view::{
    card::{rows, rows::Row},
    colours, narration, records,
};
use crate::{
    game::Game,
    support::{text, text::t},
};

/// The part of the chart that the lines are in, and the room to its left and right.
const PLOT: (f64, f64) = (480.0, 210.0);
const MARGINS: (f64, f64) = (44.0, 200.0);
const LINE_HEIGHT: f64 = 16.0;

pub fn html(game: &Game) -> String {
    let title = escaped(&game.rulebook.title());
    let when = escaped(&text::list(
        [game.when()].into_iter().chain(records::notes(game)),
    ));
    let verdict = escaped(&narration::verdict(game).join(" "));
    let seats = Vec::from_iter(game.state.seats());
    let cards = if game.rulebook.columns.is_empty() {
        card(game, &seats)
    } else {
        seats.iter().map(|&seat| card(game, &[seat])).collect()
    };
    format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{}</style>\n</head>\n<body>\n<h1>{title}</h1>\n\
         <p class=\"when\">{when}</p>\n<p class=\"verdict\">{verdict}</p>\n\
         <div class=\"cards\">\n{cards}</div>\n<section>\n<h2>{}</h2>\n{}</section>\n</body>\n</html>\n",
        text::language(),
        include_str!("html.css"),
        escaped(&t!("page-chart")),
        chart(game),
    )
}

fn escaped(text: &str) -> String {
    let entity = |c: char| match c {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '"' | '\'' => format!("&#{};", u32::from(c)),
        c => c.to_string(),
    };
    text.chars().map(entity).collect()
}

/// One table: of these players side by side, or of one player's columns.
fn card(game: &Game, seats: &[Seat]) -> String {
    let (rulebook, rules) = (&game.rulebook, game.state.rules());
    let owner = |seat: Seat, tag: &str, text: &str| {
        let colour = colours::css(seat);
        format!("<{tag} style=\"color:{colour}\">{}</{tag}>", escaped(text))
    };
    let (caption, heads): (String, String) = match &rulebook.columns[..] {
        [] => {
            let head = |&seat: &Seat| owner(seat, "th", &narration::noted_name(game, seat));
            (String::new(), seats.iter().map(head).collect())
        }
        columns => {
            let heads = columns.iter().map(|name| escaped(name.get()));
            (
                owner(seats[0], "caption", &narration::total(game, seats[0])),
                heads.map(|name| format!("<th>{name}</th>")).collect(),
            )
        }
    };
    let cell = |row: &Row, seat: Seat, column: usize| {
        let card = game.state.card(seat);
        match &row.in_column(rules, column) {
            Row::Boxes(boxes) => text::list(boxes.iter().filter_map(|id| card.points(id))),
            Row::Sum(prize) => card.standing(rules, prize).sum.to_string(),
            Row::Paid(prize) => card.standing(rules, prize).paid.to_string(),
            Row::Total => card.total_of(rules.column(column)).to_string(),
            Row::SavedRolls | Row::Blank => String::new(),
        }
    };
    let line = |row: &Row| {
        let class = match row {
            Row::Boxes(_) => "box",
            Row::Total => "total",
            _ => "sum",
        };
        let columns = 0..rulebook.columns.len().max(1);
        let cells: String = (seats.iter())
            .flat_map(|&seat| columns.clone().map(move |column| (seat, column)))
            .map(|(seat, column)| format!("<td>{}</td>", cell(row, seat, column)))
            .collect();
        let label = escaped(&row.label(rulebook));
        format!("<tr class=\"{class}\"><th>{label}</th>{cells}</tr>\n")
    };
    let rows = rows::all(rules);
    let lines: String = (rows.iter().filter(|row| **row != Row::SavedRolls))
        .map(line)
        .collect();
    format!(
        "<table>{caption}\n<thead><tr><th></th>{heads}</tr></thead>\n<tbody>\n{lines}</tbody></table>\n"
    )
}

/// Each player's total round by round. The lines are named at their ends, for a black printer.
fn chart(game: &Game) -> String {
    let rounds = game.state.rules().boxes().len();
    let best = game.state.cards().iter().map(|card| card.total()).max();
    let step = round_step(best.unwrap_or(0) / 5);
    let top = ((best.unwrap_or(0) + step - 1) / step).max(1) * step;
    let x = |round: usize| MARGINS.0 + PLOT.0 * round as f64 / rounds as f64;
    let y = |total: Points| LINE_HEIGHT + PLOT.1 * (1.0 - f64::from(total) / f64::from(top));
    let label = |x: f64, y: f64, look: &str, text: &str| {
        format!(
            "<text x=\"{x:.0}\" y=\"{y:.0}\" dy=\"4\" {look}>{}</text>\n",
            escaped(text)
        )
    };
    let mut svg = String::new();
    for total in (0..=top).step_by(step as usize) {
        svg += &format!(
            "<path d=\"M{} {:.0}h{}\" stroke=\"#ddd\"/>\n",
            x(0),
            y(total),
            PLOT.0
        );
        svg += &label(
            x(0) - 6.0,
            y(total),
            "text-anchor=\"end\"",
            &total.to_string(),
        );
    }
    for round in (0..=rounds)
        .step_by(round_step(rounds as Points / 16) as usize)
        .skip(1)
    {
        let below = y(0) + LINE_HEIGHT;
        svg += &label(
            x(round),
            below,
            "text-anchor=\"middle\"",
            &round.to_string(),
        );
    }
    let mut seats = Vec::from_iter(game.state.seats());
    seats.sort_by_key(|&seat| std::cmp::Reverse(game.total(seat)));
    let mut lowest_name = 0.0_f64;
    for seat in seats {
        let (colour, mut total) = (colours::css(seat), 0);
        let mut path = format!("M{} {}", x(0), y(0));
        for (mark, round) in game.state.card(seat).marks().iter().zip(1..) {
            total += mark.gain();
            path += &format!("L{:.1} {:.1}", x(round), y(total));
        }
        svg += &format!(
            "<path d=\"{path}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"2.5\"/>\n"
        );
        lowest_name = y(total).max(lowest_name + LINE_HEIGHT);
        let look = format!("fill=\"{colour}\" font-weight=\"600\"");
        svg += &label(
            x(rounds) + 8.0,
            lowest_name,
            &look,
            &narration::total(game, seat),
        );
    }
    let (width, height) = (
        x(rounds) + MARGINS.1,
        lowest_name.max(y(0)) + 2.0 * LINE_HEIGHT,
    );
    format!("<svg viewBox=\"0 0 {width} {height:.0}\" role=\"img\">\n{svg}</svg>\n")
}

/// The first of 1, 2, 5, 10, 20 and so on that is above a number.
fn round_step(least: Points) -> Points {
    let steps = (0..9).flat_map(|power| [1, 2, 5].map(|step| step * Points::pow(10, power)));
    steps
        .into_iter()
        .find(|&step| step > least)
        .unwrap_or(least)
}
