//! Figures for whoever designs rules: each box's odds, and the results of many games.

use noppa_engine::{Hand, Points, ScoreTable};
use noppa_solver::{BoxOdds, SimulationStats};

use super::grid::Grid;
use super::{chart, heading, paragraphs, round_numbers};
use crate::analysis::{CardOdds, PlayerResults, Simulation};
use crate::rules::Rulebook;
use crate::support::text::layout::wrap;
use crate::support::text::{decimal, list, percent, t};

const MAX_BARS: Points = 16;

/// Up to three rolls that meet a condition: those with the lowest, median and highest points.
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

/// A preview of one box: its rule, its chance, and a few rolls that meet it.
pub fn preview(rulebook: &Rulebook, odds: &BoxOdds) -> Vec<String> {
    let (rules, texts) = (&rulebook.rules, rulebook.texts(odds.id));
    let table = rules[odds.id].table();
    let rule = if table.max() > 0 {
        texts.rule()
    } else {
        texts.condition().to_owned()
    };
    [
        vec![format!("{}: {rule}.", texts.name())],
        how_often(table, odds),
    ]
    .concat()
}

/// Says how often a table gives points, and shows a few rolls that do.
pub fn how_often(table: &ScoreTable, odds: &BoxOdds) -> Vec<String> {
    let samples = samples(table);
    if samples.is_empty() {
        return vec![t!("trial-never-met", dice = table.dice().count)];
    }
    let is_fixed = samples.iter().all(|&(_, points)| points == samples[0].1);
    let samples = samples.iter().map(|(roll, points)| match roll.to_string() {
        dice if is_fixed => dice,
        dice => t!("trial-sample", dice, points),
    });
    // Two significant digits say as much about a rare roll as about a common one.
    let [turn, throw] = [odds.one_turn, odds.one_throw].map(|chance| {
        let decimals = (1.0 - (chance * 100.0).log10().floor()).max(0.0);
        percent(chance, decimals as usize)
    });
    vec![
        t!("trial-chance", turn, throw),
        t!("trial-samples", samples = list(samples)),
    ]
}

/// The odds of every box.
pub fn odds(rulebook: &Rulebook, odds: &CardOdds, width: usize) -> Vec<String> {
    let adds = if odds.exact {
        t!("odds-adds", total = decimal(odds.best_total, 2))
    } else {
        t!("odds-adds-estimate", total = decimal(odds.best_total, 0))
    };
    let decimals = if odds.exact { 2 } else { 0 };
    let table = Grid::new(&odds.boxes)
        .left(t!("column-box"), |(odds, _)| rulebook.box_name(odds.id))
        .right(t!("column-one-throw"), |(odds, _)| {
            percent(odds.one_throw, 3)
        })
        .right(t!("column-one-turn"), |(odds, _)| percent(odds.one_turn, 3))
        .right(t!("column-mean-points"), |(odds, _)| {
            decimal(odds.mean_points, 2)
        })
        .right(t!("column-adds"), |&(_, adds)| decimal(adds, decimals))
        .render(width);
    paragraphs([
        heading(&rulebook.title(), width),
        table,
        wrap(&format!("{} {adds}", t!("odds-legend")), width),
    ])
}

pub fn simulation(rulebook: &Rulebook, simulation: &Simulation, width: usize) -> Vec<String> {
    let title = t!(
        "simulation-title",
        rules = rulebook.title(),
        games = simulation.games,
        seed = simulation.seed.to_string()
    );
    let mut grid = Grid::new(&simulation.players);
    grid.left(t!("column-player"), |player| &player.name)
        .right(t!("column-mean"), |PlayerResults { stats, .. }| {
            decimal(stats.mean(), 2)
        })
        .right(t!("column-deviation"), |PlayerResults { stats, .. }| {
            decimal(stats.sd(), 2)
        });
    if rulebook.rules.pays_for_sums() {
        grid.right(t!("column-bonus"), |PlayerResults { stats, .. }| {
            percent(stats.bonus_rate(), 1)
        });
    }
    let has_bots = simulation
        .players
        .iter()
        .any(|player| player.points_lost.is_some());
    if has_bots {
        grid.right(t!("column-points-lost"), |player| {
            (player.points_lost).map_or_else(String::new, |lost| decimal(lost, 2))
        });
    }
    if simulation.players.len() > 1 {
        grid.right(t!("column-wins"), |PlayerResults { stats, .. }| {
            percent(stats.win_rate(), 2)
        });
        grid.right(t!("column-interval"), |PlayerResults { stats, .. }| {
            let (low, high) = stats.win_interval();
            format!("{} - {}", decimal(low * 100.0, 2), percent(high, 2))
        });
    }
    let mut blocks = vec![heading(&title, width), grid.render(width)];
    blocks.extend(has_bots.then(|| wrap(&t!("simulation-points-lost"), width)));
    if !simulation.exact {
        blocks.push(wrap(&t!("simulation-estimate"), width));
    }
    for PlayerResults { name, stats, .. } in &simulation.players {
        let title = t!("simulation-totals", player = name.as_str());
        blocks.push([heading(&title, width), histogram(stats, width)].concat());
        blocks.push(boxes(rulebook, name, stats, width));
    }
    paragraphs(blocks)
}

fn histogram(stats: &SimulationStats, width: usize) -> Vec<String> {
    let (Some(&low), Some(&high)) = (stats.histogram.keys().next(), stats.histogram.keys().last())
    else {
        return Vec::new();
    };
    let step = round_numbers()
        .find(|step| high.div_euclid(*step) - low.div_euclid(*step) < MAX_BARS)
        .unwrap_or(1);
    let bar = |index: Points| {
        let totals = index * step..=(index + 1) * step - 1;
        let counts = stats.histogram.range(totals.clone());
        let games: u64 = counts.map(|(_, games)| games).sum();
        let share = games as f64 / stats.full_cards() as f64;
        let label = if step == 1 {
            index.to_string()
        } else if low < 0 {
            t!(
                "number-range",
                first = *totals.start(),
                last = *totals.end()
            )
        } else {
            format!("{}-{}", totals.start(), totals.end())
        };
        (label, share, percent(share, 1))
    };
    let rows: Vec<_> = (low.div_euclid(step)..=high.div_euclid(step))
        .map(bar)
        .collect();
    chart::bars(&rows, width)
}

fn boxes(rulebook: &Rulebook, name: &str, stats: &SimulationStats, width: usize) -> Vec<String> {
    Grid::new(rulebook.rules.distinct_boxes().iter())
        .left(name.to_owned(), |id| rulebook.box_name(id))
        .right(t!("column-mean-points"), |id| {
            decimal(stats.box_mean(id), 2)
        })
        .right(t!("column-zero"), |id| percent(stats.box_zero_rate(id), 1))
        .render(width)
}
