//! The whole distribution of the points to come, on cards with few open boxes.

use std::sync::{Arc, PoisonError, RwLock};

use noppa_engine::{BoxSet, Hand, Mark, Order, Progress, Rules};
use rustc_hash::FxHashMap;

use crate::{
    Oracle,
    sheet::{Sheet, bonus_need, common_unit},
};

/// The most bytes of distributions that are kept.
const MEMORY: usize = 64 << 20;

/// The most lattice steps that one decision may take when nothing is known yet.
const STEPS: f64 = 2e7;

/// The chance of each number of points, from 0 up.
pub(super) type Distribution = Arc<[f32]>;

#[derive(Default)]
struct Known {
    cards: FxHashMap<Progress, Distribution>,
    bytes: usize,
}

/// Distributions under play for the most points, each worked out when first asked for.
pub(super) struct Endgame {
    /// The most open boxes that it is to be asked about.
    pub boxes: usize,
    known: RwLock<Known>,
}

impl Endgame {
    pub fn new(sheet: &Sheet) -> Self {
        let counts = 1..=sheet.rules.boxes().len();
        let boxes = counts
            .take_while(|&open| is_affordable(sheet, open))
            .count();
        Self {
            // The last turn is cheap under any rules.
            boxes: boxes.max(1),
            known: RwLock::default(),
        }
    }

    pub fn distribution(&self, oracle: &Oracle, progress: Progress) -> Distribution {
        let card = representative(oracle.rules(), progress);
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
        if card.open.is_empty() {
            return Arc::new([1.0]);
        }
        let rules = oracle.rules();
        let turn = oracle.turn(card, rules.rolls());
        let mut endings: Vec<(Mark, f64)> = turn.endings(Hand::EMPTY, rules.rolls()).collect();
        endings.sort_by_key(|(mark, _)| (mark.id, mark.points, mark.joker_extra));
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

/// One card for all those whose bonus is settled, since they have the same future.
fn representative(rules: &Rules, mut progress: Progress) -> Progress {
    if let Some(bonus) = rules.bonus()
        && bonus_need(rules, progress) == 0
    {
        progress.toward_bonus = bonus.threshold;
    }
    progress
}

/// Whether, roughly, the cards with so many open boxes fit the memory, and those that can
/// follow from one of them fit the time.
fn is_affordable(sheet: &Sheet, open: usize) -> bool {
    let rules = &sheet.rules;
    let boxes = rules.boxes().len();
    let mean_most = |of: BoxSet| {
        let most = of.iter().map(|id| f64::from(rules[id].max()));
        most.sum::<f64>() / boxes as f64 * open as f64
    };
    let (mut width, mut cards_a_set) = (1.0 + mean_most(rules.all_boxes()), 1.0);
    if let Some(bonus) = rules.bonus() {
        let needs = mean_most(bonus.boxes).min(bonus.threshold.into());
        cards_a_set += needs / f64::from(common_unit(rules, bonus.boxes));
        width += f64::from(bonus.points);
    }
    if let Some(joker) = rules.joker() {
        cards_a_set *= 2.0;
        width += f64::from(joker.extra) * open as f64 / 2.0;
    }
    let (sets, subsets) = match rules.order() {
        Order::Free => {
            let ways = (0..open).map(|taken| (boxes - taken) as f64 / (taken + 1) as f64);
            let subsets = 2f64.powi(open as i32);
            (ways.product::<f64>().max(subsets), subsets)
        }
        Order::Fixed => (open as f64, open as f64),
    };
    let payouts = (sheet.payouts.len() * open) as f64 / boxes as f64;
    let steps_a_card = sheet.steps() as f64 + payouts * width;
    sets * cards_a_set * width * size_of::<f32>() as f64 <= MEMORY as f64 / 2.0
        && subsets * cards_a_set * steps_a_card <= STEPS
}
