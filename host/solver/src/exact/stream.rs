//! A solution as bytes: a magic word, a version, the key, the values and their CRC-32.
//!
//! No length is stored. The reader works it out from the rules, so damaged input cannot
//! make it allocate more than solving would.

use std::{
    io::{self, Read, Write},
    sync::Arc,
};

use noppa_engine::{Fingerprint, Progress, Rules};

use super::Solution;
use crate::{Cost, payouts::Payouts};

const MAGIC: [u8; 8] = *b"NOPPASOL";

/// Raise it when the layout or the arithmetic changes.
const VERSION: u32 = 2;

const ENTRIES_A_BLOCK: usize = 1 << 14;

/// Why some bytes gave no solution. Whatever the reason, solving again mends it.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// They are no solution, or were cut short or changed.
    #[error("the stored solution is damaged")]
    Damaged,
    /// Another version of the solver wrote them.
    #[error("the stored solution is of another version")]
    OtherVersion,
    /// They solve other rules, or from another card.
    #[error("the stored solution is of another game")]
    OtherGame,
    /// The system has not the memory for the values.
    #[error("there is not enough memory for the stored solution")]
    OutOfMemory,
    /// The stream failed.
    #[error(transparent)]
    Io(io::Error),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::Damaged,
            _ => Self::Io(error),
        }
    }
}

impl Solution {
    /// What to keep the solution of these rules from this card under. It changes with any
    /// score table.
    pub fn key(rules: &Rules, from: Progress) -> Fingerprint {
        Fingerprint::of(&[&rules.fingerprint().0[..], &from.to_bytes()].concat())
    }

    /// Writes the solution in large blocks, so the stream needs no buffer.
    pub fn write_to(&self, mut stream: impl Write) -> io::Result<()> {
        let key = Self::key(self.rules(), self.layout.from);
        stream.write_all(&[&MAGIC[..], &VERSION.to_le_bytes(), &key.0].concat())?;
        let mut checksum = crc32fast::Hasher::new();
        let mut block = vec![[0; 4]; ENTRIES_A_BLOCK];
        for values in self.values.chunks(ENTRIES_A_BLOCK) {
            let block = &mut block[..values.len()];
            for (entry, value) in block.iter_mut().zip(values) {
                *entry = value.to_le_bytes();
            }
            checksum.update(block.as_flattened());
            stream.write_all(block.as_flattened())?;
        }
        stream.write_all(&checksum.finalize().to_le_bytes())?;
        stream.flush()
    }

    /// Reads what [`Solution::write_to`] wrote for the same rules and card.
    pub fn read_from(
        rules: &Arc<Rules>,
        from: Progress,
        mut stream: impl Read,
    ) -> Result<Self, ReadError> {
        if read_array(&mut stream)? != MAGIC {
            return Err(ReadError::Damaged);
        }
        if read_array(&mut stream)? != VERSION.to_le_bytes() {
            return Err(ReadError::OtherVersion);
        }
        if read_array(&mut stream)? != Self::key(rules, from).0 {
            return Err(ReadError::OtherGame);
        }
        let (payouts, cost) = (Arc::new(Payouts::new(rules)), Cost::of(rules, from));
        let mut solution = Self::unfilled(payouts, from, cost).ok_or(ReadError::OutOfMemory)?;
        let mut checksum = crc32fast::Hasher::new();
        let mut block = vec![[0; 4]; ENTRIES_A_BLOCK];
        for values in solution.values.chunks_mut(ENTRIES_A_BLOCK) {
            let block = &mut block[..values.len()];
            stream.read_exact(block.as_flattened_mut())?;
            checksum.update(block.as_flattened());
            for (value, entry) in values.iter_mut().zip(block) {
                *value = f32::from_le_bytes(*entry);
            }
        }
        let intact = read_array(&mut stream)? == checksum.finalize().to_le_bytes();
        if !intact || stream.read(&mut [0])? > 0 {
            return Err(ReadError::Damaged);
        }
        Ok(solution)
    }
}

fn read_array<const N: usize>(stream: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    stream.read_exact(&mut bytes)?;
    Ok(bytes)
}
