//! The review of a game in words, tables and charts: each player's luck and mistakes.

use noppa_engine::Seat;
use noppa_solver::{Choice, Decision, DiceSource, Grade, Review, SeatReview};

use super::advice::move_in_full;
use super::card::Cards;
use super::chart::{Scale, Series};
use super::grid::Grid;
use super::{advice, chart, colours, heading, lesson, names, narration, paragraphs};
use crate::game::Game;
use crate::support::text::layout::wrap;
use crate::support::text::{self, decimal, percent, t};

/// The reasons are given for this many of a player's worst moves.
const MISTAKES_EXPLAINED: usize = 3;
const CHART_HEIGHT: usize = 9;

/// The whole report: the summary, charts of how the game went, and every mistake.
pub fn review(game: &Game, review: &Review, width: usize) -> Vec<String> {
    let title = format!("{}, {}", game.rulebook.title(), game.formatted_date());
    let mut blocks = vec![heading(&title, width), summary(game, review, width)];
    blocks.extend(charts(game, review, width));
    let mut moves = review.moves().into_iter();
    if moves.any(|(_, decision)| decision.grade > Grade::Best) {
        blocks.push(wrap(&t!("review-signs"), width));
    }
    for seat in game.state.seats() {
        blocks.push(mistakes(game, seat, &review.seats[seat.0], width));
    }
    paragraphs(blocks)
}

/// Each player's total split into luck and choices, with notes on how exact the figures are.
pub fn summary(game: &Game, review: &Review, width: usize) -> Vec<String> {
    let has_real_dice = game.state.seats().any(|seat| game.types_dice(seat));
    let notes = [
        Some(t!("review-sum")),
        (!review.exact).then(|| t!("review-estimate")),
        (review.exact && review.chances_exact == Some(false))
            .then(|| t!("review-chances-estimate")),
        has_real_dice.then(|| t!("review-real-dice")),
    ];
    let notes = notes
        .into_iter()
        .flatten()
        .flat_map(|note| wrap(&note, width));
    paragraphs([breakdown(game, review, width), notes.collect()])
}

fn breakdown(game: &Game, review: &Review, width: usize) -> Vec<String> {
    let signed = |value: f64| {
        let sign = if value >= 0.05 { "+" } else { "" };
        format!("{sign}{}", decimal(value, 1))
    };
    let mut grid = Grid::new(game.state.seats().zip(&review.seats));
    grid.left(t!("column-player"), |(seat, _)| game.name(seat));
    grid.right(t!("column-start"), |(_, own)| {
        decimal(own.start - own.revised, 1)
    });
    if !review.exact {
        grid.right(t!("column-revised"), |(_, own)| signed(own.revised));
    }
    grid.right(t!("column-luck"), |(_, own)| signed(own.luck))
        .right(t!("column-choices"), |(_, own)| decimal(-own.lost, 1))
        .right(t!("column-total"), |(_, own)| own.total);
    let mut cards = game.state.cards().iter();
    if cards.any(|card| !card.progress().open().is_empty()) {
        grid.right(t!("column-to-come"), |(_, own)| decimal(own.to_come, 1));
    }
    if review.chances_exact.is_some() {
        grid.right(t!("column-chance-lost"), |(_, own)| {
            percent(own.chance_lost(), 1)
        });
    }
    grid.render(width)
}

fn mistakes(game: &Game, seat: Seat, seat_review: &SeatReview, width: usize) -> Vec<String> {
    let player = game.name(seat);
    let rulebook = &game.rulebook;
    let mut worst: Vec<&Decision> = seat_review.decisions.iter().collect();
    worst.retain(|decision| decision.grade > Grade::Best);
    worst.sort_by(|a, b| (b.grade.cmp(&a.grade)).then(b.weight().total_cmp(&a.weight())));
    if worst.is_empty() {
        let verdict = match (seat_review.decisions.len(), game.dice_source(seat)) {
            (0, _) => t!("review-unjudged", player),
            (count, DiceSource::Real) => {
                t!("review-flawless-as-known", player, count)
            }
            (_, DiceSource::Thrown) => t!("review-flawless", player),
        };
        return wrap(&verdict, width);
    }
    let graded = |loss: String, grade| format!("{loss}{:<2}", lesson::sign(grade));
    let rolls_left = |mistake: &Decision| {
        let left = mistake.position.rolls.left.to_string();
        if mistake.is_roll_known {
            left
        } else {
            String::new()
        }
    };
    let points = |mistake: &Decision| graded(decimal(-mistake.made.cost, 1), mistake.by_points);
    let chance = |mistake: &Decision| match mistake.by_chance {
        Some(grade) => graded(percent(-mistake.made.chance_cost, 1), grade),
        None => String::new(),
    };
    let name = |choice: Choice| move_in_full(rulebook, choice.play);
    let table = Grid::new(worst.iter().copied())
        .right(t!("column-round"), |mistake| mistake.round)
        .left(t!("column-dice"), |mistake| {
            format!("{:#}", mistake.position.dice)
        })
        .right(t!("column-rolls-left"), rolls_left)
        .left(t!("column-made"), |mistake| name(mistake.made))
        .left(t!("column-better"), |mistake| name(mistake.best))
        .right(t!("column-points"), points)
        .right(t!("column-chance"), chance)
        .render(width);
    let table = [heading(&t!("review-worst", player), width), table].concat();
    let mut explanations = Vec::new();
    for mistake in worst.iter().take(MISTAKES_EXPLAINED) {
        let reasons = lesson::reasons(rulebook, mistake);
        if reasons.is_empty() {
            continue;
        }
        let (round, dice) = (mistake.round, mistake.position.dice.to_string());
        let title = if mistake.is_roll_known {
            let roll = mistake.position.rolls.made;
            t!("review-why-roll", round, roll, dice)
        } else {
            t!("review-why", round, dice)
        };
        explanations.extend(wrap(&title, width));
        for line in wrap(&reasons.join("\n"), width.saturating_sub(2).max(1)) {
            explanations.push(format!("  {line}"));
        }
    }
    paragraphs([table, explanations])
}

fn charts(game: &Game, review: &Review, width: usize) -> Vec<Vec<String>> {
    let names = names::all(game).into_iter();
    let initials: Vec<char> = names.filter_map(|name| name.chars().next()).collect();
    let usable = |initial: &char| {
        initial.is_ascii_alphabetic()
            && initials.iter().filter(|other| *other == initial).count() == 1
    };
    let marks: Vec<char> = if initials.iter().all(usable) {
        initials.clone()
    } else {
        ('1'..='9').chain('a'..='z').collect()
    };
    let named = marks.iter().zip(&game.players);
    let legend = text::list(named.map(|(mark, player)| format!("{mark} = {}", player.name)));
    let chart = |title: String, values: fn(&SeatReview) -> &[f64], scale| {
        let series = |(seat, seat_review): (Seat, _)| Series {
            mark: marks[seat.0],
            style: colours::player(seat),
            values: values(seat_review),
        };
        let series: Vec<_> = game.state.seats().zip(&review.seats).map(series).collect();
        let lines = chart::lines(&series, scale, width, CHART_HEIGHT);
        let legend = wrap(&t!("review-legend", legend = legend.as_str()), width);
        [heading(&title, width), lines, legend].concat()
    };
    let title = t!("review-course");
    let mut charts = vec![chart(
        title,
        |seat_review| &seat_review.expected_totals,
        Scale::Fitted,
    )];
    if review.chances_exact.is_some() {
        let title = match game.players.len() {
            1 => t!("review-record-course"),
            _ => t!("review-chance-course"),
        };
        charts.push(chart(
            title,
            |seat_review| &seat_review.chances,
            Scale::Percent,
        ));
    }
    charts
}

/// Every move, with the cards and the dice as they were.
pub fn steps(game: &Game, review: &Review, width: usize) -> Vec<String> {
    let rulebook = &game.rulebook;
    let mut blocks = Vec::new();
    for (seat, decision) in review.moves() {
        let before = game.rewound(decision.action_index);
        let round = narration::round(&before);
        let status = lesson::status(&before, seat, decision);
        let title = format!("{round}. {status}: {}", decision.position.dice);
        blocks.push([heading(&title, width), Cards::new(&before).whole(width)].concat());
        let mut verdict = wrap(&lesson::verdict_in_full(rulebook, decision), width);
        if let Some(hint) = &decision.hint {
            let made = Some(decision.made.play);
            verdict.extend(advice::table(rulebook, hint, made, width));
        }
        blocks.push(verdict);
    }
    paragraphs(blocks)
}
