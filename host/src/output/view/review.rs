//! A game's luck and mistakes.

use noppa_engine::Seat;
use noppa_solver::{Decision, DiceSource, Grade, Review, SeatReview};

use super::{
    advice,
    advice::move_in_full,
    card::Cards,
    chart,
    chart::Series,
    colours,
    grid::{Align, Grid},
    heading, lesson, narration, paragraphs,
};
use crate::{
    game::Game,
    support::{
        text,
        text::{decimal, layout::wrap, percent, t},
    },
};

/// The reasons are given for so many of a player's worst moves.
const MISTAKES_EXPLAINED: usize = 3;
const CHART_HEIGHT: usize = 9;

/// Each player's total taken apart, the course of the game, and every mistake.
pub fn review(game: &Game, review: &Review, width: usize) -> Vec<String> {
    let title = format!("{}, {}", game.rulebook.title(), game.formatted_date());
    let mistakes =
        (game.state.seats()).map(|seat| mistakes(game, seat, &review.seats[seat.0], width));
    let has_mistakes = review.moves().iter().any(|(_, it)| it.grade > Grade::Best);
    let signs = has_mistakes.then(|| wrap(&t!("review-signs"), width));
    paragraphs(
        [heading(&title, width), summary(game, review, width)]
            .into_iter()
            .chain(charts(game, review, width))
            .chain(signs)
            .chain(mistakes),
    )
}

/// Each player's total taken apart, and how far to trust that.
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
    paragraphs([accounts(game, review, width), notes.collect()])
}

fn accounts(game: &Game, review: &Review, width: usize) -> Vec<String> {
    let columns = [
        (t!("column-player"), Align::Left),
        (t!("column-start"), Align::Right),
        (t!("column-revised"), Align::Right),
        (t!("column-luck"), Align::Right),
        (t!("column-choices"), Align::Right),
        (t!("column-total"), Align::Right),
        (t!("column-to-come"), Align::Right),
        (t!("column-chance-lost"), Align::Right),
    ];
    let signed = |value: f64| {
        format!(
            "{}{}",
            if value >= 0.05 { "+" } else { "" },
            decimal(value, 1)
        )
    };
    let mut cards = game.state.cards().iter();
    let is_unfinished = cards.any(|card| !card.progress().open().is_empty());
    let row = |(seat, part): (Seat, &SeatReview)| {
        [
            Some(game.name(seat).to_owned()),
            Some(decimal(part.start - part.revised, 1)),
            (!review.exact).then(|| signed(part.revised)),
            Some(signed(part.luck)),
            Some(decimal(-part.lost, 1)),
            Some(part.total.to_string()),
            is_unfinished.then(|| decimal(part.to_come, 1)),
            review.chances_exact.map(|_| percent(part.chance_lost(), 1)),
        ]
        .map(Option::unwrap_or_default)
    };
    Grid::new(columns, game.state.seats().zip(&review.seats).map(row)).render(width)
}

fn mistakes(game: &Game, seat: Seat, part: &SeatReview, width: usize) -> Vec<String> {
    let (player, rulebook) = (game.name(seat), &game.rulebook);
    let mut worst = Vec::from_iter(part.decisions.iter().filter(|it| it.grade > Grade::Best));
    worst.sort_by(|a, b| {
        b.grade
            .cmp(&a.grade)
            .then(b.weight().total_cmp(&a.weight()))
    });
    if worst.is_empty() {
        let verdict = match (part.decisions.len(), game.dice_source(seat)) {
            (0, _) => t!("review-unjudged", player = player),
            (count, DiceSource::Real) => {
                t!("review-flawless-as-known", player = player, count = count)
            }
            (_, DiceSource::Thrown) => t!("review-flawless", player = player),
        };
        return wrap(&verdict, width);
    }
    let columns = [
        (t!("column-round"), Align::Right),
        (t!("column-dice"), Align::Left),
        (t!("column-rolls-left"), Align::Right),
        (t!("column-made"), Align::Left),
        (t!("column-better"), Align::Left),
        (t!("column-points"), Align::Right),
        (t!("column-chance"), Align::Right),
    ];
    let graded = |loss: String, grade| format!("{loss}{:<2}", lesson::sign(grade));
    let row = |mistake: &&Decision| {
        let Decision {
            made,
            best,
            position,
            ..
        } = **mistake;
        [
            mistake.round.to_string(),
            format!("{:#}", position.dice),
            if mistake.is_roll_known {
                position.rolls.left.to_string()
            } else {
                String::new()
            },
            move_in_full(rulebook, made.play),
            move_in_full(rulebook, best.play),
            graded(decimal(-made.cost, 1), mistake.by_points),
            (mistake.by_chance).map_or_else(String::new, |grade| {
                graded(percent(-made.chance_cost, 1), grade)
            }),
        ]
    };
    let explain = |mistake: &&Decision| {
        let reasons = lesson::reasons(rulebook, mistake);
        let (round, dice) = (mistake.round, mistake.position.dice.to_string());
        let title = match mistake.is_roll_known {
            true => t!(
                "review-why-roll",
                round = round,
                roll = mistake.position.rolls.made,
                dice = dice
            ),
            false => t!("review-why", round = round, dice = dice),
        };
        let indented = reasons
            .iter()
            .flat_map(|line| wrap(line, width.saturating_sub(2).max(1)));
        let title = (!reasons.is_empty()).then(|| wrap(&title, width));
        Vec::from_iter(
            title
                .into_iter()
                .flatten()
                .chain(indented.map(|line| format!("  {line}"))),
        )
    };
    let table = [
        heading(&t!("review-worst", player = player), width),
        Grid::new(columns, worst.iter().map(row)).render(width),
    ];
    paragraphs([
        table.concat(),
        worst
            .iter()
            .take(MISTAKES_EXPLAINED)
            .flat_map(explain)
            .collect(),
    ])
}

fn charts(game: &Game, review: &Review, width: usize) -> [Vec<String>; 2] {
    let initials: Vec<char> = game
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
    let named = marks.iter().zip(&game.players);
    let legend = text::list(named.map(|(mark, player)| format!("{mark} = {}", player.name)));
    let chart = |title: String, values: fn(&SeatReview) -> &[f64], scale| {
        let series = game
            .state
            .seats()
            .zip(&review.seats)
            .map(|(seat, part)| Series {
                mark: marks[seat.0],
                style: colours::of(seat),
                values: values(part),
            });
        let lines = chart::lines(&Vec::from_iter(series), scale, width, CHART_HEIGHT);
        let legend = wrap(&t!("review-legend", legend = legend.as_str()), width);
        [heading(&title, width), lines, legend].concat()
    };
    let of_chances = match (review.chances_exact, game.players.len()) {
        (None, _) => None,
        (_, 1) => Some(t!("review-record-course")),
        _ => Some(t!("review-chance-course")),
    };
    [
        chart(
            t!("review-course"),
            |part| &part.expected_totals,
            chart::Scale::Fitted,
        ),
        of_chances.map_or_else(Vec::new, |title| {
            chart(title, |part| &part.chances, chart::Scale::Percent)
        }),
    ]
}

/// Every move, with the cards and the dice as they were.
pub fn steps(game: &Game, review: &Review, width: usize) -> Vec<String> {
    let step = |(seat, decision): (Seat, &Decision)| {
        let (then, rulebook) = (game.rewound(decision.action_index), &game.rulebook);
        let status = lesson::status(&then, seat, decision);
        let title = format!(
            "{}. {status}: {}",
            narration::round(&then),
            decision.position.dice
        );
        let table = |hint| advice::table(rulebook, hint, Some(decision.made.play), width);
        [
            [heading(&title, width), Cards::of(&then).whole(width)].concat(),
            [
                wrap(&lesson::verdict_in_full(rulebook, decision), width),
                decision.hint.as_ref().map(table).unwrap_or_default(),
            ]
            .concat(),
        ]
    };
    paragraphs(review.moves().into_iter().flat_map(step))
}
