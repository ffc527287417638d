//! Floats that several threads fill in.

use std::{
    ops::Range,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

/// Relaxed atomics are plain loads and stores. They suffice since a layer is only read
/// after the threads that wrote it have been joined.
pub(super) struct Table(Vec<AtomicU32>);

impl Table {
    /// An empty table with room for so many entries, if the system has it.
    pub fn with_room(entries: usize) -> Option<Self> {
        let mut cells = Vec::new();
        cells.try_reserve_exact(entries).ok()?;
        Some(Self(cells))
    }

    pub fn extend(&mut self, entries: impl Iterator<Item = f32>) {
        self.0
            .extend(entries.map(|entry| AtomicU32::new(entry.to_bits())));
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> f32 {
        f32::from_bits(self.0[index].load(Relaxed))
    }

    #[inline(always)]
    pub fn range(&self, indices: Range<usize>) -> impl Iterator<Item = f32> {
        self.0[indices]
            .iter()
            .map(|cell| f32::from_bits(cell.load(Relaxed)))
    }

    #[inline(always)]
    pub fn set(&self, index: usize, entry: f32) {
        self.0[index].store(entry.to_bits(), Relaxed);
    }
}
