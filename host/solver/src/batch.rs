//! The kernel: one turn of best play on several cards at once, a card to a lane.
//!
//! Everything here is inlined into a caller that `dispatch!` compiles once for each
//! instruction set. A closure that is not inlined would be compiled for the baseline.

use std::ops::Range;

use fearless_simd::{f32x16, prelude::*};
use noppa_engine::{BoxSet, Rolls};

use crate::{
    lanes::Lanes,
    lattice::offer,
    payouts::{Payout, Payouts, Pricing},
};

/// The worth of a box that is not open, and the award of a card with no exceptions.
const NEVER: f32 = f32::NEG_INFINITY;

pub(crate) struct Batch<'a, S: Simd, W> {
    simd: S,
    payouts: &'a Payouts,
    /// The boxes that some lane may mark.
    choices: BoxSet,
    /// For each number of rolls to spare after the turn, and then each outcome: its award and
    /// all that comes after it.
    outcomes: Vec<W>,
    /// How many numbers of spare rolls those are. More count as the last.
    spares_after: usize,
    exception_awards: f32x16<S>,
    /// What every worth in `hands` is measured from. That keeps them small, and their rounding.
    origin: f32x16<S>,
    hands: Vec<W>,
    hands_aside: Vec<W>,
}

impl<'a, S: Simd, W: Lanes<S>> Batch<'a, S, W> {
    #[inline(always)]
    pub fn new(simd: S, payouts: &'a Payouts) -> Self {
        let never = f32x16::splat(simd, NEVER);
        Self {
            simd,
            payouts,
            choices: BoxSet::EMPTY,
            outcomes: Vec::new(),
            spares_after: 0,
            exception_awards: never,
            origin: never,
            hands: vec![W::certain(never); payouts.lattice.hands()],
            hands_aside: Vec::new(),
        }
    }

    /// Makes room for the outcomes with 0 to `count` − 1 rolls to spare.
    #[inline(always)]
    pub fn expect_spares(&mut self, count: usize) {
        self.spares_after = count;
        self.outcomes
            .resize(count * self.payouts.outcomes(), self.never());
    }

    /// Opens boxes. For each lane that may mark one, the caller fills in all its outcomes.
    #[inline(always)]
    pub fn open(&mut self, boxes: BoxSet) {
        self.choices = self.choices | boxes;
    }

    #[inline(always)]
    pub fn outcomes(&mut self, spare_rolls: usize) -> &mut [W] {
        let count = self.payouts.outcomes();
        &mut self.outcomes[spare_rolls * count..][..count]
    }

    /// Says that the exceptions hold in these lanes, and what each earns there.
    #[inline(always)]
    pub fn allow_exceptions(&mut self, lanes: Range<usize>, award: u16) {
        self.exception_awards.as_mut_slice()[lanes].fill(award.into());
    }

    /// Finds the points to come before the first throw, with 0, 1, 2 … rolls to spare. The
    /// batch is then empty again.
    ///
    /// A turn is worked out from its last roll back. Late rolls pay alike however long the turn
    /// is, so each longer turn takes over those stages from the one before.
    #[inline(always)]
    pub fn play(&mut self, results: &mut [W]) {
        let (payouts, turns) = (self.payouts, results.len());
        self.origin = self.wasted(0).mean();
        let mut stages_done = 0;
        for (spare_rolls, result) in results.iter_mut().enumerate() {
            let turn = Rolls {
                made: 0,
                left: payouts.rules.rolls_in_turn(spare_rolls as u8),
            };
            let shared = turn.left.saturating_sub(payouts.hits.len() as u8 - 1);
            let goes_back = shared < turn.left && spare_rolls + 1 < turns;
            let mut mean = self.never();
            for left in stages_done..turn.left {
                if goes_back && left == shared {
                    self.hands_aside.clone_from(&self.hands);
                }
                mean = self.stage(turn.at(left));
            }
            if goes_back {
                std::mem::swap(&mut self.hands, &mut self.hands_aside);
            }
            stages_done = shared;
            *result = mean.into_central().shifted(self.origin);
        }
        self.clear();
    }

    /// Takes the rolls from their worth with one roll fewer left to their worth with so many.
    /// If these are the turn's first, it gives their mean.
    #[inline(always)]
    fn stage(&mut self, rolls: Rolls) -> W {
        let (lattice, pricing) = (self.payouts.lattice, self.pricing(rolls));
        let is_last = rolls.left == 0;
        let mut floor = self.never();
        if !is_last {
            lattice.average_down(&mut self.hands);
            // Any roll can be thrown again, so no mark below that is worth a visit.
            floor = self.hands[0];
        }
        // With the same marks, a roll is worth at least what it was with fewer throws left.
        if is_last || pricing != self.pricing(rolls.at(rolls.left - 1)) {
            self.mark(pricing, floor);
        }
        if !is_last {
            lattice.best_up(&mut self.hands)
        } else if rolls.made == 1 {
            lattice.average_down(&mut self.hands);
            self.hands[0]
        } else {
            floor
        }
    }

    #[inline(always)]
    fn pricing(&self, rolls: Rolls) -> Pricing {
        let pricing = self.payouts.pricing(rolls);
        Pricing {
            spare_rolls: pricing.spare_rolls.min((self.spares_after - 1) as u8),
            ..pricing
        }
    }

    /// Sets each roll to the worth of its best mark, or to `floor` if that is more.
    #[inline(always)]
    fn mark(&mut self, pricing: Pricing, floor: W) {
        let payouts = self.payouts;
        let first = usize::from(pricing.spare_rolls) * payouts.outcomes();
        let floor = self
            .wasted(first)
            .shifted(-self.origin)
            .into_raw()
            .best(floor);
        self.hands[payouts.lattice.keeps()..].fill(floor);
        let hits = &payouts.hits[pricing.table];
        for id in self.choices.iter() {
            let own = payouts.of(id);
            for (payout, rolls) in payouts.all[own.clone()].iter().zip(&hits[own]).skip(1) {
                let worth = self.worth(first, payout);
                // Many payouts are worse than the floor, in every lane.
                if worth.mean().simd_gt(floor.mean()).any_true() {
                    offer(rolls, worth.into_raw(), &mut self.hands);
                }
            }
        }
        if self.exception_awards.reduce_max() > NEVER {
            self.mark_exceptions(first);
        }
    }

    #[inline(always)]
    fn mark_exceptions(&mut self, first: usize) {
        let (payouts, never) = (self.payouts, self.never());
        let holds = self.exception_awards.simd_gt(NEVER);
        for exception in &payouts.exceptions {
            let mut worth = never;
            // From the last case, so that an earlier one that applies has the last word.
            for (if_open, allowed) in exception.cases.iter().rev() {
                let (mut any_open, mut best) = (never.mean(), never);
                for id in (*if_open & self.choices).iter() {
                    any_open = any_open.max(self.outcomes[payouts.outcomes_of(id).start].mean());
                }
                for &payout in allowed {
                    best = best.best(self.worth(first, &payouts.all[payout]));
                }
                worth = W::select(any_open.simd_gt(NEVER), best, worth);
            }
            let hand = &mut self.hands[exception.number];
            *hand = W::select(
                holds,
                worth.shifted(self.exception_awards).into_raw(),
                *hand,
            );
        }
    }

    /// The worth of a zero in the best box for it, by the outcomes from `first` on.
    #[inline(always)]
    fn wasted(&self, first: usize) -> W {
        let mut wasted = self.never();
        for id in self.choices.iter() {
            wasted = wasted.best(self.outcomes[first + self.payouts.outcomes_of(id).start]);
        }
        wasted
    }

    #[inline(always)]
    fn worth(&self, first: usize, payout: &Payout) -> W {
        let amount = f32x16::splat(self.simd, payout.amount.into());
        self.outcomes[first + payout.outcome]
            .shifted(-self.origin)
            .shifted(amount)
    }

    #[inline(always)]
    fn never(&self) -> W {
        W::certain(f32x16::splat(self.simd, NEVER))
    }

    #[inline(always)]
    fn clear(&mut self) {
        let (never, payouts) = (self.never(), self.payouts);
        let choices = std::mem::take(&mut self.choices);
        for outcomes in self.outcomes.chunks_exact_mut(payouts.outcomes()) {
            for id in choices.iter() {
                outcomes[payouts.outcomes_of(id)].fill(never);
            }
        }
        self.exception_awards = never.mean();
    }
}
