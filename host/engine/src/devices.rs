//! Devices, the few simple building blocks that every mechanism is translated into.

use std::collections::BTreeMap;

use crate::{
    Award, BoxId, BoxSet, Counter, Counts, DifferenceTracker, Hand, Mechanism, Points, Progress,
    ScoreBox, Tier, counter::Counting, progress::CellAllocator, queue::StoredQueue, sum::Sum,
};

/// Makes some boxes give 0 until a counter has reached its highest threshold.
#[derive(Clone, Copy, Debug)]
pub struct Gate {
    pub boxes: BoxSet,
    /// An index into [`Rules::counters`](crate::Rules::counters).
    pub counter: usize,
}

/// Allows the `later` boxes only when the `first` ones are all filled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Precedence {
    pub first: BoxSet,
    pub later: BoxSet,
}

/// A roll that is scored by a special rule, such as five sixes when they are a joker.
#[derive(Clone, Debug)]
pub struct SpecialRoll {
    pub dice: Hand,
    /// The first case that applies is used. One always applies, unless the card is full.
    pub cases: Vec<SpecialCase>,
}

/// The boxes that a special roll may go in, and the points that it gives in them.
#[derive(Clone, Debug)]
pub struct SpecialCase {
    /// The case applies if any of these boxes is open.
    pub if_open: BoxSet,
    pub boxes: BoxSet,
    /// The points that the roll gives in each box of the card.
    pub amounts: Vec<Points>,
}

/// Rolls that become special once the `trigger` box is filled.
#[derive(Clone, Debug)]
pub(crate) struct SpecialRolls {
    pub mechanism: Mechanism,
    pub source: Award,
    pub trigger: BoxId,
    /// Each special roll earns `award` if the counter with this index has reached its highest
    /// threshold.
    pub counter: usize,
    pub award: Points,
    /// Whether the rolls stay ordinary unless that counter has reached its threshold.
    pub need_counter: bool,
    /// The special rolls, keyed by [`DiceSet::index`](crate::DiceSet::index).
    pub rolls: BTreeMap<usize, SpecialRoll>,
}

/// A row of the score card that shows an award instead of a box, such as Yatzy's bonus row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AwardRow {
    pub source: Award,
    /// The boxes in which the award is earned.
    pub boxes: BoxSet,
    /// The tiers that the boxes' sum can reach, by the points on the card. There are none if single
    /// marks earn the award.
    pub tiers: Vec<Tier>,
    /// What the row pays if the sum ends below the first tier.
    pub below: Points,
    /// How the boxes add up toward the tiers.
    pub(crate) counting: Counting,
}

impl AwardRow {
    pub fn counts(&self) -> Counts {
        self.counting.counts
    }

    /// The same row in another column of the card.
    #[must_use]
    pub fn in_column(&self, rules: &crate::Rules, column: usize) -> Self {
        let mut row = self.clone();
        row.boxes = self
            .boxes
            .iter()
            .map(|id| rules.in_column(id, column))
            .collect();
        row.counting.boxes = row.boxes;
        row
    }

    fn without_tiers(source: Award, boxes: BoxSet) -> Self {
        Self {
            source,
            boxes,
            tiers: Vec::new(),
            below: 0,
            counting: Counting::points_in(boxes),
        }
    }
}

/// All the devices of one rule set.
#[derive(Clone, Debug, Default)]
pub(crate) struct Devices {
    /// No box is in more than one queue.
    pub queues: Vec<StoredQueue>,
    /// No box is in more than one of these, and no queue has boxes on both sides of one.
    pub precedences: Vec<Precedence>,
    /// The boxes that must be announced after the first roll to be marked on a later roll.
    pub announced: BoxSet,
    pub sums: Vec<Sum>,
    pub counters: Vec<Counter>,
    pub differences: Vec<DifferenceTracker>,
    pub gates: Vec<Gate>,
    pub special_rolls: Option<SpecialRolls>,
    /// The most unused rolls that a player can take into their next turn.
    pub max_saved_rolls: u8,
    /// A first roll that meets this box's condition wins the game instantly.
    pub wins: Option<BoxId>,
    /// Whether a throw of all the dice counts as a first roll, and that can make a difference.
    pub serves: bool,
    pub cells: CellAllocator,
}

impl Devices {
    /// Adds a queue of boxes in the order of filling, unless it has only one box.
    pub fn add_queue(&mut self, order: Vec<BoxId>) {
        if order.len() > 1 {
            self.queues.push(StoredQueue::new(order));
        }
    }

    /// Adds a difference tracker. `boxes` has the high box, the low box and the multiplier box.
    pub fn add_difference(
        &mut self,
        card: &[ScoreBox],
        boxes: (BoxId, BoxId, Option<BoxId>),
        source: Award,
    ) {
        let difference = DifferenceTracker::new(card, boxes, source, |most| self.cells.take(most));
        self.differences.push(difference);
    }

    /// Adds a counter that pays the points of its tiers. Paying counters that count alike share one
    /// sum, so `thresholds` must have the thresholds of all of them.
    pub fn add_paying_counter(
        &mut self,
        counting: Counting,
        (tiers, below): (Vec<Tier>, Points),
        thresholds: Vec<Points>,
        source: Award,
    ) {
        let mut others = self.counters.iter();
        let sum_index = match others.find(|other| other.pays() && other.counting == counting) {
            Some(other) => other.sum_index,
            None => self.add_sum(counting, thresholds),
        };
        let index = self.add_counter(sum_index, tiers, Some(source));
        self.counters[index].below = below;
        if self.counters[index].can_pay_late() {
            self.sums[sum_index].readers = counting.boxes;
        }
    }

    /// Finds or adds the counter that tracks whether any of `boxes` holds points, and returns its index.
    /// `readers` are the boxes whose marks depend on the answer.
    pub fn add_watching_counter(&mut self, boxes: BoxSet, readers: BoxSet) -> usize {
        let known = self
            .counters
            .iter()
            .position(|counter| !counter.pays() && counter.boxes() == boxes);
        let index = known.unwrap_or_else(|| {
            let any_points = Tier {
                threshold: 1,
                points: 0,
            };
            let sum_index = self.add_sum(Counting::points_in(boxes), vec![any_points.threshold]);
            self.add_counter(sum_index, vec![any_points], None)
        });
        let sum = &mut self.sums[self.counters[index].sum_index];
        sum.readers = sum.readers | readers;
        index
    }

    fn add_sum(&mut self, counting: Counting, mut thresholds: Vec<Points>) -> usize {
        // A cell needs at least one bit, even if every threshold is reached from the start.
        thresholds.retain(|&threshold| threshold > 0);
        thresholds.extend(thresholds.is_empty().then_some(1));
        thresholds.sort_unstable();
        thresholds.dedup();
        self.sums.push(Sum {
            counting,
            cell: self.cells.take(thresholds[thresholds.len() - 1]),
            thresholds,
            readers: BoxSet::EMPTY,
        });
        self.sums.len() - 1
    }

    fn add_counter(&mut self, sum_index: usize, tiers: Vec<Tier>, source: Option<Award>) -> usize {
        let Sum { counting, cell, .. } = self.sums[sum_index];
        self.counters.push(Counter {
            counting,
            tiers,
            below: 0,
            source,
            sum_index,
            cell,
        });
        self.counters.len() - 1
    }

    /// The counters that share the sum with this index.
    pub fn counters_of(&self, sum_index: usize) -> impl Iterator<Item = &Counter> + Clone {
        self.counters
            .iter()
            .filter(move |counter| counter.sum_index == sum_index)
    }

    #[inline]
    pub fn is_at_max_sum(&self, counter: usize, progress: &Progress) -> bool {
        let counter = &self.counters[counter];
        counter.sum(progress) == counter.max_sum()
    }

    /// The boxes that give 0 on this card because their gate is still closed.
    #[inline]
    pub fn gated_boxes(&self, progress: &Progress) -> BoxSet {
        let gated = self
            .gates
            .iter()
            .filter(|gate| !self.is_at_max_sum(gate.counter, progress));
        gated.map(|gate| gate.boxes).collect()
    }

    pub fn award_rows(&self, card: &[ScoreBox]) -> Vec<AwardRow> {
        let counted = self.counters.iter().filter_map(|counter| {
            let minus = counter.counting.minus_in(card, counter.boxes());
            Some(AwardRow {
                source: counter.source?,
                boxes: counter.boxes(),
                counting: counter.counting,
                tiers: Tier::raised(&counter.tiers, -minus),
                below: counter.below,
            })
        });
        let paying = self
            .special_rolls
            .iter()
            .filter(|special_rolls| special_rolls.award > 0);
        let single = paying.map(|special_rolls| {
            AwardRow::without_tiers(
                special_rolls.source,
                self.sums[self.counters[special_rolls.counter].sum_index].readers,
            )
        });
        let differences = self
            .differences
            .iter()
            .map(|difference| AwardRow::without_tiers(difference.source, difference.boxes()));
        counted.chain(single).chain(differences).collect()
    }
}
