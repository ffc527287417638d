//! One player's results over many games.

use std::collections::BTreeMap;

use noppa_engine::{BoxId, Card, Counter, Mark, Points, Progress, Rules, Tier};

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
    with_bonus: u64,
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
    /// The results of no games.
    pub fn new(rules: &Rules) -> Self {
        Self {
            games: 0,
            wins: 0,
            histogram: BTreeMap::new(),
            with_bonus: 0,
            boxes: vec![BoxStats::default(); rules.boxes().len()],
        }
    }

    pub(super) fn record(&mut self, rules: &Rules, card: &Card, has_won: bool) {
        self.record_game(has_won);
        if card.progress().open().is_empty() {
            self.record_total(card.total(), tiers_reached(rules, card.progress()) > 0);
            for &mark in card.marks() {
                self.record_mark(rules, mark);
            }
        }
    }

    pub(super) fn record_game(&mut self, has_won: bool) {
        self.games += 1;
        self.wins += u64::from(has_won);
    }

    /// Records the total of a full card.
    pub(super) fn record_total(&mut self, total: Points, has_bonus: bool) {
        *self.histogram.entry(total).or_default() += 1;
        self.with_bonus += u64::from(has_bonus);
    }

    /// Records a mark on a card that is full, or is sure to be filled.
    #[inline]
    pub(super) fn record_mark(&mut self, rules: &Rules, mark: Mark) {
        for copy in rules[mark.id].copies().iter() {
            let stats = &mut self.boxes[copy.index()];
            stats.marks += 1;
            stats.points += i64::from(mark.points);
            stats.zeros += u64::from(!mark.holds_points());
        }
    }

    /// Adds each player's results in `part` to their results in `all`.
    pub(super) fn merge_all(all: &mut [Self], part: Vec<Self>) {
        for (own, other) in all.iter_mut().zip(part) {
            own.merge(other);
        }
    }

    fn merge(&mut self, other: Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.with_bonus += other.with_bonus;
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
        self.with_bonus as f64 / self.full_cards().max(1) as f64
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

/// How many tiers that pay more than 0 a card has reached.
pub(super) fn tiers_reached(rules: &Rules, card: Progress) -> usize {
    let in_counter = |counter: &Counter| {
        let is_reached = |tier: &&Tier| tier.points > 0 && tier.threshold <= counter.sum(&card);
        counter.tiers().iter().filter(is_reached).count()
    };
    rules.counters().iter().map(in_counter).sum()
}
