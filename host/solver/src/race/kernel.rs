//! Works out a turn that is played for a chance. It uses the same kernel as the solver for points,
//! with a different need in each lane.

use std::{ops::RangeInclusive, sync::Arc};

use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use noppa_engine::{BoxSet, Mark, Points, Progress, Rules};

use super::curve::Curve;
use crate::{
    batch::{Batch, LANES},
    payouts::Payouts,
};

pub(super) struct Kernel {
    payouts: Payouts,
    has_rival: bool,
}

/// One way to end a turn.
struct Ending {
    outcome: usize,
    saved_rolls: u8,
    gain: Points,
    /// An index into [`Endings::next`].
    next: usize,
}

/// Every way to end a turn on one card.
pub(super) struct Endings<Next> {
    card: Progress,
    choices: BoxSet,
    all: Vec<Ending>,
    /// The caller's data for each card that can follow.
    pub next: Vec<Next>,
}

impl Kernel {
    /// Rolls only win instantly if there is a rival.
    pub fn new(rules: &Arc<Rules>, has_rival: bool) -> Self {
        Self {
            payouts: Payouts::with_separate_outcomes(rules),
            has_rival,
        }
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.payouts.rules
    }

    /// The most rolls that a turn on a card can leave saved.
    fn max_saved(&self, card: Progress) -> u8 {
        let rules = self.rules();
        rules.rolls_saved_from(rules.new_turn(card).left - 1)
    }

    /// Lists every way to end a turn on `card`. `find` is called for the cards that can follow.
    pub fn turn_endings<Next>(
        &self,
        card: Progress,
        mut find: impl FnMut(Progress) -> Next,
    ) -> Endings<Next> {
        let payouts = &self.payouts;
        let rules = self.rules();
        let mut turn_endings = Endings {
            card,
            choices: rules.next_boxes(card.open()),
            all: Vec::new(),
            next: Vec::new(),
        };
        let mut last = None;
        let mut add = |outcome, saved_rolls, mark: Mark| {
            let after = rules.after_mark(card, mark);
            if last.replace(after) != Some(after) {
                turn_endings.next.push(find(after));
            }
            turn_endings.all.push(Ending {
                outcome,
                saved_rolls,
                gain: mark.gain(),
                next: turn_endings.next.len() - 1,
            });
        };
        for saved in 0..=self.max_saved(card) {
            for id in rules.next_boxes(card.open()).iter() {
                for payout in payouts.of(id) {
                    let amount = payouts.all[payout].amount;
                    add(
                        payout,
                        saved,
                        rules.mark_with_amount(card, id, amount, saved),
                    );
                }
            }
            if rules.special_roll_award(card).is_some() {
                let rolls = rules.new_turn(card).at(saved);
                let ordinary = payouts.all.len() / 2;
                let special_rolls = payouts.special_rolls.iter();
                for mark in special_rolls.flat_map(|own| rules.marks(card, own.dice, rolls)) {
                    add(ordinary + payouts.find(mark.id, mark.amount()), saved, mark);
                }
            }
        }
        turn_endings
    }

    /// Computes the best chance before the turn, for each need in `wanted`. `later` must have a
    /// curve for each card that can follow.
    pub fn curve(
        &self,
        vectors: Level,
        turn_endings: &Endings<impl Sized>,
        later: &[&Curve],
        wanted: RangeInclusive<Points>,
    ) -> Curve {
        let mut first = Points::MAX;
        let mut last = Points::MIN;
        for ending in &turn_endings.all {
            let needs = later[ending.next].needs();
            first = first.min(needs.start() + ending.gain);
            last = last.max(needs.end() + ending.gain);
        }
        let [first, last] = [first, last].map(|need| need.min(*wanted.end()).max(*wanted.start()));
        let count = (last - first + 1) as usize;
        let mut chances = vec![[0.0; LANES]; count.div_ceil(LANES)];
        self.fill(
            vectors,
            (turn_endings.card, turn_endings.choices, &turn_endings.all),
            later,
            first,
            &mut chances,
        );
        Curve::new(first, &chances.as_flattened()[..count])
    }

    // Not inlined, so that the loading code is compiled only once for each instruction set.
    #[inline(never)]
    fn fill(
        &self,
        vectors: Level,
        turn: (Progress, BoxSet, &[Ending]),
        later: &[&Curve],
        first: Points,
        chances: &mut [[f32; LANES]],
    ) {
        dispatch!(vectors, simd => self.fill_in_batches(simd, turn, later, first, chances));
    }

    #[inline(always)]
    fn fill_in_batches<S: Simd>(
        &self,
        simd: S,
        (card, choices, turn_endings): (Progress, BoxSet, &[Ending]),
        later: &[&Curve],
        first: Points,
        chances: &mut [[f32; LANES]],
    ) {
        let [none, sure] = [f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0)];
        let mut batch = Batch::new(simd, &self.payouts);
        if self.has_rival {
            batch.allow_winning_rolls();
        }
        batch.expect_saved_counts(usize::from(self.max_saved(card)) + 1);
        let mut results = vec![none; usize::from(card.saved_rolls()) + 1];
        for (need, chances) in (first..).step_by(LANES).zip(chances) {
            batch.open(choices);
            if self.rules().special_roll_award(card).is_some() {
                batch.allow_special_rolls(0..LANES, 0);
            }
            for ending in turn_endings {
                let outcome = &mut batch.outcomes(ending.saved_rolls.into())[ending.outcome];
                later[ending.next].copy_to(need - ending.gain, outcome.as_mut_slice());
            }
            batch.play(card.open().len(), &mut results);
            let chance = results[results.len() - 1];
            chances.copy_from_slice(chance.max(none).min(sure).as_slice());
        }
    }
}
