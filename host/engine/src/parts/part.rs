//! Numbers the states of a part, and lists the steps between them.

use std::{collections::HashMap, ops::Range, sync::Arc};

use super::{
    PartShape,
    classes::{Classes, Classifier},
};
use crate::{BoxId, BoxSet, Points, Progress, Rules, progress::Cell};

/// A state machine for some boxes of a card.
///
/// A state is a set of open boxes, together with a class for each sum and each difference. The
/// states are numbered in layers by how many boxes are open, and every step leads one layer down.
#[derive(Clone, Debug)]
pub struct Part {
    rules: Arc<Rules>,
    shape: PartShape,
    /// The numbering of the sets of open boxes in each phase, starting with the last phase.
    phases: Vec<PhaseSets>,
    /// The cells of the part's sums, followed by the cells of its differences.
    cells: Vec<Cell>,
    /// Whether some boxes wait for others, so that not every set of open boxes has a number.
    has_order: bool,
    /// Each set of open boxes has a number, which is the sum of these weights over its boxes.
    weights: Vec<usize>,
    classes: Vec<Classes>,
    /// For each set of open boxes and then each cell, an index into `classes`.
    classes_of: Vec<u32>,
    /// The first state of each set of open boxes.
    first_states: Vec<usize>,
    /// The numbers of the sets, in the order of their states.
    sets: Vec<u32>,
    /// The first state of each layer, followed by the total number of states.
    layers: Vec<usize>,
}

/// The sets of open boxes in one [`Phase`](super::shape::Phase). Their numbers follow those of the
/// next phase, whose fullest set is this phase's emptiest.
#[derive(Clone, Debug)]
struct PhaseSets {
    first_number: usize,
    waiting: BoxSet,
    /// For each queue, the set of its open boxes when 0, 1, 2 … of them are open.
    queues: Vec<Vec<BoxSet>>,
}

/// One way to mark a box.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub id: BoxId,
    /// An index into the box's [`Rules::outcomes`].
    pub outcome: usize,
    /// The state after the mark.
    pub next: usize,
    /// The mark's gain, less the amount in the box's table times the box's weight. It is negative
    /// if the box has a `minus`, or if a closed gate turns the amount into 0.
    pub award: Points,
}

impl Part {
    /// Numbers the states. The caller must have checked [`PartShape::size`] to see that they fit in
    /// memory.
    pub fn new(rules: &Arc<Rules>, shape: PartShape) -> Self {
        Self::unless_stopped(rules, shape, &|| false).expect("it is never stopped")
    }

    /// Like [`Part::new`], but returns `None` as soon as `is_stopped` returns true.
    pub fn unless_stopped(
        rules: &Arc<Rules>,
        shape: PartShape,
        is_stopped: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let mut phases = Vec::new();
        let mut weights = vec![0; rules.boxes().len()];
        let mut count = 1;
        for phase in shape.phases(rules).into_iter().rev() {
            let mut queues = Vec::new();
            let mut weight = 1;
            for queue in rules.queues(phase.boxes) {
                for id in queue.boxes().iter() {
                    weights[id.index()] = weight;
                }
                let mut open_sets: Vec<BoxSet> = queue.open_sets().collect();
                open_sets.reverse();
                weight *= open_sets.len();
                queues.push(open_sets);
            }
            phases.push(PhaseSets {
                first_number: count - 1,
                waiting: phase.waiting,
                queues,
            });
            count += weight - 1;
        }
        let sums = shape.sums.iter().map(|&index| rules.sums()[index].cell);
        let differences = shape
            .differences
            .iter()
            .map(|&index| rules.differences()[index].cell);
        let cells = sums.chain(differences).collect();
        let mut part = Self {
            rules: Arc::clone(rules),
            has_order: phases[0].queues.len() < shape.boxes.len(),
            shape,
            phases,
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

    /// Finds the classes for every set of open boxes. Returns the numbers of the sets, grouped by
    /// layer.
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

    /// Whether the part's state depends on a sum or a difference, and not only on which boxes are
    /// open.
    #[inline]
    pub fn has_memory(&self) -> bool {
        !self.cells.is_empty()
    }

    #[inline]
    pub fn states(&self) -> usize {
        self.layers[self.layers.len() - 1]
    }

    /// The states in which `open` boxes are open.
    #[inline]
    pub fn layer(&self, open: usize) -> Range<usize> {
        self.layers[open]..self.layers[open + 1]
    }

    /// How many boxes are open in a state.
    #[inline]
    pub fn layer_of(&self, state: usize) -> usize {
        self.layers.partition_point(|&first| first <= state) - 1
    }

    /// Returns this part's state on a card. Returns `None` if no card that can follow from the
    /// starting card has the same future.
    #[inline]
    pub fn locate(&self, progress: &Progress) -> Option<usize> {
        let open = progress.open & self.boxes();
        let set = self.set(open);
        // A card that has skipped a box would get the set number of a card that has not.
        if self.has_order && self.open(set) != open {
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

    /// Returns the starting card with this part put in `state`.
    pub fn card(&self, state: usize) -> Progress {
        self.put(state, self.shape.from)
    }

    /// Returns `card` with this part put in `state`.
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

    /// Appends every step that can be taken from `card`, which must come from [`Part::card`].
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
                award: -weight * (rules[id].minus() + if pays { 0 } else { amount }),
            }));
            let mut stride = 1;
            let mut all_classes = self.classes(set);
            // `enter` takes the amount of the mark, and returns the cell's new value and the award
            // paid.
            let mut follow = |enter: &dyn Fn(Points) -> (i32, Points)| {
                let classes = all_classes.next().expect("each cell has its classes");
                for (step, &amount) in steps[first..].iter_mut().zip(amounts) {
                    let (after, paid) = enter(if pays { amount } else { 0 });
                    step.next += stride
                        * classes
                            .of(after)
                            .expect("every step leads to a numbered state");
                    step.award += times * paid;
                }
                stride *= classes.members.len();
            };
            for &index in &self.shape.sums {
                let sum = &rules.sums()[index];
                let before = sum.value_on(card);
                let counters = rules.devices.counters_of(index);
                let paid_at = |sum, open| {
                    counters
                        .clone()
                        .map(|counter| counter.paid(sum, open))
                        .sum::<Points>()
                };
                let paid = paid_at(before, card.open);
                follow(&|points| {
                    let after = sum.plus(before, id, points);
                    (after, paid_at(after, card.open.without(id)) - paid)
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
        let phase = self.phases.iter().rfind(|phase| phase.first_number <= set);
        let phase = phase.expect("the last phase begins at 0");
        set -= phase.first_number;
        let open_sets = phase.queues.iter().map(|open_sets| {
            // Nearly every queue is a single box, and dividing by a constant 2 is much faster.
            let open;
            (set, open) = match open_sets.len() {
                2 => (set / 2, set % 2),
                len => (set / len, set % len),
            };
            open_sets[open]
        });
        phase.waiting | open_sets.collect()
    }

    #[inline]
    fn classes(&self, set: usize) -> impl Iterator<Item = &Classes> {
        let count = self.cells.len();
        self.classes_of[set * count..][..count]
            .iter()
            .map(|&position| &self.classes[position as usize])
    }
}
