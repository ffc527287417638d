//! The few simple devices that every mechanism is made of.

use std::collections::BTreeMap;

use crate::{
    Award, BoxId, BoxSet, Counter, DifferenceTracker, Hand, Mechanism, Points, Progress, Queue,
    ScoreBox, Tier, counter::Counting, progress::CellAllocator, sum::Sum,
};

/// Boxes that give 0 until a counter has reached its top.
#[derive(Clone, Copy, Debug)]
pub struct Gate {
    pub boxes: BoxSet,
    /// Its place among the rules' counters.
    pub counter: usize,
}

/// A roll with a rule of its own.
#[derive(Clone, Debug)]
pub struct SpecialRoll {
    pub dice: Hand,
    /// The first that applies is its rule. On any card but a full one, some case does.
    pub cases: Vec<SpecialCase>,
}

/// Where an exception may go, and for what.
#[derive(Clone, Debug)]
pub struct SpecialCase {
    /// It applies if any of these is open.
    pub if_open: BoxSet,
    pub boxes: BoxSet,
    /// What the roll then gives in each box of the card.
    pub amounts: Vec<Points>,
}

/// Rolls that are exceptions once a box is filled.
#[derive(Clone, Debug)]
pub(crate) struct SpecialRolls {
    pub mechanism: Mechanism,
    pub source: Award,
    pub trigger: BoxId,
    /// Each earns `award` if this counter has reached its top.
    pub counter: usize,
    pub award: Points,
    /// By their places among the rolls.
    pub rolls: BTreeMap<usize, SpecialRoll>,
}

/// A line of the card that is no box, but shows what a mechanism has paid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AwardRow {
    pub source: Award,
    /// The boxes that it is earned in.
    pub boxes: BoxSet,
    /// The sums of those that earn it. With none, single marks do.
    pub tiers: Vec<Tier>,
    /// How its boxes add up toward the tiers.
    pub(crate) counting: Counting,
}

impl AwardRow {
    fn without_tiers(source: Award, boxes: BoxSet) -> Self {
        Self {
            source,
            boxes,
            tiers: Vec::new(),
            counting: Counting::points_in(boxes),
        }
    }
}

/// What the mechanisms of a rule set come to.
#[derive(Clone, Debug, Default)]
pub(crate) struct Devices {
    /// None overlap.
    pub queues: Vec<Queue>,
    /// The boxes that take a later roll only if they were announced after the first.
    pub announced: BoxSet,
    pub sums: Vec<Sum>,
    pub counters: Vec<Counter>,
    pub differences: Vec<DifferenceTracker>,
    pub gates: Vec<Gate>,
    pub special_rolls: Option<SpecialRolls>,
    /// The most unused rolls that a turn hands on to the player's next.
    pub max_saved_rolls: u8,
    /// The box whose condition ends the game on a turn's first roll.
    pub wins: Option<BoxId>,
    pub cells: CellAllocator,
}

impl Devices {
    /// Adds a queue, unless it is there or has only one box.
    pub fn add_queue(&mut self, queue: Queue) {
        if queue.boxes().len() > 1 && !self.queues.contains(&queue) {
            self.queues.push(queue);
        }
    }

    /// Adds a balance of a high box, a low one and one to multiply by.
    pub fn add_difference(
        &mut self,
        card: &[ScoreBox],
        boxes: (BoxId, BoxId, Option<BoxId>),
        source: Award,
    ) {
        let difference = DifferenceTracker::new(card, boxes, source, |most| self.cells.take(most));
        self.differences.push(difference);
    }

    /// Adds a counter that pays its tiers' points. `thresholds` has those of every such counter
    /// over the same boxes, since they share one sum.
    pub fn add_paying_counter(
        &mut self,
        counting: Counting,
        tiers: Vec<Tier>,
        thresholds: Vec<Points>,
        source: Award,
    ) {
        let mut others = self.counters.iter();
        let sum_index = match others.find(|other| other.pays() && other.counting == counting) {
            Some(other) => other.sum_index,
            None => self.add_sum(counting, thresholds),
        };
        self.add_counter(sum_index, tiers, Some(source));
    }

    /// The counter that tells `readers` whether `boxes` hold points.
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
            source,
            sum_index,
            cell,
        });
        self.counters.len() - 1
    }

    /// The counters that read the sum in this place.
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

    /// The boxes that a gate holds at 0 on this card.
    #[inline]
    pub fn gated_boxes(&self, progress: &Progress) -> BoxSet {
        let gated = self
            .gates
            .iter()
            .filter(|gate| !self.is_at_max_sum(gate.counter, progress));
        gated.map(|gate| gate.boxes).collect()
    }

    pub fn award_rows(&self) -> Vec<AwardRow> {
        let counted = self.counters.iter().filter_map(|counter| {
            Some(AwardRow {
                source: counter.source?,
                boxes: counter.boxes(),
                counting: counter.counting,
                tiers: counter.tiers.clone(),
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
        let balanced = self
            .differences
            .iter()
            .map(|difference| AwardRow::without_tiers(difference.source, difference.boxes()));
        counted.chain(single).chain(balanced).collect()
    }
}
