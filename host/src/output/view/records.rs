//! Stored games, high scores and players' figures.

use std::collections::HashMap;

use noppa_solver::Objective;

use super::{
    card::Cards,
    chart::sparkline,
    grid::{Align, Grid},
    heading, lesson, narration, paragraphs, rules,
};
use crate::{
    analysis::{
        ChoiceStats,
        stats::{PlayerStats, RulesStats},
    },
    game::{Game, RecordFlags},
    support::{
        text,
        text::{decimal, layout::wrap, t},
    },
};

/// What sets a game apart, such as "real dice, hints".
fn aids(aids: RecordFlags) -> String {
    let notes = [
        (aids.real_dice, t!("aid-real-dice")),
        (aids.undone_throw, t!("aid-undo")),
        (aids.hints, t!("aid-hints")),
    ];
    text::list(
        notes
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, note)| note),
    )
}

/// What the totals do not tell of a game.
pub fn notes(game: &Game) -> Vec<String> {
    let (state, outcome) = (&game.state, game.state.outcome().unwrap_or_default());
    let notes = [
        (!game.is_finished()).then(|| narration::round(game)),
        state.is_ended_early().then(|| t!("note-early")),
        outcome.winning_roll.map(|_| {
            t!(
                "note-winning-roll",
                player = narration::names(game, state.winners())
            )
        }),
        outcome.is_shared.then(|| t!("note-shared")),
        Some(aids(game.flags)).filter(|aids| !aids.is_empty()),
    ];
    notes.into_iter().flatten().collect()
}

/// The totals from best to worst.
fn result(game: &Game) -> String {
    let standings = game.standings().into_iter();
    text::list(standings.map(|(_, seat)| narration::total(game, seat)))
}

/// A game in one line, for a menu.
pub fn summary(game: &Game) -> String {
    let rules = game.rulebook.name.get();
    if game.is_finished() {
        format!("{}  {rules}: {}", game.formatted_date(), result(game))
    } else {
        format!(
            "{rules} {}/{}: {}",
            game.state.round(),
            game.state.rules().boxes().len(),
            narration::totals(game)
        )
    }
}

/// Games, a row each.
pub fn list(games: &[Game], width: usize) -> Vec<String> {
    let columns = [
        t!("column-game"),
        t!("column-played"),
        t!("column-rules"),
        t!("column-totals"),
        t!("column-notes"),
    ];
    let row = |game: &Game| {
        [
            game.id.to_string(),
            game.formatted_date(),
            game.rulebook.name.get().to_owned(),
            result(game),
            text::list(notes(game)),
        ]
    };
    Grid::of_words(columns, games.iter().map(row)).render(width)
}

/// One game with everyone's card.
pub fn game(game: &Game, width: usize) -> Vec<String> {
    let title = format!("{}, {}", game.rulebook.title(), game.formatted_date());
    let notes = Some(aids(game.flags))
        .filter(|notes| !notes.is_empty())
        .map(|notes| t!("played-with", aids = notes));
    let remarks = narration::verdict(game)
        .into_iter()
        .chain(notes)
        .flat_map(|line| wrap(&line, width));
    paragraphs([
        heading(&title, width),
        Cards::of(game).whole(width),
        remarks.collect(),
    ])
}

/// The records of each rule set, and with several the players' figures over all.
pub fn stats(by_rules: &[RulesStats], overall: &[PlayerStats], width: usize) -> Vec<String> {
    let common = common_rules(by_rules);
    let rule_set = |stats: &RulesStats| {
        let shared = &common[&stats.rulebook.title()];
        let peculiar = rules::sentences(stats.rulebook)
            .into_iter()
            .filter(|rule| !shared.contains(rule));
        let title = t!(
            "stats-title",
            rules = stats.rulebook.title(),
            games = stats.games
        );
        let high_scores = [
            heading(&title, width),
            peculiar
                .flat_map(|rule| wrap(&format!("- {rule}"), width))
                .collect(),
            high_scores(stats, width),
        ]
        .concat();
        paragraphs([
            high_scores,
            careers(&stats.players, width),
            match stats.is_reviewed {
                true => forms(&stats.players, width),
                false => wrap(&t!("stats-not-reviewed"), width),
            },
            if stats.estimated {
                wrap(&t!("review-estimate"), width)
            } else {
                Vec::new()
            },
        ])
    };
    let overall = (by_rules.len() > 1).then(|| {
        [
            heading(&t!("stats-overall"), width),
            over_all_rules(overall, width),
        ]
        .concat()
    });
    paragraphs(by_rules.iter().map(rule_set).chain(overall))
}

/// By title, the rules that all the rule sets with that title have.
fn common_rules(by_rules: &[RulesStats]) -> HashMap<String, Vec<String>> {
    let mut common: HashMap<String, Vec<String>> = HashMap::new();
    for stats in by_rules {
        let own = rules::sentences(stats.rulebook);
        common
            .entry(stats.rulebook.title())
            .and_modify(|shared| shared.retain(|rule| own.contains(rule)))
            .or_insert(own);
    }
    common
}

fn high_scores(stats: &RulesStats, width: usize) -> Vec<String> {
    let columns = [
        (t!("column-high-scores"), Align::Left),
        (t!("column-total"), Align::Right),
        (t!("column-played"), Align::Left),
        (t!("column-notes"), Align::Left),
    ];
    let rows = stats.high_scores.iter().zip(1..).map(|(part, place)| {
        [
            format!("{place:>2}. {}", part.name()),
            part.total().to_string(),
            part.game.formatted_date(),
            aids(part.game.flags_for(part.seat)),
        ]
    });
    Grid::new(columns, rows).render(width)
}

fn careers(careers: &[PlayerStats], width: usize) -> Vec<String> {
    let columns = [
        (t!("column-player"), Align::Left),
        (t!("column-games"), Align::Right),
        (t!("column-wins"), Align::Right),
        (t!("column-mean"), Align::Right),
        (t!("column-best"), Align::Right),
        (t!("column-trend"), Align::Left),
    ];
    let row = |career: &PlayerStats| {
        let trend: Vec<f64> = career.trend().into_iter().map(f64::from).collect();
        let or_dash = |figure| {
            if career.has_totals() {
                figure
            } else {
                "-".to_owned()
            }
        };
        let [games, wins] = [career.games(), career.wins()].map(|count| count.to_string());
        [
            career.name().to_owned(),
            games,
            wins,
            or_dash(decimal(career.mean(), 1)),
            or_dash(career.best().to_string()),
            sparkline(&trend),
        ]
    };
    Grid::new(columns, careers.iter().map(row)).render(width)
}

/// The games and the wins alone, since totals under different rules cannot be compared.
fn over_all_rules(careers: &[PlayerStats], width: usize) -> Vec<String> {
    let columns = [
        (t!("column-player"), Align::Left),
        (t!("column-games"), Align::Right),
        (t!("column-wins"), Align::Right),
    ];
    let row = |it: &PlayerStats| {
        [
            it.name().to_owned(),
            it.games().to_string(),
            it.wins().to_string(),
        ]
    };
    Grid::new(columns, careers.iter().map(row)).render(width)
}

/// How well each player has chosen. A champion gives up points on purpose, and is left out.
fn forms(careers: &[PlayerStats], width: usize) -> Vec<String> {
    let columns = [
        (t!("column-points-lost"), Align::Left),
        (t!("column-mean"), Align::Right),
        (t!("column-latest"), Align::Right),
        (t!("column-trend"), Align::Left),
        (t!("column-best-moves"), Align::Right),
        (t!("column-costliest"), Align::Left),
    ];
    let row = |(name, form): (String, &ChoiceStats)| {
        let costliest = form.by_kind().into_iter().find(|&(_, lost)| lost >= 0.05);
        Some([
            name,
            decimal(form.mean_lost(), 1),
            decimal(*form.lost.last()?, 1),
            sparkline(&form.lost),
            text::percent(form.best_share(), 0),
            costliest.map_or_else(String::new, |(kind, lost)| {
                format!("{} {}", lesson::kind(kind), decimal(lost, 1))
            }),
        ])
    };
    let for_points = careers.iter().filter(|it| {
        it.computer()
            .is_none_or(|level| level.objective() == Objective::Points)
    });
    let all = for_points.flat_map(|career| {
        let hinted = t!("stats-with-hints", player = career.name());
        [
            (career.name().to_owned(), &career.unaided),
            (hinted, &career.hinted),
        ]
    });
    Grid::new(columns, all.filter_map(row)).render(width)
}
