//! The review of a game in words, tables and charts: each player's luck and mistakes.

use noppa_engine::Seat;
use noppa_solver::{Choice, Decision, DiceSource, Grade, Review, SeatReview};

use super::card::Cards;
use super::chart::{Scale, Series};
use super::grid::Grid;
use super::{advice, chart, colours, heading, lesson, names, narration, paragraphs, section};
use crate::game::Game;
use crate::support::text::layout::wrap;
use crate::support::text::{self, decimal, percent, t};

/// The review opens with this many of the most costly mistakes.
const MISTAKES_TOLD: usize = 3;

/// Luck is ordinary if it is smaller than this share of the expected total.
const ORDINARY_LUCK: f64 = 0.02;

const CHART_HEIGHT: usize = 9;

/// The whole report: the summary, the totals taken apart, charts, and every mistake.
pub fn review(game: &Game, review: &Review, width: usize) -> Vec<String> {
    let title = format!("{}, {}", game.rulebook.title(), game.formatted_date());
    let mut blocks = vec![heading(&title, width), summary(game, review, width)];
    if !review.moves().is_empty() {
        blocks.push(details(game, review, width));
    }
    paragraphs(blocks)
}

/// The opening of the review: the most costly mistakes, and then how luck went.
pub fn summary(game: &Game, review: &Review, width: usize) -> Vec<String> {
    let mut luck: Vec<String> = game
        .state
        .seats()
        .map(|seat| luck(game, seat, &review.seats[seat.0]))
        .collect();
    let is_judged = |seat: Seat| !review.seats[seat.0].decisions.is_empty();
    let has_real_dice = (game.state.seats()).any(|seat| game.types_dice(seat) && is_judged(seat));
    luck.extend(has_real_dice.then(|| t!("review-real-dice")));
    luck.extend((!review.exact).then(|| t!("review-estimate")));
    paragraphs([
        worst_mistakes(game, review, width),
        section(t!("column-luck"), &luck, width),
    ])
}

/// The most costly mistakes of the people, or of the computers in a game that has no people.
fn worst_mistakes(game: &Game, review: &Review, width: usize) -> Vec<String> {
    let has_people = game.players.iter().any(|player| player.computer.is_none());
    let is_told = |seat: Seat| !has_people || game.player(seat).computer.is_none();
    let mut mistakes = review.mistakes(is_told);
    mistakes.truncate(MISTAKES_TOLD);
    if mistakes.is_empty() {
        let seats = game.state.seats().filter(|&seat| is_told(seat));
        let praise = seats.filter_map(|seat| flawless(game, seat, &review.seats[seat.0]));
        return praise.flat_map(|line| wrap(&line, width)).collect();
    }
    let told = game.state.seats().filter(|&seat| is_told(seat));
    let players = text::list_with_and(told.map(|seat| game.name(seat)));
    let mut lines = heading(
        &t!("review-costliest", count = mistakes.len(), players),
        width,
    );
    for (number, (seat, decision)) in (1..).zip(mistakes) {
        let story = wrap(
            &lesson::mistake(game, seat, decision),
            width.saturating_sub(3).max(1),
        );
        let mut margin = format!("{number}.");
        for line in story {
            lines.push(format!("{margin:3}{line}"));
            margin.clear();
        }
    }
    lines
}

/// The sentence for a player who has made no mistake. It is `None` if no choice is known.
fn flawless(game: &Game, seat: Seat, own: &SeatReview) -> Option<String> {
    let player = game.name(seat);
    match (own.decisions.len(), game.dice_source(seat)) {
        (0, _) => None,
        (count, DiceSource::Real) => Some(t!("review-flawless-as-known", player, count)),
        (_, DiceSource::Thrown) => Some(t!("review-flawless", player)),
    }
}

fn luck(game: &Game, seat: Seat, own: &SeatReview) -> String {
    let player = game.name(seat);
    let points = decimal(own.luck.abs(), 0);
    // Without any dice, bad luck cannot be told from bad choices.
    if own.decisions.is_empty() {
        t!("review-unjudged", player)
    } else if own.luck.abs() < (ORDINARY_LUCK * own.start.abs()).max(1.5) {
        t!("review-luck-ordinary", player)
    } else if own.luck > 0.0 {
        t!("review-luck-good", player, points)
    } else {
        t!("review-luck-bad", player, points)
    }
}

/// The totals taken apart, charts of how the game went, and every mistake.
pub fn details(game: &Game, review: &Review, width: usize) -> Vec<String> {
    let notes = [
        Some(t!("review-sum")),
        (!review.exact).then(|| t!("review-revised")),
        review.chances_exact.map(|_| match game.players.len() {
            1 => t!("review-record-chance-lost"),
            _ => t!("review-chance-lost"),
        }),
        (review.chances_exact == Some(false)).then(|| t!("review-chances-estimate")),
    ];
    let notes: Vec<String> = notes.into_iter().flatten().collect();
    let mut blocks = vec![
        [
            heading(&t!("review-breakdown"), width),
            breakdown(game, review, width),
        ]
        .concat(),
        wrap(&notes.join(" "), width),
    ];
    blocks.extend(charts(game, review, width));
    for seat in game.state.seats() {
        blocks.push(mistakes(game, seat, &review.seats[seat.0], width));
    }
    if !review.mistakes(|_| true).is_empty() {
        blocks.push(wrap(&t!("review-grades"), width));
    }
    paragraphs(blocks)
}

fn breakdown(game: &Game, review: &Review, width: usize) -> Vec<String> {
    let signed = |value: f64| {
        let sign = if value >= 0.05 { "+" } else { "" };
        format!("{sign}{}", decimal(value, 1))
    };
    let seats = game.state.seats().zip(&review.seats);
    let mut grid = Grid::new(seats.filter(|(_, own)| !own.decisions.is_empty()));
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

/// A table of a player's mistakes, and one of the moves that were right for points but missed a
/// chance.
fn mistakes(game: &Game, seat: Seat, own: &SeatReview, width: usize) -> Vec<String> {
    let player = game.name(seat);
    let mut faulty: Vec<&Decision> = own.decisions.iter().collect();
    faulty.retain(|decision| decision.grade > Grade::Best);
    faulty.sort_by(|a, b| b.weight().total_cmp(&a.weight()));
    let (mistakes, missed): (Vec<_>, Vec<_>) = faulty
        .into_iter()
        .partition(|decision| decision.is_mistake());
    let table = |title: String, decisions: &[&Decision]| {
        [heading(&title, width), moves_table(game, decisions, width)].concat()
    };
    let mut blocks = Vec::new();
    if mistakes.is_empty() {
        blocks.extend(flawless(game, seat, own).map(|verdict| wrap(&verdict, width)));
    } else {
        blocks.push(table(t!("review-worst", player), &mistakes));
    }
    if !missed.is_empty() {
        blocks.push(table(t!("review-missed-chances", player), &missed));
    }
    paragraphs(blocks)
}

fn moves_table(game: &Game, decisions: &[&Decision], width: usize) -> Vec<String> {
    let name = |choice: Choice| advice::move_name(&game.rulebook, choice.play);
    let if_so = |is_so: bool, text: String| if is_so { text } else { String::new() };
    Grid::new(decisions.iter().copied())
        .right(t!("column-round"), |decision| decision.round)
        .right(t!("column-roll"), |decision| {
            if_so(
                decision.is_roll_known,
                decision.position.rolls.made.to_string(),
            )
        })
        .right(t!("column-dice"), |decision| decision.position.dice)
        .left(t!("column-made"), |decision| name(decision.made))
        .left(t!("column-better"), |decision| name(decision.best))
        .right(t!("column-points-lost"), |decision| {
            if_so(decision.is_mistake(), decimal(decision.made.cost, 1))
        })
        .right(t!("column-chance-lost"), |decision| {
            if_so(
                decision.by_chance.is_some(),
                percent(decision.made.chance_cost, 1),
            )
        })
        .right(t!("column-grade"), |decision| {
            if_so(decision.is_mistake(), lesson::grade_name(decision.grade))
        })
        .render(width)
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
        let mut verdict = wrap(&lesson::verdict(rulebook, decision).join("\n"), width);
        if let Some(hint) = &decision.hint {
            let made = Some(decision.made.play);
            verdict.extend(advice::table(rulebook, hint, made, width));
        }
        blocks.push(verdict);
    }
    paragraphs(blocks)
}
