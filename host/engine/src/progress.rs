//! What a card remembers between turns.

use crate::BoxSet;

/// Enough for any one column: the most bonuses, a difference and a bit for every box.
const WORDS: usize = 5;

/// All that the rest of a player's game depends on. Only the [`Rules`](crate::Rules) can
/// make one, or tell what it remembers.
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

    /// The rolls that the next turn has beyond its own.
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

    /// Bytes that differ for any two cards of one rule set, on every platform alike.
    pub fn to_bytes(self) -> Vec<u8> {
        let memory = self.memory.into_iter().flat_map(u64::to_le_bytes);
        let open = self.open.iter().map(|id| id.index() as u8);
        memory.chain([self.saved_rolls]).chain(open).collect()
    }
}

/// The place of one number in a card's memory.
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

/// Deals out a card's memory.
#[derive(Clone, Debug, Default)]
pub(crate) struct CellAllocator {
    bits_taken: [u32; WORDS],
    /// Whether more was asked for than there is. The cells then overlap.
    pub is_out_of_room: bool,
}

impl CellAllocator {
    /// A cell for the numbers up to `most`.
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
