//! The kernel, which works out one turn of best play for several cards at once. Each card has one
//! lane of a SIMD vector.
//!
//! Lanes never mix and no multiply is fused with an add, so a card's result is the same in a vector
//! of any width.
//!
//! Code only gets the wide instructions if it is inlined into a call of `dispatch!` or
//! `Simd::vectorize`, so nearly everything here is `#[inline(always)]`. The three largest functions
//! are `#[inline(never)]` and call `vectorize` themselves. Each of them is then compiled once for
//! each instruction set, and not once more for each caller.

use std::ops::Range;

use fearless_simd::{f32x16, prelude::*};
use noppa_engine::{BoxSet, Points, Rolls};

use crate::{
    lattice::{Lattice, Worth, raise_to},
    payouts::{BoxAmount, MarkContext, Payouts},
};

/// The number of cards in a batch. Sixteen lanes are two AVX2 vectors, so each index serves two
/// loads. That gains more than is lost by outgrowing the first-level cache.
pub(crate) const LANES: usize = 16;

/// The worth of marking a box that is not open. It is also the award in a lane that has no special
/// rolls.
const IMPOSSIBLE: f32 = f32::NEG_INFINITY;

impl<S: Simd> Worth for f32x16<S> {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn times(self, factor: f64) -> Self {
        self * factor as f32
    }

    #[inline(always)]
    fn best(self, other: Self) -> Self {
        self.max(other)
    }
}

pub(crate) struct Batch<'a, S: Simd> {
    simd: S,
    payouts: &'a Payouts,
    /// The boxes that at least one lane may mark.
    choices: BoxSet,
    /// The worth of each outcome, which is its award plus the value of the next card. They are
    /// listed by the number of rolls saved after the turn, and then by outcome.
    outcomes: Vec<f32x16<S>>,
    /// How many different numbers of saved rolls `outcomes` covers. Any higher number is treated as
    /// the highest one covered.
    saved_counts: usize,
    special_roll_awards: f32x16<S>,
    /// The values in `hands` are relative to this one. That keeps them small, and so reduces
    /// rounding error.
    origin: f32x16<S>,
    hands: Vec<f32x16<S>>,
    spare_hands: Vec<f32x16<S>>,
    /// Where the rules serve, this is the worth of throwing all the dice for the roll of the latest
    /// stage. `served_hands` is the lattice in which that is worked out.
    served: f32x16<S>,
    served_hands: Vec<f32x16<S>>,
    /// The rolls that are worth a chance of 1 if they count as a first roll.
    winning_rolls: &'a [(usize, f64)],
}

impl<'a, S: Simd> Batch<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, payouts: &'a Payouts) -> Self {
        let impossible = f32x16::splat(simd, IMPOSSIBLE);
        Self {
            simd,
            payouts,
            choices: BoxSet::EMPTY,
            outcomes: Vec::new(),
            saved_counts: 0,
            special_roll_awards: impossible,
            origin: impossible,
            hands: vec![impossible; payouts.lattice.hands()],
            spare_hands: Vec::new(),
            served: impossible,
            served_hands: Vec::new(),
            winning_rolls: &[],
        }
    }

    /// Lets a first roll win at once. This is for a batch whose values are chances against a rival.
    #[inline(always)]
    pub fn allow_winning_rolls(&mut self) {
        self.winning_rolls = &self.payouts.winning_rolls;
    }

    /// Makes room for the outcomes with 0 to `count` − 1 saved rolls.
    #[inline(always)]
    pub fn expect_saved_counts(&mut self, count: usize) {
        self.saved_counts = count;
        self.outcomes
            .resize(count * self.payouts.outcomes(), self.impossible());
    }

    /// Adds boxes that may be marked. The caller must fill in all of a box's outcomes for each lane
    /// that may mark it.
    #[inline(always)]
    pub fn open(&mut self, boxes: BoxSet) {
        self.choices = self.choices | boxes;
    }

    #[inline(always)]
    pub fn outcomes(&mut self, saved_rolls: usize) -> &mut [f32x16<S>] {
        let count = self.payouts.outcomes();
        &mut self.outcomes[saved_rolls * count..][..count]
    }

    /// Turns on the special rolls in these lanes, and sets the award that each such roll earns.
    #[inline(always)]
    pub fn allow_special_rolls(&mut self, lanes: Range<usize>, award: Points) {
        self.special_roll_awards.as_mut_slice()[lanes].fill(award as f32);
    }

    /// Works out the expected points before a turn's first throw, on cards that have `open` boxes
    /// open. `results` gets one vector for each of 0, 1, 2 … saved rolls. The batch is then
    /// cleared.
    ///
    /// A turn is worked out backward from its last roll. Late rolls score alike however long the
    /// turn is, so each longer turn reuses those stages from the previous one.
    #[inline(never)]
    pub fn play(&mut self, open: usize, results: &mut [f32x16<S>]) {
        self.simd.vectorize(
            #[inline(always)]
            || self.play_inline(open, results),
        );
    }

    #[inline(always)]
    fn play_inline(&mut self, open: usize, results: &mut [f32x16<S>]) {
        let payouts = self.payouts;
        let turns = results.len();
        let announced = self.choices & payouts.rules.announced_boxes();
        self.origin = self.best_zero(self.choices, 0);
        let mut stages_done = 0;
        for (saved_rolls, result) in results.iter_mut().enumerate() {
            let turn = Rolls::new(payouts.rules.rolls_in_turn(open, saved_rolls as u8));
            if !announced.is_empty() && turn.left > 1 {
                let mean = self.play_with_announcements(turn, announced);
                *result = self.with_winning_rolls(mean);
                continue;
            }
            let shared = turn.left.saturating_sub(payouts.hits.len() as u8 - 1);
            let must_restore = shared < turn.left && saved_rolls + 1 < turns;
            let mut mean = self.impossible();
            let mut spare_served = mean;
            for left in stages_done..turn.left {
                if must_restore && left == shared {
                    self.spare_hands.clone_from(&self.hands);
                    spare_served = self.served;
                }
                mean = self.stage(self.choices, self.choices, turn.at(left));
            }
            *result = self.with_winning_rolls(mean);
            if must_restore {
                std::mem::swap(&mut self.hands, &mut self.spare_hands);
                self.served = spare_served;
            }
            stages_done = shared;
        }
        self.clear();
    }

    /// The worth of a throw that counts as a first roll. `hands` has the worth of playing on from
    /// each roll, and `mean` is their mean. Unlike those, the result is not relative to `origin`.
    #[inline(always)]
    fn with_winning_rolls(&self, mean: f32x16<S>) -> f32x16<S> {
        let mut worth = mean + self.origin;
        for &(roll, chance) in self.winning_rolls {
            worth +=
                (f32x16::splat(self.simd, 1.0) - (self.hands[roll] + self.origin)) * chance as f32;
        }
        worth
    }

    /// Works out a turn in which the `announced` boxes can be announced.
    ///
    /// The later rolls are worked out once for each announcement and once for no announcement. A
    /// keep from the first roll is worth the best of those results.
    #[inline(always)]
    fn play_with_announcements(&mut self, turn: Rolls, announced: BoxSet) -> f32x16<S> {
        let lattice = self.payouts.lattice;
        let impossible = self.impossible();
        self.spare_hands.clear();
        self.spare_hands.resize(lattice.hands(), impossible);
        let unannounced = Some(self.choices - announced).filter(|boxes| !boxes.is_empty());
        for boxes in announced.iter().map(BoxSet::from).chain(unannounced) {
            let if_served = if boxes.intersects(announced) {
                boxes
            } else {
                self.choices
            };
            for left in 0..turn.left - 1 {
                self.stage(boxes, if_served, turn.at(left));
            }
            self.value_keeps();
            // A lane that has none of these boxes open may not go on so, even with a served throw.
            let may_go_on = self.best_zero(boxes, 0).simd_gt(IMPOSSIBLE);
            for (best, &keep) in self
                .spare_hands
                .iter_mut()
                .zip(&self.hands[..lattice.keeps()])
            {
                *best = may_go_on.select(best.max(keep), *best);
            }
        }
        std::mem::swap(&mut self.hands, &mut self.spare_hands);
        self.mark(
            self.choices,
            self.pricing(turn.at(turn.left - 1)),
            self.hands[0],
        );
        maximize_up(self.simd, lattice, &mut self.hands)
    }

    /// Works out the worth of each keep from the latest stage.
    #[inline(always)]
    fn value_keeps(&mut self) {
        average_down(self.simd, self.payouts.lattice, &mut self.hands);
        if self.payouts.rules.serves() {
            self.hands[0] = self.served;
        }
    }

    /// Sets `served` for a roll whose keeps are in `hands`. It is not inlined, so that rules which
    /// do not serve pay nothing for it.
    #[inline(never)]
    fn serve(&mut self, boxes: BoxSet, rolls: Rolls) {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let lattice = self.payouts.lattice;
                self.served_hands.clone_from(&self.hands);
                let pricing = self.pricing(rolls.served());
                let mean = if rolls.left == 0 {
                    self.mark(boxes, pricing, self.impossible());
                    average_down(self.simd, lattice, &mut self.hands);
                    self.hands[0]
                } else {
                    self.mark(boxes, pricing, self.hands[0]);
                    maximize_up(self.simd, lattice, &mut self.hands)
                };
                self.served = self.with_winning_rolls(mean) - self.origin;
                std::mem::swap(&mut self.hands, &mut self.served_hands);
            },
        );
    }

    /// Goes one roll backward in a turn that can end in `boxes`, or in `if_served` after a served
    /// throw.
    ///
    /// Before the call, `hands` has the worth of each roll with one throw fewer left. After the
    /// call, it has the worth at `rolls`. If that is the turn's first roll, the result is the mean
    /// over all rolls.
    #[inline(always)]
    fn stage(&mut self, boxes: BoxSet, if_served: BoxSet, rolls: Rolls) -> f32x16<S> {
        let lattice = self.payouts.lattice;
        let pricing = self.pricing(rolls);
        let is_last = rolls.left == 0;
        let mut floor = self.impossible();
        if !is_last {
            self.value_keeps();
            // The player can always throw all the dice again, so marks worth less than that can be
            // skipped.
            floor = self.hands[0];
        }
        if self.payouts.rules.serves() {
            self.serve(if_served, rolls);
        }
        // If the marks are the same as in the previous stage, the rolls' values already include
        // them.
        if is_last || pricing != self.pricing(rolls.at(rolls.left - 1)) {
            self.mark(boxes, pricing, floor);
        }
        if !is_last {
            maximize_up(self.simd, lattice, &mut self.hands)
        } else if rolls.made == 1 {
            average_down(self.simd, lattice, &mut self.hands);
            self.hands[0]
        } else {
            floor
        }
    }

    #[inline(always)]
    fn pricing(&self, rolls: Rolls) -> MarkContext {
        let pricing = self.payouts.pricing(rolls);
        MarkContext {
            saved_rolls: pricing.saved_rolls.min((self.saved_counts - 1) as u8),
            ..pricing
        }
    }

    /// Sets each roll to the worth of its best mark in these boxes, or to `floor` if that is more.
    ///
    /// Most rolls give nothing in most boxes. Under best play, a zero is the worst that a box can
    /// get, because counters only add and a zero ruins a difference. So every roll starts from the
    /// best box to put a zero in, and only the rolls that score in a box are visited. The few boxes for
    /// which that does not hold have their zeros visited too.
    #[inline(always)]
    fn mark(&mut self, boxes: BoxSet, pricing: MarkContext, floor: f32x16<S>) {
        let payouts = self.payouts;
        let first = usize::from(pricing.saved_rolls) * payouts.outcomes();
        let floor = (self.best_zero(boxes - payouts.may_want_zero, first) - self.origin).max(floor);
        self.hands[payouts.lattice.keeps()..].fill(floor);
        let hits = &payouts.hits[pricing.table];
        for id in boxes.iter() {
            let own = payouts.of(id);
            let own = own.start + usize::from(!payouts.may_want_zero.contains(id))..own.end;
            for (payout, rolls) in payouts.all[own.clone()].iter().zip(&hits[own]) {
                let worth = self.worth(first, payout);
                // Many payouts are worse than the floor in every lane, and can be skipped.
                if worth.simd_gt(floor).any_true() {
                    raise_to(rolls, worth, &mut self.hands);
                }
            }
        }
        if self.special_roll_awards.reduce_max() > IMPOSSIBLE {
            self.mark_special_rolls(first);
        }
    }

    #[inline(always)]
    fn mark_special_rolls(&mut self, first: usize) {
        let payouts = self.payouts;
        let impossible = self.impossible();
        let holds = self.special_roll_awards.simd_gt(IMPOSSIBLE);
        for special_roll in &payouts.special_rolls {
            let mut worth = impossible;
            // The cases are visited in reverse, so that the first one that applies overwrites the
            // others.
            for (if_open, allowed) in special_roll.cases.iter().rev() {
                let mut best = impossible;
                for &payout in allowed {
                    best = best.max(self.worth(first, &payouts.all[payout]));
                }
                let any_open = self
                    .best_zero(*if_open & self.choices, 0)
                    .simd_gt(IMPOSSIBLE);
                worth = any_open.select(best, worth);
            }
            let hand = &mut self.hands[special_roll.number];
            *hand = holds.select(worth + self.special_roll_awards, *hand);
        }
    }

    /// The worth of putting a zero in the best of these boxes, using the outcomes that start at
    /// `first`.
    #[inline(always)]
    fn best_zero(&self, boxes: BoxSet, first: usize) -> f32x16<S> {
        let mut best_zero = self.impossible();
        for id in boxes.iter() {
            best_zero = best_zero.max(self.outcomes[first + self.payouts.outcomes_of(id).start]);
        }
        best_zero
    }

    #[inline(always)]
    fn worth(&self, first: usize, payout: &BoxAmount) -> f32x16<S> {
        self.outcomes[first + payout.outcome] - self.origin + payout.gain
    }

    #[inline(always)]
    fn impossible(&self) -> f32x16<S> {
        f32x16::splat(self.simd, IMPOSSIBLE)
    }

    #[inline(always)]
    fn clear(&mut self) {
        let impossible = self.impossible();
        let payouts = self.payouts;
        let choices = std::mem::take(&mut self.choices);
        for outcomes in self.outcomes.chunks_exact_mut(payouts.outcomes()) {
            for id in choices.iter() {
                outcomes[payouts.outcomes_of(id)].fill(impossible);
            }
        }
        self.special_roll_awards = impossible;
    }
}

/// Runs [`Lattice::average_down`], which is large because it is unrolled for every number of sides.
#[inline(never)]
fn average_down<S: Simd>(simd: S, lattice: &Lattice, hands: &mut [f32x16<S>]) {
    simd.vectorize(
        #[inline(always)]
        || lattice.average_down(hands),
    );
}

/// Runs [`Lattice::maximize_up`], which is just as large.
#[inline(never)]
fn maximize_up<S: Simd>(simd: S, lattice: &Lattice, hands: &mut [f32x16<S>]) -> f32x16<S> {
    simd.vectorize(
        #[inline(always)]
        || lattice.maximize_up(hands),
    )
}
