//! The exact distributions of the points to come on cards with few open boxes. Each is computed
//! when it is first needed, and then cached.

use std::sync::{
    Arc, OnceLock, PoisonError, RwLock,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use noppa_engine::{Points, Progress, Rules};
use rustc_hash::FxHashMap;

use super::{curve::Curve, kernel::Kernel};
use crate::{
    Budget, Control, Cost,
    best_play::BestPlay,
    turn::{Ending, merged},
};

/// The predicted time that one card may take when nothing is cached. If the whole game has more
/// than [`MAX_CARDS_KEPT`] cards, games seldom reuse each other's curves, and the limit is
/// [`SECONDS_PER_UNSHARED_CARD`].
const SECONDS_PER_CARD: f64 = 0.15;
const MAX_CARDS_KEPT: f64 = 1.5e6;
const SECONDS_PER_UNSHARED_CARD: f64 = 0.02;
const SECONDS_FOR_LAST_TURN: f64 = 0.5;

/// Computing a card's [`PointsPlay`] takes as long as this many lanes of the kernel.
const LANES_PER_POINTS_PLAY: f64 = 200.0;

/// Each queue at least doubles the number of cards, so a card with more queues is never covered.
const MAX_QUEUES: usize = 12;

/// The memory of one cache entry, without its curves.
const BYTES_PER_ENTRY: usize = 320;

/// The results that a card leads to when it is played for the most points.
pub(crate) struct PointsPlay {
    /// For each number of points, the chance of scoring at least that many more.
    pub points: Curve,
    /// For each counter, the chance that it reaches its next tier.
    pub tiers: Box<[f32]>,
}

/// The two kinds of curve that can be computed for a card.
#[derive(Clone, Copy)]
pub(crate) enum CurveKind {
    PointsPlay,
    BestChance,
}

/// The cached results for one card.
#[derive(Default)]
struct Entry {
    is_covered: OnceLock<bool>,
    points_play: OnceLock<Arc<PointsPlay>>,
    best_chance: OnceLock<Arc<Curve>>,
}

pub(crate) struct CardCurves {
    /// The limit on the cache's size in bytes. One game needs only a few megabytes.
    memory: usize,
    seconds: OnceLock<f64>,
    kernel: OnceLock<Kernel>,
    /// The cache, keyed by [`Rules::canonical`] cards. It is emptied when it gets full.
    known: RwLock<FxHashMap<Progress, Arc<Entry>>>,
    bytes: AtomicUsize,
}

impl CardCurves {
    pub fn new(budget: Budget) -> Self {
        // A quarter is left for the allocator's overhead and for the endgame solutions.
        Self::with_memory(usize::try_from(budget.memory / 4 * 3).unwrap_or(usize::MAX))
    }

    /// Returns an empty cache with the same memory limit.
    pub fn emptied(&self) -> Self {
        Self::with_memory(self.memory)
    }

    fn with_memory(memory: usize) -> Self {
        Self {
            memory,
            seconds: OnceLock::new(),
            kernel: OnceLock::new(),
            known: RwLock::default(),
            bytes: AtomicUsize::new(0),
        }
    }

    /// Whether the curves of this card, and of every card that can follow, are quick enough to
    /// compute.
    pub fn covers(&self, rules: &Rules, card: Progress) -> bool {
        let card = rules.canonical(card);
        let limit = *self.seconds.get_or_init(|| {
            let is_small = Cost::of(rules, rules.start()).states <= MAX_CARDS_KEPT;
            if is_small {
                SECONDS_PER_CARD
            } else {
                SECONDS_PER_UNSHARED_CARD
            }
        });
        // The last turn decides a game, so it may take longer than the others.
        let limit = if card.open().len() == 1 {
            SECONDS_FOR_LAST_TURN
        } else {
            limit
        };
        let fits = || {
            let lanes = f64::from(rules.points_at_stake(card)) + LANES_PER_POINTS_PLAY;
            Cost::of(rules, card).seconds * lanes <= limit
        };
        card.open().is_empty()
            || (rules.next_boxes(card.open()).len() <= MAX_QUEUES
                && *self.entry(card).is_covered.get_or_init(fits))
    }

    fn entry(&self, card: Progress) -> Arc<Entry> {
        let known = self.known.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(entry) = known.get(&card) {
            return Arc::clone(entry);
        }
        drop(known);
        let mut known = self.known.write().unwrap_or_else(PoisonError::into_inner);
        if self.bytes.fetch_add(BYTES_PER_ENTRY, Relaxed) > self.memory {
            known.clear();
            self.bytes.store(0, Relaxed);
        }
        Arc::clone(known.entry(card).or_default())
    }

    pub fn knows(&self, rules: &Rules, (card, kind): (Progress, CurveKind)) -> bool {
        let entry = self.entry(rules.canonical(card));
        match kind {
            CurveKind::PointsPlay => entry.points_play.get().is_some(),
            CurveKind::BestChance => entry.best_chance.get().is_some(),
        }
    }

    /// Computes the wanted curves on all cores, along with those of every card that one mark leads
    /// to.
    pub fn learn(&self, oracle: &impl BestPlay, wanted: &[(Progress, CurveKind)]) {
        let rules = oracle.rules();
        let mut tasks = Vec::new();
        for &(card, kind) in wanted {
            let next = self.kernel(rules).turn_endings(card, |after| after).next;
            tasks.extend(
                next.into_iter()
                    .chain([card])
                    .enumerate()
                    .map(|(index, card)| (index, card, kind)),
            );
        }
        // Interleaving the tasks means that threads work on unrelated cards, and seldom wait for
        // each other.
        tasks.sort_by_key(|&(index, ..)| index);
        let learn = |(): &mut (), (_, card, kind)| {
            match kind {
                CurveKind::PointsPlay => drop(self.points_play(oracle, card)),
                CurveKind::BestChance => drop(self.best_chance(rules, card)),
            }
            Ok(())
        };
        (Control::new().run_tasks(tasks.into_iter(), || (), learn)).expect("nobody cancels");
    }

    fn kernel(&self, rules: &Arc<Rules>) -> &Kernel {
        self.kernel.get_or_init(|| Kernel::new(rules, false))
    }

    pub fn points_play(&self, oracle: &impl BestPlay, card: Progress) -> Arc<PointsPlay> {
        let card = oracle.rules().canonical(card);
        Arc::clone(self.entry(card).points_play.get_or_init(|| {
            let points_play = self.compute_points_play(oracle, card);
            self.bytes.fetch_add(points_play.points.bytes(), Relaxed);
            Arc::new(points_play)
        }))
    }

    fn compute_points_play(&self, oracle: &impl BestPlay, card: Progress) -> PointsPlay {
        let rules = oracle.rules();
        let mut tiers = vec![0.0; rules.counters().len()].into_boxed_slice();
        if card.open().is_empty() {
            let points = Curve::at_the_end(1.0);
            return PointsPlay { points, tiers };
        }
        let endings = oracle.whole_turn(card).endings();
        let mut ways = Vec::new();
        let (mut least, mut most) = (0, 0);
        for Ending { mark, chance, .. } in merged(endings) {
            let after = rules.after_mark(card, mark);
            let later = self.points_play(oracle, after);
            let chance = chance as f32;
            let gain = mark.gain();
            for ((tier, later), counter) in tiers.iter_mut().zip(&later.tiers).zip(rules.counters())
            {
                let is_reached = counter.next_tier(&after) != counter.next_tier(&card);
                *tier += chance * if is_reached { 1.0 } else { *later };
            }
            least = least.min(later.points.needs().start() + gain);
            most = most.max(later.points.needs().end() + gain);
            ways.push((later, chance, gain));
        }
        let mut at_least = vec![0.0; (most - least) as usize + 1];
        let mut shifted = at_least.clone();
        for (later, chance, gain) in ways {
            later.points.copy_to(least - gain, &mut shifted);
            for (sum, then) in at_least.iter_mut().zip(&shifted) {
                *sum += chance * then;
            }
        }
        // Normalising makes a certain result exactly 1, despite rounding.
        let whole = at_least[0];
        at_least.iter_mut().for_each(|chance| *chance /= whole);
        let points = Curve::new(least, &at_least);
        PointsPlay { points, tiers }
    }

    /// For each number of points, the chance of scoring at least that many more when playing for
    /// that target.
    pub fn best_chance(&self, rules: &Arc<Rules>, card: Progress) -> Arc<Curve> {
        let card = rules.canonical(card);
        Arc::clone(self.entry(card).best_chance.get_or_init(|| {
            let curve = if card.open().is_empty() {
                Curve::at_the_end(1.0)
            } else {
                let kernel = self.kernel(rules);
                let turn_endings =
                    kernel.turn_endings(card, |after| self.best_chance(rules, after));
                let later: Vec<_> = turn_endings.next.iter().map(Arc::as_ref).collect();
                kernel.curve(
                    crate::vectors::level(),
                    &turn_endings,
                    &later,
                    Points::MIN..=Points::MAX,
                )
            };
            self.bytes.fetch_add(curve.bytes(), Relaxed);
            Arc::new(curve)
        }))
    }
}
