//! One player's page of the records.

use noppa_engine::Seat;

use super::chart::{self, Scale, Series};
use super::grid::Grid;
use super::{colours, glyphs, heading, league, paragraphs, side_by_side};
use crate::analysis::league::Everyone;
use crate::analysis::player_page::CardStats;
use crate::analysis::stats::PlayerStats;
use crate::rules::mechanisms::bonus;
use crate::support::text::layout::{self, widest, wrap};
use crate::support::text::{decimal, percent, t};

const CHART_HEIGHT: usize = 7;

/// The chart's scale and margin take at most this many columns.
const CHART_MARGIN: usize = 10;

const TABLE_GAP: &str = "      ";

pub fn page(player: &PlayerStats, everyone: &[PlayerStats], width: usize) -> Vec<String> {
    let summary = t!(
        "player-summary",
        player = player.name(),
        games = player.games(),
        contests = player.contests(),
        wins = player.wins()
    );
    let mut blocks = vec![wrap(&summary, width)];
    for stats in player.by_rules() {
        blocks.extend([
            totals(&stats, width),
            totals_over_time(&stats, width),
            [
                heading(
                    &t!("player-boxes", rules = stats.rulebook.name.get()),
                    width,
                ),
                boxes(&stats, width),
            ]
            .concat(),
        ]);
    }
    let rivalries = player.rivalries(&Everyone::new(everyone)).into_iter();
    let pairs = rivalries.map(|rivalry| (player.name(), rivalry));
    blocks.push(league::head_to_head(pairs.collect(), width));
    paragraphs(blocks)
}

fn totals(stats: &CardStats, width: usize) -> Vec<String> {
    let (rulebook, cards) = (stats.rulebook, stats.results.len());
    let (best, worst) = (stats.best(), stats.worst());
    let mut lines = vec![
        t!("player-mean", mean = decimal(stats.mean(), 1)),
        t!(
            "player-best",
            total = best.total(),
            date = best.game.day().to_string()
        ),
        t!(
            "player-worst",
            total = worst.total(),
            date = worst.game.day().to_string()
        ),
    ];
    for (row, earned) in stats.bonuses() {
        let bonus = bonus::title(rulebook, &row);
        let share = percent(earned as f64 / cards as f64, 0);
        lines.push(t!("player-bonus", bonus, earned, cards, share));
    }
    let title = t!("player-rules", rules = rulebook.title(), cards);
    [heading(&title, width), wrap(&lines.join("\n"), width)].concat()
}

/// A chart of the totals. With more games than columns, each point is the mean of several games.
fn totals_over_time(stats: &CardStats, width: usize) -> Vec<String> {
    let [first, .., last] = &stats.results[..] else {
        return Vec::new();
    };
    if stats.best().total() == stats.worst().total() {
        return Vec::new();
    }
    let room = width.saturating_sub(CHART_MARGIN).max(2);
    let games_per_point = stats.results.len().div_ceil(room);
    let points = stats.results.chunks(games_per_point).map(|games| {
        let totals = games.iter().map(|result| f64::from(result.total()));
        totals.sum::<f64>() / games.len() as f64
    });
    let series = Series {
        mark: glyphs().pip,
        style: colours::player(Seat(0)),
        values: &points.collect::<Vec<_>>(),
    };
    let title = t!(
        "player-chart",
        rules = stats.rulebook.name.get(),
        first = first.game.day().to_string(),
        last = last.game.day().to_string(),
        games = games_per_point
    );
    let chart = chart::plot(&[series], Scale::Fitted, width, CHART_HEIGHT);
    [heading(&title, width), chart].concat()
}

/// The mean in each box, in two tables side by side if there is room.
fn boxes(stats: &CardStats, width: usize) -> Vec<String> {
    let means = stats.box_means();
    let table = |means| {
        Grid::new(means)
            .left(t!("column-box"), |&(id, _)| stats.rulebook.box_name(id))
            .right(t!("column-mean"), |&(_, mean)| decimal(mean, 1))
            .render(width)
    };
    let (upper, lower) = means.split_at(means.len().div_ceil(2));
    let (left, mut right) = (table(upper), table(lower));
    let left_width = widest(&left);
    if left_width + TABLE_GAP.len() + widest(&right) > width {
        return table(&means[..]);
    }
    right.resize(left.len(), String::new());
    let left = left
        .iter()
        .map(|line| layout::left(line, left_width))
        .collect();
    let lines = side_by_side(&[left, right], TABLE_GAP);
    lines
        .iter()
        .map(|line| line.trim_end().to_owned())
        .collect()
}
