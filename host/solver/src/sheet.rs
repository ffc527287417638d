//! The rules rearranged for solving: each box by what it can pay, not by roll.
//!
//! Most rolls give nothing in most boxes, and more points in a box are never worse than
//! fewer. So a turn starts every roll from the best box to waste and visits only the hits.

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use noppa_engine::{BoxId, BoxSet, Hand, Joker, Mark, Order, Progress, Rules};

use crate::{lattice::Lattice, slots::Slots};

/// One amount that one box can pay.
pub(crate) struct Payout {
    pub points: u16,
    /// The payout that stands for the card after this one: itself if the points stay in
    /// the card's [`Progress`], otherwise the box's zero.
    pub sequel: usize,
    /// The rolls that give it, by their numbers in the lattice. Empty for a zero.
    pub rolls: Slots,
}

/// A roll that is a joker once the trigger box is filled.
pub(crate) struct JokerRoll {
    pub dice: Hand,
    pub number: usize,
    /// Its payouts by rank: it must take one from the first rank that has an open box.
    pub ranks: [Vec<usize>; 3],
}

pub(crate) struct Sheet {
    pub rules: Arc<Rules>,
    pub lattice: &'static Lattice,
    /// Box by box, each from zero up.
    pub payouts: Vec<Payout>,
    pub joker_rolls: Vec<JokerRoll>,
    boxes: Vec<Range<usize>>,
}

impl Sheet {
    pub fn new(rules: &Arc<Rules>) -> Self {
        let mut sheet = Self {
            rules: Arc::clone(rules),
            lattice: Lattice::of(rules.dice()),
            payouts: Vec::new(),
            joker_rolls: Vec::new(),
            boxes: Vec::new(),
        };
        for id in rules.all_boxes().iter() {
            sheet.add_box(id);
        }
        if let Some(joker) = rules.joker() {
            let hits = rules[joker.trigger].table().hits();
            sheet.joker_rolls = hits.map(|(dice, _)| sheet.rank(joker, dice)).collect();
        }
        sheet
    }

    fn add_box(&mut self, id: BoxId) {
        let mut rolls = BTreeMap::from([(0, Slots::default())]);
        for (number, &points) in (self.lattice.keeps()..).zip(self.rules[id].table().points()) {
            if points > 0 {
                rolls.entry(points).or_default().extend([number]);
            }
        }
        let zero = self.payouts.len();
        let remembered = remembered_boxes(&self.rules).contains(id);
        for (index, (points, rolls)) in (zero..).zip(rolls) {
            self.payouts.push(Payout {
                points,
                sequel: if remembered { index } else { zero },
                rolls,
            });
        }
        self.boxes.push(zero..self.payouts.len());
    }

    fn rank(&self, joker: Joker, dice: Hand) -> JokerRoll {
        let mut ranks = [const { Vec::new() }; 3];
        for id in self.rules.all_boxes().iter() {
            let own = self.rules[id].table().get(dice);
            let rank = match (joker.first.contains(id), own > 0) {
                (true, true) => 0,
                (false, _) => 1,
                (true, false) => 2,
            };
            let in_full = joker.in_full.contains(id);
            let points = if in_full { self.rules[id].max() } else { own };
            ranks[rank].push(self.payout(id, points));
        }
        JokerRoll {
            dice,
            number: self.lattice.number(dice),
            ranks,
        }
    }

    /// The payouts of a box. The first is its zero.
    #[inline]
    pub fn payouts_of(&self, id: BoxId) -> Range<usize> {
        self.boxes[id.index()].clone()
    }

    /// The payouts of a box that stand for the cards after it.
    #[inline]
    pub fn sequels_of(&self, id: BoxId) -> Range<usize> {
        let all = self.payouts_of(id);
        all.start..self.payouts[all.end - 1].sequel + 1
    }

    /// The payout of these points, which the box must be able to give.
    #[inline]
    pub fn payout(&self, id: BoxId, points: u16) -> usize {
        let all = self.payouts_of(id);
        all.start + self.payouts[all].partition_point(|payout| payout.points < points)
    }

    /// The boxes that a roll may go into, jokers aside.
    #[inline]
    pub fn choices(&self, open: BoxSet) -> BoxSet {
        match self.rules.order() {
            Order::Free => open,
            Order::Fixed => open.first().into_iter().collect(),
        }
    }

    /// What a payout brings on this card, jokers aside.
    #[inline]
    pub fn mark(&self, progress: Progress, id: BoxId, payout: usize) -> Mark {
        let points = self.payouts[payout].points;
        let earned = self.rules.bonus().filter(|bonus| {
            let missing = bonus.threshold.saturating_sub(progress.toward_bonus);
            bonus.boxes.contains(id) && (1..=u32::from(points)).contains(&missing)
        });
        Mark {
            id,
            points,
            bonus: earned.map_or(0, |bonus| bonus.points),
            joker_extra: 0,
        }
    }

    /// What a joker earns on top on this card, or `None` while no roll is a joker.
    #[inline]
    pub fn joker_extra(&self, progress: Progress) -> Option<u16> {
        let joker = self.rules.joker()?;
        let extra = if progress.joker_pays { joker.extra } else { 0 };
        (!progress.open.contains(joker.trigger)).then_some(extra)
    }

    /// The steps in one turn with all these boxes open, as a measure of its work.
    pub fn steps(&self) -> usize {
        let hits: usize = self.payouts.iter().map(|payout| payout.rolls.len()).sum();
        self.lattice.steps(self.rules.rolls()) + hits + self.payouts.len()
    }
}

/// The boxes whose points matter to the rest of the game.
pub(crate) fn remembered_boxes(rules: &Rules) -> BoxSet {
    let counted = rules.bonus().map_or(BoxSet::EMPTY, |bonus| bonus.boxes);
    rules
        .joker()
        .map_or(counted, |joker| counted.with(joker.trigger))
}

/// The points that the bonus still needs, or 0 once it is earned or out of reach. Either
/// way no more is to come of it, so those cards have the same future.
pub(crate) fn bonus_need(rules: &Rules, progress: Progress) -> u32 {
    let Some(bonus) = rules.bonus() else {
        return 0;
    };
    let need = bonus.threshold.saturating_sub(progress.toward_bonus);
    let within_reach = need <= most_points(rules, progress.open & bonus.boxes);
    if within_reach { need } else { 0 }
}

/// The most that these boxes can hold together.
pub(crate) fn most_points(rules: &Rules, boxes: BoxSet) -> u32 {
    boxes.iter().map(|id| u32::from(rules[id].max())).sum()
}

/// The largest number that divides all the points of these boxes.
pub(crate) fn common_unit(rules: &Rules, boxes: BoxSet) -> u32 {
    fn divisor(a: u32, b: u32) -> u32 {
        if a == 0 { b } else { divisor(b % a, a) }
    }
    let mut unit = 0;
    for &points in boxes.iter().flat_map(|id| rules[id].table().points()) {
        unit = divisor(points.into(), unit);
        if unit == 1 {
            break;
        }
    }
    unit.max(1)
}
