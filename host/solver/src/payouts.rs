//! The score tables rearranged for solving. Each box is listed by the amounts that it can pay, and
//! each amount has a list of the rolls that give it.

use std::{ops::Range, sync::Arc};

use noppa_engine::{BoxId, BoxSet, Hand, Points, Progress, Rolls, Rules, SpecialCase, SpecialRoll};

use crate::{lattice::Lattice, slots::HandIndices};

/// One amount that one box can pay.
#[derive(Clone)]
pub(crate) struct BoxAmount {
    pub amount: Points,
    /// How much the amount adds to the total, without any awards and without the box's `minus`.
    pub gain: f32,
    /// The index of this payout's outcome among the outcomes of all boxes. Payouts that lead to the
    /// same card share an outcome.
    pub outcome: usize,
}

/// A [`SpecialRoll`] translated into lattice numbers and payout indices.
pub(crate) struct SpecialRollPayouts {
    pub dice: Hand,
    pub number: usize,
    /// For each case, the open boxes that make it apply and the payouts that it allows.
    pub cases: Vec<(BoxSet, Vec<usize>)>,
}

/// Everything about a point in a turn that affects the marks. Rolls with equal pricing have the
/// same marks, so those are computed only once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct MarkContext {
    /// The index of the score table that applies.
    pub table: usize,
    pub saved_rolls: u8,
}

pub(crate) struct Payouts {
    pub rules: Arc<Rules>,
    pub lattice: &'static Lattice,
    /// The payouts box by box, each box's in rising order from zero.
    pub all: Vec<BoxAmount>,
    /// The rolls that give each payout, indexed by table and then by payout.
    pub hits: Vec<Vec<HandIndices>>,
    /// Which of a box's payouts a roll gives, indexed by table, by the roll's index and by box.
    places: Vec<u16>,
    pub special_rolls: Vec<SpecialRollPayouts>,
    /// The lattice number and the probability of each first roll that instantly wins a game of
    /// several players.
    pub winning_rolls: Vec<(usize, f64)>,
    /// See [`Rules::boxes_that_may_want_zero`].
    pub may_want_zero: BoxSet,
    boxes: Vec<Range<usize>>,
}

impl Payouts {
    pub fn new(rules: &Arc<Rules>) -> Self {
        let dice = rules.dice_set();
        let lattice = Lattice::of(dice);
        let winning = lattice
            .rolls()
            .filter(|&(roll, _)| rules.wins_at_once(roll));
        let mut payouts = Self {
            winning_rolls: winning
                .map(|(roll, number)| (number, dice.probability(roll)))
                .collect(),
            rules: Arc::clone(rules),
            lattice,
            all: Vec::new(),
            hits: (0..rules.last_distinct_roll())
                .map(|_| Vec::new())
                .collect(),
            places: vec![
                0;
                usize::from(rules.last_distinct_roll())
                    * dice.distinct()
                    * rules.boxes().len()
            ],
            special_rolls: Vec::new(),
            may_want_zero: rules.boxes_that_may_want_zero(),
            boxes: Vec::new(),
        };
        rules.all_boxes().iter().for_each(|id| payouts.add_box(id));
        payouts.special_rolls = rules
            .special_rolls()
            .map(|special_roll| payouts.special_roll_payouts(special_roll))
            .collect();
        payouts
    }

    /// Roughly how much memory the payouts of these rules take.
    pub fn bytes(rules: &Rules) -> usize {
        let hits = usize::from(rules.last_distinct_roll()) * rules.dice_set().distinct();
        let cases: usize = rules.special_rolls().map(|roll| roll.cases.len()).sum();
        rules.boxes().len() * (2 * hits * size_of::<u16>() + cases * size_of::<usize>())
    }

    /// The payouts of a game that has only this box.
    pub fn with_only_box(rules: &Rules, id: BoxId) -> Self {
        Self::new(&Arc::new(rules.with_only_box(id)))
    }

    /// The payouts for solving chances, where points cannot simply be added to a value.
    ///
    /// Each payout is an outcome of its own and has a gain of 0. If there are special rolls, they
    /// use a second copy of all the payouts, which follows the first.
    pub fn with_separate_outcomes(rules: &Arc<Rules>) -> Self {
        let mut payouts = Self::new(rules);
        let ordinary = payouts.all.len();
        if !payouts.special_rolls.is_empty() {
            payouts.all.extend_from_within(..);
        }
        let cases = payouts
            .special_rolls
            .iter_mut()
            .flat_map(|special_roll| &mut special_roll.cases);
        for payout in cases.flat_map(|(_, allowed)| allowed) {
            *payout += ordinary;
        }
        for (outcome, payout) in payouts.all.iter_mut().enumerate() {
            payout.outcome = outcome;
            payout.gain = 0.0;
        }
        payouts
    }

    fn add_box(&mut self, id: BoxId) {
        let amounts = self.rules[id].amounts();
        let first_outcome = self.outcomes();
        let last_outcome = self.rules.outcomes(id).len() - 1;
        self.boxes
            .push(self.all.len()..self.all.len() + amounts.len());
        self.all.extend(
            amounts
                .iter()
                .enumerate()
                .map(|(place, &amount)| BoxAmount {
                    amount,
                    gain: amount as f32 * f32::from(self.rules[id].weight()),
                    outcome: first_outcome + place.min(last_outcome),
                }),
        );
        let mut places = self
            .places
            .iter_mut()
            .skip(id.index())
            .step_by(self.rules.boxes().len());
        for (roll, hits) in (1..).zip(&mut self.hits) {
            let mut rolls = vec![Vec::new(); amounts.len()];
            let table = self.rules[id].table_after(roll).points();
            for (((_, number), &amount), stored) in self.lattice.rolls().zip(table).zip(&mut places)
            {
                let place = amounts.partition_point(|&lower| lower < amount);
                rolls[place].push(number);
                *stored = place as u16;
            }
            hits.extend(rolls.iter().map(|rolls| HandIndices::padded(rolls)));
        }
    }

    fn special_roll_payouts(&self, special_roll: &SpecialRoll) -> SpecialRollPayouts {
        let case = |case: &SpecialCase| {
            let allowed = case
                .boxes
                .iter()
                .map(|id| self.find(id, case.amounts[id.index()]));
            (case.if_open, allowed.collect())
        };
        SpecialRollPayouts {
            dice: special_roll.dice,
            number: self.lattice.number(special_roll.dice),
            cases: special_roll.cases.iter().map(case).collect(),
        }
    }

    /// The indices of a box's payouts. The first is the payout of zero.
    #[inline]
    pub fn of(&self, id: BoxId) -> Range<usize> {
        self.boxes[id.index()].clone()
    }

    /// The index of a box's payout for an amount. The box must be able to give that amount.
    #[inline]
    pub fn find(&self, id: BoxId, amount: Points) -> usize {
        let all = self.of(id);
        all.start + self.all[all].partition_point(|payout| payout.amount < amount)
    }

    /// For each box, how far from its first payout the payout of an ordinary roll is. `roll` is an
    /// index in a score table.
    #[inline]
    pub fn places(&self, pricing: MarkContext, roll: usize) -> &[u16] {
        let (rolls, boxes) = (self.rules.dice_set().distinct(), self.boxes.len());
        &self.places[(pricing.table * rolls + roll) * boxes..][..boxes]
    }

    /// The indices of a box's [`Rules::outcomes`] among the outcomes of all boxes.
    #[inline]
    pub fn outcomes_of(&self, id: BoxId) -> Range<usize> {
        let all = self.of(id);
        self.all[all.start].outcome..self.all[all.end - 1].outcome + 1
    }

    /// The total number of outcomes of all boxes.
    #[inline]
    pub fn outcomes(&self) -> usize {
        self.all.last().map_or(0, |last| last.outcome + 1)
    }

    #[inline]
    pub fn pricing(&self, rolls: Rolls) -> MarkContext {
        MarkContext {
            table: usize::from(rolls.latest().counts_as()).min(self.hits.len()) - 1,
            saved_rolls: self.rules.rolls_saved_from(rolls.left),
        }
    }
}

/// For each number of open boxes, how many different numbers of saved rolls a card that follows
/// from `from` can have.
pub(crate) fn saved_counts_by_open(rules: &Rules, from: Progress) -> Vec<usize> {
    let saved_counts = max_saved_rolls(rules, from.saved_rolls()).map(|most| usize::from(most) + 1);
    let mut saved_counts: Vec<usize> = saved_counts.take(from.open().len()).chain([1]).collect();
    saved_counts.reverse();
    saved_counts
}

/// The most rolls that a player can have saved after 0, 1, 2 … turns, starting with `at_first`.
pub(crate) fn max_saved_rolls(rules: &Rules, at_first: u8) -> impl Iterator<Item = u8> {
    std::iter::successors(Some(at_first), |&saved| {
        Some(rules.rolls_saved_from(rules.rolls() + saved - 1))
    })
}
