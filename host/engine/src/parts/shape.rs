//! Finds which boxes belong to the same part, and bounds each part's size without listing its
//! states.

use crate::{BoxSet, DifferenceTracker, Gate, Progress, Rules, sum::Sum};

/// A part with more sets of open boxes than this fits in no computer, so a rough bound is enough.
const MAX_COUNTED_SETS: f64 = 1e12;

/// The memory that the classes of one set of open boxes take, for each sum that those boxes can
/// add.
const BYTES_PER_SUM: f64 = 28.0;

/// The boxes, sums and differences that make up one part of a card.
#[derive(Clone, Debug)]
pub struct PartShape {
    pub(super) from: Progress,
    pub(super) boxes: BoxSet,
    /// Indices into the rules' sums.
    pub(super) sums: Vec<usize>,
    /// Indices into [`Rules::differences`].
    pub(super) differences: Vec<usize>,
}

/// A stretch of a game in which some boxes of a part are filled.
#[derive(Clone, Copy)]
pub(super) struct Phase {
    pub boxes: BoxSet,
    /// The boxes that stay open all through it. The part's other boxes have been filled before it.
    pub waiting: BoxSet,
}

/// An upper bound on a part's size. The figures are floats because they can reach 2^128.
#[derive(Clone, Copy, Debug)]
pub struct PartSize {
    pub states: f64,
    /// The memory that the [`Part`](super::Part) needs to number its states.
    pub bytes: f64,
}

impl Rules {
    /// Divides the open boxes of a card into parts.
    ///
    /// Sums that no open box affects go in one extra part that has no boxes. A full card also has
    /// that one part.
    pub fn part_shapes(&self, from: Progress) -> Vec<PartShape> {
        let shape = |boxes| PartShape {
            from,
            boxes,
            sums: Vec::new(),
            differences: Vec::new(),
        };
        let queues = self.queues(from.open);
        let mut shapes: Vec<_> = queues.map(|queue| shape(queue.boxes())).collect();
        for precedence in self.precedences(from.open) {
            if precedence.later.intersects(from.open) {
                join(&mut shapes, precedence.first | precedence.later);
            }
        }
        let mut idle = shape(BoxSet::EMPTY);
        for (index, sum) in self.sums().iter().enumerate() {
            let is_read_by = |gate: &&Gate| self.counters()[gate.counter].sum_index == index;
            let gates = self.gates().iter().filter(is_read_by);
            let tied = sum.counting.boxes | gates.map(|gate| gate.boxes).collect();
            join(&mut shapes, tied)
                .unwrap_or(&mut idle)
                .sums
                .push(index);
        }
        for (index, difference) in self.differences().iter().enumerate() {
            if let Some(part) = join(&mut shapes, difference.boxes()) {
                part.differences.push(index);
            }
        }
        if !idle.sums.is_empty() || shapes.is_empty() {
            shapes.push(idle);
        }
        shapes
    }
}

/// Merges all the parts that have any of the `tied` boxes, and returns the merged part.
fn join(shapes: &mut Vec<PartShape>, tied: BoxSet) -> Option<&mut PartShape> {
    let joined = shapes.extract_if(.., |part| part.boxes.intersects(tied));
    let joined = joined.reduce(|mut all, part| {
        all.boxes = all.boxes | part.boxes;
        all.sums.extend(part.sums);
        all.differences.extend(part.differences);
        all
    })?;
    shapes.push(joined);
    shapes.last_mut()
}

impl PartShape {
    /// The open boxes in this part.
    pub fn boxes(&self) -> BoxSet {
        self.boxes
    }

    /// The part's boxes in the groups in which they are filled. There is one group, unless some
    /// boxes are to be filled first. A part never spans two columns, so there are at most two.
    pub(super) fn phases(&self, rules: &Rules) -> Vec<Phase> {
        let waiting = rules.precedences(self.boxes).map(|each| each.later);
        let later = self.boxes & waiting.collect();
        let phase = |boxes, waiting| Phase { boxes, waiting };
        let last = (!later.is_empty()).then(|| phase(later, BoxSet::EMPTY));
        let first = phase(self.boxes - later, later);
        [first].into_iter().chain(last).collect()
    }

    pub fn size(&self, rules: &Rules) -> PartSize {
        let phases = self.phases(rules).into_iter();
        let sizes: Vec<PartSize> = phases.map(|phase| self.size_of(rules, phase)).collect();
        PartSize {
            states: sizes.iter().map(|size| size.states).sum(),
            bytes: sizes.iter().map(|size| size.bytes).sum(),
        }
    }

    fn size_of(&self, rules: &Rules, phase: Phase) -> PartSize {
        let sets: f64 = rules
            .queues(phase.boxes)
            .map(|queue| queue.boxes().len() as f64 + 1.0)
            .product();
        let sums = self.sums.iter().map(|&index| &rules.sums()[index]);
        let differences = self
            .differences
            .iter()
            .map(|&index| &rules.differences()[index]);
        let state_counts: Vec<StateCount> = sums
            .map(|sum| self.state_count(rules, phase, sum, sets))
            .chain(
                differences.map(|difference| self.difference_state_count(rules, phase, difference)),
            )
            .collect();
        // All the counts may peak on the same sets of boxes, so only one of them can be replaced by
        // its mean.
        let saving = state_counts
            .iter()
            .map(|state_count| state_count.mean / state_count.most)
            .fold(1.0, f64::min);
        let widest: f64 = state_counts
            .iter()
            .map(|state_count| state_count.most)
            .product();
        let bytes_per_set = size_of::<usize>() + size_of::<u32>() * (1 + state_counts.len());
        PartSize {
            states: (sets * widest * saving).round(),
            bytes: sets
                * (bytes_per_set as f64
                    + state_counts.iter().map(|count| count.bytes).sum::<f64>()),
        }
    }

    fn state_count(&self, rules: &Rules, phase: Phase, running_sum: &Sum, sets: f64) -> StateCount {
        let sum = running_sum.value_on(&self.from);
        let unit = running_sum
            .counting
            .common_unit(rules.boxes(), self.boxes)
            .cast_unsigned();
        let max_units = |boxes| {
            running_sum
                .counting
                .max_added_by(rules.boxes(), boxes)
                .cast_unsigned()
                / unit
        };
        let above = running_sum
            .thresholds
            .iter()
            .filter(|&&threshold| threshold > sum);
        let needs: Vec<u32> = above
            .map(|threshold| threshold.abs_diff(sum).div_ceil(unit))
            .collect();
        let total = max_units(self.boxes);
        // Counts the sums that must be told apart when the open boxes can add `left` more units.
        let states_at = |left: u32| {
            let filled = total - left;
            let mut below = 0;
            let mut state_count = if running_sum.readers.is_empty() {
                1
            } else {
                needs.len() as u32 + 1
            };
            for &need in &needs {
                state_count += need
                    .min(filled + 1)
                    .saturating_sub(need.saturating_sub(left).max(below));
                below = need;
            }
            f64::from(state_count.min(filled + 1))
        };
        if sets > MAX_COUNTED_SETS {
            let most = f64::from(needs.last().unwrap_or(&0) + 1);
            return StateCount {
                mean: most,
                most,
                bytes: most * BYTES_PER_SUM,
            };
        }

        let mut sets_by_left = vec![1.0];
        for queue in rules.queues(phase.boxes) {
            let units = |boxes: BoxSet| max_units(boxes) as usize;
            let earlier = sets_by_left.clone();
            sets_by_left.resize(earlier.len() + units(queue.boxes()), 0.0);
            for open in queue.open_sets().filter(|open| !open.is_empty()) {
                for (sets, earlier) in sets_by_left[units(open)..].iter_mut().zip(&earlier) {
                    *sets += earlier;
                }
            }
        }
        let mut state_count = StateCount {
            mean: 0.0,
            most: 1.0,
            bytes: 0.0,
        };
        for (left, count) in (max_units(phase.waiting)..)
            .zip(sets_by_left)
            .filter(|&(_, count)| count > 0.0)
        {
            state_count.mean += states_at(left) * count / sets;
            state_count.most = state_count.most.max(states_at(left));
            let sums = needs.iter().map(|&need| need.min(left)).sum::<u32>();
            state_count.bytes +=
                f64::from(sums.min(needs.last().copied().unwrap_or(0))) * BYTES_PER_SUM * count
                    / sets;
        }
        state_count
    }

    fn difference_state_count(
        &self,
        rules: &Rules,
        phase: Phase,
        difference: &DifferenceTracker,
    ) -> StateCount {
        // Lists each subset of the difference's boxes that can be filled, with its share of all the
        // sets of open boxes.
        let done = self.boxes - phase.boxes - phase.waiting;
        let mut shares = vec![(done & difference.boxes(), 1.0)];
        for queue in rules.queues(phase.boxes) {
            let own = queue.boxes() & difference.boxes();
            let rests: Vec<BoxSet> = queue.open_sets().map(|open| own - open).collect();
            let ways = rests.chunk_by(PartialEq::eq).flat_map(|alike| {
                let share = alike.len() as f64 / rests.len() as f64;
                shares
                    .iter()
                    .map(move |&(filled, earlier)| (filled | alike[0], earlier * share))
            });
            shares = ways.collect();
        }
        let mut state_count = StateCount {
            mean: 0.0,
            most: 1.0,
            bytes: 0.0,
        };
        for (filled, share) in shares {
            let codes = difference.max_codes(rules.boxes(), self.from.open, filled) as f64;
            state_count.mean += codes * share;
            state_count.most = state_count.most.max(codes);
        }
        state_count
    }
}

/// How many states one sum or difference has, over all the sets of open boxes.
struct StateCount {
    mean: f64,
    most: f64,
    /// The mean memory of a set's classes, assuming that no two sets share them.
    bytes: f64,
}
