//! Which boxes belong together, and how many states they can have, without listing those.

use crate::{Balance, BoxSet, Gate, Progress, Rules, sum::Sum};

/// With more sets of open boxes than this, no machine holds a part, and a rough bound will do.
const HOPELESS_SETS: f64 = 1e12;

/// What the classes of one set of open boxes take, for each sum that those boxes can add.
const BYTES_A_SUM: f64 = 28.0;

/// One part of the rest of a game.
#[derive(Clone, Debug)]
pub struct Outline {
    pub(super) from: Progress,
    pub(super) boxes: BoxSet,
    /// Places among the rules' sums.
    pub(super) sums: Vec<usize>,
    /// Places among their balances.
    pub(super) balances: Vec<usize>,
}

/// How large a part is at most. The figures are floats since they can reach 2 to the 128.
#[derive(Clone, Copy, Debug)]
pub struct PartSize {
    pub states: f64,
    /// What a [`Part`](super::Part) takes to tell its states apart.
    pub bytes: f64,
}

impl Rules {
    /// The parts of all that can follow from a card. Counters that no open box has to do
    /// with make a part of no boxes, and so does a full card.
    pub fn outlines(&self, from: Progress) -> Vec<Outline> {
        let outline = |boxes| Outline {
            from,
            boxes,
            sums: Vec::new(),
            balances: Vec::new(),
        };
        let queues = self.queues(from.open);
        let mut outlines: Vec<_> = queues.map(|queue| outline(queue.boxes())).collect();
        let mut idle = outline(BoxSet::EMPTY);
        for (index, sum) in self.sums().iter().enumerate() {
            let is_read_by = |gate: &&Gate| self.counters()[gate.counter].sum_index == index;
            let gates = self.gates().iter().filter(is_read_by);
            let tied = sum.counting.boxes | gates.map(|gate| gate.boxes).collect();
            join(&mut outlines, tied)
                .unwrap_or(&mut idle)
                .sums
                .push(index);
        }
        for (index, balance) in self.balances().iter().enumerate() {
            if let Some(part) = join(&mut outlines, balance.boxes()) {
                part.balances.push(index);
            }
        }
        if !idle.sums.is_empty() || outlines.is_empty() {
            outlines.push(idle);
        }
        outlines
    }
}

/// Makes one part of all that have any of these boxes.
fn join(outlines: &mut Vec<Outline>, tied: BoxSet) -> Option<&mut Outline> {
    let joined = outlines.extract_if(.., |part| part.boxes.meets(tied));
    let joined = joined.reduce(|mut all, part| {
        all.boxes = all.boxes | part.boxes;
        all.sums.extend(part.sums);
        all.balances.extend(part.balances);
        all
    })?;
    outlines.push(joined);
    outlines.last_mut()
}

impl Outline {
    /// The open boxes that it has.
    pub fn boxes(&self) -> BoxSet {
        self.boxes
    }

    pub fn size(&self, rules: &Rules) -> PartSize {
        let sets: f64 = rules
            .queues(self.boxes)
            .map(|queue| queue.boxes().len() as f64 + 1.0)
            .product();
        let sums = self.sums.iter().map(|&index| &rules.sums()[index]);
        let balances = self.balances.iter().map(|&index| &rules.balances()[index]);
        let widths: Vec<Width> = sums
            .map(|sum| self.width(rules, sum, sets))
            .chain(balances.map(|balance| self.balance_width(rules, balance)))
            .collect();
        // They may all be wide on the same sets, so only one is taken at its mean.
        let saving = widths
            .iter()
            .map(|width| width.mean / width.most)
            .fold(1.0, f64::min);
        let widest: f64 = widths.iter().map(|width| width.most).product();
        let bytes_a_set = size_of::<usize>() + size_of::<u32>() * (1 + widths.len());
        PartSize {
            states: (sets * widest * saving).round(),
            bytes: sets * (bytes_a_set as f64 + widths.iter().map(|it| it.bytes).sum::<f64>()),
        }
    }

    fn width(&self, rules: &Rules, counter: &Sum, sets: f64) -> Width {
        let sum = counter.on(&self.from);
        let unit = counter
            .counting
            .common_unit(rules.boxes(), self.boxes)
            .cast_unsigned();
        let most_units = |boxes| {
            counter
                .counting
                .most_added_by(rules.boxes(), boxes)
                .cast_unsigned()
                / unit
        };
        let above = counter
            .thresholds
            .iter()
            .filter(|&&threshold| threshold > sum);
        let needs: Vec<u32> = above
            .map(|threshold| threshold.abs_diff(sum).div_ceil(unit))
            .collect();
        let total = most_units(self.boxes);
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
            return Width {
                mean: most,
                most,
                bytes: most * BYTES_A_SUM,
            };
        }

        let mut sets_by_left = vec![1.0];
        for queue in rules.queues(self.boxes) {
            let units = |boxes: BoxSet| most_units(boxes) as usize;
            let earlier = sets_by_left.clone();
            sets_by_left.resize(earlier.len() + units(queue.boxes()), 0.0);
            for open in queue.rests().filter(|open| !open.is_empty()) {
                for (sets, earlier) in sets_by_left[units(open)..].iter_mut().zip(&earlier) {
                    *sets += earlier;
                }
            }
        }
        let mut width = Width {
            mean: 0.0,
            most: 1.0,
            bytes: 0.0,
        };
        for (left, count) in (0..).zip(sets_by_left).filter(|&(_, count)| count > 0.0) {
            width.mean += width_at(left) * count / sets;
            width.most = width.most.max(width_at(left));
            let sums = needs.iter().map(|&need| need.min(left)).sum::<u32>();
            width.bytes +=
                f64::from(sums.min(needs.last().copied().unwrap_or(0))) * BYTES_A_SUM * count
                    / sets;
        }
        width
    }

    fn balance_width(&self, rules: &Rules, balance: &Balance) -> Width {
        // Each set of its boxes that can be the filled ones, with its share of all sets.
        let mut shares = vec![(BoxSet::EMPTY, 1.0)];
        for queue in rules.queues(self.boxes) {
            let own = queue.boxes() & balance.boxes();
            let rests: Vec<BoxSet> = queue.rests().map(|open| own - open).collect();
            let ways = rests.chunk_by(PartialEq::eq).flat_map(|alike| {
                let share = alike.len() as f64 / rests.len() as f64;
                shares
                    .iter()
                    .map(move |&(filled, earlier)| (filled | alike[0], earlier * share))
            });
            shares = ways.collect();
        }
        let mut width = Width {
            mean: 0.0,
            most: 1.0,
            bytes: 0.0,
        };
        for (filled, share) in shares {
            let codes = balance.most_codes(rules.boxes(), self.from.open, filled) as f64;
            width.mean += codes * share;
            width.most = width.most.max(codes);
        }
        width
    }
}

/// How many states of a counter or a balance a set of open boxes has.
struct Width {
    mean: f64,
    most: f64,
    /// The mean size of the classes that sort its sums, if no other set has the same ones.
    bytes: f64,
}
