//! Decides where each card's value is stored in a solution's array.
//!
//! The small parts of a card are called *near*, and the others *far*. Each state of the far parts
//! has a *row*, which holds every state of the near parts. Rows with fewer open boxes come first,
//! and so do the states with fewer open boxes within a row. A card therefore depends only on values
//! that are stored before its own. Neighbours in a row can also share a vector, because marking a
//! far box leads all of them to the same places in one earlier row.
//!
//! Take Yatzy. Its nine lower boxes are near, so a row has 512 values: 1 with none of them open, 9
//! with one open, 36 with two, and so on. The upper boxes and their sum are the only far part. With
//! just Sixes open, that part has six states: 1 to 6, 7 to 12 … 25 to 30 points short of the bonus,
//! and nothing more to gain. So the card "Sixes and Chance open, 15 short" is in the third of those
//! rows, among its 9 values with one near box open. Marking Chance leads to the first value of the
//! same row. Marking Sixes leads to the same place in the row that has no upper box open.
//!
//! In games with saved rolls, each layer of a row is repeated for every number of rolls that a
//! player can have saved by then.

use std::{ops::Range, sync::Arc};

use noppa_engine::{BoxSet, Part, Progress, Rules};

use super::near::{CombinedParts, digits, open_boxes};
use crate::{Cancelled, Control, payouts::saved_counts_by_open};

/// The limit on the combined states of the near parts. It keeps a row and its links in the
/// second-level cache.
const MAX_NEAR_STATES: usize = 2048;

/// The rows that differ only in the state of the largest part, within one of its layers.
#[derive(Clone)]
pub(super) struct Block {
    /// The combined state of the other far parts.
    pub rest: usize,
    pub states: Range<usize>,
}

pub(super) struct Layout {
    pub from: Progress,
    /// The parts from the smallest to the largest. The largest is always far.
    parts: Vec<Part>,
    digits: Vec<Digit>,
    near_parts: usize,
    pub near: CombinedParts,
    /// For each number of open boxes, how many different numbers of saved rolls a card can have.
    pub saved_counts: Vec<usize>,
    /// For each number of open far boxes, the offset of each near layer in a row, followed by the
    /// row's length.
    layer_starts: Vec<Vec<usize>>,
    /// For each combined state of the far parts other than the largest, how many of their boxes are
    /// open.
    other_far_open: Vec<u8>,
    /// The offset of each block, indexed by that combined state and then by the largest part's
    /// layer.
    block_starts: Vec<usize>,
    pub len: usize,
}

/// Says which of a [`Cursor`]'s three numbers a part's state is a digit of, and that digit's
/// weight.
struct Digit {
    boxes: BoxSet,
    has_memory: bool,
    number: usize,
    stride: usize,
}

/// Remembers the last card that was looked up in a layout, which makes finding a similar card
/// faster.
#[derive(Default)]
pub(crate) struct Cursor {
    last: Option<(Progress, usize)>,
    /// The last card's state in each part. `numbers` combines them for the near parts, for the
    /// other far parts, and for the largest part.
    states: Vec<usize>,
    numbers: [usize; 3],
}

impl Layout {
    pub fn new(rules: &Arc<Rules>, from: Progress, control: &Control) -> Result<Self, Cancelled> {
        let is_stopped = || control.check().is_err();
        let mut parts: Vec<Part> = rules
            .part_shapes(from)
            .into_iter()
            .map(|shape| Part::unless_stopped(rules, shape, &is_stopped).ok_or(Cancelled))
            .collect::<Result<_, _>>()?;
        // The first parts differ most between lanes, so their boxes are visited most often. Among
        // parts of equal size, those with the fewest scoring rolls therefore go first.
        let hits = |part: &Part| {
            part.boxes()
                .iter()
                .map(|id| rules[id].table().hit_count())
                .sum::<usize>()
        };
        parts.sort_by_cached_key(|part| (part.states(), hits(part)));
        let sizes = parts[..parts.len() - 1].iter().scan(1usize, |size, part| {
            *size = size.saturating_mul(part.states());
            Some(*size)
        });
        let near_parts = sizes.take_while(|&size| size <= MAX_NEAR_STATES).count();
        let saved_counts = saved_counts_by_open(rules, from);

        let near = CombinedParts::new(&parts[..near_parts]);
        let layer_starts = saved_counts.windows(near.layers.len()).map(|saved_counts| {
            let lens = near
                .layers
                .iter()
                .zip(saved_counts)
                .map(|(layer, saved_counts)| layer.len() * saved_counts);
            let ends = lens.scan(0, |end, len| {
                *end += len;
                Some(*end)
            });
            [0].into_iter().chain(ends).collect()
        });
        let groups = [
            0..near_parts,
            near_parts..parts.len() - 1,
            parts.len() - 1..parts.len(),
        ];
        let digits = groups.into_iter().enumerate().flat_map(|(number, group)| {
            digits(&parts[group], 0).map(move |((part, _), stride)| Digit {
                boxes: part.boxes(),
                has_memory: part.has_memory(),
                number,
                stride,
            })
        });
        let mut layout = Self {
            from,
            digits: digits.collect(),
            other_far_open: open_boxes(&parts[near_parts..parts.len() - 1]),
            layer_starts: layer_starts.collect(),
            block_starts: Vec::new(),
            len: 0,
            parts,
            near_parts,
            near,
            saved_counts,
        };
        layout.place_blocks();
        Ok(layout)
    }

    fn place_blocks(&mut self) {
        let mut starts = vec![0; self.other_far_open.len() * (self.largest().boxes().len() + 1)];
        let mut len = 0;
        for open in 0..=self.far_boxes() {
            for Block { rest, states } in self.blocks(open) {
                starts[self.block(rest, open - usize::from(self.other_far_open[rest]))] = len;
                len += states.len() * self.row_len(open);
            }
        }
        self.block_starts = starts;
        self.len = len;
    }

    pub fn near_parts(&self) -> &[Part] {
        &self.parts[..self.near_parts]
    }

    /// The far parts other than the largest.
    pub fn other_far_parts(&self) -> &[Part] {
        &self.parts[self.near_parts..self.parts.len() - 1]
    }

    #[inline]
    pub fn largest(&self) -> &Part {
        &self.parts[self.parts.len() - 1]
    }

    pub fn far_boxes(&self) -> usize {
        self.layer_starts.len() - 1
    }

    /// The blocks that have `open` far boxes open, in the order in which they are stored.
    pub fn blocks(&self, open: usize) -> impl Iterator<Item = Block> + Send {
        self.other_far_open
            .iter()
            .enumerate()
            .filter_map(move |(rest, &other_far_open)| {
                let layer = open
                    .checked_sub(other_far_open.into())
                    .filter(|&layer| layer <= self.largest().boxes().len())?;
                Some(Block {
                    rest,
                    states: self.largest().layer(layer),
                })
            })
    }

    #[inline]
    fn block(&self, rest: usize, layer: usize) -> usize {
        rest * (self.largest().boxes().len() + 1) + layer
    }

    #[inline]
    pub fn row_len(&self, far_open: usize) -> usize {
        self.layer_start(far_open, self.near.layers.len())
    }

    #[inline]
    pub fn layer_start(&self, far_open: usize, near_open: usize) -> usize {
        self.layer_starts[far_open][near_open]
    }

    /// The offset of the row for a state of the far parts. `far_open` is how many boxes that state
    /// has open.
    #[inline]
    pub fn row_start(&self, rest: usize, state: usize, far_open: usize) -> usize {
        let layer = far_open - usize::from(self.other_far_open[rest]);
        self.block_starts[self.block(rest, layer)]
            + (state - self.largest().layer(layer).start) * self.row_len(far_open)
    }

    /// The index of a card's value, or `None` if no card that can follow from the starting card has
    /// the same future.
    #[inline]
    pub fn index(&self, cursor: &mut Cursor, progress: Progress) -> Option<usize> {
        let card = progress.without_saved_rolls();
        let open = progress.open().len();
        let saved_rolls = if open == 0 {
            0
        } else {
            usize::from(progress.saved_rolls())
        };
        if !(progress.open() - self.from.open()).is_empty()
            || saved_rolls >= self.saved_counts[open]
        {
            return None;
        }
        let first = match cursor.last.take() {
            Some((last, first)) if last == card => first,
            last => self.seek(cursor, last.map(|(last, _)| last.open()), &card)?,
        };
        cursor.last = Some((card, first));
        if saved_rolls == 0 {
            return Some(first);
        }
        let near_open = self
            .near_parts()
            .iter()
            .map(|part| (part.boxes() & card.open()).len());
        Some(first + saved_rolls * self.near.layers[near_open.sum::<usize>()].len())
    }

    /// Moves the cursor to `card` from a card that had `last_open` open. Returns the index that the
    /// card has with no saved rolls.
    fn seek(
        &self,
        cursor: &mut Cursor,
        last_open: Option<BoxSet>,
        card: &Progress,
    ) -> Option<usize> {
        let Cursor {
            states, numbers, ..
        } = cursor;
        states.resize(self.parts.len(), 0);
        let changed = last_open.map_or(self.from.open(), |last| {
            (last - card.open()) | (card.open() - last)
        });
        for (index, digit) in self.digits.iter().enumerate() {
            if digit.has_memory || changed.intersects(digit.boxes) {
                let state = self.parts[index].locate(card)?;
                let before = std::mem::replace(&mut states[index], state);
                numbers[digit.number] =
                    numbers[digit.number] - before * digit.stride + state * digit.stride;
            }
        }
        let [near, rest, largest] = *numbers;
        let (near_open, place) = self.near.places[near];
        let far_open = card.open().len() - usize::from(near_open);
        Some(
            self.row_start(rest, largest, far_open)
                + self.layer_start(far_open, near_open.into())
                + place as usize,
        )
    }
}
