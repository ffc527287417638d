//! Which boxes belong together, and how many states they can have, without listing those.

use crate::{BoxSet, Counter, Progress, Rules};

/// With more sets of open boxes than this, no machine holds a part, and a rough bound will do.
const HOPELESS_SETS: f64 = 1e12;

/// One part of the rest of a game.
#[derive(Clone, Debug)]
pub struct Outline {
    pub(super) from: Progress,
    pub(super) boxes: BoxSet,
    /// Places among the rules' counters.
    pub(super) counters: Vec<usize>,
}

/// How large a part is at most. The figures are floats since they can reach 2 to the 128.
#[derive(Clone, Copy, Debug)]
pub struct PartSize {
    pub states: f64,
    /// What a [`Part`](super::Part) takes to tell its sets of open boxes apart.
    pub bytes: f64,
}

impl Rules {
    /// The parts of all that can follow from a card. Counters that no open box has to do
    /// with make a part of no boxes, and so does a full card.
    pub fn outlines(&self, from: Progress) -> Vec<Outline> {
        let outline = |boxes, counters| Outline {
            from,
            boxes,
            counters,
        };
        let mut outlines: Vec<_> = self
            .queues(from.open)
            .map(|queue| outline(queue, Vec::new()))
            .collect();
        let mut idle = Vec::new();
        for (index, counter) in self.counters().iter().enumerate() {
            let gates = self.gates().iter().filter(|gate| gate.counter == index);
            let tied = counter.boxes | gates.map(|gate| gate.boxes).collect();
            let joined = outlines.extract_if(.., |part| part.boxes.meets(tied));
            match joined
                .reduce(|a, b| outline(a.boxes | b.boxes, [a.counters, b.counters].concat()))
            {
                Some(mut part) => {
                    part.counters.push(index);
                    outlines.push(part);
                }
                None => idle.push(index),
            }
        }
        if !idle.is_empty() || outlines.is_empty() {
            outlines.push(outline(BoxSet::EMPTY, idle));
        }
        outlines
    }
}

impl Outline {
    /// The open boxes that it has.
    pub fn boxes(&self) -> BoxSet {
        self.boxes
    }

    pub fn size(&self, rules: &Rules) -> PartSize {
        let sets: f64 = rules
            .queues(self.boxes)
            .map(|queue| queue.len() as f64 + 1.0)
            .product();
        let counters = self.counters.iter().map(|&index| &rules.counters()[index]);
        let widths: Vec<Width> = counters
            .map(|counter| self.width(rules, counter, sets))
            .collect();
        // The counters may be wide on the same sets, so only one is taken at its mean.
        let saving = widths
            .iter()
            .map(|width| width.mean / width.most)
            .fold(1.0, f64::min);
        let widest: f64 = widths.iter().map(|width| width.most).product();
        let bytes_a_set = size_of::<usize>() + size_of::<u32>() * (1 + widths.len());
        PartSize {
            states: (sets * widest * saving).round(),
            bytes: sets * bytes_a_set as f64,
        }
    }

    fn width(&self, rules: &Rules, counter: &Counter, sets: f64) -> Width {
        let counted = counter.boxes & self.boxes;
        let (unit, sum) = (rules.common_unit(counted), counter.sum(&self.from));
        let above = counter.tiers.iter().filter(|tier| tier.threshold > sum);
        let needs: Vec<u32> = above
            .map(|tier| (tier.threshold - sum).div_ceil(unit))
            .collect();
        let total = rules.most_points(counted) / unit;
        // How many sums must be told apart when the open boxes can add so many units.
        let width_at = |left: u32| {
            let (filled, mut below) = (total - left, 0);
            let mut width = if counter.readers.is_empty() {
                1
            } else {
                needs.len() as u32 + 1
            };
            for &need in &needs {
                width += need
                    .min(filled + 1)
                    .saturating_sub(need.saturating_sub(left).max(below));
                below = need;
            }
            f64::from(width.min(filled + 1))
        };
        if sets > HOPELESS_SETS {
            let most = f64::from(needs.last().unwrap_or(&0) + 1);
            return Width { mean: most, most };
        }

        let mut sets_by_left = vec![1.0];
        for queue in rules.queues(self.boxes) {
            let units = |boxes: BoxSet| (rules.most_points(boxes & counted) / unit) as usize;
            let (mut open, earlier) = (queue, sets_by_left.clone());
            sets_by_left.resize(earlier.len() + units(queue), 0.0);
            while let Some(head) = open.first() {
                for (sets, earlier) in sets_by_left[units(open)..].iter_mut().zip(&earlier) {
                    *sets += earlier;
                }
                open = open.without(head);
            }
        }
        let mut width = Width {
            mean: 0.0,
            most: 1.0,
        };
        for (left, count) in (0..).zip(sets_by_left).filter(|&(_, count)| count > 0.0) {
            width.mean += width_at(left) * count / sets;
            width.most = width.most.max(width_at(left));
        }
        width
    }
}

/// How many sums of a counter a set of open boxes has.
struct Width {
    mean: f64,
    most: f64,
}
