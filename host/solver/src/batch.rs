//! The kernel: one turn of best play on several cards at once, a card to a lane.
//!
//! Everything here is inlined into a caller that `dispatch!` compiles once for each
//! instruction set. A closure that is not inlined would be compiled for the baseline.

use std::ops::Range;

use fearless_simd::prelude::*;
use noppa_engine::{BoxId, BoxSet};

use crate::{lanes::Lanes, lattice::offer, sheet::Sheet};

/// The worth of a box that is not open, and the extra of a card with no jokers.
const NEVER: f32 = f32::NEG_INFINITY;

pub(crate) struct Batch<'a, S: Simd, W> {
    simd: S,
    sheet: &'a Sheet,
    /// The boxes that some lane may mark.
    choices: BoxSet,
    /// By payout, for the sequels: the bonus that it earns and all that comes after it.
    sequels: Vec<W>,
    joker_extras: S::f32s,
    hands: Vec<W>,
}

impl<'a, S: Simd, W: Lanes<S>> Batch<'a, S, W> {
    #[inline(always)]
    pub fn new(simd: S, sheet: &'a Sheet) -> Self {
        let never = S::f32s::splat(simd, NEVER);
        Self {
            simd,
            sheet,
            choices: BoxSet::EMPTY,
            sequels: vec![W::certain(never); sheet.payouts.len()],
            joker_extras: never,
            hands: vec![W::certain(never); sheet.lattice.hands()],
        }
    }

    /// Opens a box. The caller fills in, for each lane that may mark it, every one of
    /// [`Sheet::sequels_of`] the box.
    #[inline(always)]
    pub fn open(&mut self, id: BoxId) -> &mut [W] {
        self.choices = self.choices.with(id);
        &mut self.sequels[self.sheet.sequels_of(id)]
    }

    /// Says that the trigger box is filled in these lanes, and what a joker earns there.
    #[inline(always)]
    pub fn allow_jokers(&mut self, lanes: Range<usize>, extra: u16) {
        self.joker_extras.as_mut_slice()[lanes].fill(extra.into());
    }

    /// The points to come before the first throw. The batch is then empty again.
    #[inline(always)]
    pub fn play(&mut self) -> W {
        let lattice = self.sheet.lattice;
        let mut wasted = self.never();
        for id in self.choices.iter() {
            wasted = wasted.best(self.sequels[self.sheet.payouts_of(id).start]);
        }
        // Measured from a wasted turn the numbers are small, so their rounding is too.
        let origin = wasted.mean();
        self.hands[lattice.keeps()..].fill(wasted.shifted(-origin));
        self.mark_hits(origin);
        if self.joker_extras.reduce_max() > NEVER {
            self.mark_jokers(origin);
        }

        let hands = &mut self.hands[..];
        for roll in &mut hands[lattice.keeps()..] {
            *roll = roll.into_raw();
        }
        lattice.average_down(hands);
        let mut turn = hands[0];
        for throws_left in 1..self.sheet.rules.rolls() {
            if throws_left > 1 {
                lattice.average_down(hands);
            }
            turn = lattice.best_up(hands);
        }
        self.clear();
        turn.into_central().shifted(origin)
    }

    #[inline(always)]
    fn mark_hits(&mut self, origin: S::f32s) {
        for id in self.choices.iter() {
            for payout in self.sheet.payouts_of(id).skip(1) {
                let worth = self.worth(payout, origin);
                // Many payouts are worse than wasting the turn, in every lane.
                if worth.mean().simd_gt(0.0).any_true() {
                    offer(&self.sheet.payouts[payout].rolls, worth, &mut self.hands);
                }
            }
        }
    }

    #[inline(always)]
    fn mark_jokers(&mut self, origin: S::f32s) {
        let is_joker = self.joker_extras.simd_gt(NEVER);
        for roll in &self.sheet.joker_rolls {
            let mut forced = self.never();
            for rank in &roll.ranks {
                let mut best = self.never();
                for &payout in rank {
                    best = best.best(self.worth(payout, origin));
                }
                forced = W::select(forced.mean().simd_gt(NEVER), forced, best);
            }
            let hand = &mut self.hands[roll.number];
            *hand = W::select(is_joker, forced.shifted(self.joker_extras), *hand);
        }
    }

    #[inline(always)]
    fn worth(&self, payout: usize, origin: S::f32s) -> W {
        let payout = &self.sheet.payouts[payout];
        let points = S::f32s::splat(self.simd, payout.points.into());
        self.sequels[payout.sequel].shifted(-origin).shifted(points)
    }

    #[inline(always)]
    fn never(&self) -> W {
        W::certain(S::f32s::splat(self.simd, NEVER))
    }

    #[inline(always)]
    fn clear(&mut self) {
        let never = self.never();
        for id in std::mem::take(&mut self.choices).iter() {
            self.sequels[self.sheet.sequels_of(id)].fill(never);
        }
        self.joker_extras = never.mean();
    }
}
