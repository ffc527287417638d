//! One turn that is played for a chance. It is the kernel of the points, with a need to a lane.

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
    /// The number and the chance of each first roll that wins at once.
    winning_rolls: Vec<(usize, f32)>,
}

/// One way to end a turn.
struct Exit {
    outcome: usize,
    saved_rolls: u8,
    gain: Points,
    /// A place among the cards that can follow.
    next: usize,
}

/// Every way to end a turn on one card.
pub(super) struct Exits<Next> {
    card: Progress,
    choices: BoxSet,
    all: Vec<Exit>,
    /// What is known of the cards that can follow.
    pub next: Vec<Next>,
}

impl Kernel {
    /// Only against a rival can a roll win at once.
    pub fn new(rules: &Arc<Rules>, has_rival: bool) -> Self {
        let payouts = Payouts::one_by_one(rules);
        let rolls = payouts.lattice.rolls();
        let winning_rolls = rolls
            .filter(|&(dice, _)| has_rival && rules.wins_at_once(dice))
            .map(|(dice, number)| (number, rules.dice_set().probability(dice) as f32));
        Self {
            winning_rolls: winning_rolls.collect(),
            payouts,
        }
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.payouts.rules
    }

    /// The most rolls that a turn on a card can leave saved.
    fn most_saved(&self, card: Progress) -> u8 {
        let rules = self.rules();
        rules.saved_after(rules.new_turn(card).left - 1)
    }

    /// `find` is asked about the cards that can follow.
    pub fn exits<Next>(
        &self,
        card: Progress,
        mut find: impl FnMut(Progress) -> Next,
    ) -> Exits<Next> {
        let (payouts, rules) = (&self.payouts, self.rules());
        let mut exits = Exits {
            card,
            choices: rules.choices(card.open()),
            all: Vec::new(),
            next: Vec::new(),
        };
        let mut last = None;
        let mut add = |outcome, saved_rolls, mark: Mark| {
            let after = rules.after(card, mark);
            if last.replace(after) != Some(after) {
                exits.next.push(find(after));
            }
            exits.all.push(Exit {
                outcome,
                saved_rolls,
                gain: mark.gain(),
                next: exits.next.len() - 1,
            });
        };
        for saved in 0..=self.most_saved(card) {
            for id in rules.choices(card.open()).iter() {
                for payout in payouts.of(id) {
                    let amount = payouts.all[payout].amount;
                    add(payout, saved, rules.price(card, id, amount, saved));
                }
            }
            if rules.exception_award(card).is_some() {
                let (rolls, ordinary) = (rules.new_turn(card).at(saved), payouts.all.len() / 2);
                let exceptions = payouts.exceptions.iter();
                for mark in exceptions.flat_map(|own| rules.marks(card, own.dice, rolls)) {
                    add(ordinary + payouts.find(mark.id, mark.points), saved, mark);
                }
            }
        }
        exits
    }

    /// The best chance before the turn, for these needs. `later` has one curve for each card
    /// that can follow.
    pub fn curve(
        &self,
        vectors: Level,
        exits: &Exits<impl Sized>,
        later: &[&Curve],
        wanted: RangeInclusive<Points>,
    ) -> Curve {
        let (mut first, mut last) = (Points::MAX, Points::MIN);
        for exit in &exits.all {
            let needs = later[exit.next].needs();
            first = first.min(needs.start() + exit.gain);
            last = last.max(needs.end() + exit.gain);
        }
        let [first, last] = [first, last].map(|need| need.min(*wanted.end()).max(*wanted.start()));
        let count = (last - first + 1) as usize;
        let mut chances = vec![[0.0; LANES]; count.div_ceil(LANES)];
        self.fill(
            vectors,
            (exits.card, exits.choices, &exits.all),
            later,
            first,
            &mut chances,
        );
        Curve::new(first, &chances.as_flattened()[..count])
    }

    // Out of line, so that the kernel is compiled only once for each instruction set.
    #[inline(never)]
    fn fill(
        &self,
        vectors: Level,
        turn: (Progress, BoxSet, &[Exit]),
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
        (card, choices, exits): (Progress, BoxSet, &[Exit]),
        later: &[&Curve],
        first: Points,
        chances: &mut [[f32; LANES]],
    ) {
        let [none, sure] = [f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0)];
        let mut batch = Batch::new(simd, &self.payouts);
        batch.expect_saved_counts(usize::from(self.most_saved(card)) + 1);
        let mut results = vec![none; usize::from(card.saved_rolls()) + 1];
        for (need, chances) in (first..).step_by(LANES).zip(chances) {
            batch.open(choices);
            if self.rules().exception_award(card).is_some() {
                batch.allow_exceptions(0..LANES, 0);
            }
            for exit in exits {
                let outcome = &mut batch.outcomes(exit.saved_rolls.into())[exit.outcome];
                later[exit.next].copy_to(need - exit.gain, outcome.as_mut_slice());
            }
            batch.play(card.open().len(), &mut results);
            let mut chance = results[results.len() - 1];
            for &(roll, likelihood) in &self.winning_rolls {
                chance += (sure - batch.first_roll(roll)) * likelihood;
            }
            chances.copy_from_slice(chance.max(none).min(sure).as_slice());
        }
    }
}
