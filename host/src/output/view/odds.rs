//! Figures for whoever designs rules: each box's odds, and the results of many games.

use noppa_engine::{Hand, Points, ScoreTable};
use noppa_solver::{BoxOdds, SimulationStats};

use super::{
    chart,
    grid::{Align, Grid},
    heading, paragraphs,
};
use crate::{
    analysis::{CardOdds, Simulation},
    rules::Rulebook,
    support::text::{decimal, layout::wrap, list, percent, t},
};

const MOST_BARS: Points = 16;

/// A few rolls that meet a condition: those that give least, middling and most.
pub fn samples(table: &ScoreTable) -> Vec<(Hand, Points)> {
    let mut hits: Vec<_> = table.hits().collect();
    hits.sort_by_key(|&(_, points)| points);
    let mut samples: Vec<_> = [0, hits.len() / 2, hits.len().saturating_sub(1)]
        .iter()
        .filter_map(|&index| hits.get(index).copied())
        .collect();
    samples.dedup();
    samples
}

/// How one box would play: its rule, a few rolls that meet it, and its chance.
pub fn trial(rulebook: &Rulebook, odds: &BoxOdds) -> Vec<String> {
    let (rules, texts) = (&rulebook.rules, rulebook.texts(odds.id));
    let samples = samples(rules[odds.id].table());
    if samples.is_empty() {
        let hopeless = t!("trial-never-met", dice = rules.dice());
        return vec![
            format!("{}: {}.", texts.name(), texts.condition()),
            hopeless,
        ];
    }
    let is_fixed = samples.iter().all(|&(_, points)| points == samples[0].1);
    let samples = samples.iter().map(|(roll, points)| match roll.to_string() {
        dice if is_fixed => dice,
        dice => t!("trial-sample", dice = dice, points = points),
    });
    // Two digits tell as much of a rare roll as of a common one.
    let chance = |chance: f64| {
        percent(
            chance,
            (1.0 - (chance * 100.0).log10().floor()).max(0.0) as usize,
        )
    };
    vec![
        format!("{}: {}.", texts.name(), texts.rule()),
        t!(
            "trial-chance",
            turn = chance(odds.one_turn),
            throw = chance(odds.one_throw)
        ),
        t!("trial-samples", samples = list(samples)),
    ]
}

/// The odds of every box.
pub fn odds(rulebook: &Rulebook, odds: &CardOdds, width: usize) -> Vec<String> {
    let columns = [
        (t!("column-box"), Align::Left),
        (t!("column-one-throw"), Align::Right),
        (t!("column-one-turn"), Align::Right),
        (t!("column-mean-points"), Align::Right),
        (t!("column-adds"), Align::Right),
    ];
    let adds = if odds.exact {
        t!("odds-adds", total = decimal(odds.best_total, 2))
    } else {
        t!("odds-adds-estimate", total = decimal(odds.best_total, 0))
    };
    let decimals = if odds.exact { 2 } else { 0 };
    let rows = odds.boxes.iter().map(|&(odds, adds)| {
        [
            rulebook.box_name(odds.id),
            percent(odds.one_throw, 3),
            percent(odds.one_turn, 3),
            decimal(odds.mean_points, 2),
            decimal(adds, decimals),
        ]
    });
    paragraphs([
        heading(&rulebook.title(), width),
        Grid::new(columns, rows).render(width),
        wrap(&format!("{} {adds}", t!("odds-legend")), width),
    ])
}

/// The results of a simulation.
pub fn simulation(rulebook: &Rulebook, simulation: &Simulation, width: usize) -> Vec<String> {
    let title = t!(
        "simulation-title",
        rules = rulebook.title(),
        games = simulation.games,
        seed = simulation.seed.to_string()
    );
    let columns = [
        (t!("column-player"), Align::Left),
        (t!("column-mean"), Align::Right),
        (t!("column-deviation"), Align::Right),
        (t!("column-bonus"), Align::Right),
        (t!("column-wins"), Align::Right),
        (t!("column-interval"), Align::Right),
    ];
    let contested = simulation.players.len() > 1;
    let row = |(name, tally): &(String, SimulationStats)| {
        let (low, high) = tally.win_interval();
        let has_bonus = rulebook.rules.pays_for_sums();
        let bonus = has_bonus.then(|| percent(tally.bonus_rate(), 1));
        let wins = contested.then(|| {
            [
                percent(tally.win_rate(), 2),
                format!("{} - {}", decimal(low * 100.0, 2), percent(high, 2)),
            ]
        });
        let [rate, interval] = wins.unwrap_or_default();
        [
            name.clone(),
            decimal(tally.mean(), 2),
            decimal(tally.sd(), 2),
            bonus.unwrap_or_default(),
            rate,
            interval,
        ]
    };
    let estimate = if simulation.exact {
        Vec::new()
    } else {
        wrap(&t!("simulation-estimate"), width)
    };
    let summary = [
        heading(&title, width),
        Grid::new(columns, simulation.players.iter().map(row)).render(width),
        estimate,
    ];
    let details = simulation.players.iter().flat_map(|(name, tally)| {
        [
            [
                heading(&t!("simulation-totals", player = name.as_str()), width),
                histogram(tally, width),
            ]
            .concat(),
            boxes(rulebook, name, tally, width),
        ]
    });
    paragraphs(summary.into_iter().chain(details))
}

fn histogram(tally: &SimulationStats, width: usize) -> Vec<String> {
    let (Some(&low), Some(&high)) = (tally.histogram.keys().next(), tally.histogram.keys().last())
    else {
        return Vec::new();
    };
    let mut round_steps =
        (0..).flat_map(|power| [1, 2, 5].map(|step| step * Points::pow(10, power)));
    let step = round_steps
        .find(|step| high / step - low / step < MOST_BARS)
        .unwrap_or(1);
    let bar = |index: Points| {
        let totals = index * step..=(index + 1) * step - 1;
        let share = tally
            .histogram
            .range(totals.clone())
            .map(|(_, games)| games)
            .sum::<u64>() as f64
            / tally.full_cards() as f64;
        let label = if step == 1 {
            index.to_string()
        } else {
            format!("{}-{}", totals.start(), totals.end())
        };
        (label, share, percent(share, 1))
    };
    chart::bars(
        &(low / step..=high / step).map(bar).collect::<Vec<_>>(),
        width,
    )
}

fn boxes(rulebook: &Rulebook, name: &str, tally: &SimulationStats, width: usize) -> Vec<String> {
    let columns = [
        (name.to_owned(), Align::Left),
        (t!("column-mean-points"), Align::Right),
        (t!("column-zero"), Align::Right),
    ];
    let rows = rulebook.rules.distinct_boxes().iter().map(|id| {
        [
            rulebook.box_name(id),
            decimal(tally.box_mean(id), 2),
            percent(tally.box_zero_rate(id), 1),
        ]
    });
    Grid::new(columns, rows).render(width)
}
