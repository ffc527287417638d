//! Reproducible random numbers that are independent of the game's dice.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

/// What the numbers are for. Each purpose has a stream of its own.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Training = 1,
    Mistakes,
    Games,
    Tiers,
}

/// Returns the generator for use number `index` of a seed.
pub(crate) fn generator(purpose: Purpose, seed: u64, index: u64) -> ChaCha8Rng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8..16].copy_from_slice(&index.to_le_bytes());
    let mut generator = ChaCha8Rng::from_seed(key);
    // The engine throws its dice from stream 0.
    generator.set_stream(purpose as u64);
    generator
}
