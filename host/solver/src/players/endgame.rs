//! The whole distribution of the points to come, on cards with few open boxes.

use std::sync::{Arc, PoisonError, RwLock};

use noppa_engine::{Balance, BoxSet, Counter, Progress, Queue, Rules, ScoreBox};
use rustc_hash::FxHashMap;

use crate::{
    Cost, Oracle,
    payouts::{Payouts, most_spare_rolls},
};

/// The most bytes of distributions that are kept.
const MEMORY: usize = 64 << 20;

/// The most lattice steps that one decision may take when nothing is known yet.
const STEPS: f64 = 2e7;

/// A long card ends in too many ways to keep them all. Unless that reaches [`ENOUGH_BOXES`], the
/// cards at hand are worked out anew, with up to [`MOST_BOXES`] open, if solving one is foreseen
/// to take no longer than this. Their distributions take some hundred times as long.
const SOLVE_SECONDS: f64 = 1e-3;
const ENOUGH_BOXES: usize = 4;
const MOST_BOXES: usize = 6;

/// Few cards have more rolls to spare than these.
const USUAL_SPARE_ROLLS: u8 = 12;

/// The chance of each number of points, from 0 up.
pub(super) type Distribution = Arc<[f32]>;

#[derive(Default)]
struct Known {
    cards: FxHashMap<Progress, Distribution>,
    bytes: usize,
}

/// Distributions under play for the most points, each worked out when first asked for.
pub(super) struct Endgame {
    /// With no more open boxes than these, it can keep every card.
    boxes: usize,
    known: RwLock<Known>,
}

impl Endgame {
    pub fn new(payouts: &Payouts) -> Self {
        let counts = 1..=payouts.rules.boxes().len();
        let boxes = counts
            .take_while(|&open| is_affordable(payouts, open))
            .count();
        Self {
            // The last turn is cheap under any rules.
            boxes: boxes.max(1),
            known: RwLock::default(),
        }
    }

    /// Whether a card's distribution, and those of all that can follow, can be had in a moment.
    pub fn covers(&self, rules: &Rules, card: Progress) -> bool {
        let open = card.open().len();
        if open <= self.boxes || self.boxes >= ENOUGH_BOXES || open > MOST_BOXES {
            return open <= self.boxes;
        }
        let times = rules.boxes().iter().map(ScoreBox::times).max().unwrap_or(1);
        let tiers = rules
            .counters()
            .iter()
            .flat_map(Counter::tiers)
            .map(|tier| u32::from(tier.points));
        let balances = rules.balances().iter().map(Balance::most);
        let exceptions = rules
            .exception_trigger()
            .map(|(_, award)| u32::from(award) * open as u32);
        let most: u32 =
            tiers.chain(balances).chain(exceptions).sum::<u32>() + rules.most_points(card.open());
        let cost = Cost::of(rules, card);
        cost.seconds <= SOLVE_SECONDS
            && cost.bytes * f64::from(most) * f64::from(times) <= MEMORY as f64
    }

    pub fn distribution(&self, oracle: &Oracle, progress: Progress) -> Distribution {
        let card = oracle.rules().settled(progress);
        let known = self.known.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(distribution) = known.cards.get(&card) {
            return Arc::clone(distribution);
        }
        drop(known);
        let distribution = self.work_out(oracle, card);
        let mut known = self.known.write().unwrap_or_else(PoisonError::into_inner);
        if known.bytes > MEMORY {
            *known = Known::default();
        }
        known.bytes += size_of_val(&*distribution) + size_of::<(Progress, Distribution)>();
        known.cards.insert(card, Arc::clone(&distribution));
        distribution
    }

    fn work_out(&self, oracle: &Oracle, card: Progress) -> Distribution {
        if card.open().is_empty() {
            return Arc::new([1.0]);
        }
        let rules = oracle.rules();
        let mut endings = oracle.turn(card, rules.new_turn(card)).endings();
        endings.sort_by_key(|&(mark, _)| mark);
        let mut chances = Vec::new();
        for alike in endings.chunk_by(|a, b| a.0 == b.0) {
            let mark = alike[0].0;
            let chance: f64 = alike.iter().map(|&(_, chance)| chance).sum();
            let later = self.distribution(oracle, rules.after(card, mark));
            let gain = mark.gain() as usize;
            chances.resize(chances.len().max(gain + later.len()), 0.0);
            for (sum, &then) in chances[gain..].iter_mut().zip(later.iter()) {
                *sum += chance * f64::from(then);
            }
        }
        chances.into_iter().map(|chance| chance as f32).collect()
    }
}

/// Whether, roughly, the cards with so many open boxes fit the memory, and those that can
/// follow from one of them fit the time.
fn is_affordable(payouts: &Payouts, open: usize) -> bool {
    let rules = &payouts.rules;
    let boxes = rules.boxes().len();
    let mean_most = |of: BoxSet| {
        let most = of.iter().map(|id| f64::from(rules[id].max()));
        most.sum::<f64>() / boxes as f64 * open as f64
    };
    let times = rules
        .boxes()
        .iter()
        .map(|each| f64::from(each.times()))
        .fold(1.0, f64::max);
    let (mut width, mut cards_a_set) = (1.0 + mean_most(rules.all_boxes()), 1.0);
    for counter in rules.counters() {
        let sums = mean_most(counter.boxes()).min(counter.top().into());
        let sums = sums / f64::from(rules.common_unit(counter.boxes()));
        cards_a_set *= if counter.pays() { 1.0 + sums } else { 2.0 };
        width += counter
            .tiers()
            .last()
            .map_or(0.0, |tier| tier.points.into());
    }
    for balance in rules.balances() {
        cards_a_set *= 1.0 + mean_most(balance.boxes());
        width += f64::from(balance.most());
    }
    width *= times;
    if let Some((_, award)) = rules.exception_trigger() {
        width += f64::from(award) * open as f64 / 2.0;
    }
    let spare_rolls = most_spare_rolls(rules, 0)
        .nth(boxes - open)
        .unwrap_or(0)
        .min(USUAL_SPARE_ROLLS);
    let spares = f64::from(spare_rolls) + 1.0;
    cards_a_set *= spares;

    // The ways to have each number of boxes open, and the most sets that one of them leads to.
    let mut ways = vec![0.0; open + 1];
    ways[0] = 1.0;
    let mut queues = 0;
    for queue in rules.queues(rules.all_boxes()).map(Queue::boxes) {
        for count in (1..=open).rev() {
            ways[count] += ways[count.saturating_sub(queue.len())..count]
                .iter()
                .sum::<f64>();
        }
        queues += 1;
    }
    let subsets = match queues.min(open) {
        1 => open as f64,
        queues => (open as f64 / queues as f64 + 1.0).powi(queues as i32),
    };
    let marks = (payouts.all.len() * open) as f64 / boxes as f64 * spares;
    let steps_a_card = payouts.steps(spare_rolls) as f64 + marks * width;
    ways[open].max(subsets) * cards_a_set * width * size_of::<f32>() as f64 <= MEMORY as f64 / 2.0
        && subsets * cards_a_set * steps_a_card <= STEPS
}
