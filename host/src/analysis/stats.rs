//! High scores and statistics for each player, computed from the finished games.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;
use std::sync::Arc;

use noppa_engine::{Points, Rules, Seat};
use noppa_solver::{Cancelled, Control, GradingOptions, Level, Oracle, Review};

use super::ChoiceStats;
use crate::game::Game;
use crate::game::players::identity;
use crate::rules::Rulebook;

/// How many high scores are listed for a rule set.
const HIGH_SCORES: usize = 10;

/// How many of a player's latest games make a trend.
const TREND_GAMES: usize = 20;

/// Identifies a player across games, by their name and whether they are a computer.
pub type PlayerKey = (String, bool);

#[derive(Clone, Copy, Debug)]
pub struct PlayerResult<'a> {
    pub game: &'a Game,
    pub seat: Seat,
}

impl<'a> PlayerResult<'a> {
    pub fn name(self) -> &'a str {
        self.game.name(self.seat)
    }

    pub fn total(self) -> Points {
        self.game.total(self.seat)
    }

    pub(super) fn has_full_card(&self) -> bool {
        self.game.has_full_card(self.seat)
    }

    pub(super) fn player_key(self) -> PlayerKey {
        let is_computer = self.game.player(self.seat).computer.is_some();
        (identity(self.name()), is_computer)
    }
}

#[derive(Clone, Debug)]
pub struct PlayerStats<'a> {
    /// Oldest first, and never empty.
    pub(super) results: Vec<PlayerResult<'a>>,
    /// The points lost by choices in each of the latest games, once they are reviewed.
    pub lost: Vec<f64>,
    /// The reviewed games that were played without hints.
    pub unaided: ChoiceStats,
    /// The reviewed games that were played with hints.
    pub hinted: ChoiceStats,
}

impl<'a> PlayerStats<'a> {
    /// The player's name as it was written in their latest game.
    pub fn name(&self) -> &'a str {
        self.results[self.results.len() - 1].name()
    }

    pub fn key(&self) -> PlayerKey {
        self.results[0].player_key()
    }

    pub fn computer(&self) -> Option<Level> {
        let PlayerResult { game, seat } = self.results[self.results.len() - 1];
        game.player(seat).computer
    }

    /// The rules of the player's latest game, and the player's mean total under those rules. Totals
    /// under different rules cannot be compared.
    pub fn latest_mean(&self) -> (&Rulebook, f64) {
        let latest = by_rules(self.results.iter().map(|result| result.game)).swap_remove(0);
        let own = latest
            .players
            .iter()
            .find(|other| other.key() == self.key());
        (latest.rulebook, own.map_or(0.0, PlayerStats::mean))
    }

    pub fn games(&self) -> usize {
        self.results.len()
    }

    /// The games won, including shared wins.
    pub fn wins(&self) -> usize {
        self.results
            .iter()
            .filter(|result| result.game.has_won(result.seat))
            .count()
    }

    /// Whether any of the cards is full.
    pub fn has_totals(&self) -> bool {
        self.totals().next().is_some()
    }

    /// The mean total of the full cards, or 0 if there are none.
    pub fn mean(&self) -> f64 {
        mean(self.totals())
    }

    pub fn best(&self) -> Points {
        self.totals().max().unwrap_or(0)
    }

    fn latest(&self) -> &[PlayerResult<'a>] {
        &self.results[self.results.len().saturating_sub(TREND_GAMES)..]
    }

    /// The totals of the latest games.
    pub fn trend(&self) -> Vec<Points> {
        full_totals(self.latest()).collect()
    }

    fn totals(&self) -> impl Iterator<Item = Points> {
        full_totals(&self.results)
    }
}

fn full_totals(results: &[PlayerResult]) -> impl Iterator<Item = Points> {
    let full = results.iter().filter(|result| result.has_full_card());
    full.map(|result| result.total())
}

/// The records of all games with the same rules, even if their rule sets had different names.
#[derive(Clone, Debug)]
pub struct RulesStats<'a> {
    /// The rulebook of the latest of the games.
    pub rulebook: &'a Rulebook,
    pub games: usize,
    /// The best totals first. Of equal totals, the earlier comes first.
    pub high_scores: Vec<PlayerResult<'a>>,
    pub players: Vec<PlayerStats<'a>>,
    pub is_reviewed: bool,
    /// Whether the points lost by choices are estimates.
    pub estimated: bool,
}

impl RulesStats<'_> {
    /// How many cards [`RulesStats::review`] goes through.
    pub(super) fn cards_to_review(&self) -> u64 {
        let cards = self.players.iter().map(|player| player.latest().len());
        cards.sum::<usize>() as u64
    }

    /// Reviews each player's latest games. Rules that differ only in the order of their boxes are
    /// grouped together here, so `oracle_for` is called once for each order.
    pub(super) fn review(
        &mut self,
        control: &Control,
        mut oracle_for: impl FnMut(&Arc<Rules>) -> Oracle,
    ) -> Result<(), Cancelled> {
        let mut oracles: Vec<Oracle> = Vec::new();
        let mut reviews = BTreeMap::new();
        for player in &mut self.players {
            let latest = player.latest().to_vec();
            for PlayerResult { game, seat } in
                latest.into_iter().filter(PlayerResult::has_full_card)
            {
                let review = reviews.entry(&game.id).or_insert_with(|| {
                    let rules = game.state.rules();
                    let known = oracles.iter().position(|oracle| oracle.rules() == rules);
                    let index = known.unwrap_or_else(|| {
                        oracles.push(oracle_for(rules));
                        oracles.len() - 1
                    });
                    let options = |seat| GradingOptions::for_points(game.dice_source(seat));
                    Review::of(&game.state, options, control, |_, _| oracles[index].clone())
                });
                let own = &review.as_ref().map_err(|_| Cancelled)?.seats[seat.0];
                // A card on which only points were typed shows no choices.
                if own.decisions.is_empty() {
                    continue;
                }
                player.lost.push(own.lost);
                if game.flags_for(seat).hints {
                    player.hinted.add(own);
                } else {
                    player.unaided.add(own);
                }
            }
        }
        self.is_reviewed = true;
        self.estimated = reviews.values().flatten().any(|review| !review.exact);
        Ok(())
    }
}

/// The records of each rule set, the most recently played first. `games` must be oldest first.
pub fn by_rules<'a>(
    games: impl IntoIterator<Item = &'a Game, IntoIter: DoubleEndedIterator>,
) -> Vec<RulesStats<'a>> {
    // Games share their rulebooks, and hashing a rulebook is slower than reading a game.
    let mut fingerprints = HashMap::new();
    let groups = group(games.into_iter().rev(), |game| {
        *fingerprints
            .entry(Arc::as_ptr(&game.rulebook))
            .or_insert_with(|| game.rulebook.rules.game_fingerprint())
    });
    let mut all = Vec::new();
    for latest_first in groups {
        let games = latest_first.iter().rev().copied();
        let mut high_scores: Vec<PlayerResult> = results(games.clone())
            .filter(PlayerResult::has_full_card)
            .collect();
        high_scores.sort_by_cached_key(|result| Reverse(result.total()));
        high_scores.truncate(HIGH_SCORES);
        all.push(RulesStats {
            rulebook: &latest_first[0].rulebook,
            games: latest_first.len(),
            high_scores,
            players: by_player(games),
            is_reviewed: false,
            estimated: false,
        });
    }
    all
}

/// The statistics of everyone in these games, starting with the player who has played the most.
pub fn by_player<'a>(games: impl IntoIterator<Item = &'a Game>) -> Vec<PlayerStats<'a>> {
    let groups = group(results(games), |result| result.player_key());
    let mut players: Vec<PlayerStats> = groups
        .into_iter()
        .map(|results| PlayerStats {
            results,
            lost: Vec::new(),
            unaided: ChoiceStats::default(),
            hinted: ChoiceStats::default(),
        })
        .collect();
    players.sort_by_cached_key(|player| (Reverse(player.games()), identity(player.name())));
    players
}

fn results<'a>(
    games: impl IntoIterator<Item = &'a Game>,
) -> impl Iterator<Item = PlayerResult<'a>> {
    games.into_iter().flat_map(|game| {
        game.state
            .seats()
            .map(move |seat| PlayerResult { game, seat })
    })
}

/// Groups items by a key, keeping the order of both the groups and their items.
pub(super) fn group<T, K: Eq + Hash>(
    items: impl Iterator<Item = T>,
    mut key: impl FnMut(&T) -> K,
) -> Vec<Vec<T>> {
    let mut indices = HashMap::new();
    let mut groups: Vec<Vec<T>> = Vec::new();
    for item in items {
        let index = *indices.entry(key(&item)).or_insert(groups.len());
        if index == groups.len() {
            groups.push(Vec::new());
        }
        groups[index].push(item);
    }
    groups
}

/// The mean of some points, or 0 if there are none.
pub(super) fn mean(points: impl Iterator<Item = Points>) -> f64 {
    let (sum, count) = points.fold((0.0, 0), |(sum, count), points| {
        (sum + f64::from(points), count + 1)
    });
    sum / f64::from(count.max(1))
}
