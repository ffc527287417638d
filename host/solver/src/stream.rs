//! The file format of solutions and estimates: a magic word, a version, a key, the numbers and
//! their CRC-32.
//!
//! No length is stored. The reader works it out from the rules, so damaged input cannot make it
//! allocate more memory than computing the numbers would.

use std::io::{self, Read, Write};

use noppa_engine::Fingerprint;

const ENTRIES_PER_BLOCK: usize = 1 << 14;

/// The reason why stored numbers could not be read. Computing them again always solves the problem.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The data is not in this format, or was cut short or changed.
    #[error("the stored numbers are damaged")]
    Damaged,
    /// Another version of the solver wrote the data.
    #[error("the stored numbers are of another version")]
    OtherVersion,
    /// The data is for other rules, or for another starting card.
    #[error("the stored numbers are of another game")]
    OtherGame,
    /// The system does not have enough memory for the numbers.
    #[error("there is not enough memory for the stored numbers")]
    OutOfMemory,
    /// Reading from the stream failed.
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

/// Identifies the kind, the version and the game of some stored numbers.
pub(crate) struct Header {
    pub magic: [u8; 8],
    pub version: u32,
    pub key: Fingerprint,
}

impl Header {
    /// Writes this header, the numbers and their checksum. It writes large blocks, so the stream
    /// needs no buffer.
    pub fn write(&self, numbers: &[f32], mut stream: impl Write) -> io::Result<()> {
        stream.write_all(&[&self.magic[..], &self.version.to_le_bytes(), &self.key.0].concat())?;
        let mut checksum = crc32fast::Hasher::new();
        let mut block = vec![[0; 4]; ENTRIES_PER_BLOCK];
        for numbers in numbers.chunks(ENTRIES_PER_BLOCK) {
            let block = &mut block[..numbers.len()];
            for (entry, number) in block.iter_mut().zip(numbers) {
                *entry = number.to_le_bytes();
            }
            checksum.update(block.as_flattened());
            stream.write_all(block.as_flattened())?;
        }
        stream.write_all(&checksum.finalize().to_le_bytes())?;
        stream.flush()
    }

    /// Reads a header from the stream, and checks that it equals this one.
    pub fn check(&self, stream: &mut impl Read) -> Result<(), ReadError> {
        if read_array(stream)? != self.magic {
            Err(ReadError::Damaged)
        } else if read_array(stream)? != self.version.to_le_bytes() {
            Err(ReadError::OtherVersion)
        } else if read_array(stream)? != self.key.0 {
            Err(ReadError::OtherGame)
        } else {
            Ok(())
        }
    }
}

/// Reads the numbers that follow a header, and verifies their checksum.
pub(crate) fn read_numbers(numbers: &mut [f32], mut stream: impl Read) -> Result<(), ReadError> {
    let mut checksum = crc32fast::Hasher::new();
    let mut block = vec![[0; 4]; ENTRIES_PER_BLOCK];
    for numbers in numbers.chunks_mut(ENTRIES_PER_BLOCK) {
        let block = &mut block[..numbers.len()];
        stream.read_exact(block.as_flattened_mut())?;
        checksum.update(block.as_flattened());
        for (number, entry) in numbers.iter_mut().zip(block) {
            *number = f32::from_le_bytes(*entry);
        }
    }
    let intact = read_array(&mut stream)? == checksum.finalize().to_le_bytes();
    if !intact || stream.read(&mut [0])? > 0 {
        return Err(ReadError::Damaged);
    }
    Ok(())
}

fn read_array<const N: usize>(stream: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    stream.read_exact(&mut bytes)?;
    Ok(bytes)
}
