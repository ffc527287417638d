//! A part with its states numbered, and the steps between them.

use std::{collections::HashMap, ops::Range, sync::Arc};

use super::{
    PartShape,
    classes::{Classes, Classifier},
};
use crate::{BoxId, BoxSet, Points, Progress, Rules, progress::Cell};

/// A state machine for some boxes of a card.
///
/// A state is a set of open boxes, and a class for each sum and balance. The states are
/// numbered in layers by how many boxes are open, and every step leads one layer down.
#[derive(Clone, Debug)]
pub struct Part {
    rules: Arc<Rules>,
    shape: PartShape,
    /// For each queue, its open boxes when 0, 1, 2 … of them are.
    queues: Vec<Vec<BoxSet>>,
    /// Those of its sums, and then of its balances.
    cells: Vec<Cell>,
    has_long_queue: bool,
    /// What each open box adds to the number of a set.
    weights: Vec<usize>,
    classes: Vec<Classes>,
    /// For each set and then each cell, a place in `classes`.
    classes_of: Vec<u32>,
    /// The first state of each set.
    first_states: Vec<usize>,
    /// The sets in the order of their states.
    sets: Vec<u32>,
    /// The first state of each layer, and the number of all.
    layers: Vec<usize>,
}

/// One way to mark a box.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub id: BoxId,
    /// A place among the [`Rules::outcomes`] of the box.
    pub outcome: usize,
    /// The state that follows.
    pub next: usize,
    /// What the mark gains beyond the amount in the box's table times its weight. A gate makes
    /// it negative.
    pub award: Points,
}

impl Part {
    /// Numbers the states. The caller has seen from the outline's size that they fit.
    pub fn new(rules: &Arc<Rules>, shape: PartShape) -> Self {
        Self::unless_stopped(rules, shape, &|| false).expect("it is never stopped")
    }

    /// Like [`Part::new`], but it gives up as soon as `is_stopped` says so.
    pub fn unless_stopped(
        rules: &Arc<Rules>,
        shape: PartShape,
        is_stopped: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let mut queues = Vec::new();
        let mut weights = vec![0; rules.boxes().len()];
        let mut count = 1;
        for queue in rules.queues(shape.boxes) {
            queue
                .boxes()
                .iter()
                .for_each(|id| weights[id.index()] = count);
            let mut open_sets: Vec<BoxSet> = queue.open_sets().collect();
            open_sets.reverse();
            count *= open_sets.len();
            queues.push(open_sets);
        }
        let sums = shape.sums.iter().map(|&index| rules.sums()[index].cell);
        let differences = shape
            .differences
            .iter()
            .map(|&index| rules.differences()[index].cell);
        let cells = sums.chain(differences).collect();
        let mut part = Self {
            rules: Arc::clone(rules),
            has_long_queue: queues.len() < shape.boxes.len(),
            shape,
            queues,
            cells,
            weights,
            classes: Vec::new(),
            classes_of: Vec::new(),
            first_states: vec![0; count],
            sets: Vec::with_capacity(count),
            layers: vec![0],
        };
        let by_layer = part.classify(rules, is_stopped)?;
        let mut states = 0;
        for layer in by_layer {
            for &set in &layer {
                part.first_states[set as usize] = states;
                states += part
                    .classes(set as usize)
                    .map(|classes| classes.members.len())
                    .product::<usize>();
            }
            part.sets.extend(layer);
            part.layers.push(states);
        }
        Some(part)
    }

    /// Finds the classes of every set, and gives the sets by their layers.
    fn classify(&mut self, rules: &Rules, is_stopped: &dyn Fn() -> bool) -> Option<Vec<Vec<u32>>> {
        let PartShape { from, boxes, .. } = self.shape;
        let sums = self.shape.sums.iter().map(|&index| &rules.sums()[index]);
        let mut classifiers: Vec<_> = sums
            .map(|sum| Classifier::new(rules, sum, sum.value_on(&from)))
            .collect();
        let mut of_differences = HashMap::new();
        let mut by_layer = vec![Vec::new(); boxes.len() + 1];
        for set in 0..self.first_states.len() {
            if is_stopped() {
                return None;
            }
            let open = self.open(set);
            by_layer[open.len()].push(u32::try_from(set).expect("the part fits the memory"));
            let filled = boxes - open;
            for classifier in &mut classifiers {
                self.classes_of.push(classifier.classify(
                    filled,
                    from.open - filled,
                    &mut self.classes,
                ));
            }
            for &index in &self.shape.differences {
                let difference = &rules.differences()[index];
                let position = of_differences
                    .entry((index, filled & difference.boxes()))
                    .or_insert_with(|| {
                        self.classes.push(Classes::listed(difference.codes(
                            rules.boxes(),
                            &from,
                            filled,
                        )));
                        self.classes.len() as u32 - 1
                    });
                self.classes_of.push(*position);
            }
        }
        Some(by_layer)
    }

    #[inline]
    pub fn boxes(&self) -> BoxSet {
        self.shape.boxes
    }

    /// Whether its state depends on more than which of its boxes are open.
    #[inline]
    pub fn has_memory(&self) -> bool {
        !self.cells.is_empty()
    }

    #[inline]
    pub fn states(&self) -> usize {
        self.layers[self.layers.len() - 1]
    }

    /// The states in which so many boxes are open.
    #[inline]
    pub fn layer(&self, open: usize) -> Range<usize> {
        self.layers[open]..self.layers[open + 1]
    }

    /// How many boxes are open in a state.
    #[inline]
    pub fn layer_of(&self, state: usize) -> usize {
        self.layers.partition_point(|&first| first <= state) - 1
    }

    /// The state of a card, if it has the future of one that can follow from the first.
    #[inline]
    pub fn locate(&self, progress: &Progress) -> Option<usize> {
        let open = progress.open & self.boxes();
        let set = self.set(open);
        // A card with a gap in a queue would share its number with one that has none.
        if self.has_long_queue && self.open(set) != open {
            return None;
        }
        let mut state = self.first_states[set];
        let mut stride = 1;
        for (cell, classes) in self.cells.iter().zip(self.classes(set)) {
            state += stride * classes.of(cell.get(progress))?;
            stride *= classes.members.len();
        }
        Some(state)
    }

    /// A card in this state. Its other parts are as on the first.
    pub fn card(&self, state: usize) -> Progress {
        self.put(state, self.shape.from)
    }

    /// The same card with this part in this state.
    pub fn put(&self, state: usize, mut card: Progress) -> Progress {
        let position = self
            .sets
            .partition_point(|&set| self.first_states[set as usize] <= state);
        let set = self.sets[position - 1] as usize;
        let mut rest = state - self.first_states[set];
        card.open = (card.open - self.boxes()) | self.open(set);
        for (cell, Classes { members, .. }) in self.cells.iter().zip(self.classes(set)) {
            cell.set(&mut card, members[rest % members.len()]);
            rest /= members.len();
        }
        card
    }

    /// Adds every step from the state of one of its [`Part::card`]s to a list.
    pub fn steps(&self, card: &Progress, steps: &mut Vec<Step>) {
        let rules = &*self.rules;
        let open = card.open & self.boxes();
        let here = self.set(open);
        let gated = rules.gated_boxes(*card);
        for id in rules.next_boxes(open).iter() {
            let set = here - self.weights[id.index()];
            let amounts = rules.outcomes(id);
            let first = steps.len();
            let next = self.first_states[set];
            let pays = !gated.contains(id);
            let weight = Points::from(rules[id].weight());
            let times = Points::from(rules[id].times());
            steps.extend(amounts.iter().enumerate().map(|(outcome, &amount)| Step {
                id,
                outcome,
                next,
                award: if pays { 0 } else { -weight * amount },
            }));
            let mut stride = 1;
            let mut all_classes = self.classes(set);
            // `enter` gives the number in a cell after so many points, and what that pays.
            let mut follow = |enter: &dyn Fn(Points) -> (i32, Points)| {
                let classes = all_classes.next().expect("each cell has its classes");
                for (step, &amount) in steps[first..].iter_mut().zip(amounts) {
                    let (after, paid) = enter(if pays { amount } else { 0 });
                    step.next += stride * classes.of(after).expect("what follows a state is one");
                    step.award += times * paid;
                }
                stride *= classes.members.len();
            };
            for &index in &self.shape.sums {
                let sum = &rules.sums()[index];
                let before = sum.value_on(card);
                let counters = rules.devices.counters_of(index);
                let paid_at = |sum| {
                    counters
                        .clone()
                        .map(|counter| counter.paid(sum))
                        .sum::<Points>()
                };
                let paid = paid_at(before);
                follow(&|points| {
                    let after = sum.plus(before, id, points);
                    (after, paid_at(after) - paid)
                });
            }
            for difference in self
                .shape
                .differences
                .iter()
                .map(|&index| &rules.differences()[index])
            {
                let code = difference.cell.get(card);
                let enters = difference.boxes().contains(id);
                follow(&|points| {
                    if enters {
                        difference.enter(code, card.open, id, points)
                    } else {
                        (code, 0)
                    }
                });
            }
        }
    }

    #[inline]
    fn set(&self, open: BoxSet) -> usize {
        open.iter().map(|id| self.weights[id.index()]).sum()
    }

    fn open(&self, mut set: usize) -> BoxSet {
        let open_sets = self.queues.iter().map(|open_sets| {
            // Nearly every queue is a single box, and a division is slow.
            let open;
            (set, open) = match open_sets.len() {
                2 => (set / 2, set % 2),
                len => (set / len, set % len),
            };
            open_sets[open]
        });
        open_sets.collect()
    }

    #[inline]
    fn classes(&self, set: usize) -> impl Iterator<Item = &Classes> {
        let count = self.cells.len();
        self.classes_of[set * count..][..count]
            .iter()
            .map(|&position| &self.classes[position as usize])
    }
}
