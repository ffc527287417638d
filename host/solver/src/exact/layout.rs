//! Where each card lies in the table.
//!
//! A *node* is a set of open boxes: with free order a bit for each, the plain boxes in
//! the low bits; with a fixed order just their number. A node has a *row* of states, one
//! for each need that the bonus can have there. Nodes that differ only in plain boxes
//! have rows alike, and form a *group*.

use noppa_engine::{BoxId, BoxSet, MAX_BOXES, Order};

use super::shape::{MOST_FREE_BOXES, Shape};

/// The states of one node. The first is for a settled bonus, the rest for each need from
/// the least up. Once the trigger box is filled, a second half repeats them for a joker
/// that pays.
#[derive(Clone, Copy)]
pub(crate) struct Row {
    pub start: usize,
    pub least_need: u32,
    pub needs: u32,
    pub halves: u32,
}

impl Row {
    #[inline(always)]
    pub fn half(self) -> usize {
        self.needs as usize + 1
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.half() * self.halves as usize
    }

    /// The place of a need within a half. Any need outside the row counts as settled.
    #[inline(always)]
    pub fn place(self, need: u32) -> usize {
        let above = need.wrapping_sub(self.least_need);
        if above < self.needs {
            above as usize + 1
        } else {
            0
        }
    }

    /// How many places of a half come before this need, the settled one included.
    #[inline(always)]
    pub fn places_below(self, need: u32) -> usize {
        need.saturating_sub(self.least_need) as usize + 1
    }

    /// The need at a place within a half; 0 when settled.
    #[inline(always)]
    pub fn need(self, place: usize) -> u32 {
        match place {
            0 => 0,
            _ => self.least_need + place as u32 - 1,
        }
    }

    /// Where in the table the half for this joker starts.
    #[inline(always)]
    pub fn half_start(self, joker_pays: bool) -> usize {
        self.start + self.half() * usize::from(joker_pays && self.halves == 2)
    }
}

/// The row of a group's first node. The others follow it.
pub(super) type Group = Row;

pub(super) struct Layout {
    pub shape: Shape,
    pub states: usize,
    groups: Vec<Group>,
    /// With free order, the box of each bit of a node.
    boxes: Vec<BoxId>,
    /// What each open box adds to a node.
    weights: [u64; MAX_BOXES],
}

impl Layout {
    /// `None` if it cannot be held in memory.
    pub fn new(shape: Shape) -> Option<Self> {
        let free = shape.order == Order::Free;
        let grouped = shape.grouped.iter().map(|&(id, _)| id);
        let boxes: Vec<BoxId> = shape.plain.iter().copied().chain(grouped).collect();
        if free && boxes.len() > MOST_FREE_BOXES {
            return None;
        }
        let mut weights = [0; MAX_BOXES];
        for (bit, id) in boxes.iter().enumerate() {
            weights[id.index()] = if free { 1 << bit } else { 1 };
        }

        let count = match shape.order {
            Order::Free => 1usize.checked_shl(shape.grouped.len() as u32)?,
            Order::Fixed => boxes.len() + 1,
        };
        let nodes_a_group = 1usize.checked_shl(shape.plain.len() as u32)?;
        let mut groups = Vec::new();
        groups.try_reserve_exact(count).ok()?;
        let mut states = 0usize;
        for group in 0..count {
            let start = states;
            let row = group_row(&shape, group);
            states = states.checked_add(row.len().checked_mul(nodes_a_group)?)?;
            groups.push(Row { start, ..row });
        }
        Some(Self {
            shape,
            states,
            groups,
            boxes,
            weights,
        })
    }

    /// The node of these open boxes, which must be able to follow from the first card.
    #[inline]
    pub fn node(&self, open: BoxSet) -> u64 {
        open.iter().map(|id| self.weights[id.index()]).sum()
    }

    #[inline(always)]
    pub fn row(&self, node: u64) -> Row {
        let plain_bits = self.shape.plain.len();
        let group = self.groups[(node >> plain_bits) as usize];
        let within = (node & ((1 << plain_bits) - 1)) as usize;
        Row {
            start: group.start + within * group.len(),
            ..group
        }
    }

    /// Whether the joker's trigger, open on the first card, is still open at a node.
    #[inline(always)]
    pub fn trigger_is_open(&self, node: u64) -> bool {
        let trigger = self.shape.trigger;
        trigger.is_some_and(|id| node & self.weights[id.index()] != 0)
    }

    /// Each grouped box that may be marked at a node, and the node that follows.
    #[inline(always)]
    pub fn grouped_moves(&self, node: u64) -> impl Iterator<Item = (BoxId, u64)> {
        let (mut bits, first) = match self.shape.order {
            Order::Free => (node >> self.shape.plain.len() << self.shape.plain.len(), 0),
            Order::Fixed => (1, self.boxes.len() - node as usize),
        };
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some((self.boxes[first + bit as usize], node - (1 << bit)))
        })
    }

    /// The number of nodes with so many open boxes.
    pub fn layer_len(&self, open: usize) -> u64 {
        match self.shape.order {
            Order::Free => choose(self.boxes.len(), open),
            Order::Fixed => 1,
        }
    }

    /// The nodes with so many open boxes, in rising order from the one of rank `first`.
    pub fn layer(&self, open: usize, first: u64) -> impl Iterator<Item = u64> {
        let start = match self.shape.order {
            Order::Free => unrank(self.boxes.len(), open, first),
            Order::Fixed => open as u64,
        };
        let remaining = (self.layer_len(open) - first) as usize;
        std::iter::successors(Some(start), |&node| Some(next_with_as_many_bits(node)))
            .take(remaining)
    }
}

fn group_row(shape: &Shape, group: usize) -> Row {
    if shape.order == Order::Fixed {
        return shape.row(shape.left_after(shape.grouped.len() - group), false);
    }
    let (mut left, mut trigger_filled) = (0, false);
    for (bit, &(id, units)) in shape.grouped.iter().enumerate() {
        if group >> bit & 1 == 1 {
            left += units;
        } else {
            trigger_filled |= shape.trigger == Some(id);
        }
    }
    shape.row(left, trigger_filled)
}

fn choose(n: usize, k: usize) -> u64 {
    (0..k).fold(1, |ways, taken| {
        ways * n.saturating_sub(taken) as u64 / (taken as u64 + 1)
    })
}

/// The `rank`th smallest number that has `ones` of its low `bits` bits set.
fn unrank(bits: usize, mut ones: usize, mut rank: u64) -> u64 {
    let mut number = 0;
    for bit in (0..bits).rev() {
        let without = choose(bit, ones);
        if rank >= without {
            number |= 1 << bit;
            rank -= without;
            ones -= 1;
        }
    }
    number
}

/// Moves the top bit of the lowest run of ones up, and the rest of the run to the bottom.
#[inline(always)]
fn next_with_as_many_bits(number: u64) -> u64 {
    let zeros = number.trailing_zeros();
    let run = (number >> zeros).trailing_ones();
    (number + (1 << zeros)) | ((1 << (run - 1)) - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_and_successors_list_the_same_subsets() {
        for ones in 1..=9 {
            let subsets: Vec<u64> = (0..512u64).filter(|n| n.count_ones() == ones).collect();
            assert_eq!(subsets.len() as u64, choose(9, ones as usize));
            for (rank, &subset) in (0..).zip(&subsets) {
                assert_eq!(unrank(9, ones as usize, rank), subset);
            }
            for pair in subsets.windows(2) {
                assert_eq!(next_with_as_many_bits(pair[0]), pair[1]);
            }
        }
    }
}
