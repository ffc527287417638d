//! The league table, and the players' records against each other.

use super::grid::Grid;
use super::{heading, paragraphs};
use crate::analysis::league::{self, Rivalry};
use crate::analysis::selection::Selection;
use crate::analysis::stats::PlayerStats;
use crate::support::dates;
use crate::support::text::{percent, t};

/// The league table, and every pair of players below it. It is empty if nobody has had a rival.
pub fn table(players: &[PlayerStats], width: usize) -> Vec<String> {
    let places = league::table(players);
    if places.is_empty() {
        return Vec::new();
    }
    let table = Grid::new(&places)
        .left(t!("column-player"), |(place, player)| {
            format!("{place:>2}. {}", player.name())
        })
        .right(t!("column-games"), |(_, player)| player.contests())
        .right(t!("column-wins"), |(_, player)| player.wins())
        .right(t!("column-win-share"), |(_, player)| {
            percent(player.wins() as f64 / player.contests() as f64, 0)
        })
        .render(width);
    let pairs = league::pairs(players).into_iter();
    let pairs = pairs.map(|(player, rivalry)| (player.name(), rivalry));
    paragraphs([
        [heading(&t!("league-title"), width), table].concat(),
        head_to_head(pairs.collect(), width),
    ])
}

/// A row for each of these players and their rival.
pub(super) fn head_to_head(pairs: Vec<(&str, Rivalry)>, width: usize) -> Vec<String> {
    if pairs.is_empty() {
        return Vec::new();
    }
    let table = Grid::new(&pairs)
        .left(t!("column-player"), |(player, _)| player)
        .left(t!("column-rival"), |(_, rivalry)| rivalry.rival.name())
        .right(t!("column-ahead"), |(_, rivalry)| rivalry.ahead)
        .right(t!("column-behind"), |(_, rivalry)| rivalry.behind)
        .right(t!("column-level"), |(_, rivalry)| rivalry.level)
        .render(width);
    [heading(&t!("league-pairs"), width), table].concat()
}

/// "All time", or the first and the last day that count.
pub fn period(selection: &Selection) -> String {
    let [since, until] = [selection.since, selection.until].map(|day| day.map(dates::in_words));
    match (since, until) {
        (None, None) => t!("period-all"),
        (Some(since), None) => t!("period-since", since),
        (None, Some(until)) => t!("period-until", until),
        (Some(since), Some(until)) => t!("period-between", since, until),
    }
}
