//! Simulates many games between computer players.

use std::{collections::BTreeMap, sync::Arc};

use noppa_engine::{BoxId, Card, Counter, GameState, Points, Rules, Seat, SeededThrower};
use rand::RngExt;

use crate::{
    Cancelled, Computer, Control,
    random::{Purpose, generator},
};

/// The normal quantile of a two-sided 95% interval.
const Z_95: f64 = 1.959_963_984_540_054;

/// One player's results in a simulation.
///
/// Only integers are stored, so the order in which the games were played makes no difference. With
/// no games, every rate and mean is 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SimulationStats {
    pub games: u64,
    /// The games won, including those won by lot. A solo player wins none.
    pub wins: u64,
    /// How many games ended with each total. Games that an instant win cut short only count in
    /// `games` and `wins`.
    pub histogram: BTreeMap<Points, u64>,
    tiers_reached: u64,
    boxes: Vec<BoxStats>,
}

/// Statistics of the marks in one box and its copies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct BoxStats {
    marks: u64,
    /// The sum over up to a billion games, which would overflow [`Points`].
    points: i64,
    zeros: u64,
}

impl SimulationStats {
    fn new(rules: &Rules) -> Self {
        Self {
            games: 0,
            wins: 0,
            histogram: BTreeMap::new(),
            tiers_reached: 0,
            boxes: vec![BoxStats::default(); rules.boxes().len()],
        }
    }

    fn record(&mut self, rules: &Rules, card: &Card, won: bool) {
        self.games += 1;
        self.wins += u64::from(won);
        if !card.progress().open().is_empty() {
            return;
        }
        *self.histogram.entry(card.total()).or_default() += 1;
        let has_tier = |counter: &Counter| {
            let sum = counter.sum(&card.progress());
            let mut tiers = counter.tiers().iter();
            tiers.any(|tier| tier.points > 0 && tier.threshold <= sum)
        };
        self.tiers_reached += u64::from(rules.counters().iter().any(has_tier));
        for mark in card.marks() {
            for copy in rules[mark.id].copies().iter() {
                let stats = &mut self.boxes[copy.index()];
                stats.marks += 1;
                stats.points += i64::from(mark.points);
                stats.zeros += u64::from(!mark.holds_points());
            }
        }
    }

    fn merge(&mut self, other: Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.tiers_reached += other.tiers_reached;
        for (total, games) in other.histogram {
            *self.histogram.entry(total).or_default() += games;
        }
        for (own, other) in self.boxes.iter_mut().zip(other.boxes) {
            own.marks += other.marks;
            own.points += other.points;
            own.zeros += other.zeros;
        }
    }

    pub fn full_cards(&self) -> u64 {
        self.histogram.values().sum()
    }

    fn sum_over_totals(&self, term: impl Fn(f64) -> f64) -> f64 {
        self.histogram.iter().fold(0.0, |sum, (&total, &games)| {
            sum + term(total.into()) * games as f64
        })
    }

    /// The mean total.
    pub fn mean(&self) -> f64 {
        self.sum_over_totals(|total| total) / self.full_cards().max(1) as f64
    }

    /// The sample standard deviation of the totals.
    pub fn sd(&self) -> f64 {
        let mean = self.mean();
        let squares = self.sum_over_totals(|total| (total - mean) * (total - mean));
        (squares / (self.full_cards().max(2) - 1) as f64).sqrt()
    }

    /// The share of games won.
    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// Wilson's 95% interval for the chance of winning.
    pub fn win_interval(&self) -> (f64, f64) {
        let games = self.games as f64;
        let wins = self.wins as f64;
        let squared = Z_95 * Z_95;
        let centre = (wins + squared / 2.0) / (games + squared);
        let spread = wins * (1.0 - self.win_rate()) + squared / 4.0;
        let reach = Z_95 * spread.sqrt() / (games + squared);
        ((centre - reach).max(0.0), (centre + reach).min(1.0))
    }

    /// The share of games in which the player earned at least one bonus.
    pub fn bonus_rate(&self) -> f64 {
        self.tiers_reached as f64 / self.full_cards().max(1) as f64
    }

    /// The mean points in a box and its copies.
    pub fn box_mean(&self, id: BoxId) -> f64 {
        let BoxStats { marks, points, .. } = self.boxes[id.index()];
        points as f64 / marks.max(1) as f64
    }

    /// The share of the marks in a box and its copies that were zeros.
    pub fn box_zero_rate(&self, id: BoxId) -> f64 {
        let BoxStats { marks, zeros, .. } = self.boxes[id.index()];
        zeros as f64 / marks.max(1) as f64
    }
}

/// Plays `games` games, each in a random order of play. Returns the statistics in the order of
/// `players`.
///
/// # Panics
/// If there are more players than a [`GameState`] can seat, or if they have different rules.
pub fn simulate(
    players: &[Computer],
    games: u64,
    seed: u64,
    control: &Control,
) -> Result<Vec<SimulationStats>, Cancelled> {
    let rules = players[0].rules();
    assert!(players.iter().all(|player| player.rules() == rules));
    let blank = || vec![SimulationStats::new(rules); players.len()];
    control.begin(games);
    let shares = control.run_tasks(0..games, blank, |all_stats, index| {
        let seed = generator(Purpose::Games, seed, index).random();
        play(rules, players, seed, all_stats, control)?;
        control.advance(1);
        Ok(())
    })?;
    let mut all_stats = blank();
    for share in shares {
        for (stats, part) in all_stats.iter_mut().zip(share) {
            stats.merge(part);
        }
    }
    Ok(all_stats)
}

fn play(
    rules: &Arc<Rules>,
    players: &[Computer],
    seed: u64,
    all_stats: &mut [SimulationStats],
    control: &Control,
) -> Result<(), Cancelled> {
    let mut thrower = SeededThrower::new(seed);
    let mut order: Vec<usize> = (0..players.len()).collect();
    thrower.shuffle(&mut order);
    let mut game = GameState::new(Arc::clone(rules), players.len());
    let outcome = loop {
        if let Some(outcome) = game.outcome() {
            break outcome;
        }
        control.check()?;
        let action = game
            .draw(&mut thrower)
            .expect("a throw or a lot comes between turns");
        game.apply(action, &mut ())
            .expect("a drawn action is legal");
        if game.dice().is_some() {
            let plan = players[order[game.seat().0]].plan(&game, seed);
            plan.finish_turn(&mut game, &mut thrower);
        }
    };
    for (seat, &player) in order.iter().enumerate() {
        let won = outcome.winner == Some(Seat(seat));
        all_stats[player].record(rules, game.card(Seat(seat)), won);
    }
    Ok(())
}
