//! The state of a card between turns.

use crate::BoxSet;

/// The size of a card's memory. It is enough for any single column: the most bonuses allowed, a
/// difference, and one bit for every box.
const WORDS: usize = 5;

/// Everything on a player's card that the rest of their game depends on: the open boxes, the sums
/// and differences so far, and the saved rolls. Only the [`Rules`](crate::Rules) can build one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Progress {
    pub(crate) open: BoxSet,
    pub(crate) memory: [u64; WORDS],
    pub(crate) saved_rolls: u8,
}

impl Progress {
    pub(crate) fn blank(open: BoxSet) -> Self {
        Self {
            open,
            memory: [0; WORDS],
            saved_rolls: 0,
        }
    }

    /// The boxes not yet marked.
    #[inline]
    pub fn open(self) -> BoxSet {
        self.open
    }

    /// How many unused rolls the player takes into their next turn.
    #[inline]
    pub fn saved_rolls(self) -> u8 {
        self.saved_rolls
    }

    #[must_use]
    #[inline]
    pub fn without_saved_rolls(self) -> Self {
        self.with_saved_rolls(0)
    }

    #[must_use]
    #[inline]
    pub fn with_saved_rolls(self, saved_rolls: u8) -> Self {
        Self {
            saved_rolls,
            ..self
        }
    }

    /// Encodes the card as bytes that are the same on every platform. Different cards of one rule
    /// set give different bytes.
    pub fn to_bytes(self) -> Vec<u8> {
        let memory = self.memory.into_iter().flat_map(u64::to_le_bytes);
        let open = self.open.iter().map(|id| id.index() as u8);
        memory.chain([self.saved_rolls]).chain(open).collect()
    }
}

/// The bits of a card's memory that hold one number, which is never negative.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    word: usize,
    shift: u32,
    mask: u64,
}

impl Cell {
    #[inline]
    pub fn get(self, progress: &Progress) -> i32 {
        (progress.memory[self.word] >> self.shift & self.mask) as i32
    }

    #[inline]
    pub fn set(self, progress: &mut Progress, number: i32) {
        debug_assert!(number >= 0, "a cell has no sign bit");
        let word = &mut progress.memory[self.word];
        *word = *word & !(self.mask << self.shift) | (number as u64) << self.shift;
    }
}

/// Divides a card's memory into cells.
#[derive(Clone, Debug, Default)]
pub(crate) struct CellAllocator {
    bits_taken: [u32; WORDS],
    /// Whether more bits were requested than a card has. The cells then overlap and must not be
    /// used.
    pub is_out_of_room: bool,
}

impl CellAllocator {
    /// Allocates a cell that can hold the numbers from 0 to `most`.
    pub fn take(&mut self, most: i32) -> Cell {
        let bits = most.ilog2() + 1;
        let word = self
            .bits_taken
            .iter()
            .position(|taken| taken + bits <= u64::BITS);
        self.is_out_of_room |= word.is_none();
        let word = word.unwrap_or(0);
        let shift = self.bits_taken[word];
        self.bits_taken[word] += bits;
        Cell {
            word,
            shift,
            mask: (1 << bits) - 1,
        }
    }
}
